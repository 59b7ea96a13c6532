// Records signals, so that the program can stop cleanly.
#pragma once

namespace pw::cli {

/// SIGPIPE and SIGXFSZ become write errors. SIGINT, SIGTERM and SIGHUP are recorded; the program is killed if it has
/// not exited a few seconds later, or if the signal comes again.
void catchSignals();
bool interruptReceived();
/// Raises the recorded signal again, if any, so that a shell sees the interruption and ends its loop.
void dieIfInterrupted();

} // namespace pw::cli
