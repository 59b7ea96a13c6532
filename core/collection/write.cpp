// Writes a collection, then reads it back to learn for certain what the form has lost.
#include "core/collection/collection.h"
#include "core/collection/games.h"
#include "core/collection/native.h"
#include "core/common/messages.h"

#include <algorithm>

namespace pw {
namespace {

void addOnce(std::vector<std::string>& items, const std::string& item) {
    if (std::ranges::find(items, item) == items.end()) {
        items.push_back(item);
    }
}

const Format& formatFor(std::span<const Puzzle> puzzles, std::string_view name) {
    if (puzzles.empty()) {
        throw Error(msg("it needs at least one puzzle"));
    }
    const std::string& kind = puzzles.front().kind;
    if (!std::ranges::all_of(puzzles, [&](const Puzzle& puzzle) { return puzzle.kind == kind; })) {
        throw Error(msg("they are of different kinds, which only the form \"puzzle\" can mix"));
    }
    const std::span<const Format> formats = gameOf(kind).formats();
    const auto found = std::ranges::find(formats, name, &Format::name);
    if (found == formats.end()) {
        throw Error(msg("the forms for {} puzzles are {}", kind, joinWithAnd(formatsOf(kind))));
    }
    return *found;
}

/// Writes puzzles of one kind in a text form, with as many of their names and notes as it reads back.
class TextWriter {
public:
    TextWriter(std::span<const Puzzle> puzzles, const Format& format, bool captioned)
        : puzzles_(puzzles), format_(format), kind_(puzzles.front().kind), captioned_(captioned) {}

    Writing write() && {
        writeBodies();
        writing_.text = joined({});
        Reading back = read(writing_.text);
        if (!hasExpectedCountAndKind(back, puzzles_.size())) {
            options_.kind = kind_;
            back = read(writing_.text, options_);
            addOnce(writing_.losses,
                    msg("the kind of puzzle, so that reading it back needs to be told {}", inQuotes(kind_)));
        }
        if (!hasExpectedCountAndKind(back, puzzles_.size())) {
            throw Error(back.problems.empty() ? msg("they would be read back as other puzzles")
                                              : back.problems.front().message);
        }
        addCaptions(back.puzzles);
        for (std::size_t index = 0; index < puzzles_.size(); ++index) {
            addLosses(puzzles_[index], back.puzzles[index]);
        }
        return std::move(writing_);
    }

private:
    void writeBodies() {
        for (const Puzzle& puzzle : puzzles_) {
            WriteContext context{puzzle.name, bodies_.size(), puzzles_.size()};
            bodies_.push_back(format_.write(puzzle.position, context));
            for (const std::string& loss : context.losses) {
                addOnce(writing_.losses, loss);
            }
            constexpr std::size_t kMaxWarnings = 20;
            for (std::size_t at = 0; at < context.warnings.size() && writing_.warnings.size() < kMaxWarnings; ++at) {
                addOnce(writing_.warnings, context.warnings[at]);
            }
        }
    }

    std::string joined(const std::vector<std::string>& captions) const {
        std::string text;
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            text.append(format_.isGrid() && index > 0 ? "\n" : "");
            text.append(captions.empty() ? std::string_view() : captions[index]).append(bodies_[index]);
        }
        return text;
    }

    bool hasExpectedCountAndKind(const Reading& reading, std::size_t count) const {
        return reading.problems.empty() && reading.puzzles.size() == count &&
               std::ranges::all_of(reading.puzzles, [&](const Puzzle& puzzle) { return puzzle.kind == kind_; });
    }

    /// Whether a text gives the same positions as the bare one did, under no wrong names.
    bool matchesUncaptioned(const Reading& reading, std::span<const Puzzle> bare,
                            std::span<const Puzzle> originals) const {
        const auto serialized = [this](const Puzzle& puzzle) {
            WriteContext context;
            std::string text = format_.write(puzzle.position, context);
            // The losses are compared too: a title such as "Black to move" can change what the format omits.
            return std::pair(std::move(text), std::move(context.losses));
        };
        const auto isOwnName = [](const Puzzle& back, const Puzzle& own) {
            return back.name.empty() || back.name == printable(own.name);
        };
        try {
            return hasExpectedCountAndKind(reading, bare.size()) &&
                   std::ranges::equal(reading.puzzles, originals, isOwnName) &&
                   std::ranges::equal(reading.puzzles, bare, {}, serialized, serialized);
        } catch (const Error&) { // A caption was read as a puzzle that this form cannot hold.
            return false;
        }
    }

