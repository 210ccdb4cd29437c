// The program behind the learner's make goals: workbook COMMAND [LESSON].

#include "workbook/commands.h"

static const struct {
  const char *name;
  int (*run)(const char *argument);
} commands[] = {
    {"lesson", command_lesson},     {"run", command_run},
    {"next", command_next},         {"watch", command_watch},
    {"progress", command_progress}, {"hint", command_hint},
    {"solution", command_solution}, {"reset", command_reset},
    {"import", command_import},     {"drill", command_drill},
    {"homework", command_homework},
};

const char *command_for(const char *goal, int lesson) {
  const char *folder = setting("DIR");
  if (!folder ||
      (same(goal, "drill") && same(folder, usual_drill_folder(lesson))))
    return format("make %s-%d", goal, lesson);
  return format("make %s-%d DIR=%s", goal, lesson, shell_word(folder));
}

int main(int argc, char **argv) {
  for (size_t i = 0; argc > 1 && i < sizeof commands / sizeof *commands; i++)
    if (same(argv[1], commands[i].name))
      return commands[i].run(argv[2]);
  die("%s",
      _("This program is run by make. Type `make` to list the commands."));
}
