// Undoes what a web page, a word processor or an author's shorthand did to the
// code. clang's errors about these say too little to go by, since one wrong
// quote hides the rest of its line.

#include "paste/draft.h"

#include "base/source_text.h"

#include <stdlib.h>
#include <string.h>

static int line_at(const char *text, size_t at) {
  return (int)split(substring(text, at), '\n').count;
}

static long leading_number(const char *line, size_t *length) {
  Strings found = match(
      line, "^(\\s*([0-9]{1,4})[.:|]?)(\\s|\xc2\xa0|$|[-+#@/{}^[A-Z_a-z])");
  *length = found.count ? strlen(found.items[1]) : 0;
  return found.count ? strtol(found.items[2], NULL, 10) : -1;
}

// They stand in front of each line, or in a column above or below the code.
static void remove_line_numbers(struct Draft *draft) {
  Strings lines = split(draft->text, '\n');
  for (size_t first = 0, next; first < lines.count; first = next) {
    size_t length = 0;
    long number = leading_number(lines.items[first], &length), count = 1;
    for (next = first + 1; number >= 0 && next < lines.count; next++) {
      if (leading_number(lines.items[next], &length) == number + count)
        count++;
      else if (*trim(lines.items[next]))
        break;
    }
    if (count < 2 && !same(trim(lines.items[first]), "1"))
      continue;
    for (size_t i = first; i < next; i++)
      if (leading_number(lines.items[i], &length) >= 0)
        lines.items[i] =
            format("%*s%s", (int)length, "", lines.items[i] + length);
    add_repair(draft, (int)first + 1, _("The line numbers are passed over."));
  }
  set_draft_text(draft, join(lines, "\n"));
}

// `line` has no comments, and its literals are empty.
static bool is_prose(const char *line, bool is_outside) {
  if (match(line, "^([0-9]{4}-[0-9]{2}-[0-9]{2} )?[0-9]{2}:[0-9]{2}:[0-9]{2}")
          .count)
    return true;
  if (match(line, "^[^\"#;={]*[\xe4-\xe9][\x80-\xbf]{2}[^\";{]*$").count)
    return !match(line, "^[][^}@(]|^[-+] *\\(|\\.\\.\\.").count;
  // Outside all brackets: a file's or the language's name, or words that no C
  // has in a row.
  return is_outside &&
         match(line, "^(\\w+\\.[hmc]:?|[Oo]bj(ective)?-?[Cc]|[A-Za-z]+:|[A-Za-"
                     "z][a-z']*,?( "
                     "-?[A-Za-z']*,?)+( \\(null\\)|[.:!?])?)$")
             .count &&
         !match(line, "^(static|extern|typedef|struct|enum|const|unsigned|else|"
                      "return|void|int)\\b")
              .count;
}

// What a program printed, and sentences from the text around the listing.
static void remove_prose(struct Draft *draft) {
  Strings lines = split(draft->text, '\n');
  Strings code = split(without_literals(draft->text), '\n');
  EACH(word, draft->words) {
    const char **line = &lines.items[word->line - 1];
    const char *plain = trim(fold_width(code.items[word->line - 1]));
    bool follows_code = word_among(word - 1, "; } @end") || !*word[-1].text ||
                        *word[-1].text == '#' ||
                        !*lines.items[word[-1].line - 1];
    if (!word->starts_line || contains(*line, "*/") ||
        !is_prose(plain, !word->depth && follows_code))
      continue;
    *line = contains(*line, "/*") ? strstr(*line, "/*") : "";
    // The methods under a file's name are that class's.
    if (word_is(word + 2, "m") && word_among(word + 3, "- +") &&
        draft->is_objective_c)
      *line = format("@implementation %s", word->text);
    add_repair(
        draft, word->line,
        *line[0] == '@'
            ? format(_("These methods are put in the class %s."), word->text)
            : _("This line and any like it are not code, and are passed "
                "over."));
  }
  set_draft_text(draft, join(lines, "\n"));
}

// The offset of the first match that is in no comment and in no literal.
static bool find_in_code(const char *text, const char *expression, size_t *at,
                         const char **found) {
  const char *code = without_literals(text);
  Strings matched = match(code, expression);
  if (matched.count)
    *at = (size_t)(strstr(code, *found = matched.items[0]) - code);
  return matched.count;
}

static void straighten_quotes(struct Draft *draft) {
  const char *text = draft->text, *curly = NULL;
  for (size_t at;
       find_in_code(text, "\xe2\x80[\x98\x99\x9c\x9d]", &at, &curly);) {
    bool is_double = same(curly, "“") || same(curly, "”");
    const char *straight = is_double ? "\"" : "'",
               *rest = text + at + strlen(curly);
    const char *closer = strstr(rest, is_double ? "”" : "’");
    bool is_pair = closer && closer < rest + strcspn(rest, "\"\n") &&
                   !same(curly, "’") && rest[0] != ')' && rest[0] != ',';
    if (is_pair)
      rest = format("%s%s%s", substring(rest, (size_t)(closer - rest)),
                    straight, closer + strlen(curly));
    add_repair(draft, line_at(text, at),
               _("Curly quotes are read as straight ones."));
    text = format("%s%s%s", substring(text, at), straight, rest);
  }
  set_draft_text(draft, text);
}

