// The promises of reading and writing, as checks that tests and fuzzers share. They know the games by the registry.
#pragma once

#include "core/collection/collection.h"
#include "core/text/packs/pack.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <set>

namespace pw::test {

using Writer = std::function<Writing(std::span<const Puzzle>, const std::string& form)>;

inline Writing writeFile(std::span<const Puzzle> puzzles, const std::string& form) {
    return write(puzzles, form, {});
}

/// Whether the native file's fields agree: rows always, and the others but for as many as are said to be lost.
inline bool agreeButFor(std::size_t losses, const Puzzle& puzzle, const Puzzle& back) {
    const auto fieldsOf = [](const Puzzle& which) {
        const Puzzle bare{which.kind, which.position};
        std::string text = write({&bare, 1}, kNativeFormat).text;
        std::ranges::replace(text, 'O', '#'); // Garbage has two spellings.
        return nlohmann::json::parse(text)["puzzles"][0];
    };
    const nlohmann::json before = fieldsOf(puzzle);
    const nlohmann::json after = fieldsOf(back);
    std::size_t changed = 0;
    for (const auto& field : before.items()) {
        const bool rows = field.value().is_array() && !field.value().empty() && field.value()[0].is_string();
        const bool kept = after.contains(field.key());
        if (rows && (!kept || after[field.key()] != field.value())) {
            return false;
        }
        changed += kept && after[field.key()] != field.value() ? 1 : 0;
    }
    return changed <= losses;
}

/// What went wrong in a form that took the puzzles; empty if they came back, but for its stated losses.
inline std::string faultIn(const Writing& writing, std::span<const Puzzle> puzzles) {
    const auto lost = [&](const char* what) { return std::ranges::count(writing.losses, what) > 0; };
    const auto needsKind = [](const std::string& loss) { return loss.starts_with("the kind"); };
    const bool told = std::ranges::any_of(writing.losses, needsKind);
    const Reading back = read(writing.text, told ? ReadOptions{puzzles.front().kind} : ReadOptions());
    const auto isSame = [&](const Puzzle& puzzle, const Puzzle& again) {
        return (puzzle.name.empty() || puzzle.name == again.name || lost("names")) &&
               (puzzle.notes == again.notes || lost("notes")) &&
               (puzzle.chapter == again.chapter || lost("chapters")) && puzzle.kind == again.kind &&
               agreeButFor(writing.losses.size(), puzzle, again);
    };
    const bool same = back.problems.empty() && std::ranges::equal(puzzles, back.puzzles, isSame);
    return same ? "" : "these are read back as other puzzles:\n" + writing.text;
}

/// Tries every form of the puzzles' kind, and adds those that took them to `taken`, as "kind form".
/// A form may refuse, unless it is the native one or `ownForm`, which they were read from.
inline std::string roundTripFault(std::span<const Puzzle> puzzles, const std::string& ownForm,
                                  std::set<std::string>& taken, const Writer& writer = writeFile) {
    if (puzzles.empty()) {
        return {};
    }
    const std::string native = writer(puzzles, std::string(kNativeFormat)).text;
    if (write(read(native).puzzles, kNativeFormat).text != native) {
        return "the native file changes:\n" + native;
    }
    for (const std::string& form : formatsOf(puzzles.front().kind)) {
        try {
            const Writing writing = writer(puzzles, form);
            taken.insert(puzzles.front().kind + ' ' + form);
            if (std::string fault = faultIn(writing, puzzles); !fault.empty()) {
                return fault.insert(0, form + ": ");
            }
        } catch (const Error& error) {
            if (form == ownForm) {
                return form + " refuses what it read: " + error.what();
            }
        }
    }
    return {};
}

/// Whether a word that is put into the text at `at` shows in a puzzle, a name, a note, a warning or an error, or among
/// what saving would erase. A reader that passed over any part of its input would fail this there.
inline bool accountsForWordAt(std::string text, std::size_t at, const ReadOptions& options = {}) {
    const Reading reading = read(text.insert(at, " Zqxjv "), options);
    std::string all = write(reading.puzzles, kNativeFormat, reading.credits).text;
    for (const std::string& what : reading.lostOnSave) {
        all += what;
    }
    // Keys and tags are layout, and a warning about a native file's unknown field stands for all of that field.
    const bool pack = reading.form.empty() && (isJson(text) || isToml(text) || isHtml(text));
    return pack || !reading.problems.empty() || (reading.form == kNativeFormat && !reading.warnings.empty()) ||
           all.find("Zqxjv") != std::string::npos || all.find("ZQXJV") != std::string::npos;
}

} // namespace pw::test
