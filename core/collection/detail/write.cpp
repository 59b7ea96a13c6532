// Writes a collection, then reads it back to learn for certain what the form has lost.
#include "core/collection/collection.h"
#include "core/collection/detail/games.h"
#include "core/collection/detail/native.h"

#include <algorithm>

namespace pw {
namespace {

void addOnce(std::vector<std::string>& items, const std::string& item) {
    if (std::ranges::find(items, item) == items.end()) {
        items.push_back(item);
    }
}

const Form& formFor(std::span<const Puzzle> puzzles, std::string_view name) {
    if (puzzles.empty()) {
        throw Error("it needs at least one puzzle");
    }
    const std::string& kind = puzzles.front().kind;
    if (!std::ranges::all_of(puzzles, [&](const Puzzle& puzzle) { return puzzle.kind == kind; })) {
        throw Error("they are of different kinds, which only the form \"puzzle\" can mix");
    }
    const std::span<const Form> forms = gameOf(kind).forms();
    const auto found = std::ranges::find(forms, name, &Form::name);
    if (found == forms.end()) {
        throw Error("the forms for " + kind + " puzzles are " + listed(formsOf(kind), "and"));
    }
    return *found;
}

Writing writeText(std::span<const Puzzle> puzzles, const Form& form) {
    Writing writing{form.write(puzzles)};
    const std::string& kind = puzzles.front().kind;
    const auto isFaithful = [&](const Reading& reading) {
        return reading.problems.empty() && reading.puzzles.size() == puzzles.size() &&
               std::ranges::all_of(reading.puzzles, [&](const Puzzle& puzzle) { return puzzle.kind == kind; });
    };
    Reading back = read(writing.text);
    if (!isFaithful(back)) {
        back = read(writing.text, {.kind = kind});
        writing.losses.push_back("the kind of puzzle, so that reading it back needs to be told " + inQuotes(kind));
    }
    if (!isFaithful(back)) {
        throw Error(back.problems.empty() ? "they would be read back as other puzzles" : back.problems.front().message);
    }
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const Puzzle& puzzle = puzzles[index];
        for (const std::string& loss : gameOf(kind).losses(puzzle.position, back.puzzles[index].position)) {
            addOnce(writing.losses, loss);
        }
        if (!puzzle.name.empty() && puzzle.name != back.puzzles[index].name) {
            addOnce(writing.losses, "names");
        }
        if (!puzzle.notes.empty()) {
            addOnce(writing.losses, "notes");
        }
    }
    return writing;
}

} // namespace

std::vector<std::string> formsOf(std::string_view kind) {
    std::vector<std::string> names;
    for (const Form& form : gameOf(kind).forms()) {
        names.emplace_back(form.name);
    }
    names.emplace_back(kNativeForm);
    return names;
}

std::string titleOfForm(std::string_view form) {
    if (form == kNativeForm) {
        return "Puzzle Workbench file";
    }
    for (const Game* game : games()) {
        const std::span<const Form> forms = game->forms();
        if (const auto found = std::ranges::find(forms, form, &Form::name); found != forms.end()) {
            return std::string(found->title);
        }
    }
    throw Error("there is no form called " + inQuotes(form));
}

Writing write(std::span<const Puzzle> puzzles, std::string_view form) {
    return write(puzzles, form, {});
}

Writing write(std::span<const Puzzle> puzzles, std::string_view form, const Credits& credits) {
    try {
        if (std::ssize(puzzles) > kMaxPuzzles) {
            throw Error("a file may hold at most 100,000 puzzles");
        }
        Writing writing =
            form == kNativeForm ? Writing{writeNative(puzzles)} : writeText(puzzles, formFor(puzzles, form));
        if (credits != Credits()) {
            writing.losses.emplace_back("the title and author");
        }
        if (writing.text.size() > kMaxFileBytes) {
            throw Error("a file may be at most 256 MiB");
        }
        return writing;
    } catch (const Error& error) {
        throw Error("the form " + inQuotes(form) + " cannot hold " +
                    (puzzles.size() == 1 ? "this puzzle: " : "these puzzles: ") + error.what());
    }
}

} // namespace pw
