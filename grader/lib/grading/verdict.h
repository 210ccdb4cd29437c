// The one rule for a saved verdict, for a learner and for a class alike.

#ifndef VERDICT_H
#define VERDICT_H

#include "grading/answer.h"
#include "grading/result.h"

// Trouble with the machine or the grader is no verdict, and never counts as
// one.
bool is_verdict(const struct ExerciseResult *result);

enum Validity {
  VERDICT_NONE,     // there is none about the answer's present text
  VERDICT_OUTDATED, // it was given with other checks, tools, seed or words
  VERDICT_HOLDS,
};

// `saved` may be NULL.
enum Validity verdict_validity(const struct ExerciseResult *saved,
                               const struct Answer *answer);

// A finding is saved in words, so in another language it has to be worked out
// again. This names the catalogue in use, and is NULL for English.
const char *wording_key(void);

// Changes with anything, but the answer and its seed, that a verdict depends
// on.
uint64_t grading_key(const struct Exercise *exercise);

#endif
