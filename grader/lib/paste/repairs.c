// Asks clang what is wrong, makes one kind of repair, and asks again.
//
// Only what was lost in pasting is repaired. An error that a listing may be
// there to show, such as a missing __block, has no repair here, and so stays.

#include "paste/draft.h"

#include <string.h>

enum { MOST_ROUNDS = 200 };

typedef bool Repairer(struct Draft *draft, const struct Diagnostic *diagnostic);

static bool leave_out_header(struct Draft *draft,
                             const struct Diagnostic *diagnostic) {
  // A web page takes <Foundation/Foundation.h> for a tag, and hides it.
  if (reports(diagnostic, "^expected \"FILENAME\"") && diagnostic->line) {
    blank_line(draft, diagnostic->line);
    add_repair(
        draft, diagnostic->line,
        _("This line has lost the name of its header, and is passed over."));
    return true;
  }
  // A whole C program was not cut from a page, so it needs what it includes.
  if (!reports(diagnostic, "' file not found") || !diagnostic->word ||
      (!draft->is_objective_c && has_main(draft)))
    return false;
  const char *header = diagnostic->quoted.items[0];
  const char *name = replace_all(base_name(header), ".h", "");
  replace_text(draft, diagnostic->word->at, strlen(diagnostic->word->text), "");
  if (!carry_over(draft, name, diagnostic->line) &&
      !find_piece(draft, PIECE_INTERFACE, name))
    add_repair(
        draft, diagnostic->line,
        format(_("There is no %s here, so it is not imported."), header));
  return true;
}

static bool choose_mrc(struct Draft *draft,
                       const struct Diagnostic *diagnostic) {
  if (draft->is_mode_chosen || draft->mode != DIALECT_ARC ||
      !reports(diagnostic, "ARC forbids (explicit message|implementation)|not "
                           "available in automatic reference counting"))
    return false;
  draft->mode = DIALECT_MRC;
  return true;
}

static bool supply_weakify(struct Draft *draft,
                           const struct Diagnostic *diagnostic) {
  if (draft->lacks_weakify || !reports(diagnostic, "unexpected '@'") ||
      !(has_word(draft->words, "@weakify") ||
        has_word(draft->words, "@strongify")))
    return false;
  EACH(piece, draft->pieces) {
    if (declares(piece, "weakify"))
      return false;
  }
  draft->lacks_weakify = true;
  add_repair(
      draft, diagnostic->line,
      _("@weakify and @strongify are defined, as libextobjc defines them."));
  return true;
}

static bool insert_semicolon(struct Draft *draft,
                             const struct Diagnostic *diagnostic) {
  if (!diagnostic->word || !reports(diagnostic, "^expected ';'"))
    return false;
  const struct Word *before = diagnostic->word;
  size_t at = diagnostic->insertion_at;
  if (!same(diagnostic->insertion, ";"))
    at = before->at + strlen(before->text);
  while (before->at >= at && *before[-1].text)
    before--;
  // In the middle of a line, the error has some other cause.
  if (word_is(before, ";") ||
      (before[1].line == before->line && *before[1].text &&
       !word_is(before + 1, "}") && !word_is(before, "}")))
    return false;
  APPEND(draft->repairs,
         (struct Repair){before->line, _("A missing ; is added.")});
  replace_text(draft, at, 0, ";");
  return true;
}

// Two classes that name each other were in two headers.
static bool declare_ahead(struct Draft *draft,
                          const struct Diagnostic *diagnostic) {
  const struct Word *word = diagnostic->word;
  if (!word || has_main(draft) ||
      !reports(diagnostic, "^(unknown type name|expected a type)"))
    return false;
  const struct Piece *user = piece_with(draft, word);
  const struct Piece *later = find_piece(draft, PIECE_INTERFACE, word->text);
  if (!later || later <= user)
    return false;
  add_repair(
      draft, word->line,
      format(
          _("`%1$s` is used above its @interface, so `@class %1$s;` is added."),
          word->text));
  replace_text(draft, user->words.items->at, 0,
               format("@class %s; ", word->text));
  return true;
}

