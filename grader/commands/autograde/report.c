// The results, as Gradescope and Autolab want them (see autograde.h).

#include "autograde/autograde.h"

#include "base/sentences.h"
#include "course/settings/manifest.h"
#include "render/render.h"

#include <stdlib.h>

struct Total {
  double score, max;
  bool grader_failed, any_reached;
};

// Of one lesson, or with NULL of all.
static struct Total total_of(Grades marks, const struct Lesson *lesson) {
  struct Total total = {0};
  EACH(mark, marks) {
    if (lesson && !same(mark->exercise->lesson->name, lesson->name))
      continue;
    total.score += mark->score;
    total.max += mark->max;
    total.grader_failed |=
        mark->fate == FATE_GRADER_FAILED || mark->fate == FATE_NO_TASK;
    total.any_reached |= mark->fate != FATE_NOT_REACHED;
  }
  return total;
}

static Json *json_points(double points) {
  return json_number(strtod(show_points(points), NULL));
}

static void tell_of_fate(FILE *out, Grades marks, enum Fate fate,
                         const char *pattern) {
  Strings names = {0};
  EACH(mark, marks) {
    if (mark->fate == fate)
      APPEND(names, mark->exercise->file_name);
  }
  if (!names.count)
    return;
  print_wrapped(out, 0, fill_in(pattern, STRINGS(join(names, ", "))));
  fputc('\n', out);
}

static char *summary(const struct Report *report) {
  struct Buffer *text = buffer_open();
  tell_of_fate(text->out, report->marks, FATE_GRADER_FAILED,
               _("THIS IS NOT A GRADE. The grader itself failed on {1}. That "
                 "says nothing about your answers. Tell the course's staff, "
                 "who can run it again."));
  tell_of_fate(text->out, report->marks, FATE_NO_TASK,
               _("THIS IS NOT A GRADE. The grader did not find you on its "
                 "roster, and so does not know your tasks for {1}. Tell the "
                 "course's staff, who can add you and run it again."));
  tell_of_fate(
      text->out, report->marks, FATE_NOT_REACHED,
      _("Time ran out, so these were not reached and earn nothing yet: {1}. "
        "Answers that never finish use up the time: mend those, or "
        "leave them out, and submit again. If yours all finish, tell "
        "the course's staff."));
  EACH(note, report->notes) {
    print_wrapped(text->out, 0, retold(*note));
  }
  struct Total total = total_of(report->marks, NULL);
  if (!total.grader_failed)
    fprintf(text->out, _("%s of %s points.\n"), show_points(total.score),
            show_points(total.max));
  // A course's own seed serves every submission, and so is kept from students.
  if (!report->course->has_seed)
    fprintf(text->out, _("The inputs for this run came from seed %lu.\n"),
            report->seed);
  return buffer_close(text);
}

static bool passes(const struct Grade *mark) {
  return mark->fate == FATE_GRADED &&
         exercise_passes(mark->result.exercises.items);
}

static const char *title_of(const struct Grade *mark) {
  static const char *const titles[] = {
      [FATE_GRADED] = "{1}",
      [FATE_NOT_REACHED] = N_("{1} (not reached)"),
      [FATE_GRADER_FAILED] = N_("{1} (not graded: the grader failed)"),
      [FATE_NO_TASK] = N_("{1} (not graded: not on the roster)")};
  return fill_in(_(titles[mark->fate]), STRINGS(mark->exercise->file_name));
}

static const char *account_of(const struct ExerciseResult *result,
                              enum Dialect mode) {
  const struct Check *check = main_failure(result, mode);
  return check ? format("✗ %s\n%s", check->name,
                        finding_text(&check->finding, result->path))
               : _("✓ passes every check\n");
}

static const char *feedback(const struct Grade *mark) {
  if (mark->fate == FATE_NOT_REACHED)
    return _("Time ran out before this could be graded.\n");
  if (mark->fate == FATE_NO_TASK)
    return _("The grader does not know which task is yours.\n");
  if (!mark->result.exercises.count)
    return _("The grader failed. This says nothing about your answer.\n");
  const char *mrc = account_of(mark->result.exercises.items, DIALECT_MRC);
  const char *arc = account_of(mark->result.exercises.items, DIALECT_ARC);
  return same(mrc, arc) ? format(_("MRC and ARC: %s"), mrc)
                        : format(_("MRC: %sARC: %s"), mrc, arc);
}

// Gradescope would otherwise read what a student printed as HTML.
static void set_output(Json *object, const char *text) {
  json_set(object, "output", json_string(text));
  json_set(object, "output_format", json_string("text"));
}

static Json *gradescope_test(const struct Grade *mark) {
  const struct Lesson *lesson = mark->exercise->lesson;
  const struct Exercise *whole =
      exercise_find(exercises_of(lesson), mark->exercise->name);
  Json *test = json_object();
  json_set(test, "name", json_string(title_of(mark)));
  json_set(
      test, "number",
      json_string(format("%s%d.%td", lesson->is_drill_set ? "D" : "",
                         lesson->number, whole - lesson->exercises.items + 1)));
  json_set(test, "score", json_points(mark->score));
  json_set(test, "max_score", json_points(mark->max));
  json_set(test, "status", json_string(passes(mark) ? "passed" : "failed"));
  set_output(test, feedback(mark));
  return test;
}

char *gradescope_results(const struct Report *report) {
  struct Total total = total_of(report->marks, NULL);
  Json *results = json_object();
  json_set(results, "score", json_points(total.score));
  json_set(results, "execution_time", json_number((int)report->seconds));
  set_output(results, summary(report));
  json_set(results, "stdout_visibility", json_string("hidden"));
  Json *extra = json_set(results, "extra_data", json_object());
  json_set(extra, "grader_failed", json_boolean(total.grader_failed));
  if (report->has_other_variant)
    json_set(extra, "other_variant", json_boolean(true));
  Json *tests = json_set(results, "tests", json_array());
  EACH(mark, report->marks) {
    json_add(tests, gradescope_test(mark));
  }
  return json_print(results);
}

char *autolab_results(const struct Report *report) {
  struct Buffer *text = buffer_open();
  EACH(mark, report->marks) {
    fprintf(text->out, _("== %s: %s of %s points\n%s\n"), title_of(mark),
            show_points(mark->score), show_points(mark->max), feedback(mark));
  }
  fputs(summary(report), text->out);
  // A lesson that was not graded is left blank. It cannot be left out, for
  // Autolab gives every problem a 0 when there are no scores.
  Json *results = json_object();
  Json *scores = json_set(results, "scores", json_object());
  EACH(lesson, report->course->lessons) {
    struct Total total = total_of(report->marks, *lesson);
    json_set(scores, autolab_problem(*lesson),
             total.any_reached && !total.grader_failed
                 ? json_points(total.score)
                 : json_null());
  }
  fprintf(text->out, "%s\n", json_compact(results));
  return buffer_close(text);
}
