// The output of puzzle-cli: buffered answers to a stream or file, and messages to standard error.
#pragma once

#include "core/common/control.h"
#include "core/common/files.h"

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

namespace pw::cli {

class Console {
public:
    /// An empty name, or "-", is standard output. The answers for a file that would be replaced are only held.
    explicit Console(const std::string& outputFile);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// Throws Error if the output cannot be written, as does `finish`.
    void print(std::string_view answer);
    /// Gives the answers that were held, if they are for a file.
    std::optional<std::string> finish();
    /// One line, with no control character in it.
    void log(std::string_view message);
    /// Stops at Ctrl-C and when the output fails. Draws a bar on a terminal, once the work has gone on for a while.
    Control control();

private:
    void tick();
    void flush();
    void eraseBar();

    std::string name_;
    bool holding_;
    std::optional<OutputStream> stream_;
    std::stop_source stop_;
    std::atomic<double> progress_ = 0;

    std::mutex mutex_; ///< Guards what follows, and both streams.
    std::string pending_;
    std::exception_ptr failure_;
    std::optional<Control::Clock::time_point> nextBar_;
    bool barShown_ = false;
    /// Flushes on a timer, since a write for each of many quick answers would be slow.
    std::jthread ticker_;
};

} // namespace pw::cli
