// Solves the puzzles on standard input, whatever their game or form.
#include <core/collection/collection.h>
#include <core/collection/jobs.h>
#include <core/common/files.h>
#include <iostream>

int main() try {
    const pw::Reading reading = pw::read(pw::readStandardInput());
    for (const pw::Problem& problem : reading.problems) {
        std::cerr << pw::describe(problem, "input") << '\n';
    }
    for (const pw::Puzzle* previous = nullptr; const pw::Puzzle& puzzle : reading.puzzles) {
        std::cout << (previous != nullptr ? pw::separatorBetween(*previous, puzzle) : "");
        previous = &puzzle;
        std::cout << pw::solve(puzzle, {}, pw::Control().within(std::chrono::seconds(60))).text;
    }
    return reading.problems.empty() ? 0 : 2;
} catch (const pw::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