// As in `int port = /* yours */;`.
static bool fill_in_value(struct Draft *draft,
                          const struct Diagnostic *diagnostic) {
  const struct Word *word = diagnostic->word;
  if (!word || !word_among(word - 1, "= ( , :") ||
      !reports(diagnostic, "^expected expression|^indirection requires") ||
      !ends_with(trim(substring(draft->text, word->at)), "*/"))
    return false;
  add_repair(
      draft, word->line,
      _("The comment stands for a value that was left out, and is read as 0."));
  replace_text(draft, word->at, 0, "0");
  return true;
}

static bool restore_capitals(struct Draft *draft,
                             const struct Diagnostic *diagnostic) {
  if (!draft->is_objective_c || !diagnostic->word ||
      !reports(diagnostic, UNKNOWN_NAME "|" UNKNOWN_MEMBER))
    return false;
  const char *name = diagnostic->word->text;
  bool is_member = reports(diagnostic, UNKNOWN_MEMBER);
  Strings names =
      is_member ? split(member_named_in(diagnostic), ':') : STRINGS(name);
  bool has_changed = false;
  EACH(lowered, names) {
    const char *proper = with_its_capitals(*lowered);
    if (!proper || is_in_headers(*lowered) ||
        !(is_member || is_apples(proper) ||
          strings_have(STRINGS("YES", "NO", "NULL", "BOOL", "IBAction"),
                       proper)))
      continue;
    char *text = format("%s", draft->text);
    EACH(word, draft->words) {
      if (word_is(word, *lowered))
        memcpy(text + word->at, proper, strlen(word->text));
    }
    if (same(text, draft->text))
      continue;
    add_repair(draft, diagnostic->line,
               format(_("`%s` is read as `%s`."), *lowered, proper));
    set_draft_text(draft, text);
    has_changed = true;
  }
  return has_changed;
}

static bool move_variable(struct Draft *draft, const struct Piece *variable,
                          enum Scope scope) {
  if (!variable || variable->kind != PIECE_VARIABLE ||
      draft->scopes[variable->first_line] != SCOPE_UNDECIDED ||
      is_global(draft, variable) == (scope == SCOPE_GLOBAL) || has_main(draft))
    return false;
  draft->scopes[variable->first_line] = scope;
  return true;
}

static bool is_used_as_global(const struct Draft *draft,
                              const struct Piece *variable) {
  EACH(piece, draft->pieces) {
    if (!variable || !has_bodies(piece))
      continue;
    // If the function has its own variable of that name, it is declared first.
    Strings seen = {0};
    EACH(word, piece->words) {
      if (!word->depth || !is_name(word) || strings_have(seen, word->text) ||
          !declares(variable, word->text))
        continue;
      APPEND(seen, word->text);
      if (!is_being_declared(word) && !word_is(word - 1, "."))
        return true;
    }
  }
  return false;
}

// A variable is global if a function uses it, and local if it has to be.
static bool settle_scope(struct Draft *draft,
                         const struct Diagnostic *diagnostic) {
  if (reports(diagnostic,
              "not a compile-time constant|only allowed on local|"
              "at file scope|file-scoped|undeclared identifier 'self'"))
    return !is_used_as_global(draft, piece_with(draft, diagnostic->word)) &&
           move_variable(draft, piece_with(draft, diagnostic->word),
                         SCOPE_LOCAL);
  const struct Piece *user = piece_with(draft, diagnostic->word);
  if (!user || !reports(diagnostic, UNKNOWN_NAME))
    return false;
  bool is_in_body = user->kind == PIECE_STATEMENT ||
                    (user->kind == PIECE_VARIABLE && !is_global(draft, user));
  EACH(piece, draft->pieces) {
    if (!is_in_body && piece != user &&
        declares(piece, diagnostic->word->text) &&
        (move_variable(draft, piece, SCOPE_GLOBAL) ||
         move_variable(draft, user, SCOPE_LOCAL)))
      return true;
  }
  return false;
}

// Authors show two versions of the same lines in one listing.
static bool open_scope(struct Draft *draft,
                       const struct Diagnostic *diagnostic) {
  const struct Piece *piece = piece_with(draft, diagnostic->word);
  if (!piece || !reports(diagnostic, "^redefinition of") ||
      diagnostic->word->depth > 1 || !name_of_body(draft) ||
      (piece->kind != PIECE_VARIABLE && piece->kind != PIECE_STATEMENT) ||
      draft->opens_scope[piece->first_line])
    return false;
  draft->opens_scope[piece->first_line] = true;
  add_repair(
      draft, diagnostic->line,
      format(_("`%s` is declared a second time, so a new scope starts here."),
             diagnostic->word->text));
  return true;
}

