// For the commands that write one file for each language.

#ifndef PREFERENCES_H
#define PREFERENCES_H

#include "base/text.h"

// Their names, from common.mk. English is first.
Strings every_language(void);

// What is translated from now on is in this language.
void use_language(const char *language);

// STEM.LANGUAGE.svg, say. English has no name of its own: STEM.svg.
const char *name_in_language(const char *stem, const char *language,
                             const char *suffix);

#endif
