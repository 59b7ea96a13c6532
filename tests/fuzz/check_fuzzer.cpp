// Any bytes, taken as a program's answers, get one verdict for each puzzle.
#include "core/collection/collection.h"
#include "core/collection/jobs.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::array kFiles{
        pw::read("3 3\nQ A1\nQ A2\nQ A3\n\n1 1\nK A1\n\n2 2\nN A1\nN B2\n").puzzles,
        pw::read("3/3/QQQ\nKq/2 b\n", {.values = {{"rules", "melee"}}}).puzzles,
        pw::read("Long\n3 1 N 1 1\n2 1 NFR *\n2 2 EL *\n1 2 NL *\n0\nShort\n3 1 N 2 1\n0\n").puzzles,
        pw::read("2\n2 2\n1 4\n").puzzles,
        pw::read("ABC\nABC\nAAC\nBBC\n\n2 2\n11\n12\n").puzzles,
        pw::read("https://ishikawapuyo.net/simu/pn.html?900_01c1__u01\n"
                 "https://ishikawapuyo.net/simu/pn.html?9_a401__200\n")
            .puzzles,
    };
    for (const std::vector<pw::Puzzle>& puzzles : kFiles) {
        std::size_t verdicts = 0;
        pw::check(puzzles, {data, data + size}, [&](std::size_t index, const pw::CheckResult& verdict) {
            verdicts += verdict.reason.empty() || pw::toJsonLine(puzzles[index], verdict).empty() ? 0 : 1;
        });
        if (verdicts != puzzles.size()) {
            std::abort();
        }
    }
    return 0;
}
