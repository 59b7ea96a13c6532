// Tells which form a text is in, and has the right game read it.
#include "core/collection/collection.h"
#include "core/collection/detail/games.h"
#include "core/collection/detail/native.h"
#include "core/collection/detail/settings.h"
#include "core/common/detail/encoding.h"
#include "core/common/detail/rows.h"

#include <algorithm>

namespace pw {
namespace {

struct GameForm {
    const Game* game;
    const Form* form;
};

std::vector<GameForm> formsInOrder() {
    std::vector<GameForm> forms;
    for (const Game* game : games()) {
        for (const Form& form : game->forms()) {
            forms.push_back({game, &form});
        }
    }
    std::ranges::stable_sort(forms, {}, [](const GameForm& entry) { return entry.form->precedence; });
    return forms;
}

class Reader {
public:
    Reader(Reading& reading, const ReadOptions& options, const Control& control)
        : reading_(reading), collector_(reading, options.settings, control) {
        const Game* ruled = options.settings.rules ? &gameWithRules(*options.settings.rules) : nullptr;
        chosen_ = options.kind ? &gameOf(*options.kind) : ruled;
    }

    void read(std::string_view text) {
        Lines lines(text);
        if (lines.done()) {
            throw Refusal("the text is empty: there is no puzzle in it", {1, 1});
        }
        if (fitsNative(lines)) {
            reading_.form = kNativeForm;
            readNative(text, collector_);
            return;
        }
        for (const auto& [game, form] : forms_) {
            // A list looks like the rows of a narrow grid, so the user's word on the kind outranks it.
            const bool overruled = form->precedence == Precedence::List && chosen_ != nullptr && chosen_ != game &&
                                   fieldsOf(lines.peek(), 1).size() == 1;
            if (!form->bare() && !overruled && form->fits(lines)) {
                reading_.form = form->name;
                form->read(lines, collector_);
                return;
            }
        }
        while (!lines.done()) {
            collector_.poll(lines.share());
            readBareGrid(lines);
        }
    }

private:
    void readBareGrid(Lines& lines) {
        const auto found = std::ranges::find_if(forms_, [&](const GameForm& entry) {
            return entry.form->bare() && (chosen_ != nullptr ? entry.game == chosen_ : entry.form->fits(lines));
        });
        if (found == forms_.end()) {
            rejectUnclaimed(lines);
            return;
        }
        const Lines start = lines;
        try {
            found->form->read(lines, collector_);
            reading_.form = found->form->name;
        } catch (const Refusal&) {
            throw;
        } catch (const Error& error) {
            collector_.reject(error);
            refuseEndlessRows(start, error);
        }
    }

    /// What follows a grid with too many rows is more of the same, not the next puzzle.
    static void refuseEndlessRows(const Lines& start, const Error& error) {
        if (std::ssize(rowsAt(start)) > kMaxGridSide && error.place().line >= start.peek().number + kMaxGridSide) {
            throw Refusal(error.what(), error.place());
        }
    }

    /// Rows that no game is sure of: either one of them could read them, or the one that got furthest says why not.
    void rejectUnclaimed(Lines& lines) {
        const TextLine first = lines.peek();
        std::optional<Error> furthest;
        std::optional<Lines> rest;
        std::vector<std::string> candidates;
        for (const auto& [game, form] : forms_) {
            if (!form->bare()) {
                continue;
            }
            candidates.emplace_back(game->kind());
            Reading scratch;
            const Control unstoppable;
            Collector trial(scratch, collector_.settings(), unstoppable);
            try {
                Lines cursor = lines;
                form->read(cursor, trial);
                rest = rest ? rest : cursor;
            } catch (const Error& error) {
                const auto reach = [](const Error& which) {
                    return std::pair(which.place().line, which.place().column);
                };
                furthest = !furthest || reach(error) > reach(*furthest) ? error : *furthest;
            }
        }
        if (rest) {
            collector_.reject(Error("the grid that starts with " + inQuotes(first.text) + " could be " +
                                        listed(candidates) + "; say which with --kind",
                                    first.start()),
                              true);
            lines = *rest;
            return;
        }
        const auto fitsBelow = [&](const GameForm& entry) {
            return entry.form->bare() && entry.form->fits(lines.skipped());
        };
        const bool opensGrid = cellsOf(first) || isNumbers(first, 2);
        if (!opensGrid && std::ranges::any_of(forms_, fitsBelow)) {
            collector_.reject(first.expected("the first row of the grid, which takes no title", first.text));
            lines.take();
            return;
        }
        const bool rowLike = opensGrid || furthest->place().line > first.number + 1;
        collector_.reject(rowLike ? *furthest
                                  : first.expected("a chess board (contest, FEN, list or diagram), a maze, a cascade "
                                                   "(sizes, grid or link) or a .puzzle file",
                                                   first.text));
        refuseEndlessRows(lines, *furthest);
        lines = lines.skipped(static_cast<int>(rowsAt(lines).size()));
    }

    Reading& reading_;
    Collector collector_;
    const Game* chosen_ = nullptr;
    std::vector<GameForm> forms_ = formsInOrder();
};

/// One pass over the text serves all problems, so that a file with many stays linear.
void addExcerpts(std::vector<Problem>& problems, std::string_view text) {
    constexpr int kReach = 60;
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
    Lines lines(text);
    for (Problem& problem : problems) {
        while (!lines.done() && lines.peek().number < problem.place.line) {
            lines.take();
        }
        if (lines.peek().number != problem.place.line) {
            continue;
        }
        std::string_view rest = lines.peek().text;
        const int column = problem.place.column - lines.peek().indent;
        const int skipped = std::max(0, column - kReach);
        for (int index = 0; index < skipped + 2 * kReach && !rest.empty(); ++index) {
            const std::string_view character = rest.substr(0, characterLength(rest[0]));
            problem.excerpt += index >= skipped ? character : "";
            rest.remove_prefix(character.size());
        }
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
        reader.read(decoded.text);
        applySettings(reading, options.settings);
    } catch (const Error& refusal) {
        reading = {.problems = {{refusal.place(), refusal.what()}}};
    } catch (const std::bad_alloc&) {
        reading = {};
        reading.problems.push_back({{}, "there is not enough memory for all of these puzzles"});
    } catch (const ReadingStopped&) {
        return {.stopped = true};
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
    return std::ranges::any_of(gameOf(kind).forms(), &Form::bare);
}

std::string describe(const Problem& problem, std::string_view fileName) {
    const Place place = problem.place;
    const std::string where =
        place.line > 0 ? ':' + std::to_string(place.line) + ':' + std::to_string(place.column) : "";
    return std::string(fileName) + where + ": " + problem.message;
}

} // namespace pw
