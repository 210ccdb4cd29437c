// Finds where an answer's output leaves its twin's, and whether only the text
// is off.

#include "grading/output.h"

#include "base/saved_text.h"
#include "base/source_text.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LINE = 200 };

static Strings lines_matching(const char *text, const char *expression) {
  Strings kept = {0};
  Strings lines = lines_of(text);
  EACH(line, lines) {
    if (!expression || match(*line, expression).count)
      APPEND(kept, *line);
  }
  return kept;
}

void show_difference(struct Finding *finding, const char *expected,
                     const char *actual) {
  size_t start = 0;
  while (expected[start] && expected[start] == actual[start])
    start++;
  start = start > LONGEST_LINE / 2 ? start - LONGEST_LINE / 8 : 0;
  while (start && (expected[start] & 0xc0) == 0x80) // inside a character
    start--;
  const char *cut = start ? "…" : "";
  finding->expected =
      shorten(format("%s%s", cut, expected + start), LONGEST_LINE);
  finding->actual = shorten(format("%s%s", cut, actual + start), LONGEST_LINE);
}

void show_first_difference(struct Finding *finding,
                           const struct Evidence *evidence,
                           const char *expression) {
  Strings expected = lines_matching(evidence->expected, expression);
  Strings actual = lines_matching(evidence->out, expression);
  size_t i = 0;
  while (i < expected.count && i < actual.count &&
         same(expected.items[i], actual.items[i]))
    i++;
  // A whole line may be the driver's sentence about what it saw.
  show_difference(
      finding,
      i < expected.count ? _(expected.items[i])
                         : _("(nothing: the twin has finished by here)"),
      i < actual.count ? _(actual.items[i])
                       : _("(nothing: this line was never printed)"));
}

// The words and numbers alone, in lower case. A sign or a point is a number's.
static const char *bare_words(Strings lines) {
  char *text = lower_case(fold_width(join(lines, " ")));
  for (char *c = text; *c; c++)
    if (!isalnum((unsigned char)*c) &&
        !(strchr("-.", *c) && isdigit((unsigned char)c[1])))
      *c = ' ';
  return join(words_of(text), " ");
}

// A line that the learner added, which prints to stdout and has this word.
static int line_printing(const struct Answer *answer, const char *word) {
  const char *skeleton = read_saved_or_die(answer->exercise->skeleton);
  Strings lines = lines_of(without_comments(answer->text));
  for (size_t i = 0; i < lines.count; i++)
    if (contains(lower_case(lines.items[i]), word) &&
        match(lines.items[i], "\\<(printf|puts|putchar|stdout)\\>").count &&
        !contains(skeleton, trim(lines.items[i])))
      return (int)i + 1;
  return 0;
}

struct Finding explain_text(const struct Evidence *evidence,
                            const char *expression) {
  Strings expected = lines_matching(evidence->expected, expression);
  Strings actual = lines_matching(evidence->out, expression);
  if (!same(bare_words(expected), bare_words(actual)))
    return (struct Finding){0};
  bool is_spacing = same(join(words_of(join(expected, " ")), ""),
                         join(words_of(join(actual, " ")), ""));
  struct Finding finding =
      FINDING(is_spacing ? "wrong-text.spacing" : "wrong-text");
  show_first_difference(&finding, evidence, expression);
  if (is_spacing) {
    finding.expected = replace_all(finding.expected, " ", "␣");
    finding.actual =
        replace_all(replace_all(finding.actual, " ", "␣"), "\t", "⇥");
  }
  Strings word = match(lower_case(finding.actual), "[a-z]+");
  if (word.count)
    finding_point_at(&finding, line_printing(evidence->answer, word.items[0]),
                     NULL);
  return finding;
}
