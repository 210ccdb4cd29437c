// Starts other programs under limits, and collects what they write.

#include "base/process.h"

#include "base/translate.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// valgrind does not start when the limit on open files is huge.
enum { OPEN_FILE_LIMIT = 1024 };
enum { TOOL_SECONDS = 60, FD_PRODUCT = 3 };

pid_t fork_child(void) {
  fflush(NULL);
  pid_t parent = getpid();
  pid_t child = fork();
  if (child < 0)
    die(_("Cannot start a process: %s."), last_error());
  if (child == 0 && (prctl(PR_SET_PDEATHSIG, SIGKILL) || getppid() != parent))
    _exit(EXIT_TROUBLE);
  return child;
}

static void lower_limit(int resource, rlim_t soft, rlim_t hard) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) == 0 && hard <= limit.rlim_max)
    setrlimit(resource, &(struct rlimit){soft, hard});
}

static void apply_limits(const struct Command *command) {
  lower_limit(RLIMIT_CORE, 0, 0);
  lower_limit(RLIMIT_NOFILE, OPEN_FILE_LIMIT, OPEN_FILE_LIMIT);
  rlim_t cpu = (rlim_t)command->cpu_seconds;
  if (cpu)
    lower_limit(RLIMIT_CPU, cpu, cpu + 2);
  if (command->memory)
    lower_limit(RLIMIT_AS, command->memory, command->memory);
  if (command->file_size)
    lower_limit(RLIMIT_FSIZE, command->file_size, command->file_size);
}

static void arrange_files(const struct Command *command) {
  // Out of the way first, for one's source may be another's destination.
  int sources[MOST_FILES];
  for (int n = 0; n < MOST_FILES; n++) {
    int source = command->files[n] > STDERR_FILENO ? command->files[n] : -1;
    if (source < 0 && n <= STDERR_FILENO && !command->shares_terminal)
      source = open("/dev/null", O_RDWR | O_CLOEXEC);
    sources[n] = source < 0 ? -1 : fcntl(source, F_DUPFD_CLOEXEC, MOST_FILES);
  }
  for (int n = 0; n < MOST_FILES; n++)
    if (sources[n] >= 0)
      dup2(sources[n], n);
    else if (n > STDERR_FILENO)
      close(n);
  closefrom(MOST_FILES);
}

pid_t start_command(const struct Command *command) {
  const char *name = command->argv.items[0];
  const char *program = find_program(name);
  if (!program)
    die(_("%s is not installed. Put `setup` before your goal, as in "
          "`make setup lesson-1`, or see `make doctor`."),
        name);
  pid_t child = fork_child();
  if (child > 0)
    return child;

  arrange_files(command);
  apply_limits(command);
  signal(SIGPIPE, SIG_DFL);
  if (command->fixed_addresses)
    personality(ADDR_NO_RANDOMIZE);
  EACH(setting, command->environment) {
    if (contains(*setting, "="))
      putenv((char *)*setting);
    else
      unsetenv(*setting);
  }
  if ((!command->folder || chdir(command->folder) == 0) &&
      (!command->is_traced || ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0))
    execv(program, (char *const *)command->argv.items);
  perror(name);
  _exit(127);
}

static double seconds_of(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

struct Termination wait_for(pid_t process) {
  int status = 0;
  struct rusage usage;
  while (wait4(process, &status, 0, &usage) < 0)
    if (errno != EINTR)
      die(_("Lost a child process: %s."), last_error());
  return (struct Termination){
      .status = WIFEXITED(status) ? WEXITSTATUS(status) : NO_STATUS,
      .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
      .cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime)};
}

// Whether the process ended in time. It is left for wait_for to collect. Short
// waits are counted, and no clock is read, so being suspended uses up no time.
static bool ends_in_time(pid_t process, const struct Command *command) {
  sigset_t child_ended;
  sigset_t before;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, &before);
  siginfo_t info = {0};
  for (int waits = 0;
       !waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) &&
       !info.si_pid && (!command->seconds || waits < 10 * command->seconds) &&
       !(command->watch && command->watch(process, command->watch_state));
       waits++)
    sigtimedwait(&child_ended, NULL, &(struct timespec){.tv_nsec = 100000000});
  sigprocmask(SIG_SETMASK, &before, NULL);
  return info.si_pid != 0;
}

struct Outcome run_command(struct Command command) {
  int captured = memory_file(NO_BYTES);
  for (int n = STDOUT_FILENO; n <= STDERR_FILENO; n++)
    if (!command.files[n] && !command.shares_terminal)
      command.files[n] = captured;

  pid_t child = start_command(&command);
  if ((command.seconds || command.watch) && !ends_in_time(child, &command))
    kill(child, SIGKILL);
  struct Termination end = wait_for(child);
  // A program that ignores SIGXCPU gets SIGKILL two seconds later.
  bool out_of_time =
      command.cpu_seconds &&
      (end.signal == SIGXCPU ||
       (end.signal == SIGKILL && end.cpu_seconds > command.cpu_seconds));
  struct Outcome outcome = {.status = end.status,
                            .signal = end.signal,
                            .out_of_time = out_of_time,
                            .output = read_descriptor(captured)};
  close(captured);
  return outcome;
}

bool is_outside_signal(int signal) {
  return signal == SIGKILL || signal == SIGTERM || signal == SIGINT ||
         signal == SIGHUP || signal == SIGQUIT;
}

// bubblewrap passes on a tool's signal as the status 128 + signal, which no
// compiler or linker chooses for itself.
static bool was_tool_killed(struct Outcome outcome) {
  return is_outside_signal(outcome.signal) ||
         is_outside_signal(outcome.status - 128);
}

struct Outcome run_tool(struct Command command, struct Bytes input) {
  command.seconds = command.seconds ? command.seconds : TOOL_SECONDS;
  for (int tries = 0; tries < 2; tries++) {
    command.files[STDIN_FILENO] = memory_file(input);
    command.files[FD_PRODUCT] = memory_file(NO_BYTES);
    struct Outcome outcome = run_command(command);
    outcome.product.start =
        read_bytes(format("/proc/self/fd/%d", command.files[FD_PRODUCT]),
                   SIZE_MAX, &outcome.product.length);
    close(command.files[STDIN_FILENO]);
    close(command.files[FD_PRODUCT]);
    if (!was_tool_killed(outcome))
      return outcome;
  }
  die(_("This command stalled or was killed, twice:\n%s"),
      shorten(join(command.argv, " "), 300));
}

struct Outcome must_run(struct Command command, struct Bytes input) {
  struct Outcome outcome = run_tool(command, input);
  if (outcome.status != 0)
    die(_("%s failed:\n%s"), command.argv.items[0],
        shorten(outcome.output, 2000));
  return outcome;
}

void make_pipe(int ends[2]) {
  if (pipe2(ends, O_CLOEXEC) != 0)
    die(_("Cannot make a pipe: %s."), last_error());
}

int memory_file(struct Bytes contents) {
  int fd = memfd_create("file", MFD_CLOEXEC);
  if (fd < 0 || pwrite(fd, contents.start, contents.length, 0) !=
                    (ssize_t)contents.length)
    die(_("Cannot write to memory: %s."), last_error());
  return fd;
}

char *read_descriptor(int fd) {
  char *text = read_text(format("/proc/self/fd/%d", fd));
  if (!text)
    die(_("Cannot read a program's output: %s."), last_error());
  return text;
}

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
