// Sentences with numbered arguments, and those that two people read in two
// languages, such as a note that both a student and their instructor see.

#ifndef SENTENCES_H
#define SENTENCES_H

#include "base/text.h"
#include "base/translate.h"

// The text, in which {1}, {2}… have become the arguments, and {docs/NAME.md}
// the path of that page in the user's language.
const char *fill_in(const char *text, Strings arguments);

// SENTENCE(pattern, arguments…) translates the pattern and fills it in, and
// remembers those parts. Any of them may itself be such a sentence.
#define SENTENCE(...) sentence_from(STRINGS(__VA_ARGS__))
const char *sentence_from(Strings pattern_and_arguments);

// The parts of a text that SENTENCE has made; none for any other.
Strings parts_of_sentence(const char *text);

// Such a sentence, or one that is marked with N_(), in the present language.
const char *retold(const char *text);

#endif
