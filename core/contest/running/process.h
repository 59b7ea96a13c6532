// One run of someone's program, kept within limits. This guards against mistakes, not malice: it is no sandbox.
#pragma once

#include "core/common/control.h"

#include <filesystem>
#include <string>
#include <vector>

namespace pw::contest {

inline constexpr std::uint64_t kMebibyte = 1 << 20;
inline constexpr std::uint64_t kMaxOutput = 8 * kMebibyte; ///< On each stream.
inline constexpr std::uint64_t kMaxDisk = 256 * kMebibyte;
inline constexpr std::uint64_t kSmallStack = 8 * kMebibyte; ///< The usual stack size outside a judge.
inline constexpr int kMaxFiles = 10'000;
inline constexpr int kMaxProcesses = 64;

struct Limits {
    /// Wall-clock time, less the time spent waiting for a free core.
    Control::Seconds time{2};
    /// Resident bytes, over all its processes. When unset, `spareMemory()`.
    std::optional<std::uint64_t> memory;
    /// When unset, see `stackSize`.
    std::optional<std::uint64_t> stack;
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
    std::vector<std::string> files; ///< Those that it left in its folder, sorted.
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

/// Unlike `writeFile`, it does not wait for the disk. Throws Error.
void writeScratchFile(const std::filesystem::path& file, std::string_view bytes);

std::uint64_t installedMemory();
/// The resident size that a run may reach when the user sets no limit.
std::uint64_t spareMemory();
/// As large as the memory limit, as on a judge. Without one it is 512 MiB, so that endless recursion soon crashes.
std::uint64_t stackSize(const Limits& limits);

/// Runs the command, whose first word is a full path, in an empty folder. Nothing that it starts outlives the call.
/// Throws Error if it cannot be started.
Execution execute(const std::vector<std::string>& command, std::string_view input, const Limits& limits,
                  const Control& control);

} // namespace pw::contest
