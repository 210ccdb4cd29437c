// The result record: all that grading found, and all that any view may read.
// docs/formats.md describes its JSON form.

#ifndef RESULT_H
#define RESULT_H

#include "base/json.h"
#include "diagnosis/finding.h"
#include "grading/catalog.h"

enum Status {
  STATUS_PASSED,
  STATUS_FAILED,
  STATUS_SKIPPED, // an earlier failure left nothing to check; no pass
  STATUS_ERROR,   // the grader failed: neither a pass nor the learner's zero
};
const char *status_name(enum Status status);

struct Check {
  const char *id;
  const char *name;
  enum Role role;
  enum Dialect mode;
  enum Status status;
  int points; // may be 0 for a pass: see score.h
  int max;
  struct Finding finding; // of a pass, only a remark
};
typedef LIST_OF(struct Check) Checks;

enum Work { WORK_EDITED, WORK_UNTOUCHED, WORK_MISSING };

struct ExerciseResult {
  const char *name;
  const char *lesson; // its folder's name
  int lesson_number;
  enum Kind kind;
  const char *path;
  const char *digest; // of the answer that was graded
  unsigned long seed;
  const char *graded_with; // see verdict.h
  const char *worded_with; // likewise
  enum Work work;
  Sites todos; // of an untouched file; `label` is the text
  Checks checks;
};

struct Result {
  LIST_OF(struct ExerciseResult) exercises;
};

struct Tally {
  int points, max;
  int checks, passed, errors;
};
struct Tally tally_of(const struct ExerciseResult *exercise);
struct Tally result_tally(const struct Result *result);
bool exercise_passes(const struct ExerciseResult *exercise);

// The check that best explains why an exercise fails in one mode, or NULL.
const struct Check *main_failure(const struct ExerciseResult *exercise,
                                 enum Dialect mode);

// That or, if it passes in this mode, a check with a remark; or NULL.
const struct Check *main_finding(const struct ExerciseResult *exercise,
                                 enum Dialect mode);

// NULL if it has no such exercise.
struct ExerciseResult *result_find(struct Result result, const char *name);

Json *result_to_json(const struct Result *result);
void result_save(const struct Result *result, const char *path);

// What is missing or damaged gives an empty record, since it can be graded
// again. These die, naming the place, at a version that we cannot read.
struct Result result_parse(const char *text, const char *where);
struct Result result_load(const char *path);

#endif
