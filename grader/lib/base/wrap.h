// Fits text to a width. A Chinese character is two columns wide, and a line of
// Chinese may break between any two.

#ifndef WRAP_H
#define WRAP_H

#include "base/text.h"

// Its width on a terminal.
size_t columns_of(const char *text);

// With spaces after it, to make it at least so wide. printf's %-20s counts
// bytes.
const char *padded(const char *text, size_t columns);

// Its words, made printable, in lines that are no wider unless a word is.
Strings wrap_words(const char *text, size_t columns);

// Lines that were wrapped, as one again. A break between two wide characters
// was no space.
const char *unwrap(Strings lines);

#endif
