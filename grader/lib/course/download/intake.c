// Takes each student's files out of a download, in a child that has limits.

#include "course/download/intake.h"

#include "base/files.h"
#include "base/translate.h"
#include "course/download/keeping.h"
#include "course/similar/variants.h"
#include "course/store/attempts.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { UNPACK_CPU_SECONDS = 10, UNPACK_MEMORY = 1 << 30 };

static NamedFiles files_named(Overrides overrides,
                              const struct Student *student) {
  NamedFiles named = {0};
  EACH(override, overrides) {
    // Teammates have the same files.
    if (override->action == NAME_FILE &&
        (override->student == student ||
         are_teammates(override->student, student)))
      APPEND(named, (struct NamedFile){override->text, override->item,
                                       override->reason, override->where});
  }
  return named;
}

static void give_up_on(struct Student *student, const struct Course *course) {
  remove_tree(student_file(student, "unpacked"));
  student->notes = STRINGS(N_("What was handed in could not be unpacked within "
                              "the limits on time and memory."));
  student->unread = (Strings){0};
  Exercises known = exercises_in(course->known);
  EACH(exercise, known) {
    APPEND(student->unread, (*exercise)->name);
  }
  student_save(student);
}

// In a child with limits: a hostile archive can stop only that.
static void take_one(const struct Class *class, struct Student *student,
                     const struct Submission *submission, NamedFiles named) {
  if (submission->inherited)
    inherit_answers(student, submission->inherited);
  pid_t child = fork_child();
  if (child == 0) {
    setrlimit(RLIMIT_CPU,
              &(struct rlimit){UNPACK_CPU_SECONDS, UNPACK_CPU_SECONDS});
    setrlimit(RLIMIT_AS, &(struct rlimit){UNPACK_MEMORY, UNPACK_MEMORY});
    // Whoever has no drills yet keeps the files, for when they do.
    struct Course own =
        student->drill_key ? course_of(class, student) : class->course;
    keep_answers(student, submission->uploads, named, &own);
    end_child();
  }
  int status = wait_for(child).status;
  if (status == EXIT_TROUBLE)
    exit(EXIT_TROUBLE);
  if (status != EXIT_SUCCESS)
    give_up_on(student, &class->course);
  struct Student saved = student_load(student->folder);
  student->notes = saved.notes;
  student->unread = saved.unread;
  student->attempt = saved.attempt;
  student->is_late = saved.is_late;
  student->return_to = saved.return_to;
}

static void note_unused_names(struct Class *class,
                              const struct Student *student, NamedFiles named) {
  Arrivals arrivals =
      named.count ? arrivals_load(student->folder) : (Arrivals){0};
  EACH(file, named) {
    const struct Arrival *arrival = arrival_of(arrivals, file->exercise);
    if (!arrival || !is_named_file(arrival->name, file))
      APPEND(class->decisions,
             (struct Decision){
                 format("%s was not used: the files of %s were not taken from "
                        "a download in this run.",
                        file->where, student->label),
                 "Give SUBMISSIONS again."});
  }
}

void take_in(struct Class *class, Submissions submissions,
             Overrides overrides) {
  EACH(submission, submissions) {
    struct Student *student =
        &class->students.items[submission - submissions.items];
    NamedFiles named = files_named(overrides, student);
    bool is_kept = submission->is_earlier || submission->is_passed_over;
    if (student->is_absent && !named.count)
      student_save(student);
    else if (!is_kept || !is_folder(student->folder))
      take_one(class, student, submission, named);
    else
      note_unused_names(class, student, named);
    if (submission->is_earlier && !submission->is_passed_over)
      APPEND(student->notes,
             N_("Not in this download, and so graded on the files "
                "from an earlier one."));
  }
}

void note_unread_archives(struct Class *class, const struct Marks *marks) {
  EACH(student, class->students) {
    if (student->unread.count &&
        isnan(marks[student - class->students.items].total))
      APPEND(
          class->decisions,
          (struct Decision){
              format("The grade of %s is left blank: their answers may be in "
                     "an archive that could not be unpacked.",
                     student->label),
              "Put the answers in place of the archive, and give SUBMISSIONS "
              "again. Or set their total with an override."});
  }
}
