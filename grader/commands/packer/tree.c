// Copying parts of the workbook into a package (see packer.h).

#include "packer/packer.h"

#include "base/files.h"
#include "base/template.h"
#include "base/translate.h"

#include <errno.h>
#include <string.h>

void run_in(const char *folder, Strings argv) {
  must_run(
      (struct Command){.argv = argv,
                       .folder = folder,
                       .environment = STRINGS("ZIPOPT", "ZIP", "TAR_OPTIONS")},
      NO_BYTES);
}

void copy_path(const char *from, const char *to) {
  make_folders(folder_of(to));
  run_in(NULL, STRINGS("cp", "-RLT", "--no-preserve=mode", "--", from, to));
}

const char *template_path(const char *name) {
  return workbook_path(format("grader/commands/packer/templates/%s", name));
}

const char *read_template(const char *name) {
  return must_read(template_path(name)).start;
}

const char *translated_template(const char *name, const Json *values) {
  set_translating(true);
  const char *text = fill_template(template_path(name), values);
  set_translating(false);
  return text;
}

void write_zip(const char *folder, const char *zip) {
  const char *draft = format("%s.zip", folder);
  run_in(folder, STRINGS("zip", "--quiet", "-X", "-r", draft, "."));
  if (rename(draft, zip) != 0)
    die("Cannot write %s: %s.", zip, strerror(errno));
}

void copy_workbook(const char *tree) {
  run_in(workbook_path("."),
         STRINGS("bash", "grader/scripts/install/copy-tree.sh", tree));
  Strings left_out =
      STRINGS("solutions", "lessons", "grader/lessons", "grader/skeletons",
              "grader/tests", "runtime/tests", ".ci");
  EACH(path, left_out) {
    remove_tree(format("%s/%s", tree, *path));
  }
}

// Not its folders, which is where sample answers are kept.
static void copy_files(const char *from, const char *to) {
  make_folders(to);
  Strings argv = STRINGS("cp", "--no-preserve=mode", "-t", to, "--");
  Strings names = list_folder(from);
  EACH(name, names) {
    if (is_file(format("%s/%s", from, *name)))
      APPEND(argv, format("%s/%s", from, *name));
  }
  run_in(NULL, argv);
}

void copy_grading_files(const struct Lesson *lesson, const char *tree) {
  const char *folder = format("%s/grader/lessons/%s", tree, lesson->name);
  copy_files(lesson->folder, folder);
  copy_files(lesson->skeleton_folder,
             format("%s/grader/skeletons/%s", tree, lesson->name));
  EACH(exercise, lesson->exercises) {
    const char *own = format("%s/%s", folder, exercise->name);
    copy_files(exercise->folder, own);
    if (exercise->is_solution_twin)
      copy_path(exercise->twin, format("%s/twin%s", own, exercise->extension));
  }
}
