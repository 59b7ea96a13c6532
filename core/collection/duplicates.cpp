#include "core/collection/duplicates.h"

#include "core/collection/games.h"
#include "core/common/parallel.h"

#include <unordered_map>

namespace pw {

std::vector<std::size_t> originalsOf(std::span<const Puzzle> puzzles, const Control& control) {
    std::vector<std::size_t> originals;
    std::unordered_map<std::string, std::size_t> firsts;
    forEachInOrder(
        puzzles.size(), control,
        [puzzles](std::size_t index, const Control&) {
            const Puzzle& puzzle = puzzles[index];
            return puzzle.kind + ' ' + gameOf(puzzle.kind).canonicalKey(puzzle.position);
        },
        [&](std::size_t index, std::string key) {
            originals.push_back(firsts.try_emplace(std::move(key), index).first->second);
            return !control.stopped();
        });
    return originals;
}

} // namespace pw
