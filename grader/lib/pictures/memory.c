// Reads the traced program's memory, and sets breakpoints in its code.

#include "pictures/memory.h"

#include "base/translate.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

struct Breakpoint {
  Address address;
  unsigned char original[sizeof TRAP];
  bool is_resting;
};

enum { PAGE_BYTES = 4096, PAGES_KEPT = 64 };

static struct Page {
  Address start;
  bool is_known, is_readable;
  char bytes[PAGE_BYTES];
} pages[PAGES_KEPT];

static int memory;
static LIST_OF(struct Breakpoint) breakpoints;

void memory_open(pid_t process) {
  memory = open(format("/proc/%d/mem", process), O_RDWR | O_CLOEXEC);
  if (memory < 0)
    die(_("Cannot read the program's memory: %s."), last_error());
  breakpoints.count = 0;
  forget_memory();
}

void memory_close(void) { close(memory); }

void forget_memory(void) {
  for (size_t i = 0; i < PAGES_KEPT; i++)
    pages[i].is_known = false;
}

// Returns how many bytes could be read.
static size_t read_memory(Address address, char *into, size_t size) {
  size_t done = 0;
  while (done < size) {
    size_t offset = (address + done) % PAGE_BYTES;
    Address start = address + done - offset;
    struct Page *page = &pages[start / PAGE_BYTES % PAGES_KEPT];
    if (!page->is_known || page->start != start)
      page->is_readable =
          pread(memory, page->bytes, PAGE_BYTES, (off_t)start) == PAGE_BYTES;
    page->is_known = true;
    page->start = start;
    if (!page->is_readable)
      break;
    size_t length =
        size - done < PAGE_BYTES - offset ? size - done : PAGE_BYTES - offset;
    memcpy(into + done, page->bytes + offset, length);
    done += length;
  }
  return done;
}

bool peek(Address address, void *into, size_t size) {
  return read_memory(address, into, size) == size;
}

uint64_t peek_number(Address address, size_t size) {
  uint64_t number = 0;
  return size <= sizeof number && peek(address, &number, size) ? number : 0;
}

Address peek_pointer(Address address) {
  return peek_number(address, sizeof(Address));
}

char *peek_string(Address address, size_t limit) {
  char *text = allocate(limit + 1);
  return read_memory(address, text, limit) ? text : NULL;
}

static const struct Breakpoint *breakpoint_at(Address address) {
  EACH(breakpoint, breakpoints) {
    if (breakpoint->address == address)
      return breakpoint;
  }
  return NULL;
}

bool is_breakpoint(Address address) { return breakpoint_at(address); }

void arm_breakpoint(Address address, bool armed) {
  const struct Breakpoint *breakpoint = breakpoint_at(address);
  const unsigned char *code =
      armed && !breakpoint->is_resting ? TRAP : breakpoint->original;
  if (pwrite(memory, code, sizeof TRAP, (off_t)address) < 0)
    die(_("Cannot set a breakpoint: %s."), last_error());
}

void add_breakpoint(Address address) {
  struct Breakpoint breakpoint = {.address = address};
  if (is_breakpoint(address) ||
      !peek(address, breakpoint.original, sizeof TRAP))
    return;
  APPEND(breakpoints, breakpoint);
  arm_breakpoint(address, true);
}

bool addresses_have(Addresses list, Address address) {
  EACH(each, list) {
    if (*each == address)
      return true;
  }
  return false;
}

void keep_only_breakpoints(Addresses kept) {
  EACH(breakpoint, breakpoints) {
    breakpoint->is_resting =
        kept.count && !addresses_have(kept, breakpoint->address);
    arm_breakpoint(breakpoint->address, true);
  }
}
