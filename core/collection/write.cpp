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
    const std::span<const Format> forms = gameOf(kind).forms();
    const auto found = std::ranges::find(forms, name, &Format::name);
    if (found == forms.end()) {
        throw Error(msg("the forms for {} puzzles are {}", kind, allOf(formatsOf(kind))));
    }
    return *found;
}

/// Writes puzzles of one kind in a text form, with as many of their names and notes as it reads back.
class TextWriter {
public:
    TextWriter(std::span<const Puzzle> puzzles, const Format& form, bool captioned)
        : puzzles_(puzzles), form_(form), kind_(puzzles.front().kind), captioned_(captioned) {}

    Writing write() && {
        writeBodies();
        writing_.text = joined({});
        Reading back = read(writing_.text);
        if (!isFaithful(back, puzzles_.size())) {
            options_.kind = kind_;
            back = read(writing_.text, options_);
            addOnce(writing_.losses,
                    msg("the kind of puzzle, so that reading it back needs to be told {}", inQuotes(kind_)));
        }
        if (!isFaithful(back, puzzles_.size())) {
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
            Slot slot{puzzle.name, bodies_.size(), puzzles_.size()};
            bodies_.push_back(form_.write(puzzle.position, slot));
            for (const std::string& loss : slot.losses) {
                addOnce(writing_.losses, loss);
            }
            constexpr std::size_t kEnoughWarnings = 20;
            for (std::size_t at = 0; at < slot.warnings.size() && writing_.warnings.size() < kEnoughWarnings; ++at) {
                addOnce(writing_.warnings, slot.warnings[at]);
            }
        }
    }

    std::string joined(const std::vector<std::string>& captions) const {
        std::string text;
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            text.append(form_.bare() && index > 0 ? "\n" : "");
            text.append(captions.empty() ? std::string_view() : captions[index]).append(bodies_[index]);
        }
        return text;
    }

    bool isFaithful(const Reading& reading, std::size_t count) const {
        return reading.problems.empty() && reading.puzzles.size() == count &&
               std::ranges::all_of(reading.puzzles, [&](const Puzzle& puzzle) { return puzzle.kind == kind_; });
    }

    /// Whether a text gives the same positions as the bare one did, under no wrong names.
    bool agrees(const Reading& reading, std::span<const Puzzle> bare, std::span<const Puzzle> originals) const {
        const auto spelled = [this](const Puzzle& puzzle) {
            Slot slot;
            std::string text = form_.write(puzzle.position, slot);
            // The losses are compared too: a title such as "Black to move" can change what the format omits.
            return std::pair(std::move(text), std::move(slot.losses));
        };
        const auto isOwnName = [](const Puzzle& back, const Puzzle& own) {
            return back.name.empty() || back.name == printable(own.name);
        };
        return isFaithful(reading, bare.size()) && std::ranges::equal(reading.puzzles, originals, isOwnName) &&
               std::ranges::equal(reading.puzzles, bare, {}, spelled, spelled);
    }

    /// Adds the titles and comments that read back correctly. A contest's input gets none.
    void addCaptions(std::vector<Puzzle>& back) {
        const auto isCaptioned = [this](const Puzzle& puzzle) {
            return !puzzle.name.empty() || (captioned_ && !puzzle.notes.empty());
        };
        if (std::holds_alternative<BlockFormat>(form_.reader) || !(captioned_ || form_.alwaysTitled) ||
            std::ranges::none_of(puzzles_, isCaptioned)) {
            return;
        }
        enum class Titles : std::uint8_t { All, ThoseThatServe, None };
        for (const Titles titles : {Titles::All, Titles::ThoseThatServe, Titles::None}) {
            std::vector<std::string> captions;
            for (std::size_t index = 0; index < puzzles_.size(); ++index) {
                const Puzzle& puzzle = puzzles_[index];
                std::string title = puzzle.name.empty() || titles == Titles::None ? "" : printable(puzzle.name) + '\n';
                if (titles == Titles::ThoseThatServe && !title.empty()) {
                    const Reading alone = read(title + bodies_[index], options_);
                    const bool serves =
                        agrees(alone, {&back[index], 1}, {&puzzle, 1}) && !alone.puzzles[0].name.empty();
                    title = serves ? title : "";
                }
                captions.push_back((captioned_ ? commentsFor(puzzle.notes) : "") + title);
            }
            std::string text = joined(captions);
            Reading reading = read(text, options_);
            const auto isNamed = [](const Puzzle& again, const Puzzle& own) {
                return again.name.empty() == own.name.empty();
            };
            if (agrees(reading, back, puzzles_) &&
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
    const Format& form_;
    std::string kind_;
    bool captioned_;
    ReadOptions options_;
    std::vector<std::string> bodies_;
    Writing writing_;
};

Writing writeChecked(std::span<const Puzzle> puzzles, std::string_view form, const Credits& credits, bool captioned) {
    try {
        long long cells = 0;
        for (const Puzzle& puzzle : puzzles) {
            cells += gameOf(puzzle.kind).cellsIn(puzzle.position);
        }
        requireRoom(puzzles.size(), cells);
        Writing writing = form == kNativeFormat ? Writing{writeNative(puzzles, credits)}
                                                : TextWriter(puzzles, formatFor(puzzles, form), captioned).write();
        if (form != kNativeFormat && !credits.title.empty()) {
            writing.losses.push_back(msg("the title"));
        }
        if (form != kNativeFormat && !credits.author.empty()) {
            writing.losses.push_back(msg("the author"));
        }
        if (writing.text.size() > kMaxFileBytes) {
            throw Error(msg("a file may be at most 256 MiB"));
        }
        return writing;
    } catch (const Error& error) {
        throw Error(puzzles.size() == 1
                        ? msg("the form {} cannot hold this puzzle: {}", inQuotes(form), error.what())
                        : msg("the form {} cannot hold these puzzles: {}", inQuotes(form), error.what()));
    }
}

} // namespace

std::vector<std::string> formatsOf(std::string_view kind) {
    std::vector<std::string> names;
    for (const Format& form : gameOf(kind).forms()) {
        names.emplace_back(form.name);
    }
    names.emplace_back(kNativeFormat);
    return names;
}

std::string titleOfFormat(std::string_view form) {
    if (form == kNativeFormat) {
        return msg("Puzzle Workbench file");
    }
    for (const Game* game : games()) {
        const std::span<const Format> forms = game->forms();
        if (const auto found = std::ranges::find(forms, form, &Format::name); found != forms.end()) {
            return std::string(found->title);
        }
    }
    throw Error(msg("there is no form called {}", inQuotes(form)));
}

Writing write(std::span<const Puzzle> puzzles, std::string_view form) {
    return writeChecked(puzzles, form, {}, false);
}

Writing write(std::span<const Puzzle> puzzles, std::string_view form, const Credits& credits) {
    return writeChecked(puzzles, form, credits, true);
}

} // namespace pw
