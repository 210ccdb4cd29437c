// Derives each student's drills from the course's secret and their id.

#include "course/settings/own_drills.h"

#include "base/sentences.h"
#include "course/settings/choice.h"
#include "course/settings/secret.h"
#include "drills/drills.h"
#include "drills/id_index.h"

#include <stdlib.h>

// Homework that is already handed out must be graded on the same tasks.
_Static_assert(GENERATOR_VERSION == 1,
               "a course.conf of version 1 means the first generator");

enum { SEED_DIGITS = 16, HEXADECIMAL = 16 };

void add_drills(struct Course *course, int lesson) {
  APPEND(course->known,
         drills_generate(lesson, 0, NULL, tools_path("work/stand-ins")));
}

Lessons drill_sets(const struct Course *course) {
  Lessons sets = {0};
  EACH(lesson, course->lessons) {
    if ((*lesson)->is_drill_set)
      APPEND(sets, *lesson);
  }
  return sets;
}

const char *drill_key(const struct Course *course, const char *id) {
  return one_way_hash(STRINGS("key", secret_of(course), plain_id(id)));
}

uint64_t drill_seed(const char *key, int lesson) {
  const char *hash = one_way_hash(STRINGS("seed", key, format("%d", lesson)));
  return strtoull(substring(hash, SEED_DIGITS), NULL, HEXADECIMAL);
}

struct Course course_with_drills(const struct Course *course, const char *key,
                                 const char *root) {
  struct Course own = *course;
  if (!drill_sets(course).count)
    return own;
  own.has_own_drills = key != NULL;
  own.known = (Lessons){0};
  EACH(lesson, course->known) {
    int number = (*lesson)->number;
    if (!(*lesson)->is_drill_set)
      APPEND(own.known, *lesson);
    else if (key)
      APPEND(own.known,
             drills_generate(number, drill_seed(key, number), NULL, root));
  }
  own.lessons = lessons_with(own.known, course->exercises, (Exercises){0});
  own.exercises = exercises_in(own.lessons);
  return own;
}

const char *other_variant_note(Strings files) {
  return SENTENCE("Another variant than yours was handed in as {1}. A drill is "
                  "always graded against your own task, which `make homework` "
                  "lays out from your ID.",
                  join(files, ", "));
}
