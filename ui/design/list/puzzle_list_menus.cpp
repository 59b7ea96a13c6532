// The list's Sort, Chapters and Filter menus.
#include "core/collection/duplicates.h"
#include "core/collection/jobs.h"
#include "ui/common/widgets/commands.h"
#include "ui/common/words.h"
#include "ui/design/list/puzzle_list.h"
#include "ui/document/rating.h"

#include <QInputDialog>

namespace pw::ui {

void PuzzleList::afterRating(const std::vector<int>& rows, const std::function<void()>& then) {
    job_ = results_.rate(rows, [this, then, revision = document_.revision()] {
        revision == document_.revision()
            ? then()
            : report(tr("The puzzles changed while they were being rated, so nothing was done."));
    });
}

void PuzzleList::report(const QString& outcome, const std::vector<int>& rated) {
    const auto undecided = static_cast<int>(std::ranges::count_if(rated, [this](int row) {
        return results_.summary(row) != nullptr && results_.summary(row)->status == Status::Stopped;
    }));
    services_.messenger.showStatus(
        undecided == 0 ? outcome
                       : joinSentences({outcome, tr("%n puzzle(s) took too long to rate.", nullptr, undecided)}));
}

void PuzzleList::sortBy(SortKey key) {
    const std::vector<int> selected = selectedRows();
    const std::vector<int> rows = selected.size() > 1 ? selected : arranger_.allRows();
    const std::vector<int> rated = key == SortKey::Difficulty ? rows : std::vector<int>();
    afterRating(rated, [this, rows, rated, key] {
        const auto count = static_cast<int>(rows.size());
        report(!arranger_.sort(rows, key) ? tr("They are in that order already.")
               : model_.hasChapters()     ? tr("Sorted %n puzzles, within their chapters.", nullptr, count)
                                          : tr("Sorted %n puzzles.", nullptr, count),
               rated);
    });
}

void PuzzleList::addSortCommands(Commands& commands) {
    QMenu* menu = commands.menu("sort");
    commands.add(menu, {.text = tr("By &Difficulty"), .handler = [this] { sortBy(SortKey::Difficulty); }});
    commands.add(menu, {.text = tr("By &Size"), .handler = [this] { sortBy(SortKey::Size); }});
    commands.add(menu, {.text = tr("By &Name"), .handler = [this] { sortBy(SortKey::Name); }});
    menu->addSeparator();
    const auto renumber = [this] {
        report(arranger_.renumber() ? tr("The numbers in the names now follow the list.")
                                    : tr("No name has a number that is out of order."));
    };
    commands.add(menu, {.text = tr("&Renumber"), .handler = renumber});
}

std::optional<std::string> PuzzleList::askChapter(const QString& title, const QString& label) {
    constexpr int kMaxOffered = 200;
    QStringList names{toQString(current_.puzzle()->chapter)};
    for (int row = 0; row < document_.rowCount() && names.size() < kMaxOffered; ++row) {
        if (document_.startsChapter(row) && !document_.at(row).chapter.empty()) {
            names << toQString(document_.at(row).chapter);
        }
    }
    names.removeDuplicates();
    bool accepted = false;
    const quint64 revision = document_.revision();
    const QString name = QInputDialog::getItem(this, title, label, names, 0, true, &accepted);
    return accepted && revision == document_.revision() ? std::optional(name.simplified().toStdString()) : std::nullopt;
}

void PuzzleList::addChapterCommands(Commands& commands) {
    QMenu* menu = commands.menu("chapters");
    const auto start = [this] {
        if (const auto name = askChapter(tr("Start a Chapter"), tr("The chapter from this puzzle on is called:"))) {
            arranger_.startChapter(current_.row(), *name);
        }
    };
    const auto gather = [this] {
        if (const auto name = askChapter(tr("Move to a Chapter"), tr("Choose a chapter, or name a new one:"))) {
            arranger_.moveToChapter(selectedRows(), *name);
        }
    };
    const auto grade = [this] {
        afterRating(arranger_.allRows(), [this] {
            arranger_.grade();
            report(model_.hasChapters() ? tr("Each level is a chapter, easiest first.")
                                        : tr("These puzzles have no levels, so the shortest come first."),
                   arranger_.allRows());
        });
    };
    commands.add(menu, {.id = "start-chapter", .text = tr("&Start or Rename a Chapter Here…"), .handler = start});
    commands.add(menu, {.id = "move-to-chapter", .text = tr("Move to a &Chapter…"), .handler = gather});
    menu->addSeparator();
    commands.add(menu, {.text = tr("A Chapter for Each &Level"), .handler = grade});
    commands.add(menu, {.text = tr("&Remove All Chapters"), .handler = [this] { arranger_.removeChapters(); }});
}

void PuzzleList::setFilter(Filter filter) {
    model_.setFilter(std::move(filter));
    current_.select(model_.indexOf(current_.row()).isValid() ? current_.row() : model_.rows().front());
}

bool PuzzleList::showOnly(Filter filter, const RowTest& wanted) {
    for (int row = 0; row < document_.rowCount(); ++row) {
        if (!wanted(row)) {
            filter.hidden.insert(document_.idAt(row));
        }
    }
    const bool found = filter.hidden.size() < document_.ids().size();
    setFilter(found ? std::move(filter) : Filter());
    return found;
}

void PuzzleList::findDuplicates() {
    job_ = services_.runner.start(
        Lane::Foreground, tr("Looking for duplicates"),
        [puzzles = document_.puzzles()](const Control& control) {
            std::vector<std::size_t> originals = originalsOf(puzzles, control);
            throwIfStopped(control);
            return originals;
        },
        [this, revision = document_.revision()](const std::vector<std::size_t>& originals) {
            revision == document_.revision() ? showDuplicates(originals) : findDuplicates();
        });
}

void PuzzleList::showDuplicates(const std::vector<std::size_t>& originals) {
    Filter filter{tr("Duplicates")};
    std::vector<bool> shown(originals.size());
    std::unordered_set<PuzzleId> copies;
    int firstCopy = 0;
    for (int row = document_.rowCount() - 1; row >= 0; --row) {
        if (const auto original = static_cast<int>(originals[row]); original != row) {
            shown[row] = shown[original] = true;
            copies.insert(document_.idAt(row));
            filter.remarks[document_.idAt(row)] = tr("Duplicate of\n%1").arg(titleOf(document_.at(original), original));
            firstCopy = row;
        }
    }
    if (!showOnly(std::move(filter), [&](int row) -> bool { return shown[row]; })) {
        report(tr("No puzzle is the same as another, or its mirror image."));
        return;
    }
    current_.select(firstCopy);
    select(copies);
    report(tr("%n (copy is|copies are) selected. Remove Puzzle keeps the first of each.", nullptr,
              static_cast<int>(copies.size())));
}

void PuzzleList::addFilterCommands(Commands& commands) {
    QMenu* menu = commands.menu("filter");
    const auto add = [&](const QString& text, bool needsRating, const QString& none, const RowTest& wanted) {
        const auto handler = [this, title = withoutMnemonic(text), needsRating, none, wanted] {
            const std::vector<int> rated = needsRating ? arranger_.allRows() : std::vector<int>();
            afterRating(rated, [this, title, none, wanted, rated] {
                report(showOnly({title}, wanted) ? tr("Found %n puzzle(s).", nullptr, model_.rowCount()) : none, rated);
            });
        };
        commands.add(menu, {.text = text, .handler = handler});
    };
    commands.add(menu, {"show-all", tr("Show &All"), {}, [this] { setFilter({}); }, {}, "close"});
    menu->addSeparator();
    add(tr("&Not Unique"), true, tr("No puzzle was found to have a second solution."),
        [this](int row) { return results_.summary(row) != nullptr && mayNotBeUnique(*results_.summary(row)); });
    add(tr("&Unsolvable"), true, tr("No puzzle was found to be unsolvable."), [this](int row) {
        return results_.summary(row) != nullptr && results_.summary(row)->status == Status::Unsolvable;
    });
    add(tr("&Failed"), false, tr("No checked answer has failed."), [this](int row) {
        return results_.checkResult(row) != nullptr && results_.checkResult(row)->grade != Grade::Accepted;
    });
    add(tr("D&rafts"), false, tr("No puzzle is a draft."),
        [this](int row) { return missing(document_.at(row)).has_value(); });
    commands.add(menu, {.text = tr("&Duplicates"), .handler = [this] { findDuplicates(); }});
}

} // namespace pw::ui