    /// Adds the titles and comments that read back correctly. A contest's input gets none.
    void addCaptions(std::vector<Puzzle>& back) {
        const auto isCaptioned = [this](const Puzzle& puzzle) {
            return !puzzle.name.empty() || (captioned_ && !puzzle.notes.empty());
        };
        if (std::holds_alternative<BlockFormat>(format_.reader) || !(captioned_ || format_.alwaysTitled) ||
            std::ranges::none_of(puzzles_, isCaptioned)) {
            return;
        }
        enum class Titles : std::uint8_t { All, OnlyThoseReadBack, None };
        for (const Titles titles : {Titles::All, Titles::OnlyThoseReadBack, Titles::None}) {
            std::vector<std::string> captions;
            for (std::size_t index = 0; index < puzzles_.size(); ++index) {
                const Puzzle& puzzle = puzzles_[index];
                std::string title = puzzle.name.empty() || titles == Titles::None ? "" : printable(puzzle.name) + '\n';
                if (titles == Titles::OnlyThoseReadBack && !title.empty()) {
                    const Reading alone = read(title + bodies_[index], options_);
                    const bool readsBack =
                        matchesUncaptioned(alone, {&back[index], 1}, {&puzzle, 1}) && !alone.puzzles[0].name.empty();
                    title = readsBack ? title : "";
                }
                captions.push_back((captioned_ ? commentsFor(puzzle.notes) : "") + title);
            }
            std::string text = joined(captions);
            Reading reading = read(text, options_);
            const auto isNamed = [](const Puzzle& again, const Puzzle& own) {
                return again.name.empty() == own.name.empty();
            };
            if (matchesUncaptioned(reading, back, puzzles_) &&
                (titles != Titles::All || std::ranges::equal(reading.puzzles, puzzles_, isNamed))) {
                writing_.text = std::move(text);
                back = std::move(reading.puzzles);
                return;
            }
        }
    }

    void addLosses(const Puzzle& puzzle, const Puzzle& back) {
        for (const std::string& loss : gameOf(kind_).losses(puzzle.position, back.position)) {
            addOnce(writing_.losses, loss);
        }
        if (!puzzle.name.empty() && puzzle.name != back.name) {
            addOnce(writing_.losses, msg("names"));
        }
        if (!puzzle.notes.empty() && puzzle.notes != back.notes) {
            addOnce(writing_.losses, msg("notes"));
        }
        if (!puzzle.chapter.empty()) {
            addOnce(writing_.losses, msg("chapters"));
        }
    }

    std::span<const Puzzle> puzzles_;
    const Format& format_;
    std::string kind_;
    bool captioned_;
    ReadOptions options_;
    std::vector<std::string> bodies_;
    Writing writing_;
};

Writing writeChecked(std::span<const Puzzle> puzzles, std::string_view format, const Credits& credits, bool captioned) {
    try {
        long long cells = 0;
        for (const Puzzle& puzzle : puzzles) {
            cells += gameOf(puzzle.kind).cellCount(puzzle.position);
        }
        checkFileLimits(puzzles.size(), cells);
        Writing writing = format == kNativeFormat ? Writing{writeNative(puzzles, credits)}
                                                  : TextWriter(puzzles, formatFor(puzzles, format), captioned).write();
        for (const auto& [absent, name] : {std::pair(credits.title.empty(), msg("the title")),
                                           {credits.author.empty(), msg("the author")},
                                           {credits.introduction.empty(), msg("the introduction")},
                                           {credits.chapterTexts.empty(), msg("the chapters' texts")}}) {
            if (format != kNativeFormat && !absent) {
                writing.losses.push_back(name);
            }
        }
        if (writing.text.size() > kMaxFileBytes) {
            throw Error(msg("a file may be at most 256 MiB"));
        }
        return writing;
    } catch (const Error& error) {
        throw Error(puzzles.size() == 1
                        ? msg("the form {} cannot hold this puzzle: {}", inQuotes(format), error.what())
                        : msg("the form {} cannot hold these puzzles: {}", inQuotes(format), error.what()));
    }
}

} // namespace

std::vector<std::string> formatsOf(std::string_view kind) {
    std::vector<std::string> names;
    for (const Format& format : gameOf(kind).formats()) {
        names.emplace_back(format.name);
    }
    names.emplace_back(kNativeFormat);
    return names;
}

std::vector<std::string> linkFormatsOf(std::string_view kind) {
    std::vector<std::string> names;
    for (const Format& format : gameOf(kind).formats()) {
        if (const auto* item = std::get_if<ItemFormat>(&format.reader);
            item != nullptr && item->shape == ItemFormat::Shape::Link) {
            names.emplace_back(format.name);
        }
    }
    return names;
}

std::string titleOfFormat(std::string_view format) {
    if (format == kNativeFormat) {
        return msg("Puzzle Workbench file");
    }
    for (const Game* game : games()) {
        const std::span<const Format> formats = game->formats();
        if (const auto found = std::ranges::find(formats, format, &Format::name); found != formats.end()) {
            return translated(found->title);
        }
    }
    throw Error(msg("there is no form called {}", inQuotes(format)));
}

Writing write(std::span<const Puzzle> puzzles, std::string_view format) {
    return writeChecked(puzzles, format, {}, false);
}

Writing write(std::span<const Puzzle> puzzles, std::string_view format, const Credits& credits) {
    return writeChecked(puzzles, format, credits, true);
}

} // namespace pw
