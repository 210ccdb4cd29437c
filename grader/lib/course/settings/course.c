// Loads a course with its private material, and weighs its exercises.

#include "course/settings/course.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/saved_text.h"
#include "base/translate.h"
#include "course/settings/choice.h"
#include "course/settings/course_conf.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

enum { MOST_POINTS = 1000000 };

bool parse_points(const char *text, double *points) {
  *points = strtod(replace_all(text, ",", "."), NULL);
  return match(text, "^([0-9]+[.,]?|[0-9]*[.,][0-9]+)([eE][-+]?[0-9]+)?$")
             .count &&
         !match(text, "^[1-9][0-9]{0,2}[.,][0-9]{3}$").count &&
         *points < MOST_POINTS && fabs(*points - round_points(*points)) < 1e-9;
}

double round_points(double points) {
  return strtod(format("%.2f", points), NULL);
}

char *show_points(double points) {
  return format("%.12g", round_points(points));
}

const char *course_title(const struct Course *course) {
  return course->has_title ? course->title : _(course->title);
}

const char *deadline_in_words(const struct Course *course) {
  return course->due ? format("%.16s", course->due) : NULL;
}

const char *lesson_kind(const struct Lesson *lesson) {
  return lesson->is_drill_set ? "drills" : "lesson";
}

double lesson_weight(const struct Course *course, const struct Lesson *lesson) {
  return lesson->is_drill_set ? course->drill_weight
                              : course->lesson_weights[lesson->number];
}

double own_weight(const struct Course *course,
                  const struct Exercise *exercise) {
  EACH(given, course->exercise_weights) {
    if (same(given->exercise, exercise->name))
      return given->weight;
  }
  return 1;
}

double exercise_weight(const struct Course *course,
                       const struct Exercise *exercise) {
  return lesson_weight(course, exercise->lesson) *
         (exercise->kind == KIND_PREDICT ? course->prediction_weight : 1) *
         own_weight(course, exercise);
}

double exercise_max(const struct Course *course,
                    const struct Exercise *exercise) {
  int points = 0;
  EACH(check, exercise->checks) {
    points += check->points * MODE_COUNT;
  }
  return points * exercise_weight(course, exercise);
}

double lesson_max(const struct Course *course, const struct Lesson *lesson) {
  double points = 0;
  EACH(exercise, lesson->exercises) {
    points += exercise_max(course, exercise);
  }
  return points;
}

double course_max(const struct Course *course) {
  double points = 0;
  EACH(exercise, course->exercises) {
    points += exercise_max(course, *exercise);
  }
  return points;
}

static void require_new_names(const struct Lesson *added,
                              const struct Lesson *other) {
  if (added->number == other->number)
    die("The private lesson %s has the number of %s. Give it another.",
        added->name, other->name);
  EACH(exercise, added->exercises) {
    EACH(earlier, other->exercises) {
      if (strcasecmp(exercise->name, earlier->name) == 0)
        die("The private exercise %s has the name of one in %s.",
            exercise->name, other->name);
    }
  }
}

static int by_number(const void *a, const void *b) {
  return (*(struct Lesson *const *)a)->number -
         (*(struct Lesson *const *)b)->number;
}

// A private lesson keeps its number, whichever lessons the workbook gains.
static Lessons lessons_not_replaced(struct Course *course, Lessons private) {
  Lessons kept = {0};
  EACH(lesson, course->known) {
    bool is_replaced = false;
    EACH(other, private) {
      is_replaced |= (*other)->number == (*lesson)->number;
    }
    if (is_replaced)
      APPEND(
          course->notes,
          format("A private lesson has the number of %s, and takes its place.",
                 (*lesson)->name));
    else
      APPEND(kept, *lesson);
  }
  return kept;
}

static void add_private_lessons(struct Course *course) {
  if (!is_folder(format("%s/grader", course->folder)))
    return;
  Lessons added = catalog_load(course->folder);
  course->known = lessons_not_replaced(course, added);
  EACH(lesson, added) {
    EACH(other, course->known) {
      require_new_names(*lesson, *other);
    }
    APPEND(course->known, *lesson);
  }
  if (course->known.items)
    qsort(course->known.items, course->known.count, sizeof(struct Lesson *),
          by_number);
}

static void add_private_checks(const struct Course *course) {
  Strings names = list_folder(format("%s/checks", course->folder));
  EACH(name, names) {
    const char *path = format("%s/checks/%s", course->folder, *name);
    Strings parts = match(*name, "^([0-9]+)(-.*)?\\.bats$");
    if (!parts.count && ends_with(*name, ".bats"))
      die("%s: start its name with a lesson's number, as in 02-more.bats.",
          shown_path(path));
    if (!parts.count)
      continue;
    struct Lesson *lesson = catalog_find(course->known, parts.items[1]);
    lesson_add_checks(lesson, path);
    // bats gets a copy that has no byte-order mark or carriage return.
    const char *text = read_saved_or_die(path);
    const char *copy = tools_path(
        format("work/checks/%s.bats", digest_name(digest_text(0, text))));
    if (!is_file(copy))
      write_text(copy, text);
    lesson->check_files.items[lesson->check_files.count - 1] = copy;
  }
}

// Whoever has chosen every other lesson may have meant these too.
static void note_opt_in_lessons(struct Course *course) {
  Strings notes = {0};
  EACH(lesson, course->known) {
    size_t chosen = 0;
    EACH(exercise, (*lesson)->exercises) {
      chosen += exercise_find(course->chosen, exercise->file_name) != NULL;
    }
    if (chosen)
      continue;
    if (!is_opt_in(*lesson))
      return;
    APPEND(notes, format("%s is left out, because older handouts do not have "
                         "it. To add it, give LESSONS=all,%d to both make "
                         "handout and make grade.",
                         (*lesson)->name, (*lesson)->number));
  }
  strings_extend(&course->notes, notes);
}

struct Course course_load(const char *folder, const char *lessons,
                          const char *encoding) {
  struct Course course = {.title = N_("Blocks Workbook"),
                          .encoding = encoding,
                          .known = catalog_load(workbook_path(".")),
                          .prediction_weight = 1,
                          .drill_weight = 1};
  for (int number = 0; number < LESSON_NUMBERS; number++)
    course.lesson_weights[number] = 1;
  if (folder) {
    course.folder = absolute_path(folder);
    if (!is_folder(course.folder))
      die("COURSE must be the folder that holds course.conf, and %s is a file.",
          printable(folder));
    add_private_lessons(&course);
    add_private_checks(&course);
    read_course_conf(&course);
  }
  if (lessons || (!course.chosen.count && !course.drill_secret))
    course.chosen =
        exercises_named(course.known, lessons ? lessons : "all", "LESSONS");
  Exercises all = exercises_in(course.known);
  EACH(exercise, all) {
    if ((*exercise)->lesson->is_drill_set)
      APPEND(course.chosen, *exercise);
  }
  note_opt_in_lessons(&course);
  course.lessons = lessons_with(course.known, course.chosen, course.dropped);
  if (!course.lessons.count)
    die("Nothing is left to grade: `drop` in course.conf takes away every "
        "exercise that was chosen.");
  course.exercises = exercises_in(course.lessons);
  return course;
}
