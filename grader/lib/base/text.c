// Builds, searches and shows strings, and grows lists.

#include "base/text.h"

#include "base/translate.h"

#include <ctype.h>
#include <errno.h>
#include <regex.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

_Noreturn void die(const char *pattern, ...) {
  char *message = NULL;
  va_list arguments;
  va_start(arguments, pattern);
  int length = vasprintf(&message, pattern, arguments);
  va_end(arguments);
  fflush(stdout);
  fprintf(stderr, "%s\n", length < 0 ? "Out of memory." : message);
  exit(EXIT_TROUBLE);
}

static void *or_die(void *memory) {
  if (!memory)
    die("%s", _("Out of memory."));
  return memory;
}

void *allocate(size_t size) { return or_die(calloc(1, size ? size : 1)); }

void *list_grow(void *items, size_t count, size_t item_size) {
  // The room doubles whenever the count reaches a power of two.
  if ((count & (count - 1)) == 0)
    items = or_die(reallocarray(items, 2 * count + 2, item_size));
  memset((char *)items + (count + 1) * item_size, 0, item_size);
  return items;
}

Strings strings_of(const char *const *until_null) {
  Strings list = {0};
  for (; *until_null; until_null++)
    APPEND(list, *until_null);
  return list;
}

void strings_extend(Strings *list, Strings more) {
  for (size_t i = 0; i < more.count; i++)
    APPEND(*list, more.items[i]);
}

bool strings_have(Strings list, const char *wanted) {
  for (size_t i = 0; i < list.count; i++)
    if (same(list.items[i], wanted))
      return true;
  return false;
}

char *join(Strings list, const char *separator) {
  struct Buffer *joined = buffer_open();
  for (size_t i = 0; i < list.count; i++)
    fprintf(joined->out, "%s%s", i ? separator : "", list.items[i]);
  return buffer_close(joined);
}

Strings split(const char *text, char separator) {
  Strings pieces = {0};
  for (;;) {
    const char *end = strchrnul(text, separator);
    APPEND(pieces, substring(text, (size_t)(end - text)));
    if (!*end)
      return pieces;
    text = end + 1;
  }
}

Strings words_of(const char *text) {
  static const char blanks[] = " \t\r\n";
  Strings words = {0};
  while (*(text += strspn(text, blanks))) {
    size_t length = strcspn(text, blanks);
    APPEND(words, substring(text, length));
    text += length;
  }
  return words;
}

Strings lines_of(const char *text) {
  Strings lines = split(text, '\n');
  if (!*lines.items[lines.count - 1])
    lines.items[--lines.count] = NULL;
  return lines;
}

char *format(const char *pattern, ...) {
  char *text = NULL;
  va_list arguments;
  va_start(arguments, pattern);
  int length = vasprintf(&text, pattern, arguments);
  va_end(arguments);
  return or_die(length < 0 ? NULL : text);
}

char *substring(const char *start, size_t length) {
  return or_die(strndup(start, length));
}

char *trim(const char *text) {
  while (isspace((unsigned char)*text))
    text++;
  size_t length = strlen(text);
  while (length > 0 && isspace((unsigned char)text[length - 1]))
    length--;
  return substring(text, length);
}

char *lower_case(const char *text) {
  char *lower = format("%s", text);
  for (char *c = lower; *c; c++)
    *c = (char)tolower((unsigned char)*c);
  return lower;
}

char *replace_all(const char *text, const char *old, const char *replacement) {
  struct Buffer *result = buffer_open();
  for (const char *found; (found = strstr(text, old));
       text = found + strlen(old))
    fprintf(result->out, "%.*s%s", (int)(found - text), text, replacement);
  fputs(text, result->out);
  return buffer_close(result);
}

bool same(const char *a, const char *b) {
  return a && b ? strcmp(a, b) == 0 : a == b;
}

bool starts_with(const char *text, const char *prefix) {
  return text && strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix) {
  return text && strlen(text) >= strlen(suffix) &&
         same(text + strlen(text) - strlen(suffix), suffix);
}

bool contains(const char *text, const char *part) {
  return text && strstr(text, part);
}

// Compiling costs far more than matching, and callers repeat themselves.
static const regex_t *compile(const char *expression) {
  struct Known {
    const char *expression;
    regex_t *compiled;
  };
  static LIST_OF(struct Known) known;
  EACH(entry, known) {
    if (same(entry->expression, expression))
      return entry->compiled;
  }
  regex_t *compiled = allocate(sizeof *compiled);
  if (regcomp(compiled, expression, REG_EXTENDED) != 0)
    die("This is not a regular expression: %s", expression);
  APPEND(known, (struct Known){format("%s", expression), compiled});
  return compiled;
}

Strings match(const char *text, const char *expression) {
  enum { MOST_GROUPS = 10 };
  const regex_t *compiled = compile(expression);
  regmatch_t spans[MOST_GROUPS];
  Strings groups = {0};
  if (regexec(compiled, text, MOST_GROUPS, spans, 0) != 0)
    return groups;
  for (size_t i = 0; i <= compiled->re_nsub && i < MOST_GROUPS; i++) {
    size_t length = (size_t)(spans[i].rm_eo - spans[i].rm_so);
    APPEND(groups, length ? substring(text + spans[i].rm_so, length) : "");
  }
  return groups;
}

bool parse_number(const char *text, unsigned long *number) {
  char *end = NULL;
  errno = 0;
  *number = strtoul(text, &end, 10);
  return isdigit((unsigned char)*text) && !*end && errno == 0;
}

const char *plural(size_t count, const char *one, const char *many) {
  return count == 1 ? one : many;
}

static bool is_showable(wchar_t c) {
  return c == '\n' || c == '\t' || (c >= ' ' && c < 0x7f) ||
         (c >= 0xa0 && c < 0xfffe) || (c > 0xffff && c <= 0x10ffff);
}

locale_t use_utf8(void) {
  static locale_t utf8;
  if (!utf8)
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
  return uselocale(utf8);
}

char *shorten(const char *text, size_t limit) {
  locale_t previous = use_utf8();
  struct Buffer *result = buffer_open();
  const char *end = text + strlen(text);
  for (; text < end && limit > 0; limit--) {
    wchar_t character = 0;
    size_t left = (size_t)(end - text);
    size_t length = mbrtowc(&character, text, left, &(mbstate_t){0});
    if (length <= left && is_showable(character))
      fwrite(text, 1, length, result->out);
    else
      fputs("\uFFFD", result->out);
    text += length <= left ? length : 1;
  }
  if (text < end)
    fputs("…", result->out);
  uselocale(previous);
  return buffer_close(result);
}

char *printable(const char *text) { return shorten(text, (size_t)-1); }

char *escape_markup(const char *text) {
  // First: a buffer that is opened inside another leaves a hole of 8 KB.
  text = printable(text);
  struct Buffer *result = buffer_open();
  for (const char *c = text; *c; c++)
    fprintf(result->out, strchr("&<>\"'", *c) ? "&#%d;" : "%c", *c);
  return buffer_close(result);
}

char *shell_word(const char *text) {
  if (!match(text, "^[A-Za-z0-9_./-]+$").count)
    text = format("'%s'", replace_all(text, "'", "'\\''"));
  return printable(text);
}

struct Buffer *buffer_open(void) {
  struct Buffer *buffer = allocate(sizeof *buffer);
  buffer->out = or_die(open_memstream(&buffer->text, &buffer->length));
  return buffer;
}

char *buffer_close(struct Buffer *buffer) {
  fclose(buffer->out);
  return or_die(buffer->text);
}
