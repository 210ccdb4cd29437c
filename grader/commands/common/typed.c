// Turns DIR, EXERCISE, FROM, MODE and SEED into lessons and a request to grade,
// and the limits into a program to run.

#include "common/typed.h"

#include "base/translate.h"
#include "drills/drills.h"
#include "drills/homework.h"
#include "drills/practice.h"

Lessons typed_lessons(void) {
  static Lessons lessons;
  if (!lessons.count)
    lessons = setting("DIR") ? practice_current(setting("DIR"))
                             : catalog_load(workbook_path("."));
  return lessons;
}

bool typed_homework(void) { return is_homework_folder(setting("DIR")); }

struct Lesson *typed_lesson(const char *typed) {
  if (!setting("DIR"))
    return catalog_find(typed_lessons(), typed);
  int number = drill_lesson_named(typed);
  if (!practice_has(setting("DIR"), number))
    die(_("`%s` has no drills of lesson %d. make drill-%d lays them out."),
        printable(setting("DIR")), number, number);
  struct Lesson *drills = catalog_find(typed_lessons(), typed);
  if (setting("FROM"))
    drills_solve(drills);
  return drills;
}

Exercises chosen_exercises(const struct Lesson *lesson) {
  Exercises all = exercises_of(lesson);
  if (!setting("EXERCISE"))
    return all;
  Exercises chosen = {0};
  APPEND(chosen, exercise_find(all, setting("EXERCISE")));
  if (*chosen.items)
    return chosen;
  Strings names = {0};
  EACH(exercise, all) {
    APPEND(names, (*exercise)->name);
  }
  die(_("Lesson %d has no exercise `%s`. It has %s."), lesson->number,
      printable(setting("EXERCISE")), join(names, _(", ")));
}

static const char *answers_folder(Exercises exercises) {
  const struct Lesson *first = exercises.items[0]->lesson;
  if (first->drill_folder && same(setting("FROM"), "solutions"))
    return solutions_folder(first);
  if (first->drill_folder && setting("FROM"))
    die("%s", _("DIR names the folder of your drills, so FROM can only be "
                "`solutions`."));
  if (first->drill_folder)
    return first->drill_folder;
  const char *folder = setting("FROM") ? setting("FROM") : "lessons";
  while (ends_with(folder, "/") && folder[1])
    folder = folder_of(folder);
  EACH(exercise, exercises) {
    if (is_folder(format("%s/%s", folder, (*exercise)->lesson->name)))
      return folder;
  }
  if (is_folder(folder))
    die(_("FROM must be a folder shaped like lessons/, but `%s` has no %s/ in "
          "it."),
        printable(folder), first->name);
  die(_("FROM must be a folder shaped like lessons/, but there is no folder "
        "`%s`."),
      printable(folder));
}

struct Request typed_request(Exercises exercises) {
  struct Request request = folder_request(exercises, answers_folder(exercises));
  if (setting("MODE"))
    request.skips_mode[!parse_mode(setting("MODE"))] = true;
  static unsigned long seed;
  seed = number_setting("SEED", 0, UINT32_MAX, 0);
  request.seed = setting("SEED") ? &seed : NULL;
  return request;
}

void run_as_typed(struct Program *program) {
  enum { A_DAY = 86400, LEAST_MB = 128, A_TERABYTE = 1 << 20 };
  program->is_interactive = true;
  program->cpu_seconds =
      (int)number_setting("TIMEOUT", 1, A_DAY, DEFAULT_SECONDS);
  program->guards = (struct Guards){
      (int)number_setting("MEMORY_MB", LEAST_MB, A_TERABYTE, DEFAULT_MEMORY_MB),
      (int)number_setting("WAIT_SECONDS", 1, A_DAY, DEFAULT_WAIT_SECONDS)};
}
