#include "core/contest/running/process.h"

#include "core/common/error.h"
#include "core/common/messages.h"
#include "core/contest/running/supervisor.h"

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace pw::contest {
namespace {

namespace fs = std::filesystem;
using Clock = Control::Clock;

constexpr std::chrono::milliseconds kTick{10};
constexpr std::uint64_t kLeastSpareMemory = 512 * kMebibyte;

/// A pipe, and what has come through it.
struct Stream {
    std::array<int, 2> ends{-1, -1};
    FileDescriptor reading{::pipe2(ends.data(), O_CLOEXEC) == 0 ? ends[0] : -1};
    /// Kept open, so that `poll` does not report a hang-up when the program closes its end.
    FileDescriptor writing{ends[1]};
    std::string text;

    Stream() { ::fcntl(reading.number(), F_SETFL, O_NONBLOCK); }

    bool flooded() const { return text.size() > kMaxOutput; }

    void drain() {
        std::array<char, 1 << 16> buffer;
        for (ssize_t count = 1; count > 0 && !flooded();) {
            count = ::read(reading.number(), buffer.data(), buffer.size());
            text.append(buffer.data(), std::max<ssize_t>(count, 0));
        }
    }
};

struct Usage {
    int processes = 0;
    std::uint64_t resident = 0;
    std::chrono::nanoseconds queued{}; ///< The longest that any thread has waited for a core.
};

/// The second number in a file of /proc, or 0 if its process has gone.
std::uint64_t secondNumberIn(const fs::path& file) {
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    std::ifstream(file) >> first >> second;
    return second;
}

Usage usageBelow(pid_t supervisor) {
    Usage usage;
    for (std::vector<pid_t> waiting{supervisor}; !waiting.empty() && usage.processes <= kMaxProcesses;) {
        const fs::path process = "/proc/" + std::to_string(waiting.back());
        if (waiting.back() != supervisor) {
            ++usage.processes;
            usage.resident += secondNumberIn(process / "statm") * ::sysconf(_SC_PAGESIZE);
        }
        waiting.pop_back();
        std::error_code gone;
        for (fs::directory_iterator task(process / "task", gone); task != end(task); task.increment(gone)) {
            const std::chrono::nanoseconds queued(secondNumberIn(task->path() / "schedstat"));
            usage.queued = std::max(usage.queued, queued);
            std::ifstream children(task->path() / "children");
            for (pid_t child = 0; children >> child;) {
                waiting.push_back(child);
            }
        }
    }
    return usage;
}

bool exceedsDiskLimit(const fs::path& folder) {
    std::uint64_t bytes = 0;
    int files = 0;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(folder, gone); entry != end(entry); entry.increment(gone)) {
        std::error_code noSize;
        const std::uint64_t size = entry->is_symlink(noSize) ? 0 : entry->file_size(noSize);
        bytes += noSize ? 0 : size;
        if (bytes >= kMaxDisk || ++files > kMaxFiles) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> filesIn(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(folder, gone); entry != end(entry) && std::ssize(names) < kMaxFiles;
         entry.increment(gone)) {
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            names.push_back(entry->path().lexically_relative(folder));
        }
    }
    std::ranges::sort(names);
    return names;
}

/// Checks a running program against its limits, at most once in kTick.
class LimitChecker {
public:
    LimitChecker(pid_t supervisor, fs::path folder, const Limits& limits)
        : supervisor_(supervisor), folder_(std::move(folder)), limits_(limits) {}

    std::optional<Ending> exceededLimit() {
        const Clock::time_point now = Clock::now();
        if (now < lastCheck_ + kTick) {
            return std::nullopt;
        }
        lastCheck_ = now;
        const Usage usage = usageBelow(supervisor_);
        queued_ = std::max(queued_, usage.queued);
        if (exceeds(usage.resident)) {
            return Ending::OutOfMemory;
        }
        if (usage.processes > kMaxProcesses) {
            return Ending::TooManyProcesses;
        }
        if (exceedsDiskLimit(folder_)) {
            return Ending::FloodedDisk;
        }
        return charged(now - began_) > limits_.time ? std::optional(Ending::OutOfTime) : std::nullopt;
    }

    bool exceeds(std::uint64_t resident) const { return resident > limits_.memory.value_or(spareMemory()); }

    /// Subtracts the time spent waiting for a core, up to a cap: the program's own threads may be what it waits for.
    Control::Seconds charged(Clock::duration elapsed) const {
        return std::max<Clock::duration>(elapsed - queued_, elapsed / 8);
    }

private:
    pid_t supervisor_;
    fs::path folder_;
    Limits limits_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point lastCheck_ = began_;
    std::chrono::nanoseconds queued_{};
};

} // namespace

