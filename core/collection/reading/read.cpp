// Decodes a file, and hands it to the reader of native files, of packs or of prose.
#include "core/collection/games.h"
#include "core/collection/native.h"
#include "core/collection/reading/items.h"
#include "core/collection/reading/prose.h"
#include "core/collection/reading/records.h"
#include "core/collection/settings.h"
#include "core/text/encoding.h"
#include "core/text/wrapping.h"

#include <utility>

namespace pw {
namespace {

template <typename Reader>
std::vector<GameFormat<Reader>> formatsByRank() {
    std::multimap<int, GameFormat<Reader>> ranked;
    for (const Game* game : games()) {
        for (const Format& form : game->formats()) {
            if (const auto* reader = std::get_if<Reader>(&form.reader)) {
                ranked.insert({form.rank, {game->kind(), form.name, reader}});
            }
        }
    }
    std::vector<GameFormat<Reader>> formats;
    std::ranges::transform(ranked, std::back_inserter(formats), [](const auto& entry) { return entry.second; });
    return formats;
}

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
    constexpr std::size_t kMaxExcerpts = 1000;
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
    Lines lines(text);
    std::string_view rest; // Of the last problem's line, from `passed` on.
    Place passed;
    for (Problem& problem : std::span(problems).first(std::min(problems.size(), kMaxExcerpts))) {
        lines.skipTo(problem.place.line);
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

/// A page is read as the prose that it shows, and its problems are given the lines of its source.
Reading readPage(std::string_view html, const ReadContext& context) {
    const ItemFinder finder(context);
    PageText page = parseHtml(html, [&](std::string_view link) { return finder.holdsItem(link); });
    const auto inSource = [&](Place place) {
        return Place{
            page.sourceLines.empty()
                ? 1
                : page.sourceLines[std::clamp<std::ptrdiff_t>(place.line, 1, std::ssize(page.sourceLines)) - 1],
            1};
    };
    Reading reading;
    try {
        page.text = decode(std::move(page.text));
        blankFences(page.text);
        reading = readProse(page.text, context, Records::Read).reading;
    } catch (const Error& error) {
        throw FatalReadError(error.what(), inSource(error.place()));
    }
    for (std::vector<Problem>* problems : {&reading.problems, &reading.warnings}) {
        std::ranges::for_each(*problems, [&](Problem& problem) { problem.place = inSource(problem.place); });
    }
    std::ranges::transform(reading.places, reading.places.begin(), inSource);
    reading.form.clear();
    reading.lostOnSave.push_back(msg("the markup of the page"));
    return reading;
}

Reading readText(std::string_view text, const ReadContext& context) {
    Collector collector = context.collector();
    if (isNative(text)) {
        collector.noteFormat(kNativeFormat);
        readNative(text, collector, collector.reading().credits);
    } else if (isJson(text)) {
        readPack(parseJson(text, [&](double share) { collector.poll(share); }), context, collector);
    } else if (isToml(text)) {
        readPack(parseToml(text), context, collector);
    } else {
        return isHtml(text) ? readPage(text, context) : readProse(text, context, Records::Read).reading;
    }
    return std::move(collector.reading());
}

Problem noPuzzleIn(std::string_view text) {
    const Lines lines(text);
    if (lines.done()) {
        return {{1, 1}, msg("the text is empty: there is no puzzle in it")};
    }
    return {lines.peek().start(),
            msg("there is no puzzle in this text: nothing in it is like a board, a FEN, a maze, a grid or a link")};
}

} // namespace

ReadContext::ReadContext(const ReadOptions& options, Control given)
    : values(validated(options.values)),
      control(std::move(given)),
      blocks(formatsByRank<BlockFormat>()),
      items(formatsByRank<ItemFormat>()),
      grids(formatsByRank<GridFormat>()) {
    validate(options);
    if (const std::optional<std::string> rules = values.text("rules"); options.kind || rules) {
        chosenKind = (options.kind ? gameOf(*options.kind) : gameWithRules(*rules)).kind();
    }
}

Collector ReadContext::collector(const NarrowText* text) const {
    return {values, control, [](const Puzzle& puzzle) { return gameOf(puzzle.kind).cellCount(puzzle.position); }, text};
}

ReadContext ReadContext::quiet() const {
    ReadContext part = *this;
    part.control = control.quiet();
    return part;
}

Reading read(std::string bytes, const ReadOptions& options, const Control& control) {
    const ReadContext context(options, control);
    Reading reading;
    std::string text;
    try {
        if (bytes.size() > kMaxFileBytes) {
            throw Error(msg("a file may be at most 256 MiB"));
        }
        text = decode(std::move(bytes), options.encoding);
        const std::vector<std::string> wrapping = blankWrapping(text);
        reading = readText(text, context);
        reading.lostOnSave.insert(reading.lostOnSave.end(), wrapping.begin(), wrapping.end());
        // Two games may read links of one form, but a file in that form holds only one game.
        if (!reading.form.empty() && reading.form != kNativeFormat &&
            std::ranges::adjacent_find(reading.puzzles, std::not_equal_to(), &Puzzle::kind) != reading.puzzles.end()) {
            reading.form.clear();
            reading.lostOnSave.push_back(msg("the mix of games"));
        }
        if (reading.puzzles.empty() && reading.problems.empty() && reading.form != kNativeFormat) {
            reading.problems.push_back(noPuzzleIn(text));
        }
        applySettings(reading, context.values);
    } catch (const EncodingError& error) {
        reading = {.problems = {{.place = error.place(), .message = error.what(), .needsEncoding = true}}};
    } catch (const Error& refusal) {
        reading = {.problems = {{refusal.place(), refusal.what()}}};
    } catch (const std::bad_alloc&) {
        reading = {};
        reading.problems.push_back({{}, msg("there is not enough memory for all of these puzzles")});
    }
    addExcerpts(reading.problems, text);
    return reading;
}

bool hasBareGrids(std::string_view kind) {
    return std::ranges::any_of(gameOf(kind).formats(), &Format::isGrid);
}

std::string describe(const Problem& problem, std::string_view fileName) {
    const Place place = problem.place;
    const std::string where =
        place.line > 0 ? ':' + std::to_string(place.line) + ':' + std::to_string(place.column) : "";
    return std::string(fileName) + where + ": " + problem.message;
}

} // namespace pw
