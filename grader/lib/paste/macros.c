// Writes out the macros that authors use everywhere and seldom show: those that
// make a weak or a strong self, and those that log.
//
// A stand-in that did nothing would be wrong for them. Without its strong self,
// a block would capture the real one, and a cycle would be reported.

#include "paste/draft.h"

#include <ctype.h>
#include <string.h>

// Such a macro makes up a name, such as weakSelf or selfWeak, which the listing
// then uses. NULL if it uses none.
static const char *made_up_name(const struct Draft *draft, const char *strength,
                                const char *object) {
  const char *lowered = lower_case(object);
  const char *expression = format("^((%s|%c)_?%s|%s_?%s_?)$", strength,
                                  *strength, lowered, lowered, strength);
  EACH(word, draft->words) {
    if (islower((unsigned char)*word->text) && !word_is(word + 1, "(") &&
        match(lower_case(word->text), expression).count)
      return word->text;
  }
  return NULL;
}

// `argument` is the object, or the name to declare, or NULL.
static const char *declaration_for(const struct Draft *draft, const char *macro,
                                   const char *argument) {
  bool is_weak = contains(macro, "weak") || same(macro, "ws");
  bool is_name_given =
      argument && !same(argument, "self") &&
      (match(macro, "^[ws]s$").count ||
       match(argument, "^([ws]s|(w|s|weak|strong)_?[sS]elf)$").count);
  const char *object = argument && !is_name_given ? argument : "self";
  const char *weak = made_up_name(draft, "weak", object);
  const char *strong = made_up_name(draft, "strong", object);
  if (is_name_given && (is_weak || *argument == 'w'))
    weak = argument;
  else if (is_name_given)
    strong = argument;
  weak = weak ? weak : format("weak_%s", object);
  return is_weak ? format("__weak typeof(%s) %s = %s;", object, weak, object)
                 : format("__strong typeof(%s) %s = %s;", object,
                          strong ? strong : object, weak);
}

bool write_out_weak_macro(struct Draft *draft,
                          const struct Diagnostic *diagnostic) {
  const struct Word *word = diagnostic->word;
  if (!word || !draft->is_objective_c ||
      !reports(diagnostic, UNKNOWN_NAME "|unexpected '@'"))
    return false;
  const char *name = word->text + (*word->text == '@');
  bool has_argument =
      word_is(word + 1, "(") && is_name(word + 2) && word_is(word + 3, ")");
  bool stands_alone = (word_is(word + 1, ";") || word[1].starts_line) &&
                      !match(word->text, "^[ws]").count;
  bool starts_statement =
      word_among(word - 1, "; { }") || !*word[-1].text || *word[-1].text == '#';
  if (!starts_statement || !(has_argument || stands_alone) ||
      !match(lower_case(name), "^(\\w*(weak|strong)_?(self|obj|object|ify|ref)|"
                               "weak|strong|ws|ss)$")
           .count)
    return false;
  if (carry_over(draft, name, word->line))
    return true;
  const struct Word *last = has_argument ? word + 3 : word;
  // A repair never moves a line.
  if (last->line != word->line)
    return false;
  const char *code = declaration_for(draft, lower_case(name),
                                     has_argument ? word[2].text : NULL);
  add_repair(draft, word->line,
             format(_("The macro `%s` is not defined. It is read as `%s`."),
                    spelling_of(words_between(word, last)), code));
  replace_text(draft, word->at, last->at + strlen(last->text) - word->at, code);
  return true;
}

bool write_out_log_macro(struct Draft *draft,
                         const struct Diagnostic *diagnostic) {
  const struct Word *word = diagnostic->word;
  if (!word || !reports(diagnostic, UNKNOWN_NAME) || !word_is(word + 1, "(") ||
      !word_is(word + 2, "@") || is_apples(word->text) ||
      !match(word->text, "(Log|LOG)(Debug|Info|Warn|Error|Verbose)?$").count)
    return false;
  const char *name = word->text;
  add_repair(draft, word->line,
             format(_("The macro `%s` is not defined. It is read as `%s`."),
                    name, "NSLog"));
  for (size_t i = 0; i < draft->words.count; i++) {
    word = &draft->words.items[i];
    if (word_is(word, name) && word_is(word + 1, "(") && word_is(word + 2, "@"))
      replace_text(draft, word->at, strlen(name), "NSLog");
  }
  return true;
}