ScratchFolder::ScratchFolder() {
    std::error_code unset;
    const fs::path parent = fs::temp_directory_path(unset);
    std::string name = (unset ? fs::path("/tmp") : fs::absolute(parent)) / "puzzle-run-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
        throw Error(msg("no temporary folder can be made: {}", describeErrno(errno)));
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void writeScratchFile(const fs::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << bytes).flush()) {
        throw Error(msg("no temporary file can be written: {}", describeErrno(errno)));
    }
}

std::uint64_t installedMemory() {
    static const auto kInstalled = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
    return kInstalled;
}

std::uint64_t spareMemory() {
    static const std::uint64_t kForEachCore = installedMemory() / 2 / Control::everyCore();
    return std::max(kForEachCore / kMebibyte * kMebibyte, kLeastSpareMemory);
}

std::uint64_t stackSize(const Limits& limits) {
    const std::uint64_t wanted =
        std::max(limits.stack.value_or(limits.memory.value_or(kLeastSpareMemory)), kSmallStack);
    rlimit allowed{RLIM_INFINITY, RLIM_INFINITY};
    ::getrlimit(RLIMIT_STACK, &allowed);
    // Each thread reserves this much too, and the kernel refuses to reserve more than the machine has.
    return std::min<std::uint64_t>({wanted, allowed.rlim_max, installedMemory() / 2 / kMebibyte * kMebibyte});
}

Execution execute(const std::vector<std::string>& command, std::string_view input, const Limits& limits,
                  const Control& control) {
    // The input is a file on disk, as a judge's is: a program may seek in it, map it or open it again by its name.
    const ScratchFolder scratch;
    const fs::path folder = scratch.path() / "run";
    if (std::error_code failure; !fs::create_directory(folder, failure)) {
        throw Error(msg("no temporary folder can be made: {}", describe(failure)));
    }
    writeScratchFile(scratch.path() / "input", input);
    const FileDescriptor file(::open((scratch.path() / "input").c_str(), O_RDONLY | O_CLOEXEC));
    Stream output;
    Stream errors;
    Supervisor supervisor({command, folder, file.number(), output.writing.number(), errors.writing.number(), kMaxDisk,
                           stackSize(limits)});
    LimitChecker checker(supervisor.id(), folder, limits);

    std::array<pollfd, 3> watched{
        {{supervisor.socket(), POLLIN, 0}, {output.reading.number(), POLLIN, 0}, {errors.reading.number(), POLLIN, 0}}};
    std::optional<Ending> cutShort;
    while (!cutShort && !output.flooded() && !errors.flooded()) {
        if (::poll(watched.data(), watched.size(), kTick.count()) > 0 && watched[0].revents != 0) {
            break;
        }
        output.drain();
        errors.drain();
        cutShort = control.stopped() ? Ending::Stopped : checker.exceededLimit();
    }
    const Exit exit = supervisor.finish();
    output.drain();
    errors.drain();

    const bool signalled = WIFSIGNALED(exit.status);
    const int code = signalled ? WTERMSIG(exit.status) : WEXITSTATUS(exit.status);
    const Ending ending = output.flooded()                 ? Ending::FloodedOutput
                          : errors.flooded()               ? Ending::FloodedErrors
                          : cutShort                       ? *cutShort
                          : checker.exceeds(exit.resident) ? Ending::OutOfMemory
                          : exceedsDiskLimit(folder)       ? Ending::FloodedDisk
                          : signalled                      ? Ending::Signalled
                                                           : Ending::Exited;
    return {ending, code, std::move(output.text), std::move(errors.text), checker.charged(exit.time), filesIn(folder)};
}

} // namespace pw::contest
