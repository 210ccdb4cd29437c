// What bats says of each check, read from its TAP. harness/checks.bash writes
// the "@key value" lines that become these fields.

#ifndef RULING_H
#define RULING_H

#include "grading/result.h"

// Whose account of a failure is to be given: the check's own, or the grader's.
enum Blame { BLAME_NONE, BLAME_BUILD, BLAME_RUN, BLAME_OUTPUT, BLAME_MEMORY };

// A string is NULL if the check did not give it.
struct Ruling {
  const char *title;
  enum Status status; // a failure that gives no reason is STATUS_ERROR
  Strings tap;        // its own lines
  Strings comments;   // those that follow its result, or why it was skipped

  enum Blame blame;
  const char *id; // of the finding that it named
  Strings arguments;
  const char *expected, *up_to, *actual, *next;
  const char *lines; // the expression for the lines of output that count
  const char *scene; // the one that went wrong
  const char *at;    // the one for the line of the answer to point at
  const char *at_no_line;
  const char *remark, *remark_at;
  Strings remark_arguments;
};
typedef LIST_OF(struct Ruling) Rulings;

Rulings rulings_parse(const char *tap);

#endif
