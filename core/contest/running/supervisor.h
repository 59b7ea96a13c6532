// Starts a program under a supervisor process, which ensures that nothing the program starts is left running.
//
// The supervisor is a subreaper, so it inherits even the descendants that leave the process group or the session. It
// kills them all when the program ends or when its socket to this process closes, as it does if this process is killed.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <sys/types.h>
#include <vector>

namespace pw::contest {

/// Owns a file descriptor.
class FileDescriptor {
public:
    /// Throws Error, with the system's reason, for a number below zero.
    explicit FileDescriptor(int number);
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor();

    int number() const { return number_; }

private:
    int number_;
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
    std::uint64_t resident = 0; ///< The peak in bytes, or 0 if it is no larger than this process's own.
    std::chrono::steady_clock::duration time{};
};

class Supervisor {
public:
    /// Throws Error if the program cannot be started.
    explicit Supervisor(Launch launch);
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    ~Supervisor() { finish(); }

    pid_t id() const { return id_; }
    /// Becomes readable when the program has ended.
    int socket() const { return socket_->number(); }
    /// Kills whatever still runs, and waits until it is gone.
    Exit finish();

private:
    std::optional<FileDescriptor> socket_;
    pid_t id_ = -1;
    pid_t program_ = -1;
};

} // namespace pw::contest
