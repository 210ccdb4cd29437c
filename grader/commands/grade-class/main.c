// The program behind `make grade`: from a download to a gradebook.
//
// Every step can be repeated, and OUT is only ever changed a whole file at a
// time. So a run that is killed is resumed by running it again.

#include "base/files.h"
#include "base/settings.h"
#include "base/translate.h"
#include "common/course_settings.h"
#include "common/preferences.h"
#include "course/download/intake.h"
#include "course/exports/views.h"
#include "course/marking/dispatch.h"
#include "course/marking/workers.h"
#include "course/marks/override_history.h"
#include "course/platforms/exporter.h"
#include "course/platforms/moodle/worksheet.h"
#include "course/roster/enrol.h"
#include "course/similar/variants.h"
#include "course/store/migrate.h"
#include "course/store/same_homework.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>

static const char *path_or_none(const char *name) {
  return same(setting(name), "none") ? "none" : path_setting(name);
}

static struct ClassOptions typed_options(void) {
  if (!setting("OUT"))
    die("Say what to grade, and where the results go:\n"
        "  make grade SUBMISSIONS=submissions.zip OUT=graded");
  return (struct ClassOptions){
      .out = typed_path("OUT"),
      .submissions = path_setting("SUBMISSIONS"),
      .student = setting("STUDENT"),
      .course = path_or_none("COURSE"),
      .roster = path_or_none("ROSTER"),
      .worksheet = path_or_none("WORKSHEET"),
      .overrides = path_or_none("OVERRIDES"),
      .lessons = typed_choice(),
      .assignment = setting("ASSIGNMENT"),
      .seed = setting("SEED"),
      .encoding = setting("ENCODING"),
      .language = setting("TYPED_LANGUAGE"),
      .usual_language = setting("LANGUAGE") ?: "en",
      .workers = path_setting("WORKERS"),
      .jobs = number_setting("JOBS", 1, UINT16_MAX, 0),
      .isolation = isolation_named(setting("ISOLATION"), "bubblewrap user"),
      .home = setting("HOME")};
}

static Strings secrets_of(const struct Class *class) {
  Strings secrets =
      STRINGS(workbook_path("."), class->out, class->options.submissions);
  strings_extend(&secrets, STRINGS(class->course.folder));
  return secrets;
}

int main(void) {
  prctl(PR_SET_PDEATHSIG, SIGKILL); // to end when make is killed
  set_translating(false);
  struct ClassOptions options = typed_options();
  struct Class class = class_open(options);
  use_language(class.language);
  require_workers(&options, secrets_of(&class));
  bool has_other_exercises = require_same_homework(&class);
  remove_import_files(&class);
  const struct Student *only = NULL;
  Submissions work = enrol(&class, options.submissions, options.student, &only);
  remembered_save(&class.remembered, class.scratch);

  // Before the grading, so that a mistake is heard of at once.
  check_import_files(&class);
  Overrides overrides = overrides_load(&class);
  assign_drills(&class);
  take_in(&class, work, overrides);
  check_variants(&class);
  read_submission_times(&class);
  settle_lateness(&class, overrides);
  if (has_other_exercises && overrides.count)
    APPEND(class.decisions,
           (struct Decision){
               "The exercises are not those of the last run, and its overrides "
               "still apply.",
               "For another homework, choose a new folder for OUT."});

  printf("%s: %zu %s, %zu %s%s.\n", class.course.title, class.students.count,
         plural(class.students.count, "student", "students"),
         class.course.lessons.count,
         plural(class.course.lessons.count, "lesson", "lessons"),
         class.course.has_seed ? format(", seed %lu", class.course.seed) : "");
  migrate_history(&class, overrides);
  const struct Marks *before = saved_marks(&class, overrides);
  require_nothing_lowered(&class, before);
  remember_overridden_early(&class, before);
  if (!dispatch(&class, only))
    printf(
        "No files, checks or settings have changed, so the verdicts stand.\n");

  if (new_bare_numbers(&class, overrides).count)
    require_nothing_lowered(&class, saved_marks(&class, overrides));
  struct Gradebook book = gradebook_fill(&class, overrides);
  book.before = before;
  note_unread_archives(&class, book.marks);
  review_overrides(&class, &book);
  note_unfinished(&class, &book);
  Likenesses likenesses = find_likenesses(&class);
  write_sheets(&book, likenesses);
  write_import_files(&class, &book);
  write_feedback_zip(&class, &book);
  write_comparisons(&class, likenesses);
  write_overview(&book, likenesses);
  remove_tree(class.scratch);
  return print_summary(&book, likenesses, only) ? EXIT_SUCCESS : EXIT_FAILURE;
}
