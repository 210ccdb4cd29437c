// Takes a listing as it is if it is a whole program, and has it repaired and
// assembled if it is not.

#include "paste/draft.h"

Listings read_listings(const char *path) {
  if (!path_exists(path))
    die(_("There is no file named `%s`."), printable(path));
  if (is_article(path) && !is_folder(path))
    return listings_of_article(path);
  Listings one = {0};
  APPEND(one, (struct Listing){.draft = draft_of_project(path)});
  return one;
}

// If it may be one, it is built as it is before anything is done to it.
static bool may_be_whole(const struct Draft *draft) {
  if (!draft->is_objective_c)
    return true;
  bool has_header = false;
  EACH(piece, draft->pieces) {
    has_header = has_header || header_named_in(piece);
  }
  // A category whose code was left out would be missed only when it is used.
  EACH(file, draft->files) {
    if (file > draft->files.items && !ends_with(file->path, ".h"))
      return false;
  }
  return has_header && !is_article(draft->files.items->path) &&
         has_word(draft->words, "main");
}

static bool compiles(struct Source source) {
  return !run_clang(&source, STRINGS("-fsyntax-only")).status;
}

static void set_source(struct Listing *listing, struct Source source) {
  const char *mode = dialect_name(source.dialect);
  listing->program.name =
      listing->line ? format("%s-%d", mode, listing->line) : mode;
  listing->program.sources = (Sources){0};
  APPEND(listing->program.sources, source);
}

void prepare_listing(struct Listing *listing, const enum Dialect *mode) {
  struct Draft *draft = listing->draft;
  draft->is_mode_chosen = mode;
  if (mode)
    draft->mode = *mode;
  else if (has_word(draft->words, "Block_release"))
    draft->mode = DIALECT_MRC;
  listing->program.folder = work_folder_for(draft->files.items->path);
  set_source(listing, source_of(draft));
  if (!may_be_whole(draft))
    repair_listing(listing);
}

bool repair_listing(struct Listing *listing) {
  struct Draft *draft = listing->draft;
  const char *path = draft->files.items->path;
  if (draft->is_repaired || is_c_plus_plus(path) ||
      starts_with(draft->text, "{\\rtf"))
    return false;
  draft->is_repaired = true;
  bool was_sound = has_main(draft) && compiles(source_of(draft));
  if (!was_sound)
    clean_typography(draft);
  repair(draft);
  // A whole program in C is shown with its own errors, if nothing has helped.
  if (!draft->is_objective_c && has_main(draft) && draft->files.count == 1 &&
      !draft->repairs.count &&
      (was_sound ||
       (has_own(draft, PIECE_DIRECTIVE) && !compiles(assemble(draft)))))
    return draft->is_repaired = false;
  listing->only_declares = !calls_of(draft).count && !has_main(draft);
  set_source(listing, assemble(draft));
  return true;
}
