// make reset-N: puts the skeletons back, and keeps what they replace.
//
// They come from grader/skeletons/ and not from git, where the learner may have
// committed over them.

#include "workbook/commands.h"

#include "base/files.h"
#include "grading/handed_out.h"
#include "workbook/progress.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// A folder that no earlier backup has used.
static const char *new_backup_folder(const struct Lesson *lesson) {
  char stamp[32];
  time_t now = time(NULL);
  strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime(&now));
  const char *first = workbook_path(format(".workbook/backups/%s", stamp));
  const char *folder = first;
  for (int attempt = 2; is_folder(folder); attempt++)
    folder = format("%s-%d", first, attempt);
  return format("%s/%s", folder, lesson->name);
}

static bool restore(const struct Lesson *lesson, const char *name,
                    const char *backups) {
  const char *skeleton =
      handed_out_text(format("%s/%s", lesson->skeleton_folder, name));
  const char *beside =
      answer_path(lesson->exercises.items, own_answers(lesson));
  const char *path = format("%s/%s", folder_of(beside), name);
  size_t length = 0;
  const char *work = read_bytes(path, (size_t)-1, &length);
  if (!work && errno != ENOENT)
    die(_("Cannot back up %s, so it was not reset: %s."), shown_path(path),
        last_error());
  if (work && length == strlen(skeleton) && same(work, skeleton))
    return false;
  if (work)
    write_bytes(format("%s/%s", backups, name), (struct Bytes){work, length});
  write_text(path, skeleton);
  // TRANSLATORS: it has been done
  puts(format(_("Reset %s"), shown_path(path)));
  return true;
}

int command_reset(const char *typed) {
  const struct Lesson *lesson = typed_lesson(typed);
  const char *backups = new_backup_folder(lesson);
  bool changed = false;
  Exercises chosen = chosen_exercises(lesson);
  EACH(exercise, chosen) {
    changed |= restore(lesson, (*exercise)->file_name, backups);
    progress_forget((*exercise)->name);
  }
  Strings names = list_folder(lesson->skeleton_folder);
  EACH(name, names) {
    if (ends_with(*name, ".h") && !setting("EXERCISE"))
      changed |= restore(lesson, *name, backups);
  }
  if (is_folder(backups))
    puts(format(_("Your work is kept in %s/"), shown_path(backups)));
  if (!changed)
    puts(_("Nothing to reset: the files are as they were handed out."));
  return EXIT_SUCCESS;
}
