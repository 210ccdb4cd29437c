// Rewrites a program that uses Blocks as plain C which behaves in the same way.
// docs/rewriter.md says what the result looks like.

#ifndef LOWER_H
#define LOWER_H

#include "runner/program.h"

// The struct, function, helpers and descriptor of one literal.
struct LoweredBlock {
  int first_line, last_line;
  const char *text;
};
typedef LIST_OF(struct LoweredBlock) LoweredBlocks;

struct Lowered {
  const char *text; // NULL if the source was refused, or does not compile
  LoweredBlocks blocks;
  const char *refusal; // why, in a sentence; NULL if it does not compile
  const char *file;
  int line;
};

// The source's dialect is the mode. The result for a .m file keeps its classes
// and messages, and is only for reading.
struct Lowered lower_source(const struct Source *source);

// The same program, with the same lines, in which AddressSanitizer can see the
// end of each stack block's scope.
struct Scoped {
  const char *text;      // NULL if that would change nothing
  const struct Ast *ast; // with macros expanded; NULL if it was not needed
};
struct Scoped with_scoped_literals(const struct Source *source);

#endif
