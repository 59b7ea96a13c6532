// One run of someone's program, kept within limits. This guards against mistakes, not malice: it is no sandbox.
#pragma once

#include "core/common/control.h"

#include <filesystem>
#include <string>
#include <vector>

namespace pw::contest {

inline constexpr std::uint64_t kMebibyte = 1 << 20;
inline constexpr std::uint64_t kMostOutput = 8 * kMebibyte; ///< On each stream.
inline constexpr std::uint64_t kMostDisk = 256 * kMebibyte;
inline constexpr int kMostFiles = 10'000;
inline constexpr int kMostProcesses = 64;

struct Limits {
    /// By the clock, less the time spent waiting for a free core.
    Control::Seconds time{2};
    /// Resident bytes, over all its processes. When unset, what the machine can spare.
    std::optional<std::uint64_t> memory;
};

enum class Ending : std::uint8_t {
    Exited,
    Signalled,
    OutOfTime,
    OutOfMemory,
    TooManyProcesses,
    FloodedOutput,
    FloodedErrors,
    FloodedDisk,
    Stopped
};

struct Execution {
    Ending ending = Ending::Stopped;
    int code = 0; ///< The exit status, or the signal.
    std::string output;
    std::string errors;
    Control::Seconds time{};
};

/// A new and empty folder, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// The resident size that a run may reach when the user sets no limit.
std::uint64_t spareMemory();

/// Runs the command, whose first word is a full path, in an empty folder. Nothing that it starts outlives the call.
/// Throws Error if it cannot be started.
Execution execute(const std::vector<std::string>& command, std::string_view input, const Limits& limits,
                  const Control& control);

} // namespace pw::contest
