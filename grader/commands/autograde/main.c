// The program that a platform's package runs.
//
//   autograde prepare
//     builds all that grading will need
//   autograde gradescope SUBMISSION FILE METADATA
//     writes the results to FILE
//   autograde autolab SUBMISSION SECONDS STUDENT
//     prints them. SECONDS are gone already, and STUDENT may be empty

#include "autograde/autograde.h"

#include "base/files.h"
#include "base/translate.h"
#include "common/preferences.h"
#include "course/download/answers.h"
#include "course/settings/manifest.h"
#include "course/settings/own_drills.h"
#include "course/store/class.h"
#include "drills/homework.h"
#include "drills/id_index.h"
#include "grading/programs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The rest is for the platform's own work, and for writing the results.
static const double USABLE_SHARE = 0.9;

// In it, the answers have the paths that a student knows: lessons/NN-name/x.c.
static void enter_run_folder(void) {
  const char *folder = workbook_path("run");
  remove_tree(folder);
  make_folders(folder);
  if (chdir(folder) != 0)
    die("Cannot enter %s: %s.", folder, strerror(errno));
}

// Never from the submission, in which a student could claim to be anyone.
static const char *key_of(const struct Course *course, Strings ids) {
  EACH(id, ids) {
    if (!drill_sets(course).count || !*id)
      continue;
    const char *index = workbook_path(DRILL_KEYS);
    const char *key = id_index_find(index, *id);
    key = key ? key : id_index_find(index, split(*id, '@').items[0]);
    if (key)
      return key;
  }
  return NULL;
}

static Strings gradescope_ids(const char *metadata) {
  const char *text = read_text(metadata);
  JsonList users = json_get_list(text ? json_parse(text) : NULL, "users");
  Strings ids = {0};
  if (users.count) {
    APPEND(ids, json_get_string(users.items[0], "email"));
    APPEND(ids, json_get_string(users.items[0], "sid"));
  }
  return ids;
}

static void note_other_variants(struct Report *report) {
  Strings files = {0};
  EACH(exercise, report->course->exercises) {
    struct Answer answer = answer_read(*exercise, "lessons", NULL);
    if (is_other_variant(&answer))
      APPEND(files, (*exercise)->file_name);
  }
  report->has_other_variant = files.count > 0;
  if (files.count)
    APPEND(report->notes, other_variant_note(files));
}

// `course` gets the drills of `key`, unless that is NULL.
static struct Report run(struct Course *course, struct Manifest manifest,
                         const char *submission, const char *key,
                         double spent) {
  double started = seconds_now() - spent;
  submission = absolute_path(submission);
  enter_run_folder();
  if (key)
    *course = course_with_drills(course, key, "drills");
  const char *work = sandbox_open(manifest.isolation);
  // All that holds an answer is in the workbook, the course's folder included.
  sandbox_require_hidden(STRINGS(workbook_path("."), course->folder));
  struct Report report = {.course = course,
                          .seed = course->has_seed ? course->seed : draw_seed(),
                          .notes =
                              take_submission(submission, course, "lessons")};
  if (key)
    note_other_variants(&report);
  report.marks = mark_all(course, sandboxed_request(work, &report.seed),
                          started + USABLE_SHARE * (double)manifest.seconds);
  report.seconds = seconds_now() - started;
  return report;
}

// Building the twin builds the driver too, for that same tool.
static void build_parts(const struct Exercise *exercise) {
  for (enum Dialect mode = 0; mode < (enum Dialect)MODE_COUNT; mode++) {
    struct Program oracle = oracle_program(exercise, mode, 0);
    build_program(&oracle, TOOL_NONE);
    if (exercise->kind != KIND_PREDICT && has_sanitizer())
      build_program(&oracle, TOOL_SANITIZER);
  }
}

// Ends by grading the first lesson's skeletons, so that a machine which cannot
// grade is found out by the instructor, and not by the first student.
static void prepare(struct Course course, struct Manifest manifest) {
  EACH(exercise, course.exercises) {
    if (!(*exercise)->lesson->is_drill_set)
      build_parts(*exercise);
  }
  course.lessons.count = 1;
  course.exercises = exercises_in(course.lessons);
  struct Report trial = run(
      &course, manifest, course.lessons.items[0]->skeleton_folder, "trial", 0);
  EACH(mark, trial.marks) {
    if (mark->fate == FATE_GRADER_FAILED)
      die("The grader does not work on this machine:\n%s",
          autolab_results(&trial));
  }
  puts("The grader is ready.");
}

int main(int argc, char **argv) {
  struct Manifest manifest = manifest_read();
  use_language(manifest.language);
  const char *folder = workbook_path("course");
  struct Course course =
      course_load(is_folder(folder) ? folder : NULL, manifest.lessons, NULL);
  if (argc == 2 && same(argv[1], "prepare")) {
    set_translating(false); // the instructor reads this
    prepare(course, manifest);
  } else if (argc == 5 && same(argv[1], "gradescope")) {
    const char *results =
        format("%s/%s", absolute_path(folder_of(argv[3])), base_name(argv[3]));
    struct Report report = run(&course, manifest, argv[2],
                               key_of(&course, gradescope_ids(argv[4])), 0);
    write_text(results, gradescope_results(&report));
  } else if (argc == 5 && same(argv[1], "autolab")) {
    struct Report report =
        run(&course, manifest, argv[2], key_of(&course, STRINGS(argv[4])),
            strtod(argv[3], NULL));
    fputs(autolab_results(&report), stdout);
  } else {
    die("This program is run by a package's own scripts.");
  }
  return EXIT_SUCCESS;
}
