// Reads and updates the learner's progress, under a lock.

#include "workbook/progress.h"

#include "base/stored.h"
#include "base/translate.h"
#include "grading/verdict.h"
#include "render/render.h"

#include <time.h>
#include <unistd.h>

static const struct StoredFormat FORMAT = {"blocks-workbook-progress", 1};
static const char PROGRESS_FILE[] = ".workbook/progress.json";

static const char *progress_path(void) { return workbook_path(PROGRESS_FILE); }

Json *progress_load(void) {
  const char *path = progress_path();
  Json *progress = stored_read(FORMAT, shown_path(path));
  const Json *exercises = json_get(progress, "exercises");
  if (exercises && exercises->type == JSON_OBJECT)
    return progress;

  const char *aside = format("%s.damaged-%lld", path, (long long)time(NULL));
  if (rename(path, aside) == 0)
    print_wrapped(
        stderr, 0,
        format(_("The record of your progress could not be read, and is kept "
                 "as %s. Your answers are safe: `make lessons` rebuilds it."),
               shown_path(aside)));
  progress = stored_new(FORMAT);
  json_set(progress, "exercises", json_object());
  return progress;
}

// A change holds the lock from reading to writing: `make watch` in one terminal
// and `make hint-N` in another must not undo each other.
struct Change {
  int lock;
  Json *progress;
};

static struct Change begin_change(void) {
  int lock = lock_file(workbook_path(".workbook/lock"));
  return (struct Change){lock, progress_load()};
}

static void end_change(struct Change change) {
  write_text(progress_path(), json_print(change.progress));
  close(change.lock);
}

static Json *entry_for(struct Change change, const char *name) {
  Json *exercises = json_get(change.progress, "exercises");
  Json *entry = json_get(exercises, name);
  return entry && entry->type == JSON_OBJECT
             ? entry
             : json_set(exercises, name, json_object());
}

void progress_note_result(const struct Result *result) {
  struct Change change = begin_change();
  EACH(exercise, result->exercises) {
    if (is_verdict(exercise))
      json_set(entry_for(change, exercise->name), "passed_as",
               json_string(exercise_passes(exercise) ? exercise->digest : ""));
  }
  end_change(change);
}

int progress_note_hint(const char *exercise) {
  struct Change change = begin_change();
  Json *entry = entry_for(change, exercise);
  int asked = (int)json_get_number(entry, "hints") + 1;
  json_set(entry, "hints", json_number(asked));
  end_change(change);
  return asked;
}

void progress_forget(const char *exercise) {
  struct Change change = begin_change();
  json_set(json_get(change.progress, "exercises"), exercise, json_object());
  end_change(change);
}

void progress_import(const char *workbook, Strings exercises) {
  const Json *earlier =
      json_get(stored_read(FORMAT, format("%s/%s", workbook, PROGRESS_FILE)),
               "exercises");
  struct Change change = begin_change();
  EACH(name, exercises) {
    json_set(json_get(change.progress, "exercises"), *name,
             json_get(earlier, *name));
  }
  JsonList entries = earlier ? earlier->children : (JsonList){0};
  EACH(entry, entries) {
    Json *here = (*entry)->key ? entry_for(change, (*entry)->key) : NULL;
    double hints = json_get_number(*entry, "hints");
    if (here && hints > json_get_number(here, "hints"))
      json_set(here, "hints", json_number(hints));
  }
  end_change(change);
}

enum Standing progress_standing(const Json *progress,
                                const struct Exercise *exercise) {
  struct Answer answer =
      answer_read(exercise, own_answers(exercise->lesson), NULL);
  const char *passed_as = json_get_string(
      json_get(json_get(progress, "exercises"), exercise->name), "passed_as");
  // A pass that is only outdated still counts: an upgrade undoes no progress.
  if (passed_as && *passed_as)
    return verdict_validity(&(struct ExerciseResult){.digest = passed_as},
                            &answer)
               ? STANDING_PASSED
               : STANDING_EDITED;
  return answer_is_untouched(&answer) ? STANDING_NOT_STARTED : STANDING_STARTED;
}

struct Lesson *first_unfinished(Lessons lessons) {
  const Json *progress = progress_load();
  EACH(lesson, lessons) {
    EACH(exercise, (*lesson)->exercises) {
      if (progress_standing(progress, exercise) != STANDING_PASSED)
        return *lesson;
    }
  }
  return NULL;
}

struct Lesson *current_lesson(Lessons lessons) {
  const Json *progress = progress_load();
  struct Lesson *current = NULL;
  double latest = 0;
  EACH(lesson, lessons) {
    EACH(exercise, (*lesson)->exercises) {
      enum Standing standing = progress_standing(progress, exercise);
      double edited =
          time_of_change(answer_path(exercise, own_answers(*lesson)));
      if (standing == STANDING_NOT_STARTED || edited <= latest)
        continue;
      current = standing == STANDING_PASSED ? NULL : *lesson;
      latest = edited;
    }
  }
  return current ? current : first_unfinished(lessons);
}
