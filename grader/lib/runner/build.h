// The two steps of build_program, and what they share. Only lib/runner uses it.

#ifndef BUILD_H
#define BUILD_H

#include "runner/program.h"

enum { LARGEST_PRODUCT = 32 << 20 };

// Both steps must name the same sanitizers.
#define SANITIZE "-fsanitize=address,null,pointer-overflow,array-bounds "

// A compiler, a linker or the like, with its limits.
struct Command tool_command(Strings argv);

// What is built from the grader's own files alone is kept under a name that
// depends on all that went into it. So it is never stale, and can be shared.
const char *shared_path(uint64_t key, const char *extension);

// Fills in `defined` and `wanted` from `object`.
void read_symbols(struct Record *record);

// Adds each source's object file to `objects`. The record is that of the first
// source, or of the one that did not compile.
struct Record compile_program(const struct Program *program, enum Tool tool,
                              Strings *objects);

// Adds the program's path to its record, or else why it did not link.
struct Record link_program(const struct Program *program, enum Tool tool,
                           Strings objects, struct Record record);

#endif
