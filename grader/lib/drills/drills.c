// Generates a lesson's three drills from a seed, and writes their skeletons,
// checks, hints and solutions as a lesson's files.

#include "drills/drills.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/translate.h"
#include "drills/drill.h"
#include "grading/handed_out.h"
#include "grading/programs.h"

#include <string.h>

enum { KINDS = 3, LAST_LESSON_IN_C = 9 };

static const struct Generator {
  const char *name, *extension;
  struct Drill (*make)(int lesson, struct Dice *dice);
} in_c[KINDS] = {{"a_predict", ".c", predict_drill},
                 {"b_lower", ".c", lower_drill},
                 {"c_hunt", ".c", hunt_drill}},
  in_objective_c[KINDS] = {{"a_predict", ".m", screen_predict_drill},
                           {"b_build", ".m", screen_build_drill},
                           {"c_hunt", ".m", screen_hunt_drill}};

bool has_drills(int lesson) {
  return (lesson >= FIRST_DRILL_LESSON && lesson <= LAST_LESSON_IN_C) ||
         lesson == LESSON_OF_SELF || lesson == LESSON_OF_TIMERS;
}

int drill_lesson_named(const char *typed) {
  unsigned long number = 0;
  if (!parse_number(typed, &number) || number > LAST_DRILL_LESSON ||
      !has_drills((int)number))
    die(_("There are drills for lessons 2 to 9, 13 and 14, and not for `%s`."),
        printable(typed));
  return (int)number;
}

const char *drill_variant(const char *text) {
  Strings parts =
      match(text, format("// Variant: ([0-9a-f]{%d})", VARIANT_DIGITS));
  return parts.count ? parts.items[1] : NULL;
}

static const char *file_of(struct Drill drill, const char *code) {
  uint64_t variant = digest_text(digest_text(0, drill.task), drill.skeleton);
  return format("%s//\n// Variant: %s\n\n%s", prefixed("// ", drill.task),
                digest_name(variant), code);
}

static const char *hints_of(struct Drill drill, const char *file_name) {
  const char *text = format("\n## %s\n", file_name);
  for (size_t i = 0; i < drill.hints.count; i++) {
    const char *hint = drill.hints.items[i];
    text = format("%s\n### Hint %zu\n\n%s", text, i + 1,
                  contains(hint, "\n") ? format("%s\n", trim(hint))
                                       : paragraph("", "", hint));
  }
  return text;
}

static void write_drill(struct Drill drill, const char *root, const char *set,
                        const char *name, const char *extension) {
  const char *folder = format("%s/grader/lessons/%s/%s", root, set, name);
  write_text(format("%s/exercise.conf", folder), drill.settings);
  const char *skeleton =
      format("%s/grader/skeletons/%s/%s%s", root, set, name, extension);
  write_text(skeleton, file_of(drill, drill.skeleton));
  if (drill.composed)
    write_text(composed_path(skeleton), json_compact(drill.composed));
  if (!drill.solution)
    return;
  write_text(format("%s/driver%s", folder, extension), drill.driver);
  write_text(format("%s/twin%s", folder, extension), drill.twin);
  write_text(format("%s/solutions/%s/%s%s", root, set, name, extension),
             file_of(drill, drill.solution));
}

struct Lesson *drills_generate(int lesson, uint64_t seed, const char *label,
                               const char *root) {
  const char *set =
      format("%02d-drills%s%s", lesson, label ? "-" : "", label ? label : "");
  const char *checks = "#!/usr/bin/env bats\nsource \"$CHECKS\"\n";
  const char *hints = format("# Hints for the drills of lesson %d\n", lesson);
  Json *composed_hints = json_object();
  const struct Generator *kinds =
      lesson <= LAST_LESSON_IN_C ? in_c : in_objective_c;
  for (int kind = 0; kind < KINDS; kind++) {
    // Dice of its own, so that one kind's rolls do not move another's.
    struct Dice dice = {seed ^ (uint64_t)(lesson * KINDS + kind) << 56};
    struct Drill drill = kinds[kind].make(lesson, &dice);
    JsonList records =
        drill.composed_hints ? drill.composed_hints->children : (JsonList){0};
    EACH(record, records) {
      json_set(composed_hints, (*record)->key, *record);
    }
    const char *name = format("d%d%s%s%s", lesson, kinds[kind].name,
                              label ? "_" : "", label ? label : "");
    write_drill(drill, root, set, name, kinds[kind].extension);
    checks = format("%s\n%s", checks, replace_all(drill.checks, "$e", name));
    hints =
        format("%s%s", hints,
               hints_of(drill, format("%s%s", name, kinds[kind].extension)));
  }
  write_text(format("%s/grader/lessons/%s/checks.bats", root, set), checks);
  write_text(format("%s/lessons/%s/hints.md", root, set), hints);
  write_text(format("%s/lessons/%s/" COMPOSED_HINTS, root, set),
             json_compact(composed_hints));
  struct Lesson *drills = lesson_load(absolute_path(root), set);
  drills->is_drill_set = true;
  return drills;
}

const char *translate_drill_hint(const struct Lesson *drills,
                                 const char *hint) {
  struct Map composed = composed_translations(
      format("%s/lessons/%s/" COMPOSED_HINTS, drills->root, drills->name));
  // As comments, its prose and its code are told apart as a task's are.
  Strings lines =
      lines_of(translate_comments(prefixed("// ", hint), &composed));
  EACH(line, lines) {
    *line = starts_with(*line, "// ") ? *line + strlen("// ") : "";
  }
  return join(lines, "\n");
}

int drills_lay_out(const struct Lesson *drills) {
  int written = 0;
  EACH(exercise, drills->exercises) {
    const char *path = answer_path(exercise, drills->drill_folder);
    if (path_exists(path))
      continue;
    write_text(path, handed_out_text(exercise->skeleton));
    written++;
  }
  return written;
}

void drills_solve(const struct Lesson *drills) {
  const struct Exercise *prediction = drills->exercises.items;
  if (is_folder(solutions_folder(drills)))
    write_text(solution_path(prediction), solved_prediction(prediction, NULL));
}
