#include "ui/design/list/arranger.h"

#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"
#include "ui/document/numbering.h"

#include <numeric>
#include <unordered_set>

namespace pw::ui {
namespace {

/// Orders names as a reader would: whatever their case or accents, and "Maze 9" before "Maze 10".
QString sortingForm(const QString& name) {
    const QString plain = name.normalized(QString::NormalizationForm_D).toCaseFolded();
    QString form;
    form.reserve(plain.size() + 2);
    qsizetype length = -1; // The index of the length prefix of the number being read.
    for (const QChar character : plain) {
        if (!character.isDigit()) {
            length = -1;
        } else if (length < 0) {
            length = form.size();
            form += QChar(1);
        }
        if (length >= 0 && character == '0' && length == form.size() - 1) {
            continue; // A leading zero.
        }
        if (!character.isMark()) {
            form += character;
        }
        if (length >= 0) {
            form[length] = QChar(static_cast<int>(form.size() - length));
        }
    }
    return form;
}

struct Rank {
    int group = 0;
    double first = 0;
    double second = 0;
    QString name;
    int row = 0;

    bool operator<(const Rank& other) const {
        return std::tie(group, first, second, name, row) <
               std::tie(other.group, other.first, other.second, other.name, other.row);
    }
};

} // namespace

std::vector<int> Arranger::allRows() const {
    std::vector<int> rows(document_.puzzles().size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

int Arranger::endOfChapter(int row) const {
    int end = row + 1;
    while (end < document_.rowCount() && !document_.startsChapter(end)) {
        ++end;
    }
    return end;
}

std::vector<int> Arranger::gathered(const std::vector<int>& rows, int place) const {
    std::vector<int> order;
    std::ranges::set_difference(allRows(), rows, std::back_inserter(order));
    order.insert(std::ranges::lower_bound(order, place), rows.begin(), rows.end());
    return order;
}

std::vector<Label> Arranger::inChapter(const std::vector<int>& rows, const std::string& name) const {
    std::vector<Label> labels;
    labels.reserve(rows.size());
    for (const int row : rows) {
        labels.push_back({row, document_.at(row).name, name});
    }
    return labels;
}

bool Arranger::apply(std::vector<Label> labels, std::vector<int> order, const QString& undoText) {
    return document_.rearrange({std::move(labels), std::move(order)}, current_.row(), undoText);
}

void Arranger::move(const std::vector<int>& rows, int target, bool below) {
    const int place = target + (below ? 1 : 0);
    std::unordered_set<std::string_view> staying;
    for (int row = 0; row < document_.rowCount(); ++row) {
        if (!std::ranges::binary_search(rows, row)) {
            staying.insert(document_.at(row).chapter);
        }
    }
    const bool whole = std::ranges::none_of(rows, [&](int row) { return staying.contains(document_.at(row).chapter); });
    const bool between = place == 0 || place == document_.rowCount() || document_.startsChapter(place);
    apply(whole && between ? std::vector<Label>() : inChapter(rows, document_.at(target).chapter),
          gathered(rows, place), tr("Reorder Puzzles"));
}

void Arranger::remove(const std::vector<int>& rows) {
    const auto count = static_cast<int>(rows.size());
    const QString undoText = tr("Remove (Puzzle|%n Puzzles)", nullptr, count);
    document_.undoStack().beginMacro(undoText);
    apply({}, gathered(rows, rows.front()), undoText);
    document_.remove(rows.front(), count);
    document_.undoStack().endMacro();
}

std::vector<int> Arranger::sorted(std::vector<int> rows, SortKey key, const std::vector<int>& groups) const {
    constexpr double kLast = 1e18;
    std::vector<Rank> ranks;
    ranks.reserve(rows.size());
    for (const int row : rows) {
        const Puzzle& puzzle = document_.at(row);
        auto& [group, first, second, name, place] = ranks.emplace_back();
        group = groups[row];
        place = row;
        const Summary* summary = results_.summary(row);
        if (key == SortKey::Name) {
            name = sortingForm(titleOf(puzzle, row));
        } else if (key == SortKey::Size) {
            const Size size = uiOf(puzzle.kind).shapeOf({puzzle}).size;
            first = size.cells();
            second = size.rows;
        } else if (summary == nullptr || summary->status != Status::Solved) {
            first = kLast;
        } else { // Games share their levels, but not their ratings. One that has neither goes by length.
            first = static_cast<double>(summary->level ? static_cast<std::size_t>(*summary->level)
                                                       : kDifficultyNames.size());
            second = summary->difficulty.value_or(summary->length);
        }
    }
    std::sort(ranks.begin(), ranks.end());
    std::ranges::transform(ranks, rows.begin(), &Rank::row);
    return rows;
}

bool Arranger::sort(const std::vector<int>& rows, SortKey key) {
    std::vector<int> order = allRows();
    std::vector<int> chapters(order.size());
    for (int row = 1; row < document_.rowCount(); ++row) {
        chapters[row] = chapters[row - 1] + (document_.startsChapter(row) ? 1 : 0);
    }
    for (std::size_t index = 0; const int row : sorted(rows, key, chapters)) {
        order[rows[index++]] = row;
    }
    return apply({}, std::move(order), tr("Sort"));
}

bool Arranger::grade() {
    std::vector<Label> labels = inChapter(allRows(), {});
    for (Label& label : labels) {
        if (const Summary* summary = results_.summary(label.row);
            summary != nullptr && summary->status == Status::Solved && summary->level) {
            label.chapter = levelName(*summary->level).toStdString();
        }
    }
    std::vector<int> order = sorted(allRows(), SortKey::Difficulty, std::vector<int>(labels.size()));
    return apply(std::move(labels), std::move(order), tr("Chapters by Difficulty"));
}

bool Arranger::renumber() {
    std::vector<Label> labels;
    for (int row = 0; const std::optional<SerialName>& serial : serialNamesOf(document_.puzzles())) {
        if (serial) {
            labels.push_back({row, serial->before, document_.at(row).chapter});
            labels.back().name.append(std::to_string(row + 1)).append(serial->after);
        }
        ++row;
    }
    return apply(std::move(labels), {}, tr("Renumber"));
}

void Arranger::startChapter(int row, const std::string& name) {
    std::vector<int> rows(endOfChapter(row) - row);
    std::iota(rows.begin(), rows.end(), row);
    const std::string old = document_.at(row).chapter;
    const bool whole = std::ranges::count(document_.puzzles(), old, &Puzzle::chapter) == std::ssize(rows);
    Credits credits = document_.credits();
    const bool takesText =
        whole && !name.empty() && credits.chapterTexts.contains(old) && !credits.chapterTexts.contains(name);
    if (takesText) {
        credits.chapterTexts[name] = credits.chapterTexts.extract(old).mapped();
        document_.undoStack().beginMacro(tr("Start Chapter"));
        document_.setCredits(std::move(credits), row);
    }
    apply(inChapter(rows, name.empty() && row > 0 ? document_.at(row - 1).chapter : name), {}, tr("Start Chapter"));
    if (takesText) {
        document_.undoStack().endMacro();
    }
}

void Arranger::moveToChapter(const std::vector<int>& rows, const std::string& name) {
    const std::vector<Puzzle>& puzzles = document_.puzzles();
    const auto member = static_cast<int>(std::ranges::find(puzzles, name, &Puzzle::chapter) - puzzles.begin());
    const int first = rows.front();
    // A new chapter must not cut another in two.
    const int place = member < document_.rowCount()                  ? endOfChapter(member)
                      : first == 0 || document_.startsChapter(first) ? first
                                                                     : endOfChapter(first);
    apply(inChapter(rows, name), gathered(rows, place), tr("Move to Chapter"));
}

void Arranger::removeChapters() {
    apply(inChapter(allRows(), {}), {}, tr("Remove Chapters"));
}

} // namespace pw::ui
