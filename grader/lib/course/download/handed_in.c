// Says briefly which exercises are missing, and which attempt the rest are
// from.

#include "course/download/handed_in.h"

#include "base/files.h"
#include "base/sentences.h"
#include "course/store/attempts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_NAMES = 4 };

static Exercises missing_from(const struct Lesson *lesson,
                              const struct Student *student) {
  Exercises missing = {0};
  EACH(exercise, lesson->exercises) {
    char *path = student_answer(student, exercise);
    if (!is_file(path) && !strings_have(student->unread, exercise->name))
      APPEND(missing, exercise);
    free(path); // or memory would grow with the class
  }
  return missing;
}

// "lesson 2", or "lessons 2, 4–7".
static const char *as_ranges(Lessons lessons) {
  Strings ranges = {0};
  for (size_t first = 0, last = 0; first < lessons.count; first = ++last) {
    while (last + 1 < lessons.count &&
           lessons.items[last + 1]->number == lessons.items[last]->number + 1)
      last++;
    APPEND(ranges, first == last ? format("%d", lessons.items[first]->number)
                                 : format("%d–%d", lessons.items[first]->number,
                                          lessons.items[last]->number));
  }
  return SENTENCE(plural(lessons.count, N_("lesson {1}"), N_("lessons {1}")),
                  join(ranges, ", "));
}

const char *describe_missing(const struct Course *course,
                             const struct Student *student) {
  Lessons whole = {0};
  Strings files = {0};
  Strings short_names = {0};
  size_t count = 0;
  EACH(lesson, course->lessons) {
    Exercises missing = missing_from(*lesson, student);
    count += missing.count;
    if (missing.count == (*lesson)->exercises.count &&
        !(*lesson)->is_drill_set) {
      APPEND(whole, *lesson);
      continue;
    }
    EACH(exercise, missing) {
      APPEND(files, (*exercise)->file_name);
      APPEND(short_names, split((*exercise)->name, '_').items[0]);
    }
  }
  if (count == course->exercises.count)
    return N_("Missing: every exercise.");
  Strings parts = {0};
  if (whole.count)
    APPEND(parts, as_ranges(whole));
  if (files.count)
    APPEND(parts, files.count <= MOST_FILE_NAMES
                      ? join(files, ", ")
                      : SENTENCE("exercises {1}", join(short_names, ", ")));
  if (parts.count == 2)
    return SENTENCE("Missing: {1}; {2}.", parts.items[0], parts.items[1]);
  return parts.count ? SENTENCE("Missing: {1}.", parts.items[0]) : NULL;
}

static int by_age(const void *a, const void *b) {
  const struct Attempt *first = a;
  const struct Attempt *second = b;
  return *first->time || *second->time ? strcmp(first->time, second->time)
                                       : first->number - second->number;
}

static const char *attempt_sentence(struct Attempt attempt, Strings files) {
  const char *list = join(files, ", "), *number = format("%d", attempt.number);
  if (*attempt.time)
    return SENTENCE("From the attempt of {1}: {2}.", attempt.time, list);
  return *attempt.taken_on ? SENTENCE("From attempt {1}, taken in on {2}: {3}.",
                                      number, attempt.taken_on, list)
                           : SENTENCE("From attempt {1}: {2}.", number, list);
}

Strings describe_attempts(const struct Course *course,
                          const struct Student *student) {
  Arrivals arrivals = arrivals_load(student->folder);
  LIST_OF(struct Attempt) attempts = {0};
  EACH(arrival, arrivals) {
    if (exercise_find(course->exercises, arrival->exercise))
      APPEND(attempts, arrival->attempt);
  }
  if (attempts.items)
    qsort(attempts.items, attempts.count, sizeof *attempts.items, by_age);
  Strings sentences = {0};
  EACH(attempt, attempts) {
    if (attempt > attempts.items && by_age(attempt, attempt - 1) == 0)
      continue;
    Strings files = {0};
    EACH(exercise, course->exercises) {
      const struct Arrival *arrival = arrival_of(arrivals, (*exercise)->name);
      if (arrival && by_age(&arrival->attempt, attempt) == 0)
        APPEND(files, (*exercise)->file_name);
    }
    APPEND(sentences, attempt_sentence(*attempt, files));
  }
  if (sentences.count > 1)
    return sentences;
  if (*student->attempt)
    return STRINGS(SENTENCE("The attempt of {1} counts.", student->attempt));
  return attempts.count && attempts.items->number > 1 ? sentences
                                                      : (Strings){0};
}
