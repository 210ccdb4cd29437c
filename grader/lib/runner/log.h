// valgrind's log, which also carries the runtime's ledger, as typed lists.

#ifndef LOG_H
#define LOG_H

#include "runner/line_map.h"

#include "../../../runtime/src/ledger.h"

// The helpers that clang writes for a user's blocks are not the user's code.
enum Origin { ORIGIN_OTHER, ORIGIN_USER, ORIGIN_RUNTIME };

struct Frame {
  uint64_t code; // its address
  const char *function;
  enum Origin origin;
  int line; // 0 if there is no source. A user's is numbered as in line_map.h
  const struct UserFile *file; // if it is the user's
};
typedef LIST_OF(struct Frame) Backtrace;

struct Entry {
  size_t number; // its place in the ledger, from 1
  struct ledger_entry said;
  Backtrace backtrace;
  bool shares_backtrace; // with an earlier entry, which owns it
};
typedef LIST_OF(const struct Entry *) Entries;

enum ErrorKind {
  ERROR_OTHER,
  ERROR_READ,
  ERROR_WRITE,
  ERROR_JUMP,
  ERROR_FREE,
  ERROR_UNSET, // a value that was never set decided something
};

struct MemoryError {
  enum ErrorKind kind;
  const char *headline;
  Backtrace backtrace;
  size_t entries_before; // how much of the ledger had been written

  bool has_address;
  uint64_t address;
  bool is_by_allocation; // the address is in or beside one
  bool was_freed;
  Backtrace history; // where that was freed or, failing that, allocated
};

struct Leak {
  const char *summary; // "8 bytes in 1 blocks are definitely lost"
  bool is_lost;        // no variable leads to it
  bool is_indirect;    // another leak does
  Backtrace backtrace;
};

struct Log {
  Entries ledger;
  LIST_OF(struct MemoryError) errors;
  LIST_OF(struct Leak) leaks; // the smallest first
  const char *text;           // as valgrind alone would have written it

  bool complete;    // valgrind lived to write its summary
  long error_count; // distinct errors and leaks, by that summary
  int signal;       // that ended the program, or 0
  Backtrace at_signal;
  bool stack_overflowed;
  bool bad_permissions; // the fatal access was to memory that forbids it
  bool out_of_memory;
  bool had_threads; // not known of an interactive program without guards
};

// A log is read as it is written, so that its text is never kept whole.
// log_read takes what one read() gives, and returns false at the end.
struct LogReader *log_begin(UserFiles users_files);
bool log_read(struct LogReader *reader, int descriptor);
struct Log log_end(struct LogReader *reader);

// The ledger is nearly all of a log's size. Its other parts stay good.
void log_free_ledger(struct Log *log);

struct Frame frame_at(const char *function, const char *file, int line,
                      UserFiles users_files);

// Block_object.h puts this in front of the symbols of its three functions.
#define OBJECT_SYMBOL_PREFIX "_Blocks_"

// A symbol without that prefix, which is how all other code here names it.
const char *name_of_symbol(const char *symbol);

// "-[Person setAge:]" for that method's symbol; any other name as it is.
const char *method_as_written(const char *function);

// The line of the nth frame, from 0, that is the user's; 0 if there is none.
int users_line(Backtrace backtrace, int nth);
const struct Frame *users_frame(Backtrace backtrace, int nth); // or NULL

bool passes_through(Backtrace backtrace, const char *function);

// Whether its nth frame, from the innermost, is the runtime's.
bool is_in_runtime(Backtrace backtrace, size_t nth);

#endif
