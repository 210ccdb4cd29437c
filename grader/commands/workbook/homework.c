// make homework: lays out a student's own drills, if they are not there, and
// grades them.

#include "workbook/commands.h"

#include "common/own_files.h"
#include "drills/homework.h"
#include "render/render.h"

#include <stdlib.h>

static void warn_of_other_variants(void) {
  Exercises drills = exercises_in(typed_lessons());
  EACH(drill, drills) {
    struct Answer answer = answer_read(*drill, HOMEWORK_FOLDER, NULL);
    if (is_other_variant(&answer))
      print_wrapped(stderr, 0,
                    format(_("Warning: %s is another variant than yours, and "
                             "will be graded against your own task. To get "
                             "yours, move it aside and type make homework."),
                           answer.path));
  }
}

int command_homework(const char *unused) {
  (void)unused;
  if (setting("DIR") && !same(setting("DIR"), HOMEWORK_FOLDER))
    die(_("make homework takes no DIR. Its files are always in %s/."),
        HOMEWORK_FOLDER);
  setenv("DIR", HOMEWORK_FOLDER, true);
  int written = homework_lay_out(setting("ID"), HOMEWORK_FOLDER);
  tell_of_new_drills(written, HOMEWORK_FOLDER "/");
  translate_own_files();
  warn_of_other_variants();
  return command_lesson(NULL);
}
