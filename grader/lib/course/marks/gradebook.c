// Reads each student's verdicts into marks, and counts who failed each check.

#include "course/marks/gradebook.h"

#include "base/files.h"
#include "base/translate.h"
#include "course/download/handed_in.h"
#include "course/exports/views.h"
#include "course/similar/variants.h"
#include "course/store/results.h"
#include "grading/verdict.h"

#include <math.h>
#include <string.h>

const struct Marks *marks_of(const struct Gradebook *book,
                             const struct Student *student) {
  return &book->marks[student - book->class->students.items];
}

const char *show_mark(double points) {
  return isnan(points) ? "" : show_points(points);
}

double scaled_total(const struct Gradebook *book, const struct Marks *marks,
                    double maximum) {
  return maximum > 0 && book->max > 0 ? marks->total / book->max * maximum
                                      : marks->total;
}

Strings notes_on(const struct Course *course, const struct Student *student) {
  Strings notes = {0};
  strings_extend(&notes, student->notes);
  if (student->is_absent)
    return STRINGS(N_("Nothing was handed in."));
  const char *missing = describe_missing(course, student);
  if (missing)
    APPEND(notes, missing);
  return notes;
}

static void weigh(const struct Course *course, const struct Student *student,
                  struct Result result, double *points) {
  EACH(exercise, course->exercises) {
    const struct ExerciseResult *graded =
        result_find(result, (*exercise)->name);
    bool is_known =
        is_verdict(graded) && !strings_have(student->unread, (*exercise)->name);
    *points++ =
        is_known ? tally_of(graded).points * exercise_weight(course, *exercise)
                 : NAN;
  }
}

// What is lost on a check that did not itself fail is the main failure's doing.
static void count_failure(const struct Course *course, struct Result result,
                          size_t place, struct FailureCount *count) {
  const struct ExerciseResult *graded =
      result_find(result, count->exercise->name);
  if (!graded || graded->work != WORK_EDITED)
    return;
  EACH(check, graded->checks) {
    const struct Check *cause = check->status == STATUS_FAILED
                                    ? check
                                    : main_failure(graded, check->mode);
    if (!cause || cause->status != STATUS_FAILED ||
        !same(cause->id, count->check->id))
      continue;
    count->failed_by[place] = true;
    count->points +=
        (check->max - check->points) * exercise_weight(course, count->exercise);
  }
  count->students += count->failed_by[place];
}

static FailureCounts no_failures(const struct Class *class) {
  FailureCounts counts = {0};
  EACH(exercise, class->course.exercises) {
    EACH(check, (*exercise)->checks) {
      APPEND(counts, (struct FailureCount){
                         *exercise, check,
                         .failed_by = shared_memory(class->students.count)});
    }
  }
  size_t size = counts.count * sizeof *counts.items;
  if (size)
    counts.items = memcpy(shared_memory(size), counts.items, size);
  return counts;
}

const struct Marks *saved_marks(const struct Class *class,
                                Overrides overrides) {
  const struct Course *course = &class->course;
  size_t count = class->students.count;
  struct Marks *marks = allocate(count * sizeof *marks);
  double *graded =
      shared_memory(count * course->exercises.count * sizeof *graded);
  for (size_t i = 0; i < count; i++, graded += course->exercises.count) {
    const struct Student *student = &class->students.items[i];
    // Whoever handed in nothing has 0, which is how the memory starts.
    if (!student->is_absent && in_child()) {
      weigh(course, student, results_load(student), graded);
      end_child();
    }
    marks[i] = add_up(course, overrides, student, graded);
  }
  return marks;
}

static void enter(struct Gradebook *book, const struct Student *student,
                  double *graded) {
  const struct Course *course = &book->class->course;
  size_t place = (size_t)(student - book->class->students.items);
  struct Result saved = results_load(student);
  struct Course own = course_of(book->class, student);
  struct Result result = results_merge(&own, saved, (struct Result){0});
  weigh(course, student, result, graded);
  book->marks[place] = add_up(course, book->overrides, student, graded);
  book->marks[place].is_outdated = results_due(result, &own, student).count > 0;
  EACH(count, book->failures) {
    count_failure(course, result, place, count);
  }
  bool is_renamed = results_translate_names(result, &own);
  if (is_renamed || result.exercises.count < saved.exercises.count)
    result_save(&result, student_file(student, "result.json"));
  write_report(book, student, &result);
}

// Their reports are small, so one child writes many.
static void report_absent(const struct Gradebook *book) {
  enum { BATCH = 250 };
  Students students = book->class->students;
  for (size_t first = 0; first < students.count; first += BATCH) {
    if (!in_child())
      continue;
    for (size_t i = first; i < first + BATCH && i < students.count; i++)
      if (students.items[i].is_absent)
        write_report(book, &students.items[i], &(struct Result){0});
    end_child();
  }
}

struct Gradebook gradebook_fill(const struct Class *class,
                                Overrides overrides) {
  size_t width = class->course.exercises.count;
  struct Gradebook book = {
      .class = class,
      .overrides = overrides,
      .max = course_max(&class->course),
      .marks = shared_memory(class->students.count * sizeof *book.marks),
      .failures = no_failures(class)};
  double *graded =
      shared_memory(class->students.count * width * sizeof *graded);
  struct Marks *marks = book.marks;
  EACH(student, class->students) {
    if (!student->is_absent && in_child()) {
      enter(&book, student, graded);
      end_child();
    }
    // Added up again, because the child's lists ended with it.
    bool is_outdated = marks->is_outdated;
    *marks = add_up(&class->course, overrides, student, graded);
    marks++->is_outdated = is_outdated;
    graded += width;
  }
  report_absent(&book);
  return book;
}
