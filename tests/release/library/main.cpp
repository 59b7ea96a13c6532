// Uses everything that release 1.0.0 installed. If a change makes these files need an edit, it breaks users' programs.
#include "expect.h"

#include <cstdio>

namespace {

int checks = 0;
int failures = 0;

} // namespace

void expect(bool holds, const char* claim, const char* file, int line) {
    ++checks;
    if (!holds) {
        ++failures;
        std::fprintf(stderr, "%s:%d: no longer true: %s\n", file, line, claim);
    }
}

int main() try {
    useCommon();
    useGames();
    useCollection();
    std::printf("%d of %d checks hold.\n", checks - failures, checks);
    return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "After %d checks: %s\n", checks, error.what());
    return 1;
}
