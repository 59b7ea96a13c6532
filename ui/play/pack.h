// The open collection in Play: which puzzles are solved, which comes next, and generating more.
#pragma once

#include "ui/files/files.h"

namespace pw::ui {

class Pack : public QObject {
    Q_OBJECT

public:
    Pack(Services& services, const Document& document, CurrentPuzzle& current, Session& session, Player& player,
         ProgressStore& store, Files& files);

    /// A key for each puzzle. They are worked out in Play, and there are none until that is done.
    const std::vector<PuzzleKey>& keys() const;
    /// Null while there are no keys.
    const PlayRecord* recordAt(int row) const;
    SolvedCount tally() const { return store_.progress().tally(keys()); }
    /// Says which rows the player has asked to see.
    void setFilter(std::function<bool(int)> filter) { filter_ = std::move(filter); }
    /// The next unsolved puzzle other than the current one, wrapping around. Those that the filter shows come first.
    std::optional<int> nextRow() const;
    /// The next (1) or previous (-1) row that the filter shows, or else the current one.
    int rowBeside(int direction) const;

    /// Each opens a collection in Play, where the player left off.
    void playExample(const QString& resource, const QString& title);
    void playFile(const QString& path);

    /// Whether the current puzzle is won, and it is known what follows.
    bool canAdvance() const { return player_.won() && !keys().empty() && !generating(); }
    /// Selects the next puzzle or, when there is none, calls `playMore`.
    void advance();
    /// Generates a pack like the current puzzle, saves it beside the progress, and plays it.
    void playMore();
    bool generating() const { return moreJob_.running(); }

    enum class Extent : std::uint8_t { ThisPack, Everything };
    void resetProgress(Extent extent);

signals:
    void changed();

private:
    void startPlaying();
    /// With `continuing`, it then goes to where the player left off.
    void findKeys(bool continuing = false);
    void saveSolvedCount();

    Services& services_;
    const Document& document_;
    CurrentPuzzle& current_;
    Session& session_;
    Player& player_;
    ProgressStore& store_;
    Files& files_;
    std::function<bool(int)> filter_;
    std::vector<PuzzleKey> keys_;
    std::optional<quint64> keysRevision_;
    std::optional<quint64> requestedRevision_;
    Job keysJob_;
    Job moreJob_;
};

} // namespace pw::ui
