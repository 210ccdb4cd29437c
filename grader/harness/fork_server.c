// The fork server runs programs, each in a child process of its own.
//
// Starting valgrind takes ten times as long as forking inside it. So valgrind
// starts once, on this program, and each answer is a shared object that a new
// child loads. Every child gets its own errors and its own leak check. The
// server keeps no allocation, so that those are the child's alone.

#include "fork_server.h"

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <valgrind/valgrind.h>

// How far the child got. It says so in memory that it shares with the server,
// because an answer may exit with any status.
static volatile enum Stage { STARTED, NOT_LOADED, RETURNED } * stage;

// A program is judged by its processor time, and by how many ticks of a tenth
// of a second find it asleep. So a busy or suspended machine fails nobody.
enum {
  TICKS_ASLEEP_IN_A_ROW = 30,
  TICKS_ASLEEP_IN_ALL = 600,
  TICKS_IN_ALL = 1500,
  TICKS_TO_REPORT = 30,
};
static const double NEXT_TO_NO_SECONDS = 0.02;

static _Noreturn void run_module(struct ServerRequest *request,
                                 const sigset_t *blocked) {
  sigprocmask(SIG_UNBLOCK, blocked, NULL);
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){OUTPUT_LIMIT, OUTPUT_LIMIT});
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  close(FD_REPLIES);
  close(FD_LOG); // valgrind has made its own copy

  void *module = dlopen(request->module, RTLD_NOW);
  int (*entry)(int, char **) = module ? dlsym(module, "main") : NULL;
  if (!entry) {
    fprintf(stderr, "%s\n", dlerror());
    *stage = NOT_LOADED;
    _exit(EXIT_FAILURE);
  }
  entry(2, (char *[]){request->module, request->argument, NULL});
  *stage = RETURNED;
  exit(EXIT_SUCCESS);
}

static struct ServerReply reply_for(int status) {
  if (WIFSIGNALED(status))
    return (struct ServerReply){WTERMSIG(status) == SIGXFSZ ? ENDING_FLOODED
                                                            : ENDING_CRASHED,
                                WTERMSIG(status)};
  int code = WEXITSTATUS(status);
  if (*stage == NOT_LOADED)
    return (struct ServerReply){ENDING_UNLOADED, 0};
  return (struct ServerReply){
      *stage == RETURNED && !code ? ENDING_FINISHED : ENDING_EXITED, code};
}

// What follows the first `mark` in /proc/ID/NAME; valid until the next call.
static const char *read_proc(long id, const char *name, char mark) {
  static char text[128];
  snprintf(text, sizeof text, "/proc/%ld/%s", id, name);
  int file = open(text, O_RDONLY);
  memset(text, 0, sizeof text);
  bool has_text = read(file, text, sizeof text - 1) > 0;
  close(file);
  return has_text && strchr(text, mark) ? strchr(text, mark) + 1 : "";
}

// A thread that is stopped, or waits for a disk or a processor, is not asleep.
static bool is_asleep(pid_t process) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/task", (int)process);
  DIR *threads = opendir(path);
  bool asleep = threads;
  for (struct dirent *thread; asleep && (thread = readdir(threads));) {
    long id = strtol(thread->d_name, NULL, 10);
    asleep = !id || strspn(read_proc(id, "stat", ')'), " SZ") > 1;
  }
  if (threads)
    closedir(threads);
  return asleep;
}

struct Watch {
  pid_t child;
  int ticks, asleep_in_a_row, asleep_in_all;
  double seconds_when_active;
};

