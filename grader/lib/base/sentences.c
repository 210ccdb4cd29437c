// Fills in sentences, and keeps their parts so that they can be said again.

#include "base/sentences.h"

#include "base/map.h"

#include <string.h>

static struct Map parts_by_text;

// A program's class may be an Upload or an NSTimer.
static const char *with_article(char letter_a, const char *name) {
  bool has_vowel_sound = match(name, "^([AEIOaeio]|NS[A-Z]|U[pn][^i])").count;
  return format("%c%s %s", letter_a, has_vowel_sound ? "n" : "", name);
}

const char *fill_in(const char *text, Strings arguments) {
  struct Buffer *message = buffer_open();
  for (; *text; text++) {
    if (starts_with(text, "{docs/") && strchr(text, '}')) {
      size_t length = strcspn(text + 1, "}");
      fputs(translated_page(substring(text + 1, length)), message->out);
      text += length + 1;
      continue;
    }
    bool has_article = starts_with(text, "{a ") || starts_with(text, "{A ");
    const char *digit = text + (has_article ? strlen("{a ") : 1);
    size_t index = (size_t)(*digit - '1');
    if (*text != '{' || index >= arguments.count || digit[1] != '}') {
      fputc(*text, message->out);
      continue;
    }
    const char *argument = arguments.items[index];
    fputs(has_article ? with_article(text[1], argument) : argument,
          message->out);
    text = digit + 1;
  }
  return buffer_close(message);
}

Strings parts_of_sentence(const char *text) {
  const Strings *parts = map_get(&parts_by_text, text);
  return parts ? *parts : (Strings){0};
}

// Any other argument, such as a file's name, stays as it is.
static const char *say_again(const char *text, Strings parts) {
  Strings arguments = strings_of(parts.items + 1);
  EACH(argument, arguments) {
    Strings inner = parts_of_sentence(*argument);
    if (inner.count && !same(*argument, text))
      *argument = say_again(*argument, inner);
  }
  return fill_in(_(parts.items[0]), arguments);
}

const char *sentence_from(Strings pattern_and_arguments) {
  Strings *parts = allocate(sizeof *parts);
  EACH(part, pattern_and_arguments) {
    APPEND(*parts, format("%s", *part));
  }
  const char *text = fill_in(_(parts->items[0]), strings_of(parts->items + 1));
  map_set(&parts_by_text, text, parts);
  return text;
}

const char *retold(const char *text) {
  Strings parts = parts_of_sentence(text);
  return parts.count ? say_again(text, parts) : _(text);
}
