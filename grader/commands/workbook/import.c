// make import OLD=dir: brings a learner's answers, drills, backups and progress
// from an earlier copy of the workbook. That copy is only read, and no work
// here is replaced.

#include "workbook/commands.h"

#include "base/files.h"
#include "drills/homework.h"
#include "drills/practice.h"
#include "grading/handed_out.h"
#include "render/render.h"
#include "workbook/progress.h"

#include <stdlib.h>
#include <string.h>

struct Import {
  const char *old;
  Strings answers; // the names of the exercises that are now as they were there
  Strings notes;
};

static bool same_file(const char *one, const char *other) {
  if (!is_file(one) || !is_file(other))
    return false;
  struct Bytes a = must_read(one);
  struct Bytes b = must_read(other);
  return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static const struct Exercise *exercise_in_file(Lessons lessons,
                                               const char *name) {
  Exercises all = exercises_in(lessons);
  EACH(exercise, all) {
    if (same((*exercise)->file_name, name))
      return *exercise;
  }
  return NULL;
}

// Copies a file, unless there is other work in its place. `exercise` is the one
// that it answers, or NULL.
static bool bring(struct Import *import, const char *theirs, const char *ours,
                  const struct Exercise *exercise) {
  bool is_untouched = exercise && is_unedited(ours, exercise->skeleton);
  if (is_file(ours) && !is_untouched && !same_file(ours, theirs)) {
    APPEND(import->notes,
           format(_("You have edited %s here too, so it was not replaced."),
                  ours));
    return false;
  }
  write_bytes(ours, must_read(theirs));
  if (exercise)
    APPEND(import->answers, exercise->name);
  return true;
}

static void import_answer(struct Import *import, const char *lesson,
                          const char *name) {
  const char *theirs = format("%s/lessons/%s/%s", import->old, lesson, name);
  const char *skeleton =
      format("%s/grader/skeletons/%s/%s", import->old, lesson, name);
  if (is_unedited(theirs, skeleton))
    return;
  const struct Exercise *exercise = exercise_in_file(typed_lessons(), name);
  if (!exercise) {
    APPEND(
        import->notes,
        format(_("%s is not an exercise here, so it was not copied."), theirs));
    return;
  }
  const char *ours = format("lessons/%s/%s", exercise->lesson->name, name);
  if (bring(import, theirs, ours, exercise) &&
      !same_file(skeleton, exercise->skeleton))
    APPEND(import->notes,
           format(_("The skeleton of %s has changed. The new one is %s"), name,
                  shown_path(exercise->skeleton)));
}

static void import_lessons(struct Import *import) {
  const char *text = "^((README|hints)(\\.[A-Za-z_]+)?\\.md|figures)$";
  Strings lessons = list_folder(format("%s/lessons", import->old));
  EACH(lesson, lessons) {
    Strings names = list_folder(format("%s/lessons/%s", import->old, *lesson));
    EACH(name, names) {
      if (!match(*name, text).count)
        import_answer(import, *lesson, *name);
    }
  }
}

// For a folder in which every file is the learner's. It may hold drills.
static void import_folder(struct Import *import, const char *folder) {
  const char *old_folder = format("%s/%s", import->old, folder);
  Lessons drills = practice_sets(old_folder);
  Strings names = list_folder(old_folder);
  EACH(name, names) {
    const char *theirs = format("%s/%s", old_folder, *name);
    const char *ours = format("%s/%s", folder, *name);
    const struct Exercise *drill = exercise_in_file(drills, *name);
    if (is_folder(theirs))
      import_folder(import, ours);
    else if (same(*name, DRILL_LIST))
      practice_add_sets(old_folder, folder);
    else if (is_file(theirs) &&
             !(drill && is_unedited(theirs, drill->skeleton)))
      bring(import, theirs, ours, drill);
  }
}

static const char *old_workbook(void) {
  const char *old = setting("OLD");
  if (!old)
    die("%s",
        _("Say where your answers are: make import OLD=../my-old-workbook"));
  if (!is_folder(format("%s/lessons", old)) ||
      !is_folder(format("%s/grader/skeletons", old)))
    die(_("OLD must be a workbook's folder, with lessons/ and grader/ in it, "
          "and "
          "`%s` is not."),
        printable(old));
  if (same(absolute_path(old), absolute_path(".")))
    die("%s", _("OLD is this workbook. Type `make import` in the new one."));
  return old;
}

int command_import(const char *unused) {
  (void)unused;
  struct Import import = {.old = old_workbook()};
  // First, as it stops at a list of drills that cannot be read.
  import_folder(&import, "drills");
  if (has_homework())
    import_folder(&import, HOMEWORK_FOLDER);
  else if (is_folder(format("%s/%s", import.old, HOMEWORK_FOLDER)))
    APPEND(import.notes,
           _("This workbook has no homework, so homework/ was not copied."));
  import_folder(&import, ".workbook/backups");
  import_lessons(&import);
  progress_import(import.old, import.answers);
  EACH(note, import.notes) {
    print_wrapped(stdout, 0, *note);
  }
  puts(format(plural(import.answers.count,
                     _("Copied %zu answer. Nothing in %s was changed."),
                     _("Copied %zu answers. Nothing in %s was changed.")),
              import.answers.count, printable(import.old)));
  puts(_("Next, type `make lessons` to grade them with this release."));
  return EXIT_SUCCESS;
}
