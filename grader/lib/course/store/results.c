// Says which of a student's verdicts hold, and on which seed to grade the rest.

#include "course/store/results.h"

#include "base/digest.h"
#include "base/translate.h"
#include "drills/id_index.h"
#include "grading/verdict.h"

#include <stdlib.h>

enum { SEED_DIGITS = 8 }; // hexadecimal

struct Result results_load(const struct Student *student) {
  return result_load(student_file(student, "result.json"));
}

struct Result results_merge(const struct Course *course, struct Result older,
                            struct Result newer) {
  struct Result merged = {0};
  EACH(exercise, course->exercises) {
    const struct ExerciseResult *graded = result_find(newer, (*exercise)->name);
    graded = graded ? graded : result_find(older, (*exercise)->name);
    if (graded)
      APPEND(merged.exercises, *graded);
  }
  return merged;
}

struct Answer results_answer(struct Result saved, const struct Course *course,
                             const struct Student *student,
                             const struct Exercise *exercise) {
  struct Answer answer =
      answer_read(exercise, student_file(student, "lessons"), &course->seed);
  const struct ExerciseResult *earlier = result_find(saved, exercise->name);
  if (course->has_seed)
    return answer;
  if (earlier && same(earlier->digest, answer.digest)) {
    answer.seed = earlier->seed;
  } else if (answer.text) {
    const char *hash = one_way_hash(STRINGS(course->seed_secret, answer.text));
    answer.seed = strtoul(substring(hash, SEED_DIGITS), NULL, 16);
  }
  return answer;
}

Strings results_due(struct Result result, const struct Course *course,
                    const struct Student *student) {
  Strings due = {0};
  EACH(exercise, course->exercises) {
    struct Answer answer = results_answer(result, course, student, *exercise);
    if (verdict_validity(result_find(result, (*exercise)->name), &answer) !=
        VERDICT_HOLDS)
      APPEND(due, (*exercise)->name);
  }
  return due;
}

static bool translate_names(struct ExerciseResult *graded,
                            const struct Exercise *exercise) {
  bool has_changed = false;
  EACH(check, graded->checks) {
    EACH(spec, exercise->checks) {
      if (!same(spec->id, check->id))
        continue;
      has_changed |= !same(check->name, _(spec->sentence));
      check->name = _(spec->sentence);
    }
  }
  return has_changed;
}

bool results_translate_names(struct Result result,
                             const struct Course *course) {
  bool was_translating = set_translating(true), has_changed = false;
  EACH(exercise, course->exercises) {
    struct ExerciseResult *graded = result_find(result, (*exercise)->name);
    if (graded &&
        same(graded->graded_with, digest_name(grading_key(*exercise))))
      has_changed |= translate_names(graded, *exercise);
  }
  set_translating(was_translating);
  return has_changed;
}
