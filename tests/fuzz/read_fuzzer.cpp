// Any bytes are read without a fault, and whatever is read comes back the same from every form that takes it.
#include "tests/support/round_trip.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    for (const pw::ReadOptions& options : {pw::ReadOptions(), {"chess", {"melee"}}, {"cascade"}}) {
        const pw::Reading reading = pw::read(bytes, options);
        const auto placed = [](const pw::Problem& problem) {
            return problem.place.line > 0 && problem.place.column > 0;
        };
        if (!std::ranges::all_of(reading.problems, placed) || !pw::test::survivesEveryForm(reading.puzzles)) {
            std::abort();
        }
    }
    return 0;
}
