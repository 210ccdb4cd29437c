// The prose in a source file's // comments, paragraph by paragraph, and the
// same source with that prose translated.
//
// A paragraph ends at an empty comment line, at code, or where a list item or a
// TODO starts. An indented line is quoted code, and is no part of one. A
// comment that follows code on its line is a paragraph by itself.

#ifndef COMMENTS_H
#define COMMENTS_H

#include "base/map.h"
#include "base/text.h"

struct Paragraph {
  size_t line, line_count; // the file's first line is 0
  const char *opening;     // the first line before `todo`: "  // " or "// - "
  const char *margin;      // what starts each later line; NULL after code
  const char *todo;        // "TODO 1: ", or ""
  const char *text;        // the rest, on one line: the catalogue's English
};
typedef LIST_OF(struct Paragraph) Paragraphs;

Paragraphs paragraphs_of(const char *source);

// `composed` has the translations of paragraphs that were put together from
// several of the catalogue's entries. It may be NULL.
const char *translate_paragraph(const char *text, const struct Map *composed);

// Wraps each translation at 80 columns. The code stays as it is, whatever the
// catalogue holds, and so does a paragraph that has no translation.
const char *translate_comments(const char *source, const struct Map *composed);

#endif