static bool rename_second(struct Draft *draft, const struct Word *word) {
  const char *name = format("again_%s", word->text);
  add_repair(
      draft, word->line,
      format(_("`%s` is defined a second time, so this one is called `%s`."),
             word->text, name));
  replace_text(draft, word->at, strlen(word->text), name);
  return true;
}

// A loose method goes in a category, where it would silently hide the class's.
static bool rename_hiding_method(struct Draft *draft) {
  const struct Piece *code =
      find_piece(draft, PIECE_IMPLEMENTATION, class_of_loose_code(draft));
  Methods methods = code ? methods_of(code) : (Methods){0};
  EACH(piece, draft->pieces) {
    EACH(method, methods) {
      if (piece->kind == PIECE_METHOD && declares(piece, method->selector))
        return rename_second(draft, closer_of(piece->words.items + 1) + 1);
    }
  }
  return false;
}

// Both versions of a function or method are run. Of a type, the first is kept.
static bool tell_versions_apart(struct Draft *draft,
                                const struct Diagnostic *diagnostic) {
  const struct Word *word = diagnostic->word;
  const struct Piece *piece = piece_with(draft, word);
  if (!piece || has_main(draft) ||
      !reports(diagnostic,
               "^(duplicate (interface|declaration of method)|(typedef "
               ")?redefinition|reimplementation|property has a previous)"))
    return false;
  if (word_among(word, "- +"))
    word = closer_of(word + 1) + 1;
  if (piece->kind == PIECE_FUNCTION || piece->kind == PIECE_METHOD)
    return !word->depth && rename_second(draft, word);
  if (piece->kind == PIECE_VARIABLE || piece->kind == PIECE_STATEMENT ||
      reports(diagnostic, "method") ||
      (piece->kind == PIECE_IMPLEMENTATION && !reports(diagnostic, "^reimpl")))
    return false;
  add_repair(
      draft, piece->first_line,
      _("This is a second version of something above, and is passed over."));
  for (int line = piece->first_line, last = piece->last_line; line <= last;
       line++)
    blank_line(draft, line);
  return true;
}

static bool carry_from_article(struct Draft *draft,
                               const struct Diagnostic *diagnostic) {
  if (reports(diagnostic, UNKNOWN_MEMBER))
    return carry_member_over(draft, member_named_in(diagnostic),
                             diagnostic->line);
  if (!diagnostic->word || !reports(diagnostic, UNKNOWN_NAME))
    return false;
  const char *name = unknown_name_in(diagnostic);
  return carry_over(draft, name, diagnostic->line) ||
         (*name == '_' && carry_member_over(draft, name + 1, diagnostic->line));
}

static bool repair_one(struct Draft *draft, Diagnostics diagnostics) {
  static Repairer *const in_order[] = {
      leave_out_header,     choose_mrc,          supply_weakify,
      restore_capitals,     settle_scope,        carry_from_article,
      write_out_weak_macro, write_out_log_macro, declare_ahead};
  for (size_t i = 0; i < sizeof in_order / sizeof *in_order; i++)
    EACH(diagnostic, diagnostics) {
      if (in_order[i](draft, diagnostic))
        return true;
    }
  // An unknown name is what confuses the parser most often, so it comes first.
  if (supply_names(draft, diagnostics))
    return true;
  EACH(diagnostic, diagnostics) {
    if (fill_in_value(draft, diagnostic) ||
        insert_semicolon(draft, diagnostic) || open_scope(draft, diagnostic) ||
        tell_versions_apart(draft, diagnostic))
      return true;
  }
  return supply_members(draft, diagnostics) || supply_selectors(draft) ||
         learn_types(draft, diagnostics);
}

void repair(struct Draft *draft) {
  for (int round = 0; round < MOST_ROUNDS; round++) {
    supply_classes(draft);
    if (!rename_hiding_method(draft) &&
        !repair_one(draft, ask_for_diagnostics(draft)))
      break;
  }
}
