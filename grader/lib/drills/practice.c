// Keeps a folder's drills.json, the list of the sets that a learner has started
// there, and generates those sets again from their seeds.

#include "drills/practice.h"

#include "base/files.h"
#include "base/stored.h"
#include "base/translate.h"
#include "drills/drills.h"
#include "drills/homework.h"
#include "grading/answer.h"

#include <unistd.h>

static const struct StoredFormat FORMAT = {"blocks-workbook-drills", 1};

struct Set {
  int lesson;
  unsigned long seed;
};
typedef LIST_OF(struct Set) Sets;

static const char *list_path(const char *folder) {
  return format("%s/" DRILL_LIST, folder);
}

static Sets read_sets(const char *folder) {
  const char *path = list_path(folder);
  const Json *list = stored_read(FORMAT, path);
  if (!list && is_file(path))
    die(_("%s is damaged. Your answers are safe. Delete that file, and type "
          "make drill-N with the SEED that ends their names."),
        printable(path));
  Sets sets = {0};
  JsonList entries = json_get_list(list, "sets");
  EACH(entry, entries) {
    // TRANSLATORS: the subject of "%s is of version %lu, …"
    require_version(format(_("The generator in %s"), printable(path)),
                    format("%g", json_get_number(*entry, "generator")),
                    GENERATOR_VERSION);
    const char *lesson = format("%g", json_get_number(*entry, "lesson"));
    const char *seed = format("%.0f", json_get_number(*entry, "seed"));
    APPEND(sets,
           (struct Set){drill_lesson_named(lesson), parse_seed(seed, path)});
  }
  return sets;
}

static void add_entry(Json *entries, struct Set set) {
  Json *entry = json_add(entries, json_object());
  json_set(entry, "lesson", json_number(set.lesson));
  json_set(entry, "seed", json_number((double)set.seed));
  json_set(entry, "generator", json_number(GENERATOR_VERSION));
}

static void write_sets(const char *folder, Sets earlier, struct Set current) {
  Json *list = stored_new(FORMAT);
  Json *entries = json_set(list, "sets", json_array());
  EACH(set, earlier) {
    if (set->lesson != current.lesson || set->seed != current.seed)
      add_entry(entries, *set);
  }
  add_entry(entries, current);
  write_text(list_path(folder), json_print(list));
}

static const struct Set *current_set(Sets sets, int lesson) {
  const struct Set *current = NULL;
  EACH(set, sets) {
    current = set->lesson == lesson ? set : current;
  }
  return current;
}

struct Lesson *practice_set(int lesson, unsigned long seed,
                            const char *folder) {
  struct Lesson *drills = drills_generate(lesson, seed, format("%lu", seed),
                                          tools_path("work/drills"));
  drills->drill_folder = folder;
  return drills;
}

int practice_lay_out(int lesson, const unsigned long *seed,
                     const char *folder) {
  if (is_homework_folder(folder))
    die(_("%s holds your homework. To grade that, type make homework. For "
          "practice, leave out DIR."),
        printable(folder));
  make_folders(folder);
  int lock = lock_file(tools_path("work/drills/lock"));
  Sets sets = read_sets(folder);
  const struct Set *current = current_set(sets, lesson);
  struct Set set = {lesson, seed ? *seed : current ? current->seed : 1};
  int written = drills_lay_out(practice_set(lesson, set.seed, folder));
  write_sets(folder, sets, set);
  close(lock);
  return written;
}

Lessons practice_sets(const char *folder) {
  if (is_homework_folder(folder))
    return homework_sets(folder);
  Lessons all = {0};
  Sets sets = read_sets(folder);
  EACH(set, sets) {
    APPEND(all, practice_set(set->lesson, set->seed, folder));
  }
  return all;
}

void practice_add_sets(const char *other, const char *folder) {
  Sets sets = read_sets(other);
  EACH(set, sets) {
    practice_lay_out(set->lesson, &set->seed, folder);
  }
}

unsigned long practice_unused_seed(int lesson, const char *folder) {
  Sets sets = read_sets(folder);
  for (unsigned long seed = 1;; seed++) {
    bool is_used = false;
    EACH(set, sets) {
      is_used |= set->lesson == lesson && set->seed == seed;
    }
    if (!is_used)
      return seed;
  }
}

Lessons practice_current(const char *folder) {
  if (is_homework_folder(folder))
    return homework_sets(folder);
  Lessons lessons = {0};
  Sets sets = read_sets(folder);
  for (int lesson = FIRST_DRILL_LESSON; lesson <= LAST_DRILL_LESSON; lesson++) {
    const struct Set *set = current_set(sets, lesson);
    if (set)
      APPEND(lessons, practice_set(lesson, set->seed, folder));
  }
  if (!lessons.count)
    die(_("DIR must be a folder of drills, and `%s` has none. make drill-N "
          "lays "
          "them out."),
        printable(folder));
  return lessons;
}

bool practice_has(const char *folder, int lesson) {
  return is_homework_folder(folder) || current_set(read_sets(folder), lesson);
}
