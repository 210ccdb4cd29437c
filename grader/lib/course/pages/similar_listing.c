// Cuts a file into the marked pieces that a comparison page shows.

#include "course/pages/similar_listing.h"

#include "base/source_text.h"
#include "base/template.h"
#include "grading/handed_out.h"

#include <string.h>

enum { CONTEXT_LINES = 2 };

struct Mark {
  enum Match match;
  bool is_same_change;
};

// One for each byte. The space between two tokens is marked as they are, unless
// the other side has something else there.
static const struct Mark *marks_of_bytes(const struct Code *code,
                                         const struct TokenMatch *matches) {
  struct Mark *marks = allocate((strlen(code->text) + 1) * sizeof *marks);
  EACH(token, code->tokens) {
    const struct TokenMatch *match = &matches[token - code->tokens.items];
    int end = token->start + token->length;
    if (match->joins_next && match->match == match[1].match &&
        match->is_same_change == match[1].is_same_change)
      end += (int)strspn(code->text + end, " \t");
    for (int i = token->start; i < end; i++)
      marks[i] = (struct Mark){match->match, match->is_same_change};
  }
  return marks;
}

static void add_pieces(Json *values, const char *line,
                       const struct Mark *marks) {
  static const char *const NAMES[] = {"", "skeleton", "public", "common",
                                      "rare"};
  for (size_t start = 0, end = 0; line[start]; start = end) {
    while (line[end] && marks[end].match == marks[start].match &&
           marks[end].is_same_change == marks[start].is_same_change)
      end++;
    Json *piece = add_item(values, "pieces");
    set_text(piece, "text", substring(line + start, end - start));
    set_text(piece, "match", NAMES[marks[start].match]);
    set_flag(piece, "is_same_change", marks[start].is_same_change);
  }
}

static bool has_mark(const char *line, const struct Mark *marks) {
  for (size_t i = 0; line[i]; i++)
    if (marks[i].match >= MATCH_PUBLIC || marks[i].is_same_change)
      return true;
  return false;
}

// A line is shown if it has a mark, or is not among `given`, if there are any.
static Json *listing_of(const struct Code *code,
                        const struct TokenMatch *matches,
                        const Strings *given) {
  Strings lines = lines_of(code->text);
  const struct Mark *all = marks_of_bytes(code, matches);
  bool *is_shown = allocate(lines.count + CONTEXT_LINES);
  const struct Mark *marks = all;
  for (size_t i = 0; i < lines.count; marks += strlen(lines.items[i++]) + 1)
    if (has_mark(lines.items[i], marks) ||
        (given && !strings_have(*given, lines.items[i])))
      for (size_t near = i < CONTEXT_LINES ? 0 : i - CONTEXT_LINES;
           near <= i + CONTEXT_LINES; near++)
        is_shown[near] = true;

  Json *listing = json_object();
  marks = all;
  for (size_t i = 0; i < lines.count; marks += strlen(lines.items[i++]) + 1) {
    if (!is_shown[i] && i && !is_shown[i - 1])
      continue;
    Json *line = add_item(listing, "lines");
    set_number(line, "number", is_shown[i] ? (double)i + 1 : 0);
    if (is_shown[i])
      add_pieces(line, lines.items[i], marks);
  }
  return listing;
}

// In a translated file every comment differs from the skeleton's, so only the
// code can say that a line is the student's.
static Strings lines_of_given_code(const char *text, const char *skeleton) {
  Strings given = lines_of(without_comments(skeleton)), found = {0};
  EACH(line, given) {
    *line = trim(*line);
  }
  Strings lines = lines_of(text), code = lines_of(without_comments(text));
  for (size_t i = 0; i < lines.count; i++)
    if (strings_have(given, trim(code.items[i])))
      APPEND(found, lines.items[i]);
  return found;
}

Json *answer_listing(const struct Code *code, const struct TokenMatch *matches,
                     const struct Code *skeleton) {
  Strings given = lines_of(skeleton->text);
  if (has_checksum(code->text))
    strings_extend(&given, lines_of_given_code(code->text, skeleton->text));
  return listing_of(code, matches, &given);
}

Json *public_listing(const struct Code *code,
                     const struct TokenMatch *matches) {
  return listing_of(code, matches, NULL);
}
