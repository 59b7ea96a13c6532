// What a player has done in each puzzle, and the versioned JSON that holds it.
#pragma once

#include "core/game/puzzle.h"

#include <QString>
#include <QStringList>

#include <chrono>
#include <map>

namespace pw::ui {

/// Stands for a puzzle's game and position, whatever its name, its notes and the file that it is in.
enum class PuzzleKey : quint64 {};
/// Slow for a very large puzzle.
PuzzleKey keyOf(const Puzzle& puzzle);

/// A move as version 1 stored it. It can be turned into text only beside its puzzle.
struct IndexedMove {
    int index = 0; ///< Among the legal moves.
    Cell place;    ///< Where its first step happens, which shows if the index has come to mean another move.

    bool operator==(const IndexedMove&) const = default;
};

/// Less is better, hints first.
struct Effort {
    int hints = 0;
    std::chrono::milliseconds time{};

    auto operator<=>(const Effort&) const = default;
};

struct PlayRecord {
    QStringList moves;
    std::vector<IndexedMove> indexedMoves; ///< In place of `moves`, until the puzzle is next played.
    Effort spent;                          ///< Since the puzzle was first opened, or restarted after a win.
    std::optional<Effort> best;            ///< Set once it has been solved.
    qint64 played = 0;                     ///< When, in milliseconds since 1970.

    bool hasMoves() const { return !moves.isEmpty() || !indexedMoves.empty(); }
    bool operator==(const PlayRecord&) const = default;
};

struct SolvedCount {
    int solved = 0;
    int total = 0;

    bool operator==(const SolvedCount&) const = default;
};

struct Progress {
    std::map<PuzzleKey, PlayRecord> puzzles;
    /// By stored name, as each was last played, so that the start page need not read them.
    std::map<QString, SolvedCount> files;

    /// Empty for a puzzle that has not been played.
    const PlayRecord& of(PuzzleKey key) const;
    SolvedCount tally(const std::vector<PuzzleKey>& pack) const;
    bool begun(const std::vector<PuzzleKey>& pack) const;
    /// The first unsolved puzzle from `row` on, wrapping around.
    std::optional<int> firstUnsolved(const std::vector<PuzzleKey>& pack, int row) const;
    /// The puzzle that was played last or, if that is solved, the next that is not.
    int rowToContinue(const std::vector<PuzzleKey>& pack) const;

    bool operator==(const Progress&) const = default;
};

enum class ParseStatus : std::uint8_t { Ok, Damaged, Newer };

struct ParsedProgress {
    ParseStatus status = ParseStatus::Ok;
    Progress progress; ///< Empty unless the status is Ok.
};

ParsedProgress parseProgress(const QByteArray& json);
QByteArray toJson(const Progress& progress);

} // namespace pw::ui
