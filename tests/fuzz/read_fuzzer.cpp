// Any bytes are read without a fault, no word among them is dropped in silence, and whatever is read comes back the
// same from every form that takes it.
#include "core/text/encoding.h"
#include "tests/support/round_trip.h"

#include <cstdlib>
#include <iostream>

namespace {

void require(bool holds, const std::string& fault) {
    if (!holds) {
        std::cerr << fault << '\n';
        std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    const std::size_t hash = std::hash<std::string>()(bytes);
    const std::vector<std::string> kinds = pw::kinds();
    for (const pw::ReadOptions& options : {pw::ReadOptions(), {kinds[hash % kinds.size()]}}) {
        const pw::Reading reading = pw::read(bytes, options);
        require(!reading.puzzles.empty() || !reading.problems.empty() || reading.form == pw::kNativeFormat,
                "neither a puzzle nor a problem");
        for (const pw::Problem& problem : reading.problems) {
            require(problem.place.line > 0 && problem.place.column > 0, "no place: " + problem.message);
        }
        std::set<std::string> taken;
        const std::string fault = pw::test::roundTripFault(reading.puzzles, reading.form, taken);
        require(fault.empty(), fault);
        if (reading.problems.empty() && pw::decode(bytes) == bytes) {
            const std::size_t at = hash / kinds.size() % (size + 1);
            require(pw::test::accountsForWordAt(bytes, at, options), "a word is dropped at byte " + std::to_string(at));
        }
    }
    return 0;
}
