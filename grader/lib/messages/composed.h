// Paragraphs that are put together from whole sentences, such as a drill's
// promises.
//
// They are always written in English, so that a drill is the same in every
// language. A record of their sentences lets them be translated later.

#ifndef COMPOSED_H
#define COMPOSED_H

#include "base/json.h"
#include "base/map.h"

struct Argument {
  const char *placeholder, *value; // "{1}" or "$v", and a name or a number
};

struct Sentence {
  const char *pattern; // marked with N_()
  LIST_OF(struct Argument) arguments;
};
typedef LIST_OF(struct Sentence) Sentences;

// With `values` for {1}, {2}…
struct Sentence sentence_of(const char *pattern, Strings values);

// Returns the paragraph in English, and adds its sentences to `record`, which
// is a JSON object.
const char *compose(Json *record, Sentences sentences);

const char *compose_one(Json *record, struct Sentence sentence);

// From each English paragraph in a saved record, on one line, to its
// translation. It is empty if there is no such file.
struct Map composed_translations(const char *record_path);

#endif
