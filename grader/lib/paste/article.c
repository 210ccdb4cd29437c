// Finds the listings in a Markdown article, and lets each use what the ones
// before it declare.

#include "paste/draft.h"

#include "base/saved_text.h"
#include "base/source_text.h"

#include <string.h>

#define REWRITERS_NAMES                                                        \
  "__block_impl|_block_(impl|func|desc)_[0-9]|__Block_byref_\\w+_[0-9]|__"     \
  "cself"

struct Fenced {
  struct Lines lines;
  const char *language;
};
typedef LIST_OF(struct Fenced) FencedList;

// Also takes the marks off code that stands in a quotation.
static FencedList fenced_code(Strings lines) {
  FencedList all = {0};
  const char *closer = NULL;
  bool is_quoted = false;
  for (size_t i = 0; i < lines.count; i++) {
    const char *bare = lines.items[i] + strspn(lines.items[i], " \t>");
    if (closer && starts_with(replace_all(bare, " ", ""), closer)) {
      all.items[all.count - 1].lines.last = (int)i;
      closer = NULL;
    } else if (closer && is_quoted) {
      lines.items[i] = bare;
    } else if (!closer) {
      Strings fence = match(bare, "^([-*] +)?(```+|~~~+|\\{% *(highlight|"
                                  "codeblock)) *(lang:)?([^` ]*)[^`]*$");
      if (!fence.count)
        continue;
      closer = *fence.items[3] ? "{%end" : fence.items[2];
      is_quoted = *trim(lines.items[i]) == '>';
      APPEND(all, (struct Fenced){{(int)i + 2, (int)lines.count},
                                  lower_case(fence.items[5])});
    }
  }
  return all;
}

static FencedList indented_code(Strings lines) {
  FencedList all = {0};
  bool is_inside = false;
  for (size_t i = 0; i < lines.count; i++) {
    if (!*trim(lines.items[i]))
      continue;
    bool is_indented =
        starts_with(lines.items[i], "    ") || *lines.items[i] == '\t';
    if (is_indented && !is_inside)
      APPEND(all, (struct Fenced){{(int)i + 1, 0}, ""});
    if ((is_inside = is_indented))
      all.items[all.count - 1].lines.last = (int)i + 1;
  }
  return all;
}

// Authors often name the wrong language, so the code itself is looked at.
static bool is_listing(const char *text, const char *language) {
  const char *code = fold_width(without_literals(text));
  bool is_named_c =
      match(language, "^(|c|h|m|mm|oc|obj.*|cpp|c\\+\\+)$").count > 0;
  return !match(code, REWRITERS_NAMES).count &&
         !match(code, "(^|\n)\\s*(func|let|var|\\(lldb\\)) ").count &&
         match(code, is_named_c
                         ? ";[ \t}]*(\n|$)|\\^[^\n]*\\{|@end|#\\s*define|\\) "
                           "*\\w+[^\n]*\\{"
                         : "\\^[^\n]*\\{|\\(\\^|@end|@property|NSLog")
             .count;
}

Listings listings_of_article(const char *path) {
  UserFiles files = {0};
  add_user_file(&files, path, read_saved_or_die(path));
  Strings lines = split(files.items->text, '\n');
  FencedList all = fenced_code(lines);
  all = all.count ? all : indented_code(lines);
  Listings listings = {0};
  EACH(fenced, all) {
    Strings own = {0};
    for (int line = 1; line <= fenced->lines.last; line++)
      APPEND(own, line < fenced->lines.first ? "" : lines.items[line - 1]);
    const char *text = format("%s\n", join(own, "\n"));
    if (!is_listing(text, fenced->language))
      continue;
    struct Draft *draft = new_draft(files, text, fenced->lines);
    if (same(fenced->language, "c") && !match(text, "@|NS[A-Z]").count)
      draft->mode = DIALECT_MRC;
    EACH(before, listings) {
      APPEND(draft->earlier, before->draft);
    }
    APPEND(listings,
           (struct Listing){.line = fenced->lines.first, .draft = draft});
  }
  if (!listings.count)
    die("%s", format(_("%s has no listing in C or Objective-C. A listing "
                       "stands between two lines of ```."),
                     printable(path)));
  return listings;
}

