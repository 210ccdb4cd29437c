// Packs a student's drills into a handout, and unpacks them into that student's
// homework folder.

#include "drills/homework.h"

#include "base/stored.h"
#include "base/translate.h"
#include "drills/drills.h"
#include "drills/id_index.h"
#include "harness/transcript.h"

static const struct StoredFormat TASKS = {"blocks-workbook-tasks", 1};
static const struct StoredFormat OWNER = {"blocks-workbook-homework", 1};

// Our JSON has no control characters, and a recorded transcript needs this one.
static const char ENTRY_MARK[] = {ENTRY_START, '\0'}, PACKED_MARK[] = "␞";

void homework_pack(const char *file, Lessons sets, const char *root,
                   Strings paths) {
  Json *tasks = stored_new(TASKS);
  Json *names = json_set(tasks, "sets", json_array());
  EACH(set, sets) {
    json_add(names, json_string((*set)->name));
  }
  Json *files = json_set(tasks, "files", json_object());
  EACH(path, paths) {
    const char *text = must_read(format("%s/%s", root, *path)).start;
    json_set(files, *path,
             json_string(replace_all(text, ENTRY_MARK, PACKED_MARK)));
  }
  write_text(file, json_print(tasks));
}

bool has_homework(void) { return is_file(workbook_path(HOMEWORK_INDEX)); }

static const char *owner_path(const char *folder) {
  return format("%s/homework.json", folder);
}

bool is_homework_folder(const char *folder) {
  return folder && is_file(owner_path(folder));
}

static const char *owner_of(const char *folder) {
  const char *id =
      json_get_string(stored_read(OWNER, owner_path(folder)), "id");
  if (!id)
    die(_("%s is damaged. Your answers are safe. Delete that file, and type "
          "make homework with your ID."),
        printable(owner_path(folder)));
  return id;
}

static const char *tasks_of(const char *id) {
  if (!has_homework())
    die("%s", _("This workbook has no homework: that comes in a course's "
                "handout. For "
                "practice, try make drill-2."));
  const char *name = id_index_find(workbook_path(HOMEWORK_INDEX), id);
  if (!name)
    die(_("This handout has no drills for `%s`. Give your email address or "
          "your "
          "login, as the course has it.\nIf neither works, ask the course's "
          "staff for your ID."),
        printable(id));
  return name;
}

static Lessons unpack_sets(const char *name, const char *folder) {
  const char *file = workbook_path(format(HOMEWORK_TASKS "/%s.json", name));
  const Json *tasks = stored_read(TASKS, file);
  const Json *files = json_get(tasks, "files");
  if (!files)
    die(_("%s is missing or damaged. Take it from the handout again."),
        shown_path(file));
  const char *root = tools_path(format("work/homework/%s", name));
  EACH(entry, files->children) {
    const char *path = format("%s/%s", root, (*entry)->key);
    const char *text = replace_all((*entry)->string, PACKED_MARK, ENTRY_MARK);
    if (!same(read_text(path), text))
      write_text(path, text);
  }
  Lessons sets = {0};
  Strings names = json_get_strings(tasks, "sets");
  EACH(set_name, names) {
    struct Lesson *set = lesson_load(root, *set_name);
    set->is_drill_set = true;
    set->drill_folder = folder;
    APPEND(sets, set);
  }
  return sets;
}

Lessons homework_sets(const char *folder) {
  return unpack_sets(tasks_of(owner_of(folder)), folder);
}

int homework_lay_out(const char *id, const char *folder) {
  const char *owner = is_homework_folder(folder) ? owner_of(folder) : NULL;
  if (!id && !owner && has_homework())
    die("%s", _("Say who you are, with your email address or your login:\n"
                "  make homework ID=you@example.edu"));
  id = id ? id : owner;
  const char *name = tasks_of(id);
  if (owner && !same(name, id_index_find(workbook_path(HOMEWORK_INDEX), owner)))
    die(_("%s/ already has the drills of `%s`, so nothing was changed. To "
          "start "
          "on those of `%s`, move that folder aside first."),
        printable(folder), printable(owner), printable(id));
  Json *record = stored_new(OWNER);
  json_set(record, "id", json_string(id));
  if (!owner)
    write_text(owner_path(folder), json_print(record));
  int written = 0;
  Lessons sets = unpack_sets(name, folder);
  EACH(set, sets) {
    written += drills_lay_out(*set);
  }
  return written;
}

bool is_other_variant(const struct Answer *answer) {
  const char *variant = answer->text ? drill_variant(answer->text) : NULL;
  return answer->exercise->lesson->is_drill_set && variant &&
         !same(variant,
               drill_variant(must_read(answer->exercise->skeleton).start));
}
