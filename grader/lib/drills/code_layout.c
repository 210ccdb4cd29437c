// Fills in the patterns of generated code, and wraps it at 80 columns.

#include "drills/drill.h"

#include "base/wrap.h"

#include <ctype.h>
#include <string.h>

enum { COLUMNS = 80, COMMENT_COLUMNS = COLUMNS - 3 };

char *fill(const struct Placeholders *words, const char *pattern) {
  struct Buffer *text = buffer_open();
  for (const char *c = pattern; c && *c; c++) {
    const char *word = *c == '$' ? words->of[c[1] & 127] : NULL;
    if (word)
      fputs(word, text->out), c++;
    else
      fputc(*c, text->out);
  }
  return buffer_close(text);
}

struct Sentence sentence_with(const struct Placeholders *words,
                              const char *pattern) {
  struct Sentence sentence = {.pattern = pattern};
  for (const char *c = pattern; (c = strchr(c, '$')); c++)
    if (words->of[c[1] & 127])
      APPEND(sentence.arguments,
             (struct Argument){substring(c, 2), words->of[c[1] & 127]});
  return sentence;
}

// print_job becomes PrintJob.
char *capitalised(const char *word) {
  Strings parts = split(word, '_');
  EACH(part, parts) {
    *part = format("%c%s", toupper((unsigned char)**part), *part + 1);
  }
  return join(parts, "");
}

char *prefixed(const char *prefix, const char *lines) {
  struct Buffer *text = buffer_open();
  Strings all = lines_of(lines);
  EACH(line, all) {
    fprintf(text->out, "%s%s\n", **line ? prefix : trim(prefix), *line);
  }
  return buffer_close(text);
}

char *paragraph(const char *first, const char *rest, const char *text) {
  Strings lines = wrap_words(text, COMMENT_COLUMNS - strlen(first));
  return format("%s%s\n", first, join(lines, format("\n%s", rest)));
}

char *todo(const char *margin, int number, const char *task) {
  return prefixed(format("%s// ", margin),
                  paragraph("", "", format("TODO %d: %s", number, task)));
}

char *with_list(const char *start, Strings items, const char *end, int margin) {
  char *text = format("%s(", start);
  int hang = (int)strlen(text), column = hang;
  for (size_t i = 0; i < items.count; i++) {
    const char *item =
        format("%s%s%s", items.items[i], i + 1 < items.count ? "," : ")",
               i + 1 < items.count ? "" : end);
    bool breaks = i && margin + column + 1 + (int)strlen(item) > COLUMNS;
    text = format("%s%s%*s%s", text, breaks ? "\n" : "", breaks ? hang : i > 0,
                  "", item);
    column = (breaks ? hang : column + (i > 0)) + (int)strlen(item);
  }
  return items.count ? text : format("%svoid)%s", text, end);
}
