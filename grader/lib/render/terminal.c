// The view for people: a table of exercises, then why each one fails.

#include "render/render.h"

#include "base/wrap.h"

#include <string.h>

static bool has_mode(const struct ExerciseResult *exercise, enum Dialect mode) {
  EACH(check, exercise->checks) {
    if (check->mode == mode)
      return true;
  }
  return false;
}

static const char *mode_mark(FILE *out, const struct ExerciseResult *exercise,
                             enum Dialect mode) {
  const struct Check *failure = main_failure(exercise, mode);
  if (failure && failure->status == STATUS_ERROR)
    return paint(out, YELLOW, "!");
  if (failure)
    return paint(out, RED, "✗");
  return has_mode(exercise, mode) ? paint(out, GREEN, "✓") : "-";
}

static const char *kind_title(enum Kind kind) {
  // TRANSLATORS: the kinds of exercise, in a column that is 8 wide
  static const char *const titles[] = {[KIND_PREDICT] = N_("predict"),
                                       [KIND_BUILD] = N_("build"),
                                       [KIND_FIX] = N_("fix"),
                                       [KIND_HUNT] = N_("hunt")};
  return _(titles[kind]);
}

static void print_row(FILE *out, const struct ExerciseResult *exercise) {
  const char *state = exercise->work == WORK_EDITED    ? NULL
                      : exercise->work == WORK_MISSING ? _("no usable file")
                                                       : _("not started");
  struct Tally tally = tally_of(exercise);
  fprintf(out, "  %s %s  %s    %s  %7s%s\n",
          padded(base_name(exercise->path), 32),
          padded(kind_title(exercise->kind), 8),
          mode_mark(out, exercise, DIALECT_MRC),
          mode_mark(out, exercise, DIALECT_ARC),
          format("%d/%d", tally.points, tally.max),
          state ? paint(out, DIM, format("  %s", state)) : "");
}

// "08-mrc-and-arc" is about "MRC and ARC". The catalogue has the topics of the
// workbook's own lessons under their folders' names.
static const char *topic_of(const char *lesson) {
  const char *translation = translate_in("topic", lesson);
  if (!same(translation, lesson))
    return translation;
  Strings drills = match(lesson, "^[0-9]+-drills(-([0-9]+))?$");
  if (drills.count)
    // TRANSLATORS: the topic of a set of drills, and their seed
    return trim(format(_("drills %s"), drills.items[2]));
  Strings words = split(strchrnul(lesson, '-'), '-');
  EACH(word, words) {
    *word = same(*word, "mrc") ? "MRC" : same(*word, "arc") ? "ARC" : *word;
  }
  return trim(join(words, " "));
}

static void print_table(FILE *out, const struct Result *result) {
  const char *lesson = NULL, *points = _("points");
  EACH(exercise, result->exercises) {
    if (!same(lesson, exercise->lesson)) {
      const char *title =
          format(_("Lesson %s: %s"), NUMBER(exercise->lesson_number),
                 topic_of(exercise->lesson));
      fprintf(out, "%s%s %s\n", lesson ? "\n" : "",
              paint(out, BOLD, padded(title, 43)),
              paint(out, DIM,
                    format("MRC  ARC %s%s",
                           padded("", columns_of(points) < 7
                                          ? 7 - columns_of(points)
                                          : 1),
                           points)));
      lesson = exercise->lesson;
    }
    print_row(out, exercise);
  }
}

void print_findings(FILE *out, const struct ExerciseResult *exercise,
                    enum Detail detail) {
  Explanations explanations = explanations_of(exercise, detail);
  EACH(explanation, explanations) {
    const struct Check *check = explanation->check;
    fprintf(out, "\n%s %s\n",
            check->status == STATUS_ERROR    ? paint(out, YELLOW, "!")
            : check->status == STATUS_PASSED ? paint(out, YELLOW, _("note:"))
                                             : paint(out, RED, "✗"),
            paint(out, BOLD,
                  format("%s · %s · %s", base_name(exercise->path),
                         explanation->modes, check->name)));
    if (explanation->repeats)
      print_wrapped(out, 4,
                    format(_("See the check \"%s\", which found the same."),
                           explanation->repeats->name));
    else
      print_finding(out, &check->finding, exercise->path);
  }
}

static void print_todos(FILE *out, const struct ExerciseResult *exercise) {
  // TRANSLATORS: a heading, which the path of a file follows
  fprintf(out, "\n%s %s\n", paint(out, BOLD, _("Next, edit")),
          paint(out, CYAN, printable(exercise->path)));
  EACH(todo, exercise->todos) {
    print_wrapped(out, 4,
                  format("%s  %s", format(_("line %s"), NUMBER(todo->line)),
                         todo->label));
  }
}

static void print_summary(FILE *out, const struct Result *result) {
  size_t passing = 0;
  EACH(exercise, result->exercises) {
    passing += exercise_passes(exercise);
  }
  struct Tally tally = result_tally(result);
  fprintf(out, "\n%s\n",
          paint(out, passing == result->exercises.count ? GREEN : BOLD,
                format(_("%s of %s exercises pass: %s of %s points."),
                       NUMBER(passing), NUMBER(result->exercises.count),
                       NUMBER(tally.points), NUMBER(tally.max))));
  for (enum Dialect mode = DIALECT_MRC; mode <= DIALECT_ARC; mode++)
    if (result->exercises.count && !has_mode(result->exercises.items, mode))
      fprintf(
          out, "%s\n",
          paint(out, YELLOW,
                format(_("%s was skipped, because MODE=%s is set. An exercise "
                         "is done only when it passes in both modes."),
                       dialect_title(mode), dialect_name(!mode))));
  if (tally.errors)
    fprintf(out, "%s\n",
            paint(out, YELLOW,
                  _("The grader itself failed, so this is not a grade.")));
}

void render_terminal(FILE *out, const struct Result *result,
                     const struct ExerciseResult *current) {
  enum Detail detail = current ? DETAIL_NEXT_STEP : DETAIL_ALL;
  print_table(out, result);
  bool told_of_error = current && tally_of(current).errors;
  if (current)
    print_findings(out, current, detail);
  if (current && current->work == WORK_UNTOUCHED && !told_of_error &&
      !exercise_passes(current))
    print_todos(out, current);
  EACH(exercise, result->exercises) {
    bool is_error = tally_of(exercise).errors > 0;
    bool can_wait = current && exercise->work == WORK_UNTOUCHED;
    if (exercise == current || (is_error ? told_of_error : can_wait))
      continue;
    print_findings(out, exercise, detail);
    told_of_error |= is_error;
  }
  print_summary(out, result);
}
