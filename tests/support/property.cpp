#include "tests/support/property.h"

#include <QByteArray>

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

bool holds(int cases, const std::function<void(Random&)>& property) {
    // RapidCheck reads its settings once, from the environment, and runs a hundred times by default.
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 noshrink=1");
    }
    constexpr int kRuns = 100;
    int run = 0;
    return rc::check([&] {
        const auto seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
        for (int index = run++ % kRuns; index < cases; index += kRuns) {
            Random random(seed + index);
            property(random);
        }
    });
}

} // namespace pw::test
