// A design in plain C, with the rewriter's names.

#ifndef LOWERING_H
#define LOWERING_H

#include "drills/design.h"

struct Lowering {
  const char *whole;
  // The parts that a skeleton or a hint may give.
  const char *opening, *fields, *byref_fields, *helpers, *descriptor;
  const char *signature, *endings;
  Sentences rules; // one for each capture
};
struct Lowering lower(const struct Design *design);

bool needs_helpers(const struct Design *design);
const char *block_struct(const struct Design *design, const char *fields);

#endif
