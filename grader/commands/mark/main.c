// Grades one job in a sandbox (see dispatch.h): mark JOB COURSE-FOLDER
//
// Prints the job's name and its result record, on one line. It fails if the
// grader did, so that parallel can try another machine.

#include "base/files.h"
#include "base/saved_text.h"
#include "base/settings.h"
#include "common/preferences.h"
#include "course/settings/own_drills.h"
#include "grading/answer.h"
#include "grading/grade.h"
#include "runner/sandbox.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int mark(const struct Course *course, const char *job, Settings settings,
                const char *work) {
  struct Request request = sandboxed_request(work, NULL);
  // The twins are there, and an answer's user must not enter.
  const char *root = format("%s/drills", work);
  if (mkdir(root, 0700) != 0)
    die("Cannot make %s.", root);
  const char *key = settings_get(settings, "drills", "none");
  struct Course own =
      course_with_drills(course, same(key, "none") ? NULL : key, root);
  Strings names = words_of(settings_get(settings, "exercises", ""));
  Strings seeds = words_of(settings_get(settings, "seeds", ""));
  if (seeds.count != names.count)
    die("%s needs a seed for each exercise.", job);
  EACH(name, names) {
    APPEND(request.seeds, parse_seed(seeds.items[name - names.items], job));
    APPEND(request.exercises, exercise_find(exercises_in(own.known), *name));
  }
  if (chdir(job) != 0)
    die("Cannot enter %s.", job);
  struct Result result = grade(&request);
  printf("%s %s\n", job, json_compact(result_to_json(&result)));
  return result_tally(&result).errors ? EXIT_TROUBLE : EXIT_SUCCESS;
}

int main(int argc, char **argv) {
  if (argc != 3)
    die("This program is run by make grade.");
  const char *job = argv[1];
  const char *path = format("%s/job.conf", job);
  Settings settings = settings_parse(path, read_saved_or_die(path));
  use_language(settings_get(settings, "language", "en"));
  struct Course course = course_load(is_folder(argv[2]) ? argv[2] : NULL, "all",
                                     settings_get(settings, "encoding", NULL));
  const char *work = sandbox_open(isolation_named(
      settings_get(settings, "isolation", NULL), ANY_ISOLATION));

  // This process only waits, so that it can close the sandbox however the run
  // ends.
  sigset_t endings;
  sigemptyset(&endings);
  int signals[] = {SIGCHLD, SIGHUP, SIGINT, SIGTERM};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaddset(&endings, signals[i]);
  sigprocmask(SIG_BLOCK, &endings, NULL);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  pid_t marker = fork_child();
  if (marker == 0) {
    sigprocmask(SIG_UNBLOCK, &endings, NULL);
    exit(mark(&course, job, settings, work));
  }
  // Being suspended and continued makes the wait return -1.
  int status = 0;
  for (int signal;
       (signal = sigwaitinfo(&endings, NULL)) < 0 || signal == SIGCHLD;)
    if (waitpid(marker, &status, WNOHANG) == marker)
      return status == 0 ? EXIT_SUCCESS : EXIT_TROUBLE;
  return EXIT_TROUBLE;
}
