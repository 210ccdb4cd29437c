// A learner's file, and what can be read from its text.

#ifndef ANSWER_H
#define ANSWER_H

#include "diagnosis/finding.h"
#include "grading/catalog.h"

enum { LARGEST_ANSWER = 256 * 1024 };

struct Answer {
  const struct Exercise *exercise;
  const char *path; // as it is shown
  const char
      *text; // as read_saved_text gives it; NULL if it cannot, or is empty
  const char *problem; // and then why, in a sentence
  const char *digest;
  unsigned long seed;
};

// Reads the file at answer_path. With no `seed`, one is drawn from the
// code: a run can be repeated, yet pasting in its output changes the inputs.
struct Answer answer_read(const struct Exercise *exercise, const char *folder,
                          const unsigned long *seed);

// A handout has no twin that would give its answer away. It has what the twin
// printed for this many seeds, from 0 up. Elsewhere this is 0.
size_t recorded_seeds(const struct Exercise *exercise);

// `seed` if the twin's output for it can be had, and otherwise one that can.
unsigned long checkable_seed(const struct Exercise *exercise,
                             unsigned long seed);

// Dies, naming `where`, unless `typed` is a seed.
unsigned long parse_seed(const char *typed, const char *where);

// Whether it has anything but comments and spacing.
bool has_code(const char *text);

// Whether it is the skeleton, but for comments and spacing.
bool answer_is_untouched(const struct Answer *answer);

// The first line of code that matches `expression`; failing that, the line
// that defines what the exercise asks for; failing that, 1.
int answer_line(const struct Answer *answer, const char *expression);

// Each label is "TODO 1: …", on one line and in the language in use.
Sites answer_todos(const struct Answer *answer);

// The learner's string for `label` in this mode; NULL unless there is one
// PREDICT for it, with literal strings.
const char *answer_prediction(const struct Answer *answer, const char *label,
                              enum Dialect mode);

#endif
