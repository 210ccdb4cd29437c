// Works out from Moodle's worksheet how late each student was.
//
// A status is some phrases with " - " between them, and only two of those have
// numbers: how late the work was, and the date of an extension.

#include "base/translate.h"
#include "course/common/dates.h"
#include "course/platforms/moodle/local_time.h"
#include "course/platforms/moodle/time_words.h"
#include "course/platforms/moodle/worksheet.h"

#include <math.h>

struct Status {
  const char *lateness, *extension; // each is a phrase, or NULL
};

static struct Status status_in(const char *cell) {
  struct Status status = {0};
  Strings phrases = split(replace_all(cell, " - ", "\n"), '\n');
  EACH(phrase, phrases) {
    const char *words = spaced_words(*phrase);
    if (match(words, " [0-9]{4} | extension ").count)
      status.extension = *phrase;
    else if (match(words, "[0-9]| late ").count)
      status.lateness = *phrase;
  }
  return status;
}

// To the minute, like every time in a worksheet; or NULL.
static const char *time_in(const char *cell) {
  const char *time = parse_time(cell);
  return time ? time : read_local_time(cell);
}

// The course's deadline holds, unless Moodle gave the student a later one.
// Where dates cannot say, Moodle's own verdict is taken, if it gives any.
static void read_row(struct Student *student, const char *due, Strings row,
                     struct WorksheetColumns columns, bool gives_verdicts) {
  struct Status status = status_in(cell_at(row, columns.status));
  const char *submitted = time_in(cell_at(row, columns.submitted));
  const char *own =
      status.extension ? status.extension : cell_at(row, columns.due);
  bool has_own = *own && !same(own, "-");
  const char *own_due = has_own ? time_in(own) : NULL;
  if (has_own && !(own_due && due && seconds_between(own_due, due) > 0))
    due = own_due;
  student->attempt = submitted ? submitted : student->attempt;
  student->is_late |= status.lateness != NULL;
  student->delay = submitted && due  ? seconds_between(due, submitted)
                   : status.lateness ? read_local_duration(status.lateness)
                   : gives_verdicts || has_own ? 0
                                               : NAN;
  student->has_delay = !isnan(student->delay);
}

void read_submission_times(struct Class *class) {
  const struct Roster *worksheet = &class->worksheet;
  if (!worksheet->people.count)
    return;
  struct WorksheetColumns columns = worksheet_columns(worksheet);
  // If the course has a deadline, Moodle's silence may mean that it has none.
  bool gives_verdicts = columns.status >= 0 && !class->course.due;
  EACH(person, worksheet->people) {
    gives_verdicts |=
        status_in(cell_at(*person->row, columns.status)).lateness != NULL;
  }
  EACH(person, worksheet->people) {
    struct Student *student = student_in_row(class, person);
    if (!student || student->is_absent)
      continue;
    read_row(student, class->course.due, *person->row, columns, gives_verdicts);
    if (match(lower_case(cell_at(*person->row, columns.status)),
              "^(draft|entwurf|brouillon|borrador|rascunho|bozza|草稿)")
            .count)
      APPEND(student->notes, N_("Moodle has this as a draft that was never "
                                "submitted. It was graded as it stood."));
  }
}
