#include "app/cli/signals.h"

#include <atomic>
#include <csignal>
#include <unistd.h>

namespace pw::cli {
namespace {

std::atomic<int> notedSignal = 0;

/// A handler, because the programs that we start would inherit SIG_IGN.
void handle(int number, void (*handler)(int), int flags) {
    struct sigaction action{};
    ::sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) {
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART | flags;
        ::sigaction(number, &action, nullptr);
    }
}

} // namespace

void catchSignals() {
    for (const int number : {SIGPIPE, SIGXFSZ}) {
        handle(number, [](int) {}, 0);
    }
    const auto note = [](int number) {
        constexpr unsigned kGraceSeconds = 4;
        notedSignal = number;
        ::alarm(kGraceSeconds); // Kills the process if it has not exited by then.
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        handle(number, note, static_cast<int>(SA_RESETHAND));
    }
}

bool interruptNoted() {
    return notedSignal != 0;
}

void dieIfInterrupted() {
    if (interruptNoted()) {
        std::raise(notedSignal);
    }
}

} // namespace pw::cli
