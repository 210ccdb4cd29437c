// Selectors, and making them comparable with ==, as Apple's are.
//
// clang gives each file a table, with one entry for @selector(name) and another
// for sending that message. So whenever we hand a selector to the program, we
// hand it the first of those.

#include "class.h"

#include <string.h>

enum { MOST_FILES = 256, MOST_MADE = 512, ROOM_FOR_NAMES = 1 << 14 };

static const struct symbol_table *files[MOST_FILES];
static size_t file_count;

static struct objc_selector made[MOST_MADE];

void add_selectors(const struct symbol_table *file) {
  if (file_count == MOST_FILES)
    stop_for_misuse("limit.files\t%d", MOST_FILES);
  files[file_count++] = file;
}

static const struct symbol_table *file_with(const void *address) {
  for (size_t i = file_count; i-- > 0;)
    if ((uintptr_t)address - (uintptr_t)files[i]->selectors <
        files[i]->selector_count * sizeof *files[i]->selectors)
      return files[i];
  return NULL;
}

const char *name_if_selector(const void *address) {
  return file_with(address) ||
                 (uintptr_t)address - (uintptr_t)made < sizeof made
             ? ((SEL)address)->name
             : NULL;
}

// The entry for @selector(name), which alone has no types.
static SEL written_in(const struct symbol_table *file, const char *name) {
  for (size_t i = 0; i < file->selector_count; i++)
    if (!file->selectors[i].types && !strcmp(file->selectors[i].name, name))
      return &file->selectors[i];
  return NULL;
}

const char *sel_getName(SEL selector) {
  return selector ? selector->name : "<null selector>";
}

BOOL sel_isEqual(SEL a, SEL b) {
  return !strcmp(sel_getName(a), sel_getName(b));
}

// The program's files were loaded last.
SEL sel_registerName(const char *name) {
  static char names[ROOM_FOR_NAMES];
  static size_t used;
  if (!name)
    return NULL;
  for (size_t i = file_count; i-- > 0;) {
    SEL written = written_in(files[i], name);
    if (written)
      return written;
  }
  size_t i = 0, size = strlen(name) + 1;
  for (; i < MOST_MADE && made[i].name; i++)
    if (!strcmp(made[i].name, name))
      return &made[i];
  if (i == MOST_MADE || size > sizeof names - used)
    stop_for_misuse("limit.selectors\t%zu", i);
  made[i].name = memcpy(names + used, name, size);
  used += size;
  return &made[i];
}

// A relay puts a selector in place of _cmd, and jumps to a function. It is in
// assembly because it must leave every other register as it is, whatever the
// method's parameters are.
enum { RELAYS = 256, RELAY_SIZE = 16 };

#pragma GCC visibility push(hidden)
struct Relay {
  SEL selector;
  IMP function;
} relays[RELAYS];
extern const char relay_code[];
#pragma GCC visibility pop

#ifdef __x86_64__
#define RELAY                                                                  \
  "movq relays + relay_offset(%rip), %rsi\n"                                   \
  "jmpq *relays + relay_offset + 8(%rip)\n"
#else
#define RELAY                                                                  \
  "adrp x16, relays + relay_offset\n"                                          \
  "add x16, x16, :lo12:relays + relay_offset\n"                                \
  "ldp x1, x16, [x16]\n"                                                       \
  "br x16\n"
#endif

__asm__(".pushsection .text\n"
        ".balign 16\n"
        "relay_code:\n"
        ".set relay_offset, 0\n"
        ".rept 256\n" RELAY ".balign 16\n"
        ".set relay_offset, relay_offset + 16\n"
        ".endr\n"
        ".popsection");

// On x86 a struct's address may come first, and then _cmd is elsewhere.
IMP with_comparable_selector(IMP function, SEL selector) {
  static size_t used;
  const struct symbol_table *file =
      function && selector->types && !strchr("{(", *selector->types)
          ? file_with(selector)
          : NULL;
  SEL written = file ? written_in(file, selector->name) : NULL;
  if (!written)
    return function;
  size_t i = 0;
  while (i < RELAYS && relays[i].selector &&
         (relays[i].selector != written || relays[i].function != function))
    i++;
  if (i == RELAYS || !relays[i].selector) {
    if ((i = __atomic_fetch_add(&used, 1, __ATOMIC_RELAXED)) >= RELAYS)
      return function;
    relays[i] = (struct Relay){written, function};
  }
  return (IMP)(relay_code + i * RELAY_SIZE);
}
