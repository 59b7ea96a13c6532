// Copies a file into the program, so that there is none to install or to find.
#pragma once

/// Declares `nameBegin` and `nameEnd`, between which the assembler puts the bytes at `path`.
#define PW_EMBED(name, path)                                                                                           \
    asm(".pushsection .rodata\n" #name "Begin: .incbin \"" path "\"\n" #name "End:\n.popsection");                     \
    extern "C" __attribute__((visibility("hidden"))) const char name##Begin[], name##End[]
