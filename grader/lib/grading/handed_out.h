// An exercise or a header as the learner gets it: its skeleton, with the
// comments in the language in use. Grading itself reads only the skeleton.
//
// A translated file ends with a checksum of the rest, "// i18n: 0123…". So it
// is known to be unedited, whichever catalogue made it and wherever it is
// moved.
//
// In each function, `skeleton` is a path.

#ifndef HANDED_OUT_H
#define HANDED_OUT_H

#include "base/comments.h"

// Where a drill has the record of its composed paragraphs (see composed.h).
const char *composed_path(const char *skeleton);

// For the skeleton's text, or its solution's, or a part of either.
const char *translate_source(const char *source, const char *skeleton);

const char *handed_out_text(const char *skeleton);

// Whether the file is just as it was handed out, in any language. A comment of
// the learner's own is an edit.
bool is_unedited(const char *path, const char *skeleton);

// Leaves a link and a read-only file alone, too.
void translate_if_unedited(const char *path, const char *skeleton);

// Whether the text, edited or not, was handed out as a translation.
bool has_checksum(const char *text);

const char *without_checksum(const char *text);

#endif
