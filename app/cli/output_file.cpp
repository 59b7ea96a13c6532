#include "app/cli/output_file.h"

#include "core/collection/collection.h"
#include "core/collection/command_line.h"
#include "core/collection/jobs.h"
#include "core/common/backups.h"
#include "core/common/messages.h"

#include <algorithm>

namespace pw::cli {
namespace {

/// Both are read with no options, since a setting that the command line overrides is a change too.
bool holdsAllOf(const std::string& after, const std::string& before) {
    if (after == before) {
        return true;
    }
    const Reading old = read(before);
    if (!old.problems.empty() || !old.warnings.empty() || !old.lostOnSave.empty()) {
        return false;
    }
    const Reading fresh = read(after);
    const auto stored = [](const Puzzle& puzzle) { return toJsonLine(puzzle); };
    return fresh.problems.empty() && fresh.credits == old.credits &&
           std::ranges::equal(fresh.puzzles, old.puzzles, {}, stored, stored);
}

} // namespace

void saveOutput(const std::string& file, const std::string& output, std::span<const std::filesystem::path> inputs,
                Console& console) {
    const auto isFile = [&](const std::filesystem::path& input) {
        std::error_code absent;
        return std::filesystem::equivalent(input, file, absent);
    };
    withErrorPrefix(file, [&] {
        if (std::ranges::any_of(inputs, isFile) && !holdsAllOf(output, readFile(file))) {
            console.log(
                msg("warning: {} was an input, so its old contents are kept as {}", file, keepBackup(file).string()));
        }
        writeFile(file, output);
    });
}

void saveIncompleteOutput(const std::string& file, const std::string& output, Console& console) {
    if (output.empty()) {
        return;
    }
    const auto partial = withErrorPrefix(file + ".partial", [&] { return writePartial(file, output); });
    console.log(msg("The output is incomplete, so it is in {} and not in {}.", partial.string(), file));
}

} // namespace pw::cli
