// Runs bats on the evidence that is new, and keeps its rulings for next time.

#include "grading/judge.h"

#include "base/digest.h"
#include "base/translate.h"
#include "grading/verdict.h"

#include <string.h>

enum { BATS_SECONDS = 600 };

// One for each of the exercise's checks. Until bats gives a reasoned ruling, a
// check is the grader's failure.
static Rulings rulings_on(const struct Exercise *exercise, Rulings all) {
  Rulings rulings = {0};
  EACH(check, exercise->checks) {
    APPEND(rulings, (struct Ruling){.status = STATUS_ERROR});
    EACH(ruling, all) {
      if (same(ruling->title, check->title))
        rulings.items[rulings.count - 1] = *ruling;
    }
  }
  return rulings;
}

static bool are_whole(Rulings rulings) {
  EACH(ruling, rulings) {
    if (ruling->status == STATUS_ERROR)
      return false;
  }
  return rulings.count;
}

// A running bats puts its own inner programs, one also named bats, on PATH.
static const char *path_without_bats(void) {
  Strings kept = {0};
  Strings folders = program_folders();
  EACH(folder, folders) {
    if (!ends_with(*folder, "/bats-core"))
      APPEND(kept, *folder);
  }
  return join(kept, ":");
}

static const char *run_bats(const struct Evidence *any, Strings check_files,
                            Strings exercises) {
  // An empty environment, so that no setting of the user's, or of a bats that
  // is running us, changes a verdict.
  Strings argv = STRINGS(
      "env", "-i", format("PATH=%s", path_without_bats()), "LC_ALL=C",
      format("TMPDIR=%s", temporary_folder()),
      format("EVIDENCE=%s", folder_of(any->folder)),
      format("MODE=%s", dialect_name(any->mode)),
      format("CHECKS=%s", workbook_path("grader/harness/checks.bash")), "bats",
      "--tap", "--filter", format("^(%s): ", join(exercises, "|")));
  strings_extend(&argv, check_files);
  const char *tap =
      run_tool((struct Command){.argv = argv, .seconds = BATS_SECONDS},
               NO_BYTES)
          .output;
  if (!contains(tap, "ok 1 "))
    die(_("The grader could not run bats:\n%s"), shorten(tap, 2000));
  return tap;
}

// A file of earlier rulings starts with all that they were made on.
static const char *cache_header(const struct Evidence *evidence) {
  const struct Exercise *exercise = evidence->answer->exercise;
  return format(
      "%s %s %s %zu\n%s", exercise->name, digest_name(grading_key(exercise)),
      exercise->lesson->checks_read_mode ? dialect_name(evidence->mode)
                                         : "both",
      strlen(evidence->summary), evidence->summary);
}

static const char *cache_path(const char *header) {
  return tools_path(
      format("work/rulings/%s", digest_name(digest_text(0, header))));
}

static Rulings load_rulings(const struct Evidence *evidence) {
  const char *header = cache_header(evidence);
  const char *saved = read_text(cache_path(header));
  return rulings_on(
      evidence->answer->exercise,
      rulings_parse(starts_with(saved, header) ? saved + strlen(header) : ""));
}

static void save_rulings(const struct Evidence *evidence, Rulings rulings) {
  Strings lines = STRINGS(cache_header(evidence));
  EACH(ruling, rulings) {
    strings_extend(&lines, ruling->tap);
  }
  write_text(cache_path(lines.items[0]), join(lines, "\n"));
}

Rulings *judge(Cases cases) {
  Rulings *rulings = allocate(cases.count * sizeof *rulings);
  Strings exercises = {0};
  Strings check_files = {0};
  for (size_t i = 0; i < cases.count; i++) {
    const struct Exercise *exercise = cases.items[i].answer->exercise;
    rulings[i] = load_rulings(&cases.items[i]);
    if (are_whole(rulings[i]))
      continue;
    APPEND(exercises, exercise->name);
    EACH(file, exercise->lesson->check_files) {
      if (!strings_have(check_files, *file))
        APPEND(check_files, *file);
    }
  }
  Rulings fresh = rulings_parse(
      exercises.count ? run_bats(cases.items, check_files, exercises) : "");
  for (size_t i = 0; i < cases.count; i++) {
    const struct Exercise *exercise = cases.items[i].answer->exercise;
    if (are_whole(rulings[i]))
      continue;
    rulings[i] = rulings_on(exercise, fresh);
    if (are_whole(rulings[i]) && !exercise->lesson->checks_read_files)
      save_rulings(&cases.items[i], rulings[i]);
  }
  return rulings;
}
