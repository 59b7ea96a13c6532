// Where puzzle-cli's words go: answers to standard output or a file, all else to standard error.
#pragma once

#include "core/common/control.h"

#include <string>

namespace pw::cli {

class Console {
public:
    /// An empty name, or "-", is standard output.
    explicit Console(std::string outputFile);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() { eraseBar(); }

    /// Throws Error if the output cannot be written, as does `finish`.
    void print(std::string_view answer);
    /// A file is written only now, and as a whole.
    void finish();
    void tell(const std::string& message);

    /// Draws a bar on a terminal, once the work has gone on for long enough to want one.
    Control control();

private:
    void flush();
    void drawBar(double share);
    void eraseBar();

    std::string outputFile_;
    std::string pending_;
    Control::Clock::time_point lastFlush_;
    Control::Clock::time_point nextBar_;
    bool barShown_ = false;
};

} // namespace pw::cli
