// Finds a message by its key, and puts arguments into it.

#include "messages/messages.h"

#include "messages/tables.h"

#include <string.h>

static const char *english_of(const char *key) {
  static const struct Message *const TABLES[] = {
      LABEL_MESSAGES,      BUILD_MESSAGES, ENDING_MESSAGES,
      MISUSE_MESSAGES,     LEAK_MESSAGES,  OBJECT_MESSAGES,
      FOUNDATION_MESSAGES, CHECK_MESSAGES, NULL};
  for (const struct Message *const *table = TABLES; *table; table++)
    for (const struct Message *message = *table; message->key; message++)
      if (same(message->key, key))
        return message->english;
  return NULL;
}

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

const char *message_or_null(const char *key, Strings arguments) {
  const char *text = translate_in(key, english_of(key));
  return text ? fill_in(text, arguments) : NULL;
}

const char *say(Strings key_and_arguments) {
  const char *key = key_and_arguments.items[0];
  const char *text =
      message_or_null(key, strings_of(key_and_arguments.items + 1));
  if (!text)
    die("grader/lib/messages/ has no `%s`.", key);
  return text;
}

const char *join_sentences(Strings sentences) {
  const char *text = NULL;
  EACH(sentence, sentences) {
    text = text ? SAY("two-sentences", text, *sentence) : *sentence;
  }
  return text ? text : "";
}
