// Turns a text file, as people's editors save it, into plain UTF-8.

#include "base/saved_text.h"

#include "base/files.h"
#include "base/sentences.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

static char *from_utf16(char *bytes, size_t *length) {
  size_t room = 2 * *length;
  char *text = allocate(room + 1);
  char *end = text;
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (converter == (iconv_t)-1)
    return NULL;
  size_t result = iconv(converter, &bytes, length, &end, &room);
  iconv_close(converter);
  *length = (size_t)(end - text);
  return result == (size_t)-1 ? NULL : text;
}

static const char *why_unread(const char *name, size_t limit) {
  switch (errno) {
  case ENOENT:
    return SENTENCE("{1} is missing.", name);
  case EFBIG:
    return SENTENCE("{1} is larger than {2} KB.", name,
                    format("%zu", limit / 1024));
  case EINVAL:
    return SENTENCE("{1} is not an ordinary file.", name);
  default:
    return SENTENCE("{1} cannot be read ({2}).", name, last_error());
  }
}

char *read_saved_text(const char *path, const char *name, size_t limit,
                      const char **problem) {
  size_t length = 0;
  char *text = read_bytes(path, limit, &length);
  if (!text) {
    *problem = why_unread(name, limit);
    return NULL;
  }
  if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff"))
    text = from_utf16(text, &length);
  if (!text || strlen(text) != length) {
    *problem = SENTENCE("{1} is not plain text; save it as UTF-8.", name);
    return NULL;
  }
  if (starts_with(text, "\uFEFF"))
    text += strlen("\uFEFF");
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

char *read_saved_or_die(const char *path) {
  const char *problem = NULL;
  char *text = read_saved_text(path, path, 16 << 20, &problem);
  if (!text)
    die("%s", printable(problem));
  return text;
}
