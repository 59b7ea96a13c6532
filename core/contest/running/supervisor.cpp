#include "core/contest/running/supervisor.h"

#include "core/text/lines.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace pw::contest {
namespace {

constexpr int kSocket = 3; ///< The supervisor's end of the socket, after the three standard streams.

struct Start {
    pid_t program = -1;
    int error = 0;
};

using CStrings = std::vector<char*>;

/// A null-terminated array that points into `words`, for `posix_spawn`.
CStrings pointersTo(std::vector<std::string>& words) {
    CStrings pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

std::vector<std::string> environmentIn(const std::filesystem::path& folder) {
    std::vector<std::string> variables{"PWD=" + folder.string(), "TMPDIR=" + folder.string()};
    for (char** entry = environ; *entry != nullptr; ++entry) {
        if (const std::string_view text = *entry; !text.starts_with("PWD=") && !text.starts_with("TMPDIR=")) {
            variables.emplace_back(text);
        }
    }
    return variables;
}

template <typename Message>
std::optional<Message> receive(int socket) {
    Message message;
    ssize_t count = 0;
    do {
        count = ::recv(socket, &message, sizeof message, 0);
    } while (count < 0 && errno == EINTR);
    return count == static_cast<ssize_t>(sizeof message) ? std::optional(message) : std::nullopt;
}

// From here to `supervise`, the code runs in a fork of a process with threads, so it must not allocate or lock.

void keepOnlyDescriptors(std::array<int, kSocket + 1> descriptors) {
    for (int& descriptor : descriptors) {
        descriptor = ::fcntl(descriptor, F_DUPFD, kSocket + 1);
    }
    for (int number = 0; number <= kSocket; ++number) {
        ::dup2(descriptors[number], number);
    }
    ::fcntl(kSocket, F_SETFD, FD_CLOEXEC);
    ::closefrom(kSocket + 1);
}

Start spawn(const Launch& launch, const CStrings& command, const CStrings& environment) {
    const rlimit noCore{0, 0};
    const rlimit fileSize{launch.largestFile, launch.largestFile};
    ::setrlimit(RLIMIT_CORE, &noCore);
    ::setrlimit(RLIMIT_FSIZE, &fileSize);
    rlimit stack{};
    ::getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = launch.stack;
    ::setrlimit(RLIMIT_STACK, &stack);
    if (::chdir(launch.folder.c_str()) != 0) {
        return {.error = errno};
    }
    sigset_t signals;
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&attributes, &signals);
    ::sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&attributes, &signals);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    Start start;
    start.error = ::posix_spawn(&start.program, command[0], nullptr, &attributes, command.data(), environment.data());
    return start;
}

/// Returns when the program has ended or the socket has closed. It does not reap the program, so its id is not reused.
void await(pid_t program) {
    sigset_t childEnded;
    ::sigemptyset(&childEnded);
    ::sigaddset(&childEnded, SIGCHLD);
    std::array<pollfd, 2> watched{{{kSocket, POLLIN, 0}, {::signalfd(-1, &childEnded, 0), POLLIN, 0}}};
    while (true) {
        siginfo_t ended{};
        ::waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid == program) {
            return;
        }
        if (ended.si_pid != 0) {
            ::waitpid(ended.si_pid, nullptr, 0);
            continue;
        }
        ::poll(watched.data(), watched.size(), -1);
        signalfd_siginfo taken{};
        if (watched[0].revents != 0 || (watched[1].revents != 0 && ::read(watched[1].fd, &taken, sizeof taken) < 0)) {
            return;
        }
    }
}

/// Whether any child could be killed.
bool killChildren() {
    const int list = ::open("/proc/thread-self/children", O_RDONLY);
    std::array<char, 4096> text{};
    const ssize_t length = ::read(list, text.data(), text.size());
    ::close(list);
    bool killed = false;
    pid_t child = 0;
    for (ssize_t at = 0; at < length; ++at) {
        if (isDigit(text[at])) {
            child = child * 10 + (text[at] - '0');
        } else if (child > 0) {
            killed = ::kill(std::exchange(child, 0), SIGKILL) == 0 || killed;
        }
    }
    return killed;
}

[[noreturn]] void supervise(const Launch& launch, const CStrings& command, const CStrings& environment, int socket) {
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::signal(SIGCHLD, SIG_DFL);
    keepOnlyDescriptors({launch.input, launch.output, launch.errors, socket});

    const auto began = std::chrono::steady_clock::now();
    const Start start = spawn(launch, command, environment);
    ::send(kSocket, &start, sizeof start, MSG_NOSIGNAL);
    if (start.error == 0) {
        await(start.program);
        Exit exit{.time = std::chrono::steady_clock::now() - began};
        ::kill(-start.program, SIGKILL);
        ::kill(start.program, SIGKILL);
        rusage used{};
        ::wait4(start.program, &exit.status, 0, &used);
        // A dead child's children are reparented to this process, so each pass kills one generation.
        for (pid_t reaped = 0; reaped >= 0;) {
            reaped = ::waitpid(-1, nullptr, WNOHANG);
            reaped = reaped != 0 ? reaped : killChildren() ? ::waitpid(-1, nullptr, 0) : -1;
        }
        // `ru_maxrss` includes what the process held before `exec`, which is as much as this process holds.
        rusage own{};
        ::getrusage(RUSAGE_SELF, &own);
        constexpr long kSlack = 1024;
        exit.resident = used.ru_maxrss > own.ru_maxrss + kSlack ? static_cast<std::uint64_t>(used.ru_maxrss) << 10 : 0;
        ::send(kSocket, &exit, sizeof exit, MSG_NOSIGNAL);
    }
    ::_exit(0);
}

} // namespace

FileDescriptor::FileDescriptor(int number) : number_(number) {
    if (number < 0) {
        throw Error(msg("no program can be started: {}", describeErrno(errno)));
    }
}

FileDescriptor::~FileDescriptor() {
    ::close(number_);
}

Supervisor::Supervisor(Launch launch) {
    std::array ends{-1, -1};
    ::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
    socket_.emplace(ends[0]);
    std::optional<FileDescriptor> farEnd(ends[1]);
    std::vector<std::string> variables = environmentIn(launch.folder);
    const CStrings command = pointersTo(launch.command);
    const CStrings environment = pointersTo(variables);

    // The supervisor starts with every signal blocked, so that this process's handlers never run in it.
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    id_ = ::fork();
    if (id_ == 0) {
        supervise(launch, command, environment, ends[1]);
    }
    const int forkError = errno;
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    farEnd.reset();

    const Start start = id_ < 0 ? Start{.error = forkError} : receive<Start>(socket()).value_or(Start{.error = ECHILD});
    if (start.error != 0) {
        finish();
        throw Error(msg("{} cannot be run: {}", launch.command.front(), describeErrno(start.error)));
    }
    program_ = start.program;
}

Exit Supervisor::finish() {
    if (id_ < 0) {
        return {};
    }
    ::shutdown(socket(), SHUT_WR);
    const std::optional<Exit> exit = receive<Exit>(socket());
    if (!exit && program_ > 0) { // Someone has killed the supervisor.
        ::kill(-program_, SIGKILL);
    }
    while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
    id_ = -1;
    return exit.value_or(Exit{.status = SIGKILL});
}

} // namespace pw::contest
