// Starts a program under a small process of ours, which sees to it that nothing the program starts is left behind.
//
// The warden adopts every orphan below it, so leaving the process group or the session is no way out. It kills them
// all when the program ends or when its line to us closes, which also happens if we are killed.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <sys/types.h>
#include <utility>
#include <vector>

namespace pw::contest {

/// A file descriptor, closed when it goes.
class Handle {
public:
    Handle() = default;
    /// Throws Error, with the system's reason, for a number below zero.
    explicit Handle(int number);
    Handle(Handle&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Handle& operator=(Handle&& other) noexcept;
    ~Handle();

    int number() const { return number_; }

private:
    int number_ = -1;
};

struct Launch {
    std::vector<std::string> command;
    std::filesystem::path folder; ///< Where it runs and keeps its temporary files.
    int input = -1;
    int output = -1;
    int errors = -1;
    std::uint64_t largestFile = 0;
    std::uint64_t stack = 0;
};

struct Exit {
    int status = 0;             ///< As `waitpid` gives it.
    std::uint64_t resident = 0; ///< The peak in bytes, or 0 if it was too small to tell from our own.
    std::chrono::steady_clock::duration time{};
};

class Supervisor {
public:
    /// Throws Error if the program cannot be started.
    explicit Supervisor(const Launch& launch);
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    ~Supervisor() { finish(); }

    pid_t id() const { return id_; }
    /// Can be read once the program has ended.
    int line() const { return line_.number(); }
    /// Kills whatever still runs, and waits until it is gone.
    Exit finish();

private:
    Handle line_;
    pid_t id_ = -1;
    pid_t program_ = -1;
};

} // namespace pw::contest
