// Finds the learner's own files, each with its skeleton, and translates them.

#include "common/own_files.h"

#include "base/files.h"
#include "common/typed.h"
#include "drills/practice.h"
#include "grading/handed_out.h"

static void translate_lessons(void) {
  const char *skeletons = workbook_path("grader/skeletons");
  Strings lessons = list_folder(skeletons);
  EACH(lesson, lessons) {
    Strings names = list_folder(format("%s/%s", skeletons, *lesson));
    EACH(name, names) {
      translate_if_unedited(
          workbook_path(format("lessons/%s/%s", *lesson, *name)),
          format("%s/%s/%s", skeletons, *lesson, *name));
    }
  }
}

static void translate_drills(const char *folder) {
  Exercises drills = exercises_in(typed_lessons());
  EACH(drill, drills) {
    translate_if_unedited(answer_path(*drill, folder), (*drill)->skeleton);
  }
}

void translate_own_files(void) {
  const char *folder = setting("DIR");
  if (setting("FROM"))
    return;
  if (!folder)
    translate_lessons();
  else if (typed_homework() || is_file(format("%s/" DRILL_LIST, folder)))
    translate_drills(folder);
}
