// Tells which form a text is in, and has the right game read it.
#include "core/collection/collection.h"
#include "core/collection/files/native.h"
#include "core/collection/games.h"
#include "core/collection/settings.h"
#include "core/game/reading/comments.h"
#include "core/game/reading/frame.h"
#include "core/game/reading/post.h"
#include "core/game/reading/spelling.h"
#include "core/text/encoding.h"
#include "core/text/rows.h"

#include <algorithm>
#include <utility>

namespace pw {
namespace {

std::vector<GameFormat> formsInOrder() {
    std::vector<GameFormat> forms;
    for (const Game* game : games()) {
        for (const Format& form : game->forms()) {
            forms.push_back({game->kind(), &form});
        }
    }
    std::ranges::stable_sort(forms, {}, [](const GameFormat& entry) { return entry.form->rank; });
    return forms;
}

/// The kind that the options name, or whose rules they do; empty for none.
std::string_view chosenKind(const ReadOptions& options, const OptionValues& values) {
    const std::optional<std::string> rules = values.text("rules");
    const std::string_view ruled = rules ? gameWithRules(*rules).kind() : "";
    return options.kind ? gameOf(*options.kind).kind() : ruled;
}

const GridFormat& gridFormOf(const GameFormat& entry) {
    return std::get<GridFormat>(entry.form->reader);
}

class Reader {
public:
    Reader(Reading& reading, const ReadOptions& options, const Control& control)
        : reading_(reading),
          values_(validated(options.values)),
          chosen_(chosenKind(options, values_)),
          collector_(reading, values_, control,
                     {[](const Puzzle& puzzle) { return gameOf(puzzle.kind).cellsIn(puzzle.position); },
                      [this](const TextLine& line) { return post_.isPuzzle(line); }}),
          post_(forms_, chosen_, collector_) {
        std::ranges::copy_if(forms_, std::back_inserter(grids_),
                             [](const GameFormat& entry) { return entry.form->bare(); });
    }

    void read(DecodedText& decoded) {
        std::string& text = decoded.text;
        for (const std::string& fence : decoded.fences) {
            collector_.noteLostOnSave("the code fence " + fence);
        }
        if (const std::optional<std::string_view> wrapping = blankWrapping(text); wrapping && !Lines(text).done()) {
            collector_.noteLostOnSave(*wrapping);
        }
        const Lines lines(text, Lines::Comments::Skip);
        if (lines.done()) {
            throw Refusal(Lines(text).done() ? "the text is empty: there is no puzzle in it"
                                             : "the text has comments, but there is no puzzle in it",
                          {1, 1});
        }
        if (fitsNative(text)) {
            reading_.form = kNativeFormat;
            readNative(text, collector_, reading_.credits);
            return;
        }
        readText(text, lines);
        if (reading_.puzzles.empty() && reading_.problems.empty()) {
            collector_.reject(unknown(lines.peek()));
        }
        addComments(reading_, text);
    }

private:
    void readText(std::string_view text, Lines lines) {
        const std::optional<PostReader::Entry> opening = post_.entryAt(lines, true);
        const std::optional<std::string> unquoted = withoutFieldQuotes(text);
        const Lines fields = unquoted ? Lines(*unquoted, Lines::Comments::Skip) : lines;
        for (const GameFormat& entry : forms_) {
            if (opening && opening->first.owner.form == entry.form) {
                break;
            }
            if (const auto* file = std::get_if<FileFormat>(&entry.form->reader);
                file != nullptr && file->fits(fields)) {
                collector_.noteForm(entry.form->name);
                if (unquoted) {
                    collector_.noteLostOnSave("the layout of a spreadsheet");
                }
                file->read(fields, collector_);
                return;
            }
        }
        if (opening) {
            post_.readAll(lines);
            return;
        }
        while (!lines.done()) {
            collector_.poll(lines.share());
            std::optional<PostReader::Entry> entry = post_.entryAt(lines, true);
            lines = entry && entry->first.claim == Claim::Yes ? post_.read(std::move(*entry)) : readGrid(lines);
        }
    }

    /// The tables that the games make of the same lines. If one game claims its own, that is the last.
    struct Candidates {
        std::vector<Table> tables;
        const GameFormat* owner = nullptr;
    };

