// All that a book says about a collection, whatever its paper: answers, verdicts, and the rules with their examples.
// Any thread may use it.
#pragma once

#include "core/common/control.h"
#include "ui/board/game/game_ui.h"

#include <QStringList>

#include <span>

namespace pw::ui {

struct BookEntry {
    Puzzle puzzle;
    QString name;                 ///< Without a number of its own; empty if that is all that it had.
    std::optional<Answer> answer; ///< Nothing for a draft, and until it is solved.
    std::optional<Summary> summary;
    std::optional<std::size_t> original; ///< The earlier puzzle that it repeats.
    QString keyIdea;                     ///< Empty unless it was asked for, and there is one.
};

/// A rule that some puzzle of the book is played by.
struct BookRule {
    QString title;
    QStringList paragraphs;             ///< Without those that an earlier rule has said.
    std::vector<PrintedFigure> figures; ///< Only with its game's first rule.
    std::optional<Scene> example;       ///< Solved, and not one of the book's puzzles.
};

struct Manuscript {
    std::vector<BookEntry> entries;
    std::vector<BookRule> rules;
    bool solved = false;
    bool hasKeyIdeas = false;

    /// Whether a time limit ended the search for an answer.
    bool stopped() const;
};

/// Quick: enough for a first preview, with no answers, verdicts or examples.
Manuscript outlineOf(std::span<const Puzzle> puzzles);
/// Rating a puzzle has a limit of its own, if that is shorter. Throws Interrupted when stopped.
Manuscript manuscriptOf(std::span<const Puzzle> puzzles, const Control& control,
                        std::optional<Control::Seconds> limitForEach = {});
/// Adds the key idea of each solved puzzle. Throws Interrupted when stopped.
void addKeyIdeas(Manuscript& book, const Control& control);
/// What an author should know before printing: a sentence for each kind of fault, with the puzzles' numbers.
QStringList faultsOf(const Manuscript& manuscript);

} // namespace pw::ui
