#include "tests/support/property.h"

#include <QByteArray>

#include <rapidcheck.h>

namespace pw::test {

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