    Candidates candidatesAt(const Lines& lines, const std::function<bool(const TextLine&)>& isItem) const {
        const bool told = std::ranges::find(grids_, chosen_, &GameFormat::kind) != grids_.end();
        Candidates found;
        for (const GameFormat& entry : grids_) {
            if (told && entry.kind != chosen_) {
                continue;
            }
            if (!told && !gridFormOf(entry).alphabet.open && isForeignTo(gridFormOf(entry).alphabet, lines)) {
                continue;
            }
            const Table& table = found.tables.emplace_back(tableAt(lines, gridFormOf(entry).alphabet, isItem));
            if (told ? !table.fault || !isProse(table) : gridFormOf(entry).claims(table)) {
                found.owner = &entry;
                break;
            }
        }
        return found;
    }

    /// Returns the lines after it.
    Lines readGrid(const Lines& lines) {
        // A table may be 2,000 lines long, which is too far to look ahead from each line of a long text.
        const bool afterProblem = !reading_.problems.empty();
        if (afterProblem && rejectsLineByOpening(lines)) {
            return lines.skipped();
        }
        Candidates found = candidatesAt(lines, isItem_);
        if (found.owner != nullptr) {
            take(found.tables.back(), *found.owner);
            return found.tables.back().rest;
        }
        constexpr std::size_t kShortTable = 32;
        const auto isShort = [](const Table& table) { return table.rows.size() <= kShortTable; };
        if (!afterProblem || std::ranges::all_of(found.tables, isShort)) {
            return rejectsLine(found, lines.peek()) ? lines.skipped() : rejectUnclaimed(found.tables, lines);
        }
        rejectUnclaimed(found.tables, lines);
        return std::ranges::max_element(found.tables, {}, [](const Table& table) { return table.rest.offset(); })->rest;
    }

    /// As `rejectsLine`, where a few lines are enough to tell.
    bool rejectsLineByOpening(const Lines& lines) {
        constexpr int kOpeningLines = 4;
        const std::string_view opening = lines.rest().substr(0, lines.skipped(kOpeningLines).offset() - lines.offset());
        const Candidates found = candidatesAt(Lines(opening, Lines::Comments::Skip), {});
        // Coordinates look like words until all of them are seen.
        const auto mayHaveCoordinates = [](const Table& table) {
            const auto isLabel = [](std::string_view cell) {
                return firstCell(cell) == cell || numberIn(stripped(cell, ":."));
            };
            return std::ranges::any_of(table.rows, [&](const Row& row) {
                return axisIn(row) || (row.cells.size() <= 3 && std::ranges::any_of(row.written(), isLabel));
            });
        };
        return std::ranges::none_of(found.tables, mayHaveCoordinates) && rejectsLine(found, lines.peek());
    }

    /// Rejects the first line alone, if it is words or an unknown link and starts no grid.
    bool rejectsLine(const Candidates& found, const TextLine& first) {
        if (found.owner != nullptr) {
            return false;
        }
        if (const auto link = post_.finder().find(first.text, true); link && link->owner.form == nullptr) {
            collector_.reject(post_.finder().unknownLink(first, link->word));
            return true;
        }
        const bool prose =
            std::ranges::all_of(found.tables, [](const Table& table) { return table.fault && isProse(table); });
        if (prose) {
            collector_.reject(unknown(first));
        }
        return prose;
    }

    void take(Table& table, const GameFormat& entry) {
        if (table.fault) {
            reject(table);
            return;
        }
        AnyValue position;
        try {
            position = gridFormOf(entry).read(table, collector_);
        } catch (const Error& error) {
            collector_.reject(error);
            return;
        }
        collector_.add({std::string(entry.kind), std::move(position), std::move(table.name), std::move(table.notes)},
                       table.start.start());
        collector_.noteForm(entry.form->name);
        for (Problem& warning : table.warnings) {
            collector_.warn(std::move(warning.message), warning.place);
        }
        for (const std::string_view what : table.lostOnSave) {
            collector_.noteLostOnSave(what);
        }
    }

    void reject(const Table& table) {
        // What follows a grid with too many rows is more of the same, not the next puzzle.
        if (std::ssize(table.rows) > kMaxGridSide &&
            table.fault->place().line >= table.rows[kMaxGridSide].line.number) {
            throw Refusal(table.fault->what(), table.fault->place());
        }
        collector_.reject(*table.fault);
    }

    /// Whether a table's first row is words, so that its fault would tell the user nothing.
    static bool isProse(const Table& table) {
        if (table.letters.empty() || table.rows[0].dressed() || isNumbers(table.start, 2)) {
            return false;
        }
        const auto strangers = std::ranges::count(table.letters[0], '?');
        const auto isLong = [](std::string_view cell) { return cell.size() > 2 && hasLetter(cell); };
        return 2 * strangers >= std::ssize(table.letters[0]) &&
               (table.rows.size() == 1 || std::ranges::any_of(table.rows[0].cells, isLong));
    }

