// Turns signals into something that the program can answer in its own time.
#pragma once

namespace pw::cli {

/// A closed pipe and a file-size limit become write errors. Ctrl-C and its kin are noted; if the program has not
/// ended a few seconds later, or a second one comes, it dies at once.
void catchSignals();
bool interruptNoted();
/// Dies of the noted signal, if any, so that a shell sees the interruption and ends its loop.
void dieIfInterrupted();

} // namespace pw::cli
