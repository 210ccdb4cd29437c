// make next and make watch.
//
// Watching reads the files several times a second, and does not wait for file
// events: those never arrive from a Windows drive or through a container mount.

#include "workbook/commands.h"

#include "base/digest.h"
#include "render/render.h"
#include "workbook/progress.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 200 };

// A round exits with one of these; to the second it adds a lesson's number.
enum { ROUND_FINISHED = 0, ROUND_STOPPED_AT = 10 };

// Grades `lesson` and, for as long as they pass, the unfinished ones after it.
// Returns the one that does not; NULL if none is left.
static struct Lesson *advance(struct Lesson *lesson) {
  for (; lesson; lesson = first_unfinished(typed_lessons())) {
    struct Result result = grade_mine(lesson);
    struct Tally tally = result_tally(&result);
    if (tally.passed < tally.checks) {
      show_result(&result);
      return lesson;
    }
    printf("%s\n\n", paint(stdout, GREEN,
                           format(lesson->drill_folder
                                      ? _("✓ The drills of lesson %d pass.")
                                      : _("✓ Lesson %d passes."),
                                  lesson->number)));
  }
  puts(typed_homework()
           ? _("Every drill passes. For the zip to hand in: make submission")
       : setting("DIR")
           ? _("Every drill passes. make drill-N with another SEED makes new "
               "ones.")
           : _("Every exercise passes. You have finished the workbook."));
  return NULL;
}

int command_next(const char *unused) {
  (void)unused;
  advance(first_unfinished(typed_lessons()));
  return EXIT_SUCCESS;
}

struct Watched {
  struct Lesson *lesson;
  const char *path;
  uint64_t digest;
};
typedef LIST_OF(struct Watched) WatchList;

// The lesson of a file that has changed since the last look, or NULL.
static struct Lesson *look(WatchList files) {
  struct Lesson *changed = NULL;
  EACH(file, files) {
    uint64_t digest = digest_file(0, file->path);
    if (digest != file->digest && !changed)
      changed = file->lesson;
    file->digest = digest;
  }
  return changed;
}

// In a child, so that a day of watching takes no more memory than a minute.
static struct Lesson *grade_round(struct Lesson *lesson) {
  pid_t child = fork_child();
  if (child == 0) {
    if (isatty(STDOUT_FILENO) && !same(getenv("TERM"), "dumb"))
      fputs("\033[H\033[2J", stdout);
    lesson = advance(lesson);
    exit(lesson ? ROUND_STOPPED_AT + lesson->number : ROUND_FINISHED);
  }
  int status = wait_for(child).status;
  if (status == ROUND_FINISHED)
    exit(EXIT_SUCCESS);
  Lessons lessons = typed_lessons();
  EACH(candidate, lessons) {
    if (status == ROUND_STOPPED_AT + (*candidate)->number)
      return *candidate;
  }
  exit(EXIT_TROUBLE);
}

static void prompt(void) {
  printf("\n%s\n",
         paint(stdout, DIM,
               _("Watching. Save to grade again, or type h (hint) or q "
                 "(quit) and Enter.")));
  fflush(stdout);
}

// Waits one interval, obeying whatever is typed meanwhile.
static void listen_briefly(struct pollfd *keyboard,
                           const struct Lesson *lesson) {
  char typed[256] = "";
  if (poll(keyboard, 1, POLL_MILLISECONDS) <= 0)
    return;
  if (read(keyboard->fd, typed, sizeof typed - 1) <= 0)
    keyboard->fd = -1;
  if (*typed == 'q')
    exit(EXIT_SUCCESS);
  if (*typed != 'h')
    return;
  pid_t child = fork_child();
  if (child == 0)
    exit(command_hint(format("%d", lesson->number)));
  wait_for(child);
  prompt();
}

int command_watch(const char *unused) {
  (void)unused;
  Lessons lessons = typed_lessons();
  WatchList files = {0};
  EACH(lesson, lessons) {
    EACH(exercise, (*lesson)->exercises) {
      APPEND(files,
             (struct Watched){*lesson,
                              answer_path(exercise, own_answers(*lesson)), 0});
    }
  }
  look(files);

  // Reading a terminal from the background would suspend us.
  bool is_background =
      isatty(STDIN_FILENO) && tcgetpgrp(STDIN_FILENO) != getpgrp();
  struct pollfd keyboard = {is_background ? -1 : STDIN_FILENO, POLLIN, 0};
  struct Lesson *changed = current_lesson(lessons);
  for (;;) {
    struct Lesson *current = grade_round(changed);
    prompt();
    while (!(changed = look(files)))
      listen_briefly(&keyboard, current);
    // An editor may save in several steps.
    do
      poll(NULL, 0, POLL_MILLISECONDS / 4);
    while (look(files));
  }
}