static const char *sentence_about_dots(bool is_value) {
  return is_value ? _("The dots stand for a value that was left out, and are "
                      "read as 0.")
                  : _("The dots stand for code that was left out, and are "
                      "passed over.");
}

static const char *sentence_about(const char *found, const char *plain) {
  if (same(plain, "..."))
    return sentence_about_dots(false);
  return *trim(plain)
             ? format(_("%s is read as %s"), found, plain)
             : _("Unusual and invisible spaces are read as plain ones.");
}

static void replace_characters(struct Draft *draft) {
  static const struct {
    const char *expression, *plain; // no `plain` for a full-width form
  } table[] = {
      {"\xef(\xbc[\x81-\xbf]|\xbd[\x80-\x9e])", NULL},
      {"\xe2\x80[\x93\x94]|\xe2\x88\x92", "-"},
      {"\xc2\xa0|\xe3\x80\x80|\xe2\x80[\x82-\x8a\xaf]", " "},
      {"\xe2\x80[\x8b-\x8f\xa8]|\xef\xbb\xbf", ""},
      {"\xe2\x80\xa6|\xe2\x8b\xaf|\xe3\x80\x82\xe3\x80\x82(\xe3\x80\x82)*|"
       "\xc2\xb7\xc2\xb7(\xc2\xb7)*",
       "..."},
      {"&lt;", "<"},
      {"&gt;", ">"},
      {"&quot;", "\""},
      {"&amp;", "&"},
      {"&nbsp;", " "}};
  const char *text = draft->text, *found = NULL;
  for (size_t i = 0; i < sizeof table / sizeof *table; i++)
    while (find_in_code(text, table[i].expression, &(size_t){0}, &found)) {
      const char *plain = table[i].plain ? table[i].plain : fold_width(found);
      const char *code = without_literals(text), *done = code;
      struct Buffer *replaced = buffer_open();
      add_repair(draft, line_at(code, (size_t)(strstr(code, found) - code)),
                 sentence_about(found, plain));
      for (const char *next; (next = strstr(done, found));
           done = next + strlen(found))
        fprintf(replaced->out, "%.*s%s", (int)(next - done),
                text + (done - code), plain);
      fputs(text + (done - code), replaced->out);
      text = buffer_close(replaced);
    }
  set_draft_text(draft, text);
}

// C's own dots end a list of parameters, or stand between two cases.
static void remove_ellipses(struct Draft *draft) {
  for (size_t i = 0; i < draft->words.count; i++) {
    const struct Word *first = &draft->words.items[i], *last = first;
    if (!word_is(first, "."))
      continue;
    while (word_is(last + 1, ".") && last[1].line == first->line)
      last++;
    bool is_c =
        last == first + 2 &&
        ((word_is(first - 1, ",") &&
          word_among(last + 1,
                     ") ; { NS_REQUIRES_NIL_TERMINATION NS_FORMAT_FUNCTION")) ||
         word_among(first - 2, "case @catch") ||
         (word_is(first - 2, "[") && word_is(last + 2, "]")));
    if (is_c || last == first) {
      i += (size_t)(last - first);
      continue;
    }
    bool is_value =
        word_among(first - 1, "= : return") ||
        (word_is(first - 1, "(") && word_among(first - 2, "if while"));
    add_repair(draft, first->line, sentence_about_dots(is_value));
    // The dots may stand for the rest of a statement, with its semicolon.
    bool ends_statement = word_is(first - 1, "=") && last[1].starts_line &&
                          !word_among(last + 1, "; ) ] ,");
    replace_text(draft, first->at, last->at + 1 - first->at,
                 ends_statement ? "0;"
                 : is_value     ? "0"
                                : "");
    i -= !is_value;
  }
}

// An excerpt may start or stop in the middle of a function.
static void balance_braces(struct Draft *draft) {
  const char *closers = "";
  for (size_t i = 0; i < draft->words.count; i++) {
    const struct Word *word = &draft->words.items[i];
    if (word_among(word, "{ [ (")) {
      closers =
          format("%c%s", *word->text + (word_is(word, "(") ? 1 : 2), closers);
    } else if (word_among(word, "} ] )") && *closers) {
      if (*closers++ != *word->text)
        return;
    } else if (word_is(word, "}")) {
      add_repair(draft, word->line,
                 _("This } closes nothing, and is passed over."));
      replace_text(draft, word->at, 1, " ");
      i--;
    }
  }
  const struct Word *last = draft->words.items + draft->words.count - 1;
  if (word_is(last, "=")) {
    add_repair(draft, last->line,
               format(_("The code stops early, so %s is added."), "0;"));
    replace_text(draft, last->at + 1, 0, " 0;");
    last = draft->words.items + draft->words.count - 1;
  }
  if (*closers && *last->text != '#' && !word_is(last, "@end")) {
    add_repair(draft, last->line,
               format(_("The code stops early, so %s is added."), closers));
    replace_text(draft, last->at + strlen(last->text), 0, closers);
  }
}

void clean_typography(struct Draft *draft) {
  remove_line_numbers(draft);
  straighten_quotes(draft);
  replace_characters(draft);
  remove_prose(draft);
  remove_ellipses(draft);
  balance_braces(draft);
}
