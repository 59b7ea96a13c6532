// Spreads a list of work over the cores that a Control allows, and hands the results back in order.
#pragma once

#include "core/common/control.h"

#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>

namespace pw {

/// Hands over one result, and says whether more are wanted.
using Delivery = std::function<bool()>;

void deliverInOrder(std::size_t count, const Control& control,
                    const std::function<Delivery(std::size_t, const Control&)>& work);

/// Runs `work(index, control)` for each index on any thread, and `receive(index, result)` on this one, in order and
/// within moments of the result's turn. It ends early if `receive` returns false or either throws. A stopped Control
/// is only passed on. Workers get ahead of `receive` by a bounded amount, so results do not pile up.
template <typename Work, typename Receive>
void forEachInOrder(std::size_t count, const Control& control, Work work, Receive receive) {
    deliverInOrder(count, control, [&](std::size_t index, const Control& part) -> Delivery {
        auto result = std::make_shared<decltype(work(index, part))>(work(index, part));
        return [&receive, index, result] {
            if constexpr (std::is_void_v<decltype(receive(index, std::move(*result)))>) {
                receive(index, std::move(*result));
                return true;
            } else {
                return receive(index, std::move(*result));
            }
        };
    });
}

} // namespace pw
