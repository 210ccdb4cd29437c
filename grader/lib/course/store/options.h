// What one run of `make grade` is asked to do (docs/class-reference.md).

#ifndef OPTIONS_H
#define OPTIONS_H

#include "runner/sandbox.h"

// Each text is NULL if it was not given. Every path but `out` is absolute.
struct ClassOptions {
  const char *out, *submissions, *student;

  // OUT remembers these, and "none" makes it forget one.
  const char *course, *roster, *worksheet, *overrides;
  const char *lessons, *assignment, *seed, *encoding;
  const char *language; // of the reports

  const char *usual_language; // the instructor's, for when none was ever given

  const char *workers; // a file that lists other machines
  unsigned long jobs;  // on each machine; 0 for one on each core
  enum Isolation isolation;
  const char *home; // the instructor's, which no answer may read
};

#endif
