// Measures and wraps text that may have wide characters.

#include "base/wrap.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// No line starts with the first, or ends with the second.
static const wchar_t CLOSING[] = L"，。、；：？！）》」”’…,.;:?!)";
static const wchar_t OPENING[] = L"（《「“‘(";
// These carry their own space.
static const wchar_t WIDE_STOPS[] = L"，。、；：？！";

// The first character of printable text. Moves `*text` past it.
static wchar_t next_character(const char **text) {
  wchar_t character = 0;
  locale_t previous = use_utf8();
  int length = mbtowc(&character, *text, MB_CUR_MAX);
  uselocale(previous);
  *text += length > 0 ? length : 1;
  return character;
}

static size_t width_of(wchar_t character) {
  locale_t previous = use_utf8();
  int width = wcwidth(character);
  uselocale(previous);
  return width < 0 ? 1 : (size_t)width;
}

size_t columns_of(const char *text) {
  size_t columns = 0;
  while (*text)
    columns += width_of(next_character(&text));
  return columns;
}

const char *padded(const char *text, size_t columns) {
  size_t width = columns_of(text);
  return format("%s%*s", text, width < columns ? (int)(columns - width) : 0,
                "");
}

static bool may_break(wchar_t before, wchar_t after) {
  return (width_of(before) == 2 || width_of(after) == 2) &&
         !wcschr(OPENING, before) && !wcschr(CLOSING, after);
}

// The start of a word, as far as the first place where a line may break. Moves
// `*word` past it, and sets `*last` to its last character.
static const char *next_piece(const char **word, wchar_t *last) {
  const char *start = *word;
  *last = next_character(word);
  for (const char *ahead = *word; *ahead; *word = ahead) {
    wchar_t next = next_character(&ahead);
    if (may_break(*last, next))
      break;
    *last = next;
  }
  return substring(start, (size_t)(*word - start));
}

Strings wrap_words(const char *text, size_t columns) {
  Strings lines = {0};
  Strings words = words_of(printable(text));
  wchar_t last = ' ';
  size_t width = 0;
  EACH(word, words) {
    const char *space = wcschr(WIDE_STOPS, last) ? "" : " ";
    for (const char *rest = *word; *rest; space = "") {
      const char *piece = next_piece(&rest, &last);
      width += strlen(space) + columns_of(piece);
      if (lines.count && width <= columns) {
        const char **line = &lines.items[lines.count - 1];
        *line = format("%s%s%s", *line, space, piece);
      } else {
        APPEND(lines, piece);
        width = columns_of(piece);
      }
    }
  }
  return lines;
}

const char *unwrap(Strings lines) {
  struct Buffer *text = buffer_open();
  wchar_t last = 0;
  EACH(line, lines) {
    const char *rest = trim(*line), *ahead = rest;
    if (last && *rest &&
        (width_of(last) != 2 || width_of(next_character(&ahead)) != 2))
      fputc(' ', text->out);
    fputs(rest, text->out);
    while (*rest)
      last = next_character(&rest);
  }
  return buffer_close(text);
}
