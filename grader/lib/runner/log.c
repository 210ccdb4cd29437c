// Reads valgrind's log line by line. Only this file knows valgrind's wording.

#include "runner/log.h"

#include "harness/guard.h"
#include "runner/toolchain.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *name_of_symbol(const char *symbol) {
  return starts_with(symbol, OBJECT_SYMBOL_PREFIX)
             ? symbol + strlen(OBJECT_SYMBOL_PREFIX)
             : symbol;
}

struct Frame frame_at(const char *function, const char *file, int line,
                      UserFiles users_files) {
  struct Frame frame = {.function = name_of_symbol(function), .line = line};
  const struct UserFile *own = NULL;
  EACH(known, users_files) {
    own = !own && same(base_name(file), base_name(known->path)) ? known : own;
  }
  if (contains(file, "/runtime/src/") || contains(file, "/runtime/objc/"))
    frame.origin = ORIGIN_RUNTIME;
  else if (line > 0 && own && !starts_with(function, "__copy_helper") &&
           !starts_with(function, "__destroy_helper") &&
           !starts_with(function, "__Block_byref_object_"))
    frame = (struct Frame){.function = frame.function,
                           .origin = ORIGIN_USER,
                           .line = own->lines_before + line,
                           .file = own};
  return frame;
}

// A method's symbol is _i_Class_Category_selector, with _ for each colon.
const char *method_as_written(const char *function) {
  Strings method = match(function, "^_([ic])_([^_]+)_[^_]*_(.*)");
  if (!method.count)
    return function;
  const char *selector = method.items[3];
  return format(
      "%c[%s %s]", *method.items[1] == 'i' ? '-' : '+', method.items[2],
      ends_with(selector, "_") ? replace_all(selector, "_", ":") : selector);
}

const struct Frame *users_frame(Backtrace backtrace, int nth) {
  EACH(frame, backtrace) {
    if (frame->origin == ORIGIN_USER && nth-- == 0)
      return frame;
  }
  return NULL;
}

int users_line(Backtrace backtrace, int nth) {
  const struct Frame *frame = users_frame(backtrace, nth);
  return frame ? frame->line : 0;
}

bool passes_through(Backtrace backtrace, const char *function) {
  EACH(frame, backtrace) {
    if (same(frame->function, function))
      return true;
  }
  return false;
}

bool is_in_runtime(Backtrace backtrace, size_t nth) {
  return nth < backtrace.count && backtrace.items[nth].origin == ORIGIN_RUNTIME;
}

enum { LONGEST_LINE = 1 << 14 };

struct LogReader {
  struct Log log;
  UserFiles users_files;
  const char *headline;      // begins something, if a backtrace follows it
  struct MemoryError *error; // the one being read, if any
  struct Entry *entry;       // likewise
  Backtrace *backtrace;      // where frames go, if anywhere
  void *frames;              // a tree of those that have been described
  struct Buffer *kept;       // what is not the ledger's
  char line[LONGEST_LINE];   // the one that is arriving
  size_t length, total;
  Backtrace slots[LEDGER_SLOTS];
};

static int by_address(const void *left, const void *right) {
  uint64_t a = ((const struct Frame *)left)->code;
  uint64_t b = ((const struct Frame *)right)->code;
  return (a > b) - (a < b);
}

static const struct Frame *known_frame(struct LogReader *reader,
                                       uint64_t code) {
  struct Frame **found =
      tfind(&(struct Frame){.code = code}, &reader->frames, by_address);
  return found ? *found : NULL;
}

// "at 0x4011F6: main (/home/ada/x.c:14)", or "… (in /lib/libc.so.6)".
static const struct Frame *parse_frame(struct LogReader *reader,
                                       const char *line) {
  char *rest = NULL;
  uint64_t code = strtoull(line + strlen("at "), &rest, 16);
  const struct Frame *known = known_frame(reader, code);
  if (known)
    return known;
  rest += strspn(rest, ": ");
  const char *place =
      contains(rest, " (") ? strstr(rest, " (") : rest + strlen(rest);
  const char *colon = starts_with(place, " (in /") ? NULL : strrchr(place, ':');
  struct Frame *frame = allocate(sizeof *frame);
  *frame = frame_at(
      substring(rest, (size_t)(place - rest)),
      colon ? substring(place + 2, (size_t)(colon - place - 2)) : "",
      colon ? (int)strtol(colon + 1, NULL, 10) : 0, reader->users_files);
  frame->code = code;
  tsearch(frame, &reader->frames, by_address);
  return frame;
}

