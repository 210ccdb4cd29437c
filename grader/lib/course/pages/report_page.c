// The values for a student's page, templates/report.html. It has no script,
// because a course site would not run one.

#include "course/pages/report.h"

#include "base/sentences.h"
#include "course/pages/page.h"

#include <math.h>

static const char *state_of(const struct ExerciseResult *graded) {
  return !graded || tally_of(graded).errors ? "ungraded"
         : graded->work == WORK_MISSING     ? "missing"
         : graded->work == WORK_UNTOUCHED   ? "untouched"
         : exercise_passes(graded)          ? "passes"
                                            : "fails";
}

static void describe_exercise(Json *values, const struct Course *course,
                              const struct Exercise *exercise,
                              const struct ExerciseResult *graded,
                              const struct Student *student) {
  set_text(values, "name", exercise->name);
  set_text(values, "file", exercise->file_name);
  set_text(values, "weight", show_points(exercise_weight(course, exercise)));
  set_text(values, "max", show_points(exercise_max(course, exercise)));
  set_text(values, "state", state_of(graded));
  set_flag(values, "is_drill", exercise->lesson->is_drill_set);
  set_number(values, "lesson", exercise->lesson->number);
  set_flag(values, "has_result", graded != NULL);
  if (graded)
    describe_answer(values, graded, graded_text(exercise, graded, student));
}

static void describe_adjustments(Json *values, Adjustments adjustments) {
  EACH(adjustment, adjustments) {
    Json *item = add_item(values, "adjustments");
    double points = round_points(adjustment->points);
    set_text(item, "sentence", retold(adjustment->sentence));
    if (points != 0)
      set_text(item, points > 0 ? "gain" : "loss", show_points(fabs(points)));
  }
}

const char *report_page(const struct Gradebook *book,
                        const struct Student *student,
                        const struct Result *result, enum Reader reader) {
  const struct Course *course = &book->class->course;
  const struct Marks *marks = marks_of(book, student);
  bool was_translating = set_translating(true);
  Json *values = json_object();
  double total = 0;
  for (size_t i = 0; i < course->exercises.count; i++) {
    const struct Exercise *exercise = course->exercises.items[i];
    Json *item = add_item(values, "exercises");
    describe_exercise(item, course, exercise,
                      result_find(*result, exercise->name), student);
    set_text(item, "points", show_mark(marks->graded[i]));
    total += marks->graded[i];
  }
  if (reader == FOR_STUDENT) {
    describe_adjustments(values, marks->adjustments);
    Strings notes = report_notes(book, student);
    json_set(values, "notes", json_strings(notes));
    set_flag(values, "has_notes", notes.count > 0);
    total = marks->total;
  }
  set_flag(values, "is_for_team", reader == FOR_TEAM);
  set_text(values, "reader",
           reader == FOR_TEAM ? student->group : student->label);
  set_text(values, "course", course_title(course));
  set_text(values, "points", show_mark(total));
  set_text(values, "max", show_points(book->max));
  const char *page = fill_page("report.html", values);
  set_translating(was_translating);
  return page;
}
