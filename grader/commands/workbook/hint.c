// make hint-N: the next hint for the exercise that the learner is working on.

#include "workbook/commands.h"

#include "base/files.h"
#include "base/saved_text.h"
#include "base/wrap.h"
#include "drills/drills.h"
#include "render/render.h"
#include "workbook/progress.h"

#include <stdlib.h>

// The text under each "### " heading of the exercise's "## " section.
static Strings hints_for(const struct Exercise *exercise) {
  const struct Lesson *lesson = exercise->lesson;
  const char *path = translated_page(
      format("%s/lessons/%s/hints.md", lesson->root, lesson->name));
  const char *text = read_saved_or_die(shown_path(path));
  Strings hints = {0};
  bool inside = false;
  Strings lines = lines_of(text);
  EACH(line, lines) {
    if (starts_with(*line, "## "))
      inside = same(trim(*line + 3), exercise->file_name);
    else if (inside && starts_with(*line, "### "))
      APPEND(hints, "");
    else if (inside && hints.count)
      hints.items[hints.count - 1] =
          format("%s%s\n", hints.items[hints.count - 1], *line);
  }
  if (!hints.count)
    die(_("%s has no hints for %s."), shown_path(path), exercise->file_name);
  return hints;
}

// Paragraphs are wrapped again, since a translation's lines may be of any
// length. Code, which is indented or fenced, stays as it is.
static void print_markdown(const char *text) {
  Strings lines = lines_of(text), paragraph = {0};
  bool is_fenced = false, has_gap = true;
  APPEND(lines, "");
  EACH(line, lines) {
    bool is_fence = starts_with(*line, "```"), is_blank = !*trim(*line);
    bool is_code = is_fenced || is_fence || starts_with(*line, "|") ||
                   (starts_with(*line, "    ") && !paragraph.count);
    bool starts_item = match(*line, "^ *([-*]|[0-9]\\.) ").count;
    if (paragraph.count && (is_blank || is_code || starts_item)) {
      print_wrapped(stdout, 2, unwrap(paragraph));
      paragraph = (Strings){0};
    }
    if (is_blank && !has_gap)
      putchar('\n');
    else if (!is_blank && is_code)
      printf("  %s\n", printable(*line));
    else if (!is_blank)
      APPEND(paragraph, *line);
    has_gap = is_blank;
    is_fenced ^= is_fence;
  }
}

static void give_hint(const struct Exercise *exercise) {
  Strings hints = hints_for(exercise);
  int lesson = exercise->lesson->number;
  size_t asked = (size_t)progress_note_hint(exercise->name);
  // Once they have all been seen, they are all shown.
  bool are_spent = asked > hints.count;
  for (size_t i = are_spent ? 0 : asked - 1; i < hints.count && i < asked;
       i++) {
    printf("%s\n\n", paint(stdout, BOLD,
                           format(_("%s · hint %zu of %zu"),
                                  exercise->file_name, i + 1, hints.count)));
    const char *hint =
        exercise->lesson->is_drill_set
            ? translate_drill_hint(exercise->lesson, hints.items[i])
            : hints.items[i];
    print_markdown(
        replace_all(hint, "make trace-N", command_for("trace", lesson)));
  }
  if (asked < hints.count)
    puts(format(_("For another: %s"), command_for("hint", lesson)));
  else if (is_folder(solutions_folder(exercise->lesson)))
    puts(format(_("There are no more hints. %s shows our answer."),
                command_for("solution", lesson)));
  else
    puts(_("There are no more hints."));
}

int command_hint(const char *typed) {
  struct Lesson *lesson = typed_lesson(typed);
  struct Result result = grade_mine(lesson);
  if (result_tally(&result).errors)
    return show_result(&result);
  Exercises chosen = chosen_exercises(lesson);
  const struct ExerciseResult *current = current_exercise(&result);
  EACH(exercise, chosen) {
    if (setting("EXERCISE") ||
        (same(current->name, (*exercise)->name) && !exercise_passes(current))) {
      give_hint(*exercise);
      return EXIT_SUCCESS;
    }
  }
  if (lesson->drill_folder)
    puts(_("These drills pass, so there is nothing to hint at."));
  else
    puts(format(
        _("Lesson %d passes, so there is nothing to hint at. Try: make next"),
        lesson->number));
  return EXIT_SUCCESS;
}
