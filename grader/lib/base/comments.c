// Finds the paragraphs of a source file's comments, and translates them.

#include "base/comments.h"

#include "base/source_text.h"
#include "base/translate.h"
#include "base/wrap.h"

#include <string.h>

enum { COLUMNS = 80, NARROWEST = 20 };

static const char SLASHES[] = "// ", DIGITS[] = "0123456789";

// What follows the slashes of the line's comment, or NULL. `code` is the same
// line with its comment blanked out.
static const char *comment_in(const char *line, const char *code) {
  while (*line && *line == *code)
    line++, code++;
  return starts_with(line, SLASHES) ? line + strlen(SLASHES) : NULL;
}

static bool is_for_a_tool(const char *text) {
  return starts_with(text, "clang-format ") || starts_with(text, "NOLINT");
}

// The length of `before`, a number and `after`, if the text starts with them.
static size_t numbered(const char *text, const char *before,
                       const char *after) {
  if (!starts_with(text, before))
    return 0;
  size_t start = strlen(before), end = start + strspn(text + start, DIGITS);
  return end > start && starts_with(text + end, after) ? end + strlen(after)
                                                       : 0;
}

// A number does not start an item here, since a line of prose may start so.
static bool continues(const struct Paragraph *last, size_t number,
                      const char *line) {
  if (!last->margin || last->line + last->line_count != number ||
      !starts_with(line, last->margin))
    return false;
  const char *text = line + strlen(last->margin);
  return *text && *text != ' ' && !starts_with(text, "- ") &&
         !starts_with(text, "TODO ");
}

static struct Paragraph paragraph_at(size_t number, const char *line,
                                     const char *text) {
  const char *margin = substring(line, (size_t)(text - line));
  size_t bullet = starts_with(text, "- ") ? 2 : numbered(text, "", ". ");
  size_t todo = numbered(text + bullet, "TODO ", ": ");
  return (struct Paragraph){.line = number,
                            .line_count = 1,
                            .opening = substring(line, strlen(margin) + bullet),
                            .margin =
                                same(margin + strspn(margin, " \t"), SLASHES)
                                    ? format("%s%*s", margin, (int)bullet, "")
                                    : NULL,
                            .todo = substring(text + bullet, todo),
                            .text = trim(text + bullet + todo)};
}

Paragraphs paragraphs_of(const char *source) {
  Paragraphs all = {0};
  Strings lines = split(source, '\n');
  Strings code = split(without_comments(source), '\n');
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i], *text = comment_in(line, code.items[i]);
    if (!text || is_for_a_tool(text))
      continue;
    struct Paragraph *last = all.count ? &all.items[all.count - 1] : NULL;
    if (last && continues(last, i, line)) {
      last->text = format("%s %s", last->text, trim(text));
      last->line_count++;
      continue;
    }
    if (*text == ' ') // quoted code, which may have a comment of its own
      text = comment_in(text, without_comments(text));
    if (text && *trim(text))
      APPEND(all, paragraph_at(i, line, text));
  }
  return all;
}

const char *translate_paragraph(const char *text, const struct Map *composed) {
  const char *translation = composed ? map_get(composed, text) : NULL;
  return translation ?: translate(text);
}

// It can neither close a block comment nor join the next line to itself.
static const char *harmless(const char *line) {
  line = replace_all(line, "*/", "* /");
  return ends_with(line, "\\") || ends_with(line, "?\?/")
             ? format("%s //", line)
             : line;
}

static Strings laid_out(const struct Paragraph *paragraph, const char *text) {
  size_t margin = columns_of(paragraph->opening);
  size_t room = !paragraph->margin             ? (size_t)-1
                : margin + NARROWEST > COLUMNS ? NARROWEST
                                               : COLUMNS - margin;
  Strings lines = wrap_words(format("%s%s", paragraph->todo, text), room);
  EACH(line, lines) {
    *line = format("%s%s",
                   line == lines.items ? paragraph->opening : paragraph->margin,
                   harmless(*line));
  }
  return lines;
}

const char *translate_comments(const char *source, const struct Map *composed) {
  Strings lines = split(source, '\n'), translated = {0};
  Paragraphs paragraphs = paragraphs_of(source);
  size_t next = 0;
  EACH(paragraph, paragraphs) {
    const char *text = translate_paragraph(paragraph->text, composed);
    if (same(text, paragraph->text) || !*trim(text))
      continue;
    while (next < paragraph->line)
      APPEND(translated, lines.items[next++]);
    strings_extend(&translated, laid_out(paragraph, text));
    next += paragraph->line_count;
  }
  while (next < lines.count)
    APPEND(translated, lines.items[next++]);
  return join(translated, "\n");
}
