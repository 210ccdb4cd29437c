// make progress: a bar and a table. It grades nothing, so it is instant.

#include "workbook/commands.h"

#include "base/wrap.h"
#include "drills/drills.h"
#include "drills/homework.h"
#include "render/render.h"
#include "workbook/progress.h"

#include <stdlib.h>

enum { BAR_WIDTH = 40 };

static const struct {
  const char *mark;
  enum Colour colour;
  const char *meaning;
} standings[] = {
    [STANDING_NOT_STARTED] = {"·", DIM, N_("not started")},
    [STANDING_STARTED] = {"○", CYAN, N_("started")},
    [STANDING_EDITED] = {"?", YELLOW, N_("edited since it passed")},
    [STANDING_PASSED] = {"✓", GREEN, N_("passed")},
};

static const char *mark_of(enum Standing standing) {
  return paint(stdout, standings[standing].colour, standings[standing].mark);
}

static void print_bar(size_t passed, size_t total) {
  putchar('[');
  for (size_t i = 0; i < BAR_WIDTH; i++)
    fputs((i + 1) * total <= passed * BAR_WIDTH ? paint(stdout, GREEN, "#")
                                                : "-",
          stdout);
  printf("] %s\n", format(_("%zu of %zu exercises pass"), passed, total));
}

struct Count {
  size_t passed, total;
};

// One row for each lesson. Adds to `edited` what needs grading again.
static struct Count print_rows(Lessons lessons, Strings *edited) {
  const Json *progress = progress_load();
  struct Count count = {0};
  EACH(lesson, lessons) {
    Strings marks = {0};
    size_t passed = 0;
    EACH(exercise, (*lesson)->exercises) {
      enum Standing standing = progress_standing(progress, exercise);
      APPEND(marks, mark_of(standing));
      passed += standing == STANDING_PASSED;
      if (standing == STANDING_EDITED && !(*lesson)->drill_folder)
        APPEND(*edited,
               format(_("%s was edited since it passed: make lesson-%d"),
                      exercise->file_name, (*lesson)->number));
    }
    printf("  %s %zu/%zu  %s\n", padded((*lesson)->name, 30), passed,
           marks.count, join(marks, " "));
    count.passed += passed;
    count.total += marks.count;
  }
  if (lessons.count)
    putchar('\n');
  return count;
}

static Lessons usual_drills(void) {
  Lessons all = {0};
  for (int lesson = FIRST_DRILL_LESSON; lesson <= LAST_DRILL_LESSON; lesson++) {
    Lessons sets = practice_sets(usual_drill_folder(lesson));
    EACH(set, sets) {
      APPEND(all, *set);
    }
  }
  Lessons homework = is_homework_folder(HOMEWORK_FOLDER)
                         ? homework_sets(HOMEWORK_FOLDER)
                         : (Lessons){0};
  EACH(set, homework) {
    APPEND(all, *set);
  }
  return all;
}

int command_progress(const char *unused) {
  (void)unused;
  Strings edited = {0};
  const char *folder = setting("DIR");
  Lessons lessons = typed_lessons();
  struct Count count =
      print_rows(folder ? practice_sets(folder) : lessons, &edited);
  // Drills never run out, so the bar does not count them.
  if (!folder)
    print_rows(usual_drills(), &edited);
  for (int standing = STANDING_PASSED; standing >= 0; standing--)
    printf("  %s %s", mark_of((enum Standing)standing),
           _(standings[standing].meaning));
  fputs("\n\n", stdout);
  print_bar(count.passed, count.total);
  EACH(line, edited) {
    puts(*line);
  }
  if (!folder)
    puts(count.passed == count.total ? _("You have finished the workbook.")
                                     : _("Carry on with: make next"));
  return EXIT_SUCCESS;
}
