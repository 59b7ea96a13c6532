#include "tests/support/property.h"

#include <rapidcheck.h>

#include <iostream>

namespace pw::test {

bool holdsForAll(int cases, const std::function<void()>& property) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    const bool held = result.is<rc::detail::SuccessResult>();
    if (!held) {
        rc::detail::printResultMessage(result, std::cerr);
    }
    return held;
}

bool holds(int cases, const std::function<void(Draws&)>& property) {
    return holdsForAll(cases, [&] {
        Draws draws;
        property(draws);
    });
}

std::uint64_t Draws::next() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
}

int Draws::below(int count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count));
}

} // namespace pw::test
