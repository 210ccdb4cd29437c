// Puts translations in place of the marked words of a page and its scripts.

#include "pictures/page_words.h"

#include "base/json.h"
#include "base/translate.h"

#include <string.h>

static char *replace_marked(const char *text, const char *opening,
                            const char *closing,
                            char *(*quote)(const char *translation)) {
  struct Buffer *result = buffer_open();
  for (const char *mark; (mark = strstr(text, opening));) {
    const char *start = mark + strlen(opening), *end = strstr(start, closing);
    if (!end)
      break;
    fprintf(result->out, "%.*s%s", (int)(mark - text), text,
            quote(translate(substring(start, (size_t)(end - start)))));
    text = end + strlen(closing);
  }
  fputs(text, result->out);
  return buffer_close(result);
}

static char *string_literal(const char *text) {
  return json_compact(json_string(text));
}

char *translated_markup(const char *html) {
  return replace_marked(html, "{{", "}}", escape_markup);
}

char *translated_script(const char *script) {
  return replace_marked(script, "_(\"", "\")", string_literal);
}