// "SLOT,CALLER…", or the slot alone for the callers that it last had.
static void read_callers(struct LogReader *reader, struct Entry *entry,
                         char *text) {
  Backtrace *slot = &reader->slots[strtoul(text, &text, 16) % LEDGER_SLOTS];
  entry->shares_backtrace = *text != ',';
  if (!entry->shares_backtrace)
    *slot = (Backtrace){0};
  // valgrind describes nothing beyond main.
  for (const struct Frame *frame;
       *text == ',' &&
       (frame = known_frame(reader, strtoull(text + 1, &text, 16)));)
    APPEND(*slot, *frame);
  entry->backtrace = *slot;
}

static void read_entry(struct LogReader *reader, char *text) {
  struct Entry *entry = allocate(sizeof *entry);
  struct ledger_entry *said = &entry->said;
  said->event = (enum ledger_event)strtoul(text, &text, 16);
  said->mark = (enum ledger_mark)strtoul(text, &text, 16);
  said->subject = strtoull(text, &text, 16);
  said->other = strtoull(text, &text, 16);
  said->agent = strtoull(text, &text, 16);
  said->number = strtoull(text, &text, 16);
  bool is_listed = *text == '@';
  if (is_listed)
    read_callers(reader, entry, text + 1);
  text += strcspn(text, " ");
  snprintf(said->name, sizeof said->name, "%s", text + strspn(text, " "));
  APPEND(reader->log.ledger, entry);
  entry->number = reader->log.ledger.count;
  reader->entry = entry;
  // Frames must not be added to a list that other entries share.
  reader->backtrace = is_listed ? NULL : &entry->backtrace;
}

static enum ErrorKind kind_of(const char *headline) {
  return starts_with(headline, "Invalid read")          ? ERROR_READ
         : starts_with(headline, "Invalid write")       ? ERROR_WRITE
         : starts_with(headline, "Jump to the invalid") ? ERROR_JUMP
         : contains(headline, " free() ")               ? ERROR_FREE
         : contains(headline, "uninitialised")          ? ERROR_UNSET
                                                        : ERROR_OTHER;
}

static void begin(struct LogReader *reader, const char *headline) {
  struct Log *log = &reader->log;
  const char *loss = strstr(headline, " in loss record ");
  if (loss) {
    bool is_indirect = contains(headline, "indirectly lost");
    APPEND(log->leaks,
           (struct Leak){
               .summary = substring(headline, (size_t)(loss - headline)),
               .is_lost = is_indirect || contains(headline, "definitely lost"),
               .is_indirect = is_indirect});
    reader->backtrace = &log->leaks.items[log->leaks.count - 1].backtrace;
  } else if (starts_with(headline, "Process terminating")) {
    log->signal = (int)strtol(strpbrk(headline, "123456789"), NULL, 10);
    reader->backtrace = &log->at_signal;
  } else {
    APPEND(log->errors,
           (struct MemoryError){.kind = kind_of(headline),
                                .headline = headline,
                                .entries_before = log->ledger.count});
    reader->error = &log->errors.items[log->errors.count - 1];
    reader->backtrace = &reader->error->backtrace;
  }
}

static void read_frame(struct LogReader *reader, const char *text) {
  if (reader->headline)
    begin(reader, reader->headline);
  else if (reader->backtrace && reader->backtrace->count && *text == 'a')
    reader->backtrace = reader->error && !reader->error->history.count
                            ? &reader->error->history
                            : NULL;
  reader->headline = NULL;
  if (reader->backtrace)
    APPEND(*reader->backtrace, *parse_frame(reader, text));
}

