#include "app/cli/signals.h"

#include <atomic>
#include <csignal>
#include <unistd.h>

namespace pw::cli {
namespace {

std::atomic<int> receivedSignal = 0;

/// A handler, because the programs that we start would inherit SIG_IGN.
void installUnlessIgnored(int number, void (*handler)(int), int flags) {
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
        installUnlessIgnored(number, [](int) {}, 0);
    }
    const auto note = [](int number) {
        constexpr unsigned kGraceSeconds = 4;
        receivedSignal = number;
        ::alarm(kGraceSeconds); // Kills the process if it has not exited by then.
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        installUnlessIgnored(number, note, static_cast<int>(SA_RESETHAND));
    }
}

bool interruptReceived() {
    return receivedSignal != 0;
}

void dieIfInterrupted() {
    if (interruptReceived()) {
        std::raise(receivedSignal);
    }
}

} // namespace pw::cli
