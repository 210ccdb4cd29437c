// Supplies the properties and methods of a class that a listing shows only in
// part, or not at all.

#include "paste/draft.h"

#define NSOBJECTS_METHODS                                                      \
  "^(performSelector|cancelPrevious|(add|remove)Observer|setValue|valueFor|"   \
  "methodSignature|forwardInvocation|(will|did)ChangeValue|is(Kind|Member)Of)"

// "age" for "setAge:", and NULL for any other selector.
static const char *property_set_by(const char *selector) {
  Strings setter = starts_with(selector, "set")
                       ? match(selector, "^set([A-Z])(\\w*):$")
                       : (Strings){0};
  return setter.count
             ? format("%s%s", lower_case(setter.items[1]), setter.items[2])
             : NULL;
}

bool is_ever_set(const struct Draft *draft, const char *name) {
  EACH(word, draft->words) {
    if ((same(word->text + (*word->text == '_'), name) &&
         is_being_assigned(word)) ||
        same(property_set_by(format("%s%s", word->text, word[1].text)), name))
      return true;
  }
  return false;
}

const char *class_around(const struct Draft *draft, const struct Word *word) {
  const struct Piece *piece = piece_with(draft, word);
  return piece->kind == PIECE_IMPLEMENTATION ? piece->name
         : piece->kind == PIECE_FUNCTION     ? NULL
                                             : class_of_loose_code(draft);
}

// Whether a class may have members that the listing does not show.
bool is_partly_shown(const struct Draft *draft, const char *name) {
  const struct Piece *interface = find_piece(draft, PIECE_INTERFACE, name);
  if (!interface)
    return name && (find_stand_in(draft, NULL, name) || may_be_idle(name) ||
                    (same(name, "NSObject") && !has_main(draft)));
  return !has_main(draft) || draft->earlier.count ||
         !find_piece(draft, PIECE_IMPLEMENTATION, name) ||
         is_controller(draft, name) ||
         (interface->superclass && !same(interface->superclass, "NSObject") &&
          !starts_with(interface->superclass, "NS"));
}

// clang drops a property whose type it does not know yet.
bool has_property(const struct Draft *draft, const char *name) {
  EACH(word, draft->words) {
    const struct Word *start = word;
    if (!word_is(word, name) || !is_being_declared(word))
      continue;
    while (!start->starts_line)
      start--;
    if (word_is(start, "@property"))
      return has_unknown_types(draft);
  }
  return false;
}

// clang names the class in some of its messages, and points at it in others.
static const char *receiver_in(const struct Draft *draft,
                               const struct Diagnostic *diagnostic) {
  if (reports(diagnostic, "^no visible|may not respond|have a member"))
    return diagnostic->quoted.items[0];
  if (reports(diagnostic, "^property"))
    return words_in(replace_all(diagnostic->quoted.items[1], "const ", ""))
        .items->text;
  Strings noted = match(diagnostic->noted_line ? diagnostic->noted_line : "",
                        "@interface +(\\w+)");
  if (reports(diagnostic, "instance method"))
    return noted.count ? noted.items[1] : "NSObject";
  const char *first = split(member_named_in(diagnostic), ':').items[0];
  EACH(word, draft->words) {
    if (word->line >= diagnostic->line && word_is(word, first) &&
        word_is(word - 2, "["))
      return word_is(word - 1, "self") ? class_around(draft, word)
                                       : word[-1].text;
  }
  return NULL;
}

