#include "app/cli/console.h"

#include "app/cli/signals.h"
#include "core/collection/command_line.h"
#include "core/common/error.h"
#include "core/common/messages.h"

#include <algorithm>
#include <condition_variable>
#include <iostream>
#include <unistd.h>
#include <utility>

namespace pw::cli {

using namespace std::chrono_literals;

Console::Console(const std::string& outputFile) : name_(msg("standard output")), holding_(false) {
    if (!outputFile.empty() && outputFile != "-") {
        name_ = outputFile;
        holding_ = !isStream(outputFile);
        if (!holding_) {
            withErrorPrefix(name_, [&] { stream_.emplace(outputFile); });
        }
    }
    if (::isatty(STDERR_FILENO) != 0) {
        nextBar_ = Control::Clock::now() + 500ms;
    }
    ticker_ = std::jthread([this](const std::stop_token& ending) {
        std::condition_variable_any never;
        std::unique_lock lock(mutex_);
        while (!never.wait_for(lock, ending, 20ms, [&] { return ending.stop_requested(); })) {
            tick();
        }
    });
}

Console::~Console() {
    ticker_ = {};
    flush();
    eraseBar();
}

void Console::print(std::string_view answer) {
    constexpr std::size_t kWorthAWrite = 1 << 16;
    const std::scoped_lock lock(mutex_);
    pending_ += answer;
    if (pending_.size() > kWorthAWrite) {
        flush();
    }
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

std::optional<std::string> Console::finish() {
    const std::scoped_lock lock(mutex_);
    flush();
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return holding_ ? std::optional(std::exchange(pending_, {})) : std::nullopt;
}

void Console::log(std::string_view message) {
    const std::scoped_lock lock(mutex_);
    flush();
    eraseBar();
    std::cerr << printable(message) + '\n';
}

Control Console::control() {
    return Control(stop_.get_token(), [this](double share) { progress_.store(share, std::memory_order_relaxed); });
}

void Console::tick() {
    flush();
    if (failure_ || interruptReceived()) {
        stop_.request_stop();
    }
    if (nextBar_ && Control::Clock::now() >= *nextBar_) {
        constexpr int kWidth = 30;
        const int percent = std::clamp(static_cast<int>(progress_ * 100), 0, 100);
        const int filled = percent * kWidth / 100;
        std::cerr << "\r[" + std::string(filled, '#') + std::string(kWidth - filled, ' ') + "] " +
                         std::to_string(percent) + '%';
        barShown_ = true;
        nextBar_ = Control::Clock::now() + 100ms;
    }
}

void Console::flush() {
    if (holding_ || pending_.empty() || failure_) {
        return;
    }
    eraseBar();
    try {
        stream_ ? stream_->write(pending_) : writeStandardOutput(pending_);
    } catch (const Error& error) {
        failure_ = std::make_exception_ptr(Error(msg("{}: {}", name_, error.what())));
    }
    pending_.clear();
}

void Console::eraseBar() {
    if (std::exchange(barShown_, false)) {
        std::cerr << "\r\033[K";
    }
}

} // namespace pw::cli
