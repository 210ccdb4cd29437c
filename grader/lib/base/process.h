// Starting other programs, with limits. None outlives the tool that started it.

#ifndef PROCESS_H
#define PROCESS_H

#include "base/files.h"

#include <sys/types.h>

enum { MOST_FILES = 12 };

struct Command {
  Strings argv;
  Strings environment; // "NAME=value" to set, "NAME" to remove
  const char *folder;  // where it runs; NULL for here
  // files[n], when above 2, becomes its descriptor n. Otherwise 0, 1 and 2 are
  // /dev/null, or ours if `shares_terminal`.
  int files[MOST_FILES];
  bool shares_terminal;
  // clang 14's sanitizers crash at random where addresses are very random.
  bool fixed_addresses;
  bool has_double_threads; // so a sandbox allows it twice as many
  bool is_traced; // by us, with ptrace; it stops before its first instruction
  // Limits; 0 for none.
  int seconds;      // of waiting; only run_command keeps this one
  int cpu_seconds;  // then it gets SIGXCPU
  size_t memory;    // bytes of address space
  size_t file_size; // bytes in any file it writes; then it gets SIGXFSZ
  // run_command calls this ten times a second, and kills it on `true`.
  bool (*watch)(pid_t process, void *state);
  void *watch_state;
};

// How a process ended. A signal is never folded into the status, because a
// program may exit with any number.
enum { NO_STATUS = -1 };
struct Termination {
  int status; // what it exited with, or NO_STATUS if a signal ended it
  int signal; // that signal, or 0
  double cpu_seconds;
};

struct Outcome {
  int status, signal; // as in Termination
  bool out_of_time;   // it was stopped for using up Command.cpu_seconds
  // What it wrote to those of stdout and stderr that were not redirected.
  const char *output;
  struct Bytes product; // what a tool wrote to PRODUCT_PATH
};

// Dies if the program is not installed.
pid_t start_command(const struct Command *command);
struct Termination wait_for(pid_t process);
struct Outcome run_command(struct Command command);

// A tool that is told to write here writes to memory, so that a full disk
// cannot make it fail.
#define PRODUCT_PATH "/proc/self/fd/3"

// Runs a compiler, a linker or the like, with `input` on stdin. Its outcome is
// about that input alone: a tool that stalls or is killed is tried again, and
// then we die.
struct Outcome run_tool(struct Command command, struct Bytes input);

// The same, for a tool that has no right to fail.
struct Outcome must_run(struct Command command, struct Bytes input);

// Whether only something outside a program can have ended it with this signal.
bool is_outside_signal(int signal);

void make_pipe(int ends[2]);

// Like fork, but the child dies with its parent.
pid_t fork_child(void);

// A file in memory, to pass in Command.files.
int memory_file(struct Bytes contents);

// All that is in such a file, as read_text gives it.
char *read_descriptor(int fd);

double seconds_now(void);

#endif
