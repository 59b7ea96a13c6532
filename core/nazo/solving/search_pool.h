// Reuses Search objects across threads, so that their cached bounds serve many tasks.
#pragma once

#include "core/nazo/solving/search.h"

#include <mutex>

namespace pw::nazo {

class SearchPool {
public:
    explicit SearchPool(const Goal& goal, const Kernels& kernels = availableKernels().front())
        : goal_(goal), kernels_(kernels) {}

    /// Calls `work` with a Search that no other thread has.
    template <typename Work>
    auto withSearch(Work work) {
        std::unique_ptr<Search> search = take();
        auto result = work(*search);
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(search));
        return result;
    }

private:
    std::unique_ptr<Search> take() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) {
            return std::make_unique<Search>(goal_, kernels_);
        }
        std::unique_ptr<Search> search = std::move(idle_.back());
        idle_.pop_back();
        return search;
    }

    Goal goal_;
    const Kernels& kernels_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Search>> idle_;
};

} // namespace pw::nazo
