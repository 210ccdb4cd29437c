// A course's drills: in the handout, and with their answers for the staff.

#include "packer/packer.h"

#include "base/files.h"
#include "base/settings.h"
#include "common/course_settings.h"
#include "course/roster/drill_ids.h"
#include "course/settings/choice.h"
#include "course/settings/own_drills.h"
#include "course/store/class.h"
#include "drills/drills.h"
#include "drills/homework.h"

#include <stdlib.h>
#include <unistd.h>

// Fewer than a lesson has, since each student has programs of their own.
enum { RECORDED_SEEDS = 2, NAME_DIGITS = 16 };

static const char *tasks_name(const char *key) {
  return substring(one_way_hash(STRINGS("name", key)), NAME_DIGITS);
}

// The later hints give the rule, and then the line or the struct.
static void keep_first_hints(const char *path) {
  struct Buffer *kept = buffer_open();
  bool is_later = false;
  Strings lines = lines_of(must_read(path).start);
  EACH(line, lines) {
    if (starts_with(*line, "## ") || starts_with(*line, "### "))
      is_later = starts_with(*line, "### ") && !same(*line, "### Hint 1");
    if (!is_later)
      fprintf(kept->out, "%s\n", *line);
  }
  write_text(path, buffer_close(kept));
}

static void add_files(Strings *paths, const char *root, const char *folder) {
  Strings names = list_folder(format("%s/%s", root, folder));
  EACH(name, names) {
    const char *path = format("%s/%s", folder, *name);
    if (is_folder(format("%s/%s", root, path)))
      add_files(paths, root, path);
    else
      APPEND(*paths, path);
  }
}

static void pack_tasks(const struct Course *course, const char *key,
                       const char *root, const char *file) {
  struct Course own = course_with_drills(course, key, root);
  Lessons sets = drill_sets(&own);
  Strings paths = {0};
  EACH(set, sets) {
    Exercises drills = exercises_of(whole_lesson(*set));
    EACH(drill, drills) {
      replace_twin(*drill, (*drill)->folder, RECORDED_SEEDS);
    }
    const char *name = (*set)->name;
    keep_first_hints(format("%s/lessons/%s/hints.md", root, name));
    remove_tree(format("%s/lessons/%s/" COMPOSED_HINTS, root, name));
    add_files(&paths, root, format("lessons/%s", name));
    add_files(&paths, root, format("grader/lessons/%s", name));
    add_files(&paths, root, format("grader/skeletons/%s", name));
  }
  homework_pack(file, sets, root, paths);
  remove_tree(root);
}

// Each is compiled and run, so a class takes a while: all the cores share it.
static void pack_everyones(const struct Course *course, Strings keys,
                           const char *tree, const char *stage) {
  printf("Making the drills of %zu %s.\n", keys.count,
         plural(keys.count, "student or group", "students or groups"));
  size_t cores = (size_t)sysconf(_SC_NPROCESSORS_ONLN);
  for (size_t first = 0; first < keys.count; first += cores) {
    LIST_OF(pid_t) children = {0};
    for (size_t i = first; i < first + cores && i < keys.count; i++) {
      pid_t child = fork_child();
      if (child == 0) {
        const char *name = tasks_name(keys.items[i]);
        pack_tasks(course, keys.items[i], format("%s/drills/%s", stage, name),
                   format("%s/" HOMEWORK_TASKS "/%s.json", tree, name));
        end_child();
      }
      APPEND(children, child);
    }
    EACH(child, children) {
      if (wait_for(*child).status != EXIT_SUCCESS)
        exit(EXIT_TROUBLE);
    }
  }
}

void add_homework(const struct Course *course, const char *tree,
                  const char *stage) {
  struct Roster roster = drill_roster_read(course, path_setting("ROSTER"));
  IndexEntries entries = drill_keys(course, &roster, FOR_CLASS);
  Strings keys = {0};
  EACH(entry, entries) {
    if (!strings_have(keys, entry->value))
      APPEND(keys, entry->value);
    entry->value = tasks_name(entry->value);
  }
  id_index_write(format("%s/" HOMEWORK_INDEX, tree), index_salt(course),
                 entries);
  pack_everyones(course, keys, tree, stage);
}

static const char *key_of_student(const struct Course *course) {
  struct Roster roster = drill_roster_read(course, path_setting("ROSTER"));
  if (!setting("STUDENT"))
    die("Say whose drills, with STUDENT= and their email address, login or "
        "id.");
  IndexEntries entries = drill_keys(course, &roster, FOR_STAFF);
  EACH(entry, entries) {
    if (same(entry->id, plain_id(setting("STUDENT"))))
      return entry->value;
  }
  die("No one person in %s has the email address, login or id `%s`.",
      roster.table.path, printable(setting("STUDENT")));
}

void pack_answers(const struct Course *course, const char *stage) {
  if (!drill_sets(course).count)
    die("make answers is for a COURSE whose course.conf has `drills`.");
  struct Course own = course_with_drills(course, key_of_student(course), stage);
  const char *folder = "build/answers";
  remove_tree(folder);
  Lessons sets = drill_sets(&own);
  EACH(set, sets) {
    drills_solve(whole_lesson(*set));
    EACH(drill, (*set)->exercises) {
      copy_path(drill->skeleton,
                format("%s/tasks/%s", folder, drill->file_name));
      copy_path(solution_path(drill),
                format("%s/worked/%s", folder, drill->file_name));
    }
  }
  printf("Wrote the drills of %s to %s/tasks, and worked answers to "
         "%s/worked.\n",
         printable(setting("STUDENT")), folder, folder);
}
