// Decides whether a saved verdict still holds, and makes the grading key.

#include "grading/verdict.h"

#include "base/digest.h"
#include "base/translate.h"

bool is_verdict(const struct ExerciseResult *result) {
  return result && !tally_of(result).errors;
}

const char *wording_key(void) {
  return same(catalogue_digest(), digest_name(0)) ? NULL : catalogue_digest();
}

// One with no finding serves in every language.
static bool has_other_words(const struct ExerciseResult *saved) {
  EACH(check, saved->checks) {
    if (check->finding.what)
      return !same(saved->worded_with ?: "", wording_key() ?: "");
  }
  return false;
}

enum Validity verdict_validity(const struct ExerciseResult *saved,
                               const struct Answer *answer) {
  if (!is_verdict(saved) || !same(saved->digest, answer->digest) ||
      (saved->work == WORK_MISSING) != !answer->text)
    return VERDICT_NONE;
  return saved->seed == answer->seed && !has_other_words(saved) &&
                 same(saved->graded_with,
                      digest_name(grading_key(answer->exercise)))
             ? VERDICT_HOLDS
             : VERDICT_OUTDATED;
}

uint64_t grading_key(const struct Exercise *exercise) {
  if (*exercise->key)
    return *exercise->key;
  const struct Lesson *lesson = exercise->lesson;
  uint64_t key = digest_file(toolchain_digest(), exercise->twin);
  Strings folders =
      STRINGS(exercise->folder, format("%s/recorded", exercise->folder),
              lesson->folder, lesson->skeleton_folder);
  EACH(folder, folders) {
    key = digest_folder(key, *folder);
  }
  EACH(file, lesson->check_files) {
    key = digest_file(key, *file);
  }
  return *exercise->key = key;
}
