// make solution-N: how our answers differ from the learner's.

#include "workbook/commands.h"

#include "base/files.h"
#include "drills/drills.h"
#include "grading/answer.h"
#include "grading/handed_out.h"
#include "render/render.h"

#include <stdlib.h>
#include <unistd.h>

static bool wants_spoilers(Strings unfinished, int lesson) {
  if (same(setting("CONFIRM"), "yes"))
    return true;
  print_wrapped(stdout, 0,
                format(_("Not passing yet: %s."), join(unfinished, _(", "))));
  printf("%s [y/N] ", _("Show the solutions to those too?"));
  fflush(stdout);
  char reply[16] = "";
  bool agreed =
      fgets(reply, sizeof reply, stdin) && (*reply == 'y' || *reply == 'Y');
  if (!isatty(STDIN_FILENO))
    putchar('\n');
  if (!agreed)
    puts(format(_("They stay hidden. Try %s, or %s CONFIRM=yes"),
                command_for("hint", lesson), command_for("solution", lesson)));
  return agreed;
}

static void show_difference(const struct Exercise *exercise) {
  struct Answer mine =
      answer_read(exercise, own_answers(exercise->lesson), NULL);
  struct Answer ours =
      answer_read(exercise, solutions_folder(exercise->lesson), NULL);
  if (!ours.text)
    die("%s", ours.problem);
  // Both as they were read, so that line ends make no difference.
  const char *left = tools_path("work/solution/mine.c");
  const char *right = tools_path("work/solution/ours.c");
  const char *text = without_checksum(mine.text ? mine.text : "");
  write_text(left, text);
  write_text(right, solution_beside(text, ours.text, exercise->skeleton));
  struct Outcome diff = run_command((struct Command){
      .argv = STRINGS(
          "diff", "--unified", "--text", "--label", mine.path, "--label",
          exercise->lesson->drill_folder ? _("a worked answer") : ours.path,
          left, right)});
  if (diff.signal || diff.status > 1)
    die(_("diff failed: %s"), printable(diff.output));
  putchar('\n');
  if (diff.status == 0)
    puts(format(_("%s is the same as ours."), exercise->file_name));
  Strings lines = lines_of(printable(diff.output));
  EACH(line, lines) {
    puts(paint(stdout,
               **line == '+'   ? GREEN
               : **line == '-' ? RED
               : **line == '@' ? CYAN
                               : PLAIN,
               *line));
  }
}

int command_solution(const char *typed) {
  struct Lesson *lesson = typed_lesson(typed);
  if (lesson->drill_folder)
    drills_solve(lesson);
  if (!is_folder(folder_of(solution_path(lesson->exercises.items))))
    die(lesson->is_drill_set ? _("This workbook comes without the solutions to "
                                 "your drills of lesson %d. Try %s.")
                             : _("This workbook comes without the solutions to "
                                 "lesson %d. Try %s."),
        lesson->number, command_for("hint", lesson->number));
  Exercises chosen = chosen_exercises(lesson);
  struct Result result = grade_mine(lesson);
  Strings unfinished = {0};
  EACH(exercise, chosen) {
    if (!exercise_passes(result_find(result, (*exercise)->name)))
      APPEND(unfinished, (*exercise)->file_name);
  }
  bool shows_all =
      !unfinished.count || wants_spoilers(unfinished, lesson->number);
  EACH(exercise, chosen) {
    if (shows_all || !strings_have(unfinished, (*exercise)->file_name))
      show_difference(*exercise);
  }
  return EXIT_SUCCESS;
}
