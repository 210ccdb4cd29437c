// make drill-N: lays out a set of drills, if it is not there, and grades it.

#include "workbook/commands.h"

#include "common/own_files.h"
#include "drills/drills.h"
#include "grading/answer.h"

#include <stdlib.h>

const char *usual_drill_folder(int lesson) {
  return shown_path(workbook_path(format("drills/lesson-%d", lesson)));
}

void tell_of_new_drills(int count, const char *folder) {
  if (count)
    fprintf(stderr, "%s\n\n",
            format(plural(count, _("Laid out %d drill in %s"),
                          _("Laid out %d drills in %s")),
                   count, printable(folder)));
}

int command_drill(const char *typed) {
  int lesson = drill_lesson_named(typed);
  if (!setting("DIR"))
    setenv("DIR", usual_drill_folder(lesson), true);
  const char *folder = setting("DIR");
  unsigned long seed =
      setting("SEED") ? parse_seed(setting("SEED"), "SEED") : 0;
  int written =
      practice_lay_out(lesson, setting("SEED") ? &seed : NULL, folder);
  tell_of_new_drills(written, folder);
  translate_own_files();
  // It has chosen the drills. Their inputs are drawn as a lesson's are.
  unsetenv("SEED");
  return command_lesson(typed);
}
