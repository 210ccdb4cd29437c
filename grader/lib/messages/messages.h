// The messages that are chosen by a key, such as the sentences of a finding.
// Any other sentence stands where it is shown, inside _().

#ifndef MESSAGES_H
#define MESSAGES_H

#include "base/sentences.h"
#include "base/translate.h"

// The message with this key, translated and filled in; or NULL if there is
// none.
const char *message_or_null(const char *key, Strings arguments);

// SAY(key, arguments…) is the same, but dies if there is none.
#define SAY(...) say(STRINGS(__VA_ARGS__))
const char *say(Strings key_and_arguments);

// "serial queue", for one of Foundation's classes whose own name would mean
// little to a learner. NULL for any other class.
const char *plain_name_of_class(const char *class_name);

// One after another. Some languages put no space between them.
const char *join_sentences(Strings sentences);

// A number, as an argument.
#define NUMBER(value) format("%lld", (long long)(value))

#endif