static void copy_piece(struct Draft *draft, const struct Draft *from,
                       const struct Piece *piece) {
  Strings lines = split(draft->text, '\n');
  const struct Word *first = piece->words.items;
  const struct Word *last = first + piece->words.count - 1;
  size_t length = last->at + strlen(last->text) - first->at;
  Strings copied =
      split(format("%s%s", substring(from->text + first->at, length),
                   piece->lacks_end ? " @end" : ""),
            '\n');
  for (size_t i = 0; i < copied.count; i++) {
    const char **line = &lines.items[(size_t)piece->first_line - 1 + i];
    *line = format("%s%s", copied.items[i], *line);
  }
  if (piece->kind == PIECE_VARIABLE && is_global(from, piece))
    draft->scopes[piece->first_line] = SCOPE_GLOBAL;
  set_draft_text(draft, join(lines, "\n"));
}

static bool has_like(const struct Draft *draft, const struct Piece *wanted,
                     const char *name, int used_at) {
  EACH(piece, draft->pieces) {
    if (piece->kind == wanted->kind && declares(piece, name) &&
        piece->is_category == wanted->is_category &&
        (piece->kind != PIECE_VARIABLE || piece->first_line <= used_at))
      return true;
  }
  return false;
}

// Whether a piece starts with `name =` or `self.name =`.
static bool sets(const struct Piece *piece, const char *name, bool is_member) {
  const struct Word *word = piece->words.items;
  word += is_member ? 2 : 0;
  return piece->kind == PIECE_STATEMENT &&
         (!is_member || word_is(word - 2, "self")) && word_is(word, name) &&
         is_being_assigned(word);
}

// The latest of each kind is taken: a class has an @interface and an
// @implementation, and a variable has a declaration and perhaps a value.
static bool carry(struct Draft *draft, const char *name, bool is_member,
                  int used_at) {
  bool is_set = false, is_type = false;
  EACH(word, draft->words) {
    if (!word_is(word, name))
      continue;
    is_set |= is_being_assigned(word);
    is_type |= is_name(word + 1) && is_being_declared(word + 1) &&
               !word_is(word - 1, "[") && !word_is(word + 2, ")");
  }
  const struct Draft *setter = NULL;
  const struct Piece *setting = NULL;
  int from_line = 0;
  for (size_t i = draft->earlier.count; i-- > 0;) {
    const struct Draft *from = draft->earlier.items[i];
    for (size_t j = from->pieces.count; j-- > 0;) {
      const struct Piece *piece = &from->pieces.items[j];
      // What was carried over may need more, which stood above it in turn.
      if (!is_own(from, piece) ||
          (!piece->name && piece->first_line > used_at) ||
          (is_type && piece->kind == PIECE_VARIABLE))
        continue;
      if (!is_set && !setting && !from_line && sets(piece, name, is_member))
        setter = from, setting = piece;
      if (is_member !=
              (piece->kind == PIECE_MEMBER || piece->kind == PIECE_METHOD) ||
          !declares(piece, name) || has_like(draft, piece, name, used_at) ||
          (from_line && !piece->name && piece->kind != PIECE_METHOD))
        continue;
      copy_piece(draft, from, piece);
      from_line = piece->first_line;
    }
  }
  if (from_line && setting)
    copy_piece(draft, setter, setting);
  if (from_line)
    add_repair(draft, used_at,
               format(_("`%s` is carried over from line %s."), name,
                      NUMBER(from_line)));
  return from_line;
}

bool carry_over(struct Draft *draft, const char *name, int used_at) {
  return carry(draft, name, false, used_at);
}

bool carry_member_over(struct Draft *draft, const char *name, int used_at) {
  return carry(draft, name, true, used_at);
}
