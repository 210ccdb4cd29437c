// Records the sentences of a paragraph, and says them again in another
// language.

#include "messages/composed.h"

#include "base/files.h"
#include "base/translate.h"

struct Sentence sentence_of(const char *pattern, Strings values) {
  struct Sentence sentence = {.pattern = pattern};
  for (size_t i = 0; i < values.count; i++)
    APPEND(sentence.arguments,
           (struct Argument){format("{%zu}", i + 1), values.items[i]});
  return sentence;
}

static const char *paragraph_of(const Json *sentences, bool in_english) {
  Strings texts = {0};
  EACH(sentence, sentences->children) {
    const char *text = json_get_string(*sentence, "pattern") ?: "";
    text = in_english ? text : _(text);
    const Json *arguments = json_get(*sentence, "arguments") ?: json_object();
    EACH(argument, arguments->children) {
      text = replace_all(text, (*argument)->key, (*argument)->string);
    }
    APPEND(texts, text);
  }
  return join(texts, " ");
}

static char *on_one_line(const char *text) { return join(words_of(text), " "); }

const char *compose(Json *record, Sentences sentences) {
  Json *list = json_array();
  EACH(sentence, sentences) {
    Json *entry = json_add(list, json_object());
    json_set(entry, "pattern", json_string(sentence->pattern));
    Json *arguments = json_set(entry, "arguments", json_object());
    EACH(argument, sentence->arguments) {
      if (contains(sentence->pattern, argument->placeholder))
        json_set(arguments, argument->placeholder,
                 json_string(argument->value));
    }
  }
  const char *english = paragraph_of(list, true);
  json_set(record, on_one_line(english), list);
  return english;
}

const char *compose_one(Json *record, struct Sentence sentence) {
  return compose(record, (Sentences){&sentence, 1});
}

struct Map composed_translations(const char *record_path) {
  struct Map translations = {0};
  const Json *record =
      json_parse(read_text(record_path) ?: "") ?: json_object();
  EACH(paragraph, record->children) {
    map_set(&translations, (*paragraph)->key,
            on_one_line(paragraph_of(*paragraph, false)));
  }
  return translations;
}
