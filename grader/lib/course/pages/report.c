// One student's report, as text (see report.h).

#include "course/pages/report.h"

#include "base/files.h"
#include "course/download/handed_in.h"
#include "course/exports/views.h"
#include "course/pages/page.h"
#include "grading/answer.h"
#include "messages/messages.h"
#include "render/render.h"

#include <math.h>

const char *out_of(double points, double most) {
  return isnan(points)
             ? _("not graded")
             : format(_("%s of %s"), show_points(points), show_points(most));
}

void describe_lateness(Json *values, const struct Gradebook *book,
                       const struct Student *student) {
  const struct Course *course = &book->class->course;
  const struct Marks *marks = marks_of(book, student);
  set_flag(values, "is_late", is_late(course, student));
  set_number(values, "days", days_late(course, student));
  set_text(values, "cost",
           isnan(marks->total) ? "" : show_points(marks->late_cost));
}

static const char *lateness_note(const struct Gradebook *book,
                                 const struct Student *student) {
  const struct Marks *marks = marks_of(book, student);
  int days = days_late(&book->class->course, student);
  Strings sentences =
      STRINGS(!days       ? _("It was late.")
              : days == 1 ? _("It was 1 day late.")
                          : format(_("It was %d days late."), days));
  const char *cost = show_points(marks->late_cost);
  if (!isnan(marks->total))
    APPEND(sentences, same(cost, "0") ? _("That cost no points.")
                      : same(cost, "1")
                          ? _("That cost 1 point.")
                          : format(_("That cost %s points."), cost));
  return join_sentences(sentences);
}

Strings report_notes(const struct Gradebook *book,
                     const struct Student *student) {
  Strings notes = notes_on(&book->class->course, student);
  strings_extend(&notes, describe_attempts(&book->class->course, student));
  EACH(note, notes) {
    *note = retold(*note);
  }
  if (is_late(&book->class->course, student))
    APPEND(notes, lateness_note(book, student));
  return notes;
}

const char *graded_text(const struct Exercise *exercise,
                        const struct ExerciseResult *graded,
                        const struct Student *student) {
  struct Answer answer =
      answer_read(exercise, student_file(student, "lessons"), NULL);
  return graded && same(graded->digest, answer.digest) ? answer.text : NULL;
}

static void print_marks(FILE *out, const struct Gradebook *book,
                        const struct Student *student) {
  const struct Course *course = &book->class->course;
  const struct Marks *marks = marks_of(book, student);
  fprintf(out, _("%s\n%s\n\nGrade: %s\n"), course_title(course), student->label,
          out_of(marks->total, book->max));
  EACH(lesson, course->lessons) {
    double weight = lesson_weight(course, *lesson);
    const char *points = out_of(marks->lessons[lesson - course->lessons.items],
                                lesson_max(course, *lesson));
    fprintf(out, "  %-34s %s\n", (*lesson)->name,
            weight == 1 ? points
                        : format(_("%s, at a weight of %s"), points,
                                 show_points(weight)));
  }
  if (course->prediction_weight != 1)
    fprintf(out, _("  Predictions have a weight of %s.\n"),
            show_points(course->prediction_weight));
  EACH(exercise, course->exercises) {
    if (own_weight(course, *exercise) != 1)
      fprintf(out, _("  %s has a weight of %s.\n"), (*exercise)->name,
              show_points(own_weight(course, *exercise)));
  }
}

static void print_list(FILE *out, const char *heading, Strings sentences) {
  if (sentences.count)
    fprintf(out, "\n%s\n", heading);
  EACH(sentence, sentences) {
    print_wrapped(out, 2, *sentence);
  }
}

// The line that a check names may only be where the mistake shows.
static void print_listing(FILE *out, const struct Exercise *exercise,
                          const struct ExerciseResult *graded,
                          const char *text) {
  fprintf(
      out,
      _("\nTo see the same run of %s in your workbook:\n  make %s SEED=%lu\n"),
      exercise->file_name,
      exercise->lesson->is_drill_set
          ? "homework"
          : format("lesson-%d", exercise->lesson->number),
      graded->seed);
  fprintf(out, _("\nYour %s, with > at each line that is named above\n"),
          base_name(graded->path));
  Explanations explanations = explanations_of(graded, DETAIL_ALL);
  Strings lines = lines_of(printable(text));
  for (int number = 1; number <= (int)lines.count; number++)
    fprintf(out, "%c%4d | %s\n",
            is_line_named(explanations, number) ? '>' : ' ', number,
            lines.items[number - 1]);
}

void write_report(const struct Gradebook *book, const struct Student *student,
                  const struct Result *result) {
  const struct Course *course = &book->class->course;
  bool was_translating = set_translating(true);
  struct Buffer *text = buffer_open();
  fputs("\uFEFF", text->out); // or a browser takes it for Latin-1 when served
  print_marks(text->out, book, student);
  Strings changes = {0};
  EACH(adjustment, marks_of(book, student)->adjustments) {
    APPEND(changes, retold(adjustment->sentence));
  }
  print_list(text->out, _("Set by your instructor"), changes);
  print_list(text->out, _("What was handed in"), report_notes(book, student));

  if (result->exercises.count) {
    fprintf(text->out, "\n");
    render_terminal(text->out, result, NULL);
    fputs(_("These points are before any weights.\n"), text->out);
  }
  EACH(exercise, course->exercises) {
    const struct ExerciseResult *graded =
        result_find(*result, (*exercise)->name);
    const char *source = graded_text(*exercise, graded, student);
    if (source && graded->work == WORK_EDITED && !exercise_passes(graded))
      print_listing(text->out, *exercise, graded, source);
  }
  write_text(student_file(student, "report.txt"), buffer_close(text));
  write_text(student_file(student, "report.html"),
             report_page(book, student, result, FOR_STUDENT));
  set_translating(was_translating);
}
