// Starts the traced program under ptrace, and runs its threads one at a time
// until one of them stops (see tracee.h).
//
// A thread is always resumed so as to stop at each system call. One that waits
// in the kernel therefore stops again when it wakes, until its turn comes.

#include "pictures/tracee.h"

#include "base/files.h"
#include "base/process.h"
#include "base/translate.h"
#include "runner/program.h"
#include "runner/watchdog.h"

#include <elf.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LARGEST_OUTPUT = 1 << 20, NAPS_BETWEEN_CHECKS = 500 };
enum { STOPS_IN_A_TURN = 500, SYSTEM_CALL_STOP = SIGTRAP | 0x80 };

struct Thread {
  pid_t id;
  enum { RUNNING, STOPPED, ENDED } state;
  Address breakpoint; // the one that it is stopped at
  long signal;        // to be passed on to it
};

static struct Tracee {
  LIST_OF(struct Thread) threads;
  size_t current;
  int stops_this_turn;
  pid_t offspring;
  clock_t deadline; // in our own processor time
  long naps_left;   // of a millisecond each
  sigset_t child_changed;
} tracee;

static int next_status(pid_t thread) {
  int status = 0;
  waitpid(thread, &status, __WALL);
  return status;
}

void tracee_start(Strings argv, const int files[STREAM_COUNT], int seconds,
                  int memory_mb) {
  pid_t process = start_command(&(struct Command){
      .argv = argv,
      .environment = translated_marks(),
      .files = {0, files[STREAM_OUT], files[STREAM_ERR], files[STREAM_FACTS]},
      .is_traced = true,
      .cpu_seconds = seconds,
      .memory = (size_t)memory_mb << 20,
      .file_size = LARGEST_OUTPUT});
  long options = PTRACE_O_EXITKILL | PTRACE_O_TRACEEXIT | PTRACE_O_TRACECLONE |
                 PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC |
                 PTRACE_O_TRACESYSGOOD;
  int status = next_status(process);
  if (!WIFSTOPPED(status) ||
      ptrace(PTRACE_SETOPTIONS, process, NULL, options) != 0)
    die(_("Pictures need ptrace, which this system does not allow. A container "
          "must be built for this processor, and not emulated."));
  tracee = (struct Tracee){.deadline = clock() + seconds * CLOCKS_PER_SEC,
                           .naps_left = seconds * 1000L};
  APPEND(tracee.threads, (struct Thread){.id = process, .state = STOPPED});
  sigemptyset(&tracee.child_changed);
  sigaddset(&tracee.child_changed, SIGCHLD);
  sigprocmask(SIG_BLOCK, &tracee.child_changed, NULL);
  memory_open(process);
}

// After a breakpoint, winds pc back to the instruction that it replaced.
static struct Registers read_registers(struct Thread *thread, bool trapped) {
  struct user_regs_struct native = {0};
  struct iovec place = {&native, sizeof native};
  ptrace(PTRACE_GETREGSET, thread->id, (long)NT_PRSTATUS, &place);
  if (trapped && is_breakpoint(native.NATIVE_PC - TRAP_ADVANCE)) {
    native.NATIVE_PC -= TRAP_ADVANCE;
    thread->breakpoint = native.NATIVE_PC;
    ptrace(PTRACE_SETREGSET, thread->id, (long)NT_PRSTATUS, &place);
  }
  return registers_from(native);
}

static void resume(struct Thread *thread) {
  if (thread->breakpoint) {
    arm_breakpoint(thread->breakpoint, false);
    ptrace(PTRACE_SINGLESTEP, thread->id, NULL, NULL);
    int status = next_status(thread->id);
    thread->signal = WSTOPSIG(status) == SIGTRAP ? 0 : WSTOPSIG(status);
    arm_breakpoint(thread->breakpoint, true);
  }
  ptrace(PTRACE_SYSCALL, thread->id, NULL, thread->signal);
  *thread = (struct Thread){.id = thread->id, .state = RUNNING};
}

static bool is_asleep(pid_t thread) {
  char line[256] = "";
  int file = open(format("/proc/%d/stat", thread), O_RDONLY | O_CLOEXEC);
  bool has_line = read(file, line, sizeof line - 1) > 0;
  close(file);
  return has_line && starts_with(strrchr(line, ')'), ") S");
}

