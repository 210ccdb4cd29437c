// Finds a message by its key.

#include "messages/messages.h"

#include "messages/tables.h"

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

const char *plain_name_of_class(const char *class_name) {
  return message_or_null(format("class.%s", class_name), (Strings){0});
}
