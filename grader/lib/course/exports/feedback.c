// What a student reads beside their grade on a platform.

#include "course/exports/views.h"

#include "base/sentences.h"
#include "course/pages/report.h"

#include <math.h>

const char *as_markup(const char *text) {
  return replace_all(escape_markup(text), "\n", "<br>");
}

static const char *failed_checks(const struct Gradebook *book, size_t student,
                                 const struct Exercise *exercise) {
  Strings failed = {0};
  EACH(count, book->failures) {
    if (count->exercise == exercise && count->failed_by[student])
      APPEND(failed, _(count->check->sentence));
  }
  return failed.count ? join(failed, _("; ")) : NULL;
}

const char *feedback_text(const struct Gradebook *book,
                          const struct Student *student) {
  const struct Course *course = &book->class->course;
  const struct Marks *marks = marks_of(book, student);
  if (isnan(marks->total))
    return "";
  bool was_translating = set_translating(true);
  Strings lines =
      STRINGS(format(_("Points: %s."), out_of(marks->total, book->max)));
  EACH(exercise, course->exercises) {
    const char *failed = failed_checks(
        book, (size_t)(student - book->class->students.items), *exercise);
    if (failed)
      APPEND(lines,
             format(_("%s: %s. Failed: %s."), (*exercise)->file_name,
                    out_of(marks->graded[exercise - course->exercises.items],
                           exercise_max(course, *exercise)),
                    failed));
  }
  EACH(adjustment, marks->adjustments) {
    APPEND(lines, retold(adjustment->sentence));
  }
  strings_extend(&lines, report_notes(book, student));
  set_translating(was_translating);
  return as_markup(join(lines, "\n"));
}