// Why the child must be stopped now; ENDING_NOT_RUN if it need not be.
static enum Ending tick(struct Watch *watch, int cpu_seconds) {
  clockid_t clock = 0;
  struct timespec used = {0};
  if (clock_getcpuclockid(watch->child, &clock) == 0)
    clock_gettime(clock, &used);
  double seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
  if (seconds - watch->seconds_when_active > NEXT_TO_NO_SECONDS) {
    watch->seconds_when_active = seconds;
    watch->asleep_in_a_row = 0;
  } else if (is_asleep(watch->child)) {
    watch->asleep_in_a_row++;
    watch->asleep_in_all++;
  }
  // The sanitizer can have no limit on its addresses, so memory is watched.
  long pages = strtol(read_proc(watch->child, "statm", ' '), NULL, 10);
  if (pages * getpagesize() > MEMORY_LIMIT)
    return ENDING_OUT_OF_MEMORY;
  if (seconds > cpu_seconds)
    return ENDING_LOOPED;
  if (watch->asleep_in_a_row > TICKS_ASLEEP_IN_A_ROW ||
      watch->asleep_in_all > TICKS_ASLEEP_IN_ALL)
    return ENDING_STUCK;
  return ++watch->ticks > TICKS_IN_ALL ? ENDING_DISTURBED : ENDING_NOT_RUN;
}

static struct ServerReply supervise(pid_t child, int cpu_seconds,
                                    const sigset_t *child_ended) {
  struct Watch watch = {.child = child};
  enum Ending why_stopped = ENDING_NOT_RUN;
  int status = 0;
  for (int ticks_since = 0; waitpid(child, &status, WNOHANG) == 0;) {
    if (sigtimedwait(child_ended, NULL,
                     &(struct timespec){.tv_nsec = 100000000}) > 0)
      continue;
    // On SIGXCPU valgrind says where the program was.
    if (!why_stopped && (why_stopped = tick(&watch, cpu_seconds)))
      kill(child, SIGXCPU);
    if (why_stopped == ENDING_OUT_OF_MEMORY ||
        (why_stopped && ++ticks_since > TICKS_TO_REPORT))
      kill(child, SIGKILL);
  }
  kill(-child, SIGKILL); // whatever it left behind
  return why_stopped ? (struct ServerReply){why_stopped, 0} : reply_for(status);
}

static void *load_library(const char *path) {
  void *library = dlopen(path, RTLD_NOW);
  if (!library) {
    fprintf(stderr, "%s\n", dlerror());
    _exit(EXIT_FAILURE);
  }
  return library;
}

// Returns in both processes, each with one client's descriptors.
static void fork_for_second_client(void) {
  bool is_second = fork() == 0;
  if (is_second)
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int n = 0; n < FDS_PER_CLIENT; n++) {
    if (is_second)
      dup2(FDS_PER_CLIENT + n, n);
    close(FDS_PER_CLIENT + n);
  }
}

int main(int argc, char **argv) {
  // By lines, so that what was printed before a crash is not lost.
  static char stdout_buffer[BUFSIZ];
  setvbuf(stdout, stdout_buffer, _IOLBF, sizeof stdout_buffer);
  bool has_second_client = fcntl(FDS_PER_CLIENT, F_GETFD) >= 0;
  void *library = NULL;
  for (int i = 1; i < argc; i++)
    library = load_library(argv[i]);
  if (library)
    ((void (*)(void))dlsym(library, "warm_up_library"))();
  // Every child would inherit these, as if they were its own.
  if (VALGRIND_COUNT_ERRORS)
    return EXIT_FAILURE;
  if (has_second_client)
    fork_for_second_client();

  stage = mmap(NULL, sizeof *stage, PROT_READ | PROT_WRITE,
               MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (stage == MAP_FAILED)
    return EXIT_FAILURE;

  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, NULL);

  struct ServerReply reply = {ENDING_NOT_RUN, 0};
  static struct ServerRequest request;
  while (write(FD_REPLIES, &reply, sizeof reply) == sizeof reply &&
         read(STDIN_FILENO, &request, sizeof request) == sizeof request) {
    *stage = STARTED;
    pid_t child = fork();
    if (child < 0)
      return EXIT_FAILURE;
    if (child == 0)
      run_module(&request, &child_ended);
    reply = supervise(child, request.cpu_seconds, &child_ended);
  }
  return EXIT_SUCCESS;
}
