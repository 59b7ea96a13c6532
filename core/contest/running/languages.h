// How each language is compiled and run. Judges differ in their versions, so what any common one takes is taken.
#pragma once

#include "core/contest/running/compiler.h"

namespace pw::contest {

Program buildC(Compiler& compiler);
Program buildCpp(Compiler& compiler);
Program buildJava(Compiler& compiler);
Program buildJavaScript(Compiler& compiler);
Program buildPython(Compiler& compiler);
Program buildRust(Compiler& compiler);

/// In MiB, the heap with which Java or Node.js, with its own code and data, stays within the memory limit.
std::uint64_t heapMebibytes(const Limits& limits);

} // namespace pw::contest