    /// Rows that no game is sure of: either one of them could read them, or the one that got furthest says why not.
    Lines rejectUnclaimed(const std::vector<Table>& tables, const Lines& lines) {
        const TextLine first = lines.peek();
        if (const auto sound = std::ranges::find_if(tables, [](const Table& table) { return !table.fault; });
            sound != tables.end()) {
            std::vector<std::string> candidates;
            std::ranges::transform(grids_, std::back_inserter(candidates),
                                   [](const GameFormat& entry) { return std::string(entry.kind); });
            const Error error("the grid that starts with " + inQuotes(first.text) + " could be " + listed(candidates),
                              first.start());
            collector_.reject(error, std::move(candidates));
            return sound->rest;
        }
        const Table& furthest = *std::ranges::max_element(tables, {}, [](const Table& table) {
            const auto isSpelled = [](const std::string& row) { return row.find('?') == kNowhere; };
            return std::tuple(!isProse(table), std::ranges::count_if(table.letters, isSpelled),
                              table.fault->place().line, table.fault->place().column);
        });
        reject(furthest);
        return furthest.rest;
    }

    static Error unknown(const TextLine& line) {
        std::vector<std::string> choices;
        for (const Game* game : games()) {
            std::vector<std::string> names = formatsOf(game->kind());
            names.pop_back();
            if (!names.empty()) {
                choices.push_back("a " + std::string(game->kind()) + " puzzle (" + listed(names) + ')');
            }
        }
        choices.emplace_back("a .puzzle file");
        return line.expected(listed(choices), line.text);
    }

    Reading& reading_;
    OptionValues values_;
    std::string_view chosen_;
    std::vector<GameFormat> forms_ = formsInOrder();
    std::vector<GameFormat> grids_;
    Collector collector_;
    PostReader post_;
    std::function<bool(const TextLine&)> isItem_ = [this](const TextLine& line) {
        return post_.finder().holdsItem(line.text);
    };
};

std::string_view firstCharacters(std::string_view text, int count) {
    std::size_t length = 0;
    for (; count > 0 && length < text.size(); --count) {
        length += characterLength(text[length]);
    }
    return text.substr(0, length);
}

/// One pass over the text serves all problems, so that a file with many stays linear.
void addExcerpts(std::vector<Problem>& problems, std::string_view text) {
    constexpr int kReach = 60;
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
    Lines lines(text);
    std::string_view rest; // Of the last problem's line, from `passed` on.
    Place passed;
    for (Problem& problem : problems) {
        while (!lines.done() && lines.peek().number < problem.place.line) {
            lines.take();
        }
        if (lines.peek().number != problem.place.line) {
            continue;
        }
        const int column = problem.place.column - lines.peek().indent;
        const int skipped = std::max(0, column - kReach);
        if (passed.line != problem.place.line || passed.column > skipped) {
            rest = lines.peek().text;
            passed = {problem.place.line, 0};
        }
        rest = textAfter(rest, firstCharacters(rest, skipped - std::exchange(passed.column, skipped)));
        problem.excerpt = firstCharacters(rest, 2 * kReach);
        problem.excerptColumn = column - skipped;
    }
}

} // namespace

Reading read(std::string bytes, const ReadOptions& options, const Control& control) {
    Reading reading;
    Reader reader(reading, options, control);
    DecodedText decoded;
    try {
        if (bytes.size() > kMaxFileBytes) {
            throw Error("a file may be at most 256 MiB");
        }
        decoded = decode(std::move(bytes));
        reader.read(decoded);
        applySettings(reading, validated(options.values));
    } catch (const Error& refusal) {
        reading = {.problems = {{refusal.place(), refusal.what()}}};
    } catch (const std::bad_alloc&) {
        reading = {};
        reading.problems.push_back({{}, "there is not enough memory for all of these puzzles"});
    }
    if (decoded.guessedEncoding) {
        reading.warnings.push_back({{}, "the text is not UTF-8 or UTF-16, so it is read as Windows-1252"});
    }
    constexpr std::size_t kExcerpts = 1000;
    if (reading.problems.size() <= kExcerpts) {
        addExcerpts(reading.problems, decoded.text);
    }
    return reading;
}

bool hasBareGrids(std::string_view kind) {
    return std::ranges::any_of(gameOf(kind).forms(), &Format::bare);
}

std::string describe(const Problem& problem, std::string_view fileName) {
    const Place place = problem.place;
    const std::string where =
        place.line > 0 ? ':' + std::to_string(place.line) + ':' + std::to_string(place.column) : "";
    return std::string(fileName) + where + ": " + problem.message;
}

} // namespace pw