bool supply_members(struct Draft *draft, Diagnostics diagnostics) {
  bool has_added = false;
  EACH(diagnostic, diagnostics) {
    if (!diagnostic->word || !reports(diagnostic, UNKNOWN_MEMBER))
      continue;
    const char *name = member_named_in(diagnostic),
               *owner = receiver_in(draft, diagnostic);
    if (!is_partly_shown(draft, owner) || has_property(draft, name) ||
        (same(owner, "NSObject") && reports(diagnostic, "^property")) ||
        match(name, NSOBJECTS_METHODS).count)
      continue;
    // One whose name starts with an underscore is a property's.
    bool is_ivar = reports(diagnostic, "have a member named '[^_]");
    bool is_dotted = reports(diagnostic, "^property");
    bool is_for_class = is_dotted ? !contains(diagnostic->quoted.items[1], "*")
                                  : reports(diagnostic, "class method");
    if (!is_for_class && !same(owner, "NSObject") && property_set_by(name) &&
        !may_be_idle(owner))
      name = property_set_by(name);
    bool is_property = !same(owner, "NSObject") &&
                       (is_dotted || reports(diagnostic, "have a member") ||
                        is_ever_set(draft, name));
    has_added |= add_stand_in(
        draft,
        (struct StandIn){is_ivar        ? STAND_IN_IVAR
                         : is_for_class ? STAND_IN_CLASS_METHOD
                         : is_property  ? STAND_IN_PROPERTY
                                        : STAND_IN_METHOD,
                         name, owner, diagnostic->line,
                         .types = match(name, "^init([A-Z:]|$)").count
                                      ? STRINGS("instancetype")
                                      : (Strings){0},
                         .needs_value = !is_ever_set(draft, name)},
        split(name, ':').count - 1);
  }
  return has_added;
}

// Whether the listing has the name anywhere but in a @selector.
static bool is_shown(const struct Draft *draft, const char *name) {
  EACH(word, draft->words) {
    if (word_is(word, name) && !word_is(word - 2, "@selector"))
      return true;
  }
  return false;
}

// The class in `target:[Proxy with:self] selector:`, if it is a stand-in.
static const char *unseen_target(const struct Draft *draft,
                                 const struct Word *label) {
  const struct Word *opener = label - 2;
  if (!word_is(label - 1, "]"))
    return NULL;
  while (opener->depth > label->depth)
    opener--;
  const struct StandIn *target = find_stand_in(draft, NULL, opener[1].text);
  return target && target->kind == STAND_IN_CLASS &&
                 !find_piece(draft, PIECE_IMPLEMENTATION, target->name)
             ? target->name
             : NULL;
}

// clang does not check that a timer's or an observer's method exists. If the
// listing has it with other colons, that is the author's error, and stays one.
bool supply_selectors(struct Draft *draft) {
  if (has_main(draft))
    return false;
  EACH(word, draft->words) {
    if (!word_is(word, "@selector") || !is_name(word + 2) ||
        !(word_among(
              word - 2,
              "selector action detachNewThreadSelector "
              "performSelectorInBackground performSelectorOnMainThread") ||
          (word_is(word - 2, "performSelector") &&
           has_word(draft->words, "afterDelay"))))
      continue;
    const char *name = word[2].text, *target = unseen_target(draft, word - 2);
    const char *selector = replace_all(
        spelling_of(words_between(word + 2, closer_of(word + 1) - 1)), " ", "");
    // A stand-in goes on NSObject, and must not replace a method that it has.
    // The headers also have plain words such as `delay`, as parameters.
    bool is_built_in =
        (is_in_headers(name) && match(name, "[A-Z]").count) ||
        word_among(word + 2, "alloc autorelease class copy dealloc description "
                             "hash init initialize load new release retain "
                             "self superclass invalidate cancel");
    if (!target && (is_built_in || is_shown(draft, name)))
      continue;
    if (!target && carry_member_over(draft, selector, word->line))
      return true;
    if (add_stand_in(draft,
                     (struct StandIn){STAND_IN_METHOD, selector,
                                      target ? target : "NSObject",
                                      .types = STRINGS("void")},
                     split(selector, ':').count - 1)) {
      add_repair(draft, word->line,
                 format(_("The listing does not show what its target does with "
                          "`%s`. The stand-in does nothing."),
                        selector));
      return true;
    }
  }
  return false;
}
