// Strings and growing lists.
//
// Every tool here does one job and exits, so only a run's ledger is ever freed.
// A command that runs for long does each round in a child process.

#ifndef TEXT_H
#define TEXT_H

#include <locale.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

// The exit status of a tool that could not do its job, as opposed to one that
// did it and found the answer wanting.
enum { EXIT_TROUBLE = 2 };

#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))

// Says why on stderr and exits with EXIT_TROUBLE.
PRINTF_LIKE _Noreturn void die(const char *pattern, ...);

// Zeroed memory; never NULL.
__attribute__((returns_nonnull)) void *allocate(size_t size);

// A list is any struct with `items` and `count`, and starts zeroed. There is
// always one zeroed item past the last, so Strings can be used as an argv.
// Appending may move the items: append to one copy of a list only.
#define LIST_OF(type)                                                          \
  struct {                                                                     \
    type *items;                                                               \
    size_t count;                                                              \
  }
#define APPEND(list, ...)                                                      \
  ((list).items = list_grow((list).items, (list).count, sizeof *(list).items), \
   (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)
// A loop in which `item` points to each item. `list` must be a variable.
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared here
#define EACH(item, list)                                                       \
  for (__auto_type item = (&(list))->items;                                    \
       item && item < (list).items + (list).count; item++)
// NOLINTEND(bugprone-macro-parentheses)
__attribute__((returns_nonnull)) void *list_grow(void *items, size_t count,
                                                 size_t item_size);

typedef LIST_OF(const char *) Strings;

#define STRINGS(...) strings_of((const char *[]){__VA_ARGS__, NULL})
Strings strings_of(const char *const *until_null);
void strings_extend(Strings *list, Strings more);
bool strings_have(Strings list, const char *wanted);
char *join(Strings list, const char *separator);
Strings split(const char *text, char separator); // keeps empty pieces
Strings words_of(const char *text);
Strings lines_of(const char *text);

PRINTF_LIKE __attribute__((returns_nonnull)) char *format(const char *pattern,
                                                          ...);
char *substring(const char *start, size_t length);
char *trim(const char *text);
char *lower_case(const char *text); // of ASCII letters only
char *replace_all(const char *text, const char *old, const char *replacement);

// NULL equals only NULL, and starts with, ends with and contains nothing.
bool same(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);
bool contains(const char *text, const char *part);

// The whole match of an extended regular expression, then each group; an empty
// list if it does not match.
Strings match(const char *text, const char *expression);

// Reads a whole decimal number with no sign.
bool parse_number(const char *text, unsigned long *number);

// The form that goes with `count`. A learner's text gives each form as a whole
// sentence inside _(), which may be a pattern for printf.
__attribute__((format_arg(2))) const char *plural(size_t count, const char *one,
                                                  const char *many);

// Makes libc's wide characters UTF-8, until uselocale() is given the result.
locale_t use_utf8(void);

// Valid UTF-8 that is safe on a terminal and in XML: every other byte, and
// every control character but newline and tab, becomes U+FFFD.
char *printable(const char *text);

// Printable, and cut with "…" after `limit` characters.
char *shorten(const char *text, size_t limit);

// Printable, and safe between tags or in a quoted attribute.
char *escape_markup(const char *text);

// Printable, and quoted if a shell would not read it as one plain word.
char *shell_word(const char *text);

// A string that is written with stdio.
struct Buffer {
  FILE *out;
  char *text;
  size_t length;
};
struct Buffer *buffer_open(void);
char *buffer_close(struct Buffer *buffer);

#endif
