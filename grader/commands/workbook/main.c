// The program behind the learner's make goals: workbook COMMAND [LESSON].

#include "workbook/commands.h"

#include "common/own_files.h"

static const struct {
  const char *name;
  int (*run)(const char *argument);
  // drill and homework lay out their files first, and then translate them.
  bool translates_first;
} commands[] = {
    {"lesson", command_lesson, true},      {"run", command_run, false},
    {"next", command_next, true},          {"watch", command_watch, true},
    {"progress", command_progress, true},  {"hint", command_hint, true},
    {"solution", command_solution, true},  {"reset", command_reset, true},
    {"import", command_import, true},      {"drill", command_drill, false},
    {"homework", command_homework, false},
};

const char *command_for(const char *goal, int lesson) {
  const char *folder = setting("DIR");
  if (!folder ||
      (same(goal, "drill") && same(folder, usual_drill_folder(lesson))))
    return format("make %s-%d", goal, lesson);
  return format("make %s-%d DIR=%s", goal, lesson, shell_word(folder));
}

int main(int argc, char **argv) {
  for (size_t i = 0; argc > 1 && i < sizeof commands / sizeof *commands; i++) {
    if (!same(argv[1], commands[i].name))
      continue;
    // Only here, so that two watchers in two languages do not wake each other.
    if (commands[i].translates_first)
      translate_own_files();
    return commands[i].run(argv[2]);
  }
  die("%s",
      _("This program is run by make. Type `make` to list the commands."));
}
