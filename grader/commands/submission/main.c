// make submission: the zip that a student hands in. It holds the exercise files
// and nothing else, as lessons/NN-name/EXERCISE.c and homework/DRILL.c.

#include "base/files.h"
#include "drills/homework.h"
#include "grading/answer.h"
#include "messages/messages.h"
#include "render/render.h"

#include <stdlib.h>
#include <unistd.h>

struct Contents {
  Strings paths;
  size_t edited;
  Strings left_out; // each with its reason
};

static void note_strangers(const char *folder, Strings exercise_files,
                           struct Contents *contents) {
  Strings names = list_folder(folder);
  EACH(name, names) {
    if (match(*name, "\\.[cm]$").count && !strings_have(exercise_files, *name))
      APPEND(contents->left_out,
             format(_("%s/%s is not an exercise."), folder, printable(*name)));
  }
}

static void list_files(const char *pattern, Strings names) {
  if (names.count)
    print_wrapped(stdout, 2, fill_in(pattern, STRINGS(join(names, " "))));
}

// `answers` is as answer_read takes it, and the files are in `folder`.
static void add_files(Exercises exercises, const char *answers,
                      const char *folder, struct Contents *contents) {
  Strings all = {0};
  Strings edited = {0};
  Strings untouched = {0};
  Strings foreign = {0};
  EACH(each, exercises) {
    const struct Exercise *exercise = *each;
    APPEND(all, exercise->file_name);
    struct Answer answer = answer_read(exercise, answers, NULL);
    if (!answer.text) {
      APPEND(contents->left_out, answer.problem);
      continue;
    }
    APPEND(contents->paths, answer.path);
    Strings *group = answer_is_untouched(&answer) ? &untouched : &edited;
    APPEND(*group, exercise->file_name);
    if (is_other_variant(&answer))
      APPEND(foreign, exercise->file_name);
  }
  note_strangers(folder, all, contents);
  contents->edited += edited.count;
  printf("%s\n", paint(stdout, BOLD, format("%s/", folder)));
  list_files(_("edited: {1}"), edited);
  list_files(_("untouched: {1}"), untouched);
  list_files(_("another variant than yours: {1}"), foreign);
}

// By way of a draft, for zip would add to an archive that is already there.
static void write_zip(const char *path, Strings files) {
  const char *draft = tools_path(format("submission-%d.zip", (int)getpid()));
  Strings argv = STRINGS("zip", "--quiet", "-X", "--must-match", draft);
  strings_extend(&argv, files);
  must_run(
      (struct Command){.argv = argv, .environment = STRINGS("ZIPOPT", "ZIP")},
      NO_BYTES);
  if (rename(draft, path) != 0)
    die(_("Cannot write %s: %s."), path, last_error());
}

int main(void) {
  if (!find_program("zip"))
    die("%s", _("zip is not installed. Type: make setup submission"));
  const char *path = "build/submission.zip";
  // An old one must not be handed in by mistake if this one cannot be made.
  remove_tree(path);

  struct Contents contents = {0};
  Lessons lessons = catalog_load(workbook_path("."));
  EACH(lesson, lessons) {
    add_files(exercises_of(*lesson), "lessons",
              format("lessons/%s", (*lesson)->name), &contents);
  }
  if (is_homework_folder(HOMEWORK_FOLDER))
    add_files(exercises_in(homework_sets(HOMEWORK_FOLDER)), HOMEWORK_FOLDER,
              HOMEWORK_FOLDER, &contents);
  else if (has_homework())
    APPEND(contents.left_out,
           _("Your drills are not laid out yet. Type: make homework"));
  if (contents.left_out.count)
    printf("\n%s\n", paint(stdout, YELLOW, _("Left out:")));
  EACH(reason, contents.left_out) {
    print_wrapped(stdout, 2, *reason);
  }
  size_t count = contents.paths.count;
  if (!count)
    die("%s",
        _("There is no exercise file in lessons/, so there is nothing to hand "
          "in."));
  write_zip(path, contents.paths);
  printf("\n%s\n",
         format(_("Hand in %s. Files: %zu (%zu edited, %zu untouched)."), path,
                count, contents.edited, count - contents.edited));
  return EXIT_SUCCESS;
}