static bool got_sigchld(void) {
  struct timespec millisecond = {.tv_nsec = 1000000};
  return sigtimedwait(&tracee.child_changed, NULL, &millisecond) > 0;
}

static void end_turn(void) {
  tracee.current = (tracee.current + 1) % tracee.threads.count;
  tracee.stops_this_turn = 0;
}

// Whether a thread's stop is one for the recorder to hear of.
static bool interpret(struct Thread *thread, int status, struct Stop *stop) {
  int event = status >> 16;
  int signal = WSTOPSIG(status);
  *stop = (struct Stop){
      .thread = tracee.current,
      .registers = read_registers(thread, signal == SIGTRAP && !event)};
  if (!event) {
    // A signal is passed on. If it is fatal, the exit that follows says so.
    if (!thread->breakpoint && signal != SYSTEM_CALL_STOP && signal != SIGSTOP)
      thread->signal = signal;
    return thread->breakpoint;
  }
  unsigned long message = 0;
  ptrace(PTRACE_GETEVENTMSG, thread->id, NULL, &message);
  int detail = (int)message;
  if (event == PTRACE_EVENT_CLONE) {
    APPEND(tracee.threads, (struct Thread){.id = detail, .state = RUNNING});
    return false;
  }
  if (event == PTRACE_EVENT_EXIT) {
    stop->reason = WIFSIGNALED(detail) ? STOP_CRASH : STOP_EXIT;
    stop->code = WIFSIGNALED(detail) ? WTERMSIG(detail) : WEXITSTATUS(detail);
    if (stop->reason == STOP_CRASH && stop->code == SIGXCPU)
      stop->reason = STOP_TIMEOUT;
    return stop->reason != STOP_EXIT || tracee.current == 0;
  }
  stop->reason = STOP_OFFSPRING;
  tracee.offspring = event == PTRACE_EVENT_EXEC ? 0 : detail;
  return true;
}

struct Stop tracee_continue(void) {
  struct Stop stop = {0};
  forget_memory();
  while (clock() < tracee.deadline && tracee.naps_left > 0) {
    if (tracee.stops_this_turn == STOPS_IN_A_TURN)
      end_turn();
    struct Thread *thread = &tracee.threads.items[tracee.current];
    int status = 0;
    if (tracee.threads.items[0].state == ENDED)
      die(_("The program was killed before it could be drawn."));
    if (waitpid(thread->id, &status, __WALL | WNOHANG) > 0) {
      thread->state = WIFSTOPPED(status) ? STOPPED : ENDED;
      tracee.stops_this_turn++;
      if (thread->state == STOPPED && interpret(thread, status, &stop))
        return stop;
    } else if (thread->state == STOPPED) {
      resume(thread);
    } else if (thread->state == ENDED ||
               (!got_sigchld() && is_asleep(thread->id))) {
      tracee.naps_left -= thread->state != ENDED;
      if (tracee.naps_left % NAPS_BETWEEN_CHECKS == 0 &&
          is_deadlocked(tracee.threads.items[0].id))
        return (struct Stop){.reason = STOP_DEADLOCK};
      end_turn();
    }
  }
  return (struct Stop){.reason = STOP_TIMEOUT};
}

// A thread that has been killed may still stop on its way out.
static void reap(pid_t thread) {
  int status = 0;
  do
    ptrace(PTRACE_CONT, thread, NULL, NULL);
  while (waitpid(thread, &status, __WALL) > 0 && WIFSTOPPED(status));
}

void tracee_end(void) {
  memory_close();
  kill(tracee.threads.items[0].id, SIGKILL);
  if (tracee.offspring) {
    kill(tracee.offspring, SIGKILL);
    reap(tracee.offspring);
  }
  // Any thread, for one may have been born unseen. The main one ends last.
  pid_t process = tracee.threads.items[0].id;
  Strings threads = list_folder(format("/proc/%d/task", process));
  EACH(name, threads) {
    unsigned long id = 0;
    if (parse_number(*name, &id) && (pid_t)id != process)
      reap((pid_t)id);
  }
  reap(process);
  sigprocmask(SIG_UNBLOCK, &tracee.child_changed, NULL);
}
