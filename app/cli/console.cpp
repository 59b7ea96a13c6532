#include "app/cli/console.h"

#include "core/common/error.h"
#include "core/common/files.h"

#include <algorithm>
#include <iostream>
#include <unistd.h>

namespace pw::cli {

using namespace std::chrono_literals;

Console::Console(std::string outputFile)
    : outputFile_(outputFile == "-" ? "" : std::move(outputFile)), nextBar_(Control::Clock::now() + 500ms) {}

void Console::print(std::string_view answer) {
    pending_ += answer;
    if (Control::Clock::now() - lastFlush_ > 20ms) {
        flush();
    }
}

void Console::flush() {
    if (!outputFile_.empty()) {
        return;
    }
    eraseBar();
    try {
        writeStandardOutput(pending_);
    } catch (const Error& error) {
        throw Error(std::string("standard output ") + error.what());
    }
    pending_.clear();
    lastFlush_ = Control::Clock::now();
}

void Console::finish() {
    flush();
    try {
        if (!outputFile_.empty()) {
            writeFile(outputFile_, pending_);
        }
    } catch (const Error& error) {
        throw Error(outputFile_ + ": " + error.what());
    }
}

void Console::tell(const std::string& message) {
    flush();
    eraseBar();
    std::cerr << message + '\n';
}

Control Console::control() {
    if (::isatty(STDERR_FILENO) == 0) {
        return {};
    }
    return Control({}, [this](double share) { drawBar(share); });
}

void Console::drawBar(double share) {
    if (Control::Clock::now() < nextBar_) {
        return;
    }
    constexpr int kWidth = 30;
    const int percent = std::clamp(static_cast<int>(share * 100), 0, 100);
    const int filled = percent * kWidth / 100;
    std::cerr << "\r[" + std::string(filled, '#') + std::string(kWidth - filled, ' ') + "] " + std::to_string(percent) +
                     '%';
    barShown_ = true;
    nextBar_ = Control::Clock::now() + 100ms;
}

void Console::eraseBar() {
    if (barShown_) {
        std::cerr << "\r\033[K";
        barShown_ = false;
    }
}

} // namespace pw::cli