static void read_headline(struct LogReader *reader, const char *line) {
  // This one interrupts the report of the signal.
  if (starts_with(line, "Stack overflow")) {
    reader->log.stack_overflowed = true;
    return;
  }
  reader->headline = *line ? format("%s", line) : NULL;
  reader->error = NULL;
  reader->entry = NULL;
  reader->backtrace = NULL;
  const char *contexts = strstr(line, " errors from ");
  if (starts_with(line, "ERROR SUMMARY: ") && contains(contexts, " contexts")) {
    reader->log.complete = true;
    reader->log.error_count +=
        strtol(contexts + strlen(" errors from "), NULL, 10);
  }
}

// `Address … is 0 bytes inside data symbol "NAME"`. A static local's symbol is
// FUNCTION.NAME.
static void read_symbol(struct ledger_entry *said, const char *text) {
  if (!contains(text, "inside data symbol \""))
    return;
  const char *name = strchr(text, '"') + 1;
  name = contains(name, ".") ? strrchr(name, '.') + 1 : name;
  snprintf(said->name, sizeof said->name, "%.*s", (int)strcspn(name, "\""),
           name);
}

// `line` has lost its "==PID== ", and is indented if it continues a report.
static void read_report(struct LogReader *reader, const char *line) {
  const char *text = line + strspn(line, " ");
  struct MemoryError *error = reader->error;
  if (text == line) {
    read_headline(reader, line);
  } else if (starts_with(text, "at 0x") || starts_with(text, "by 0x")) {
    read_frame(reader, text);
  } else if (reader->entry) {
    read_symbol(&reader->entry->said, text);
  } else if (starts_with(text, "Bad permissions for mapped region")) {
    reader->log.bad_permissions = true;
  } else if (starts_with(text, "Address 0x") && error && !error->has_address) {
    error->has_address = true;
    error->address = strtoull(text + strlen("Address "), NULL, 16);
    error->is_by_allocation = contains(text, "block of size");
    error->was_freed = error->is_by_allocation && contains(text, "free'd");
  }
}

static void read_line(struct LogReader *reader) {
  reader->line[reader->length] = '\0';
  reader->length = 0;
  char *line = reader->line;
  char *body = strchr(line, ' ');
  if (starts_with(line, "**") && starts_with(body, " ledger ")) {
    read_headline(reader, "");
    read_entry(reader, body + strlen(" ledger "));
    return;
  }
  if (starts_with(line, "==") && body)
    read_report(reader, body + 1);
  reader->log.had_threads |= ends_with(line, GUARD_SECOND_THREAD);
  reader->log.out_of_memory |=
      contains(line, "memory management: out of memory");
  if (!reader->entry)
    fprintf(reader->kept->out, "%s\n", line);
}

struct LogReader *log_begin(UserFiles users_files) {
  struct LogReader *reader = allocate(sizeof *reader);
  reader->users_files = users_files;
  reader->kept = buffer_open();
  return reader;
}

bool log_read(struct LogReader *reader, int descriptor) {
  // More than a full ledger can write, for the verdict is at the end of the
  // log.
  enum { LARGEST_LOG = 256 << 20 };
  char chunk[1 << 16];
  ssize_t length = read(descriptor, chunk, sizeof chunk);
  for (ssize_t i = 0; i < length && reader->total < LARGEST_LOG;
       i++, reader->total++) {
    if (chunk[i] == '\n')
      read_line(reader);
    else if (reader->length < LONGEST_LINE - 1)
      reader->line[reader->length++] = chunk[i];
  }
  return length > 0;
}

struct Log log_end(struct LogReader *reader) {
  if (reader->length)
    read_line(reader);
  struct Log log = reader->log;
  log.text = buffer_close(reader->kept);
  tdestroy(reader->frames, free);
  free(reader);
  return log;
}

void log_free_ledger(struct Log *log) {
  EACH(entry, log->ledger) {
    if (!(*entry)->shares_backtrace)
      free((*entry)->backtrace.items);
    free((void *)*entry);
  }
  free(log->ledger.items);
  log->ledger = (Entries){0};
}
