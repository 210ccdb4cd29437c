// Gathers the files of one program: a file with those that it imports, or the
// folder of an Xcode project.

#include "paste/draft.h"

#include "base/saved_text.h"
#include "base/source_text.h"

#include <fts.h>
#include <limits.h>
#include <string.h>

#define NOT_THE_APP                                                            \
  "^(\\..*|Pods|Carthage|build|DerivedData|.*Tests|.*\\.(xc.*|framework))$"
#define STARTS_AN_APP "\\b(UI|NS)ApplicationMain\\b"

struct Project {
  Strings paths; // of every source that could be meant
  UserFiles files;
};

static int by_name(const FTSENT **a, const FTSENT **b) {
  return strcmp((*a)->fts_name, (*b)->fts_name);
}

static Strings sources_under(const char *folder) {
  Strings paths = {0};
  FTS *walk = fts_open((char *[]){format("%s", folder), NULL},
                       FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, by_name);
  for (FTSENT *entry; walk && (entry = fts_read(walk));) {
    if (entry->fts_level && match(entry->fts_name, NOT_THE_APP).count)
      fts_set(walk, entry, FTS_SKIP);
    else if (match(entry->fts_name, "\\.([chm]|pch)$").count &&
             is_file(entry->fts_path))
      APPEND(paths, format("%s", entry->fts_path));
  }
  if (walk)
    fts_close(walk);
  return paths;
}

// Xcode finds a header anywhere in the project, whatever its folder.
static const char *find_near(const struct Project *project, const char *near,
                             const char *name) {
  const char *beside =
      contains(near, "/") ? format("%s/%s", folder_of(near), name) : name;
  if (is_file(beside))
    return beside;
  EACH(path, project->paths) {
    if (same(base_name(*path), base_name(name)))
      return *path;
  }
  return NULL;
}

static bool code_has(const char *path, const char *expression) {
  return match(without_literals(read_saved_or_die(path)), expression).count;
}

static bool defines_main(const char *path) {
  return code_has(path, "(^|\n)(int\\s+|void\\s+)?main\\s*\\(");
}

static void add_with_imports(struct Project *project, const char *path) {
  EACH(file, project->files) {
    if (same(absolute_path(file->path), absolute_path(path)))
      return;
  }
  const char *text = read_saved_or_die(path);
  add_user_file(&project->files, path, text);
  Pieces pieces = pieces_of(text, words_in(text));
  EACH(piece, pieces) {
    const char *name = header_named_in(piece);
    const char *header = name && contains(piece->words.items->text, "\"")
                             ? find_near(project, path, name)
                             : NULL;
    if (!header)
      continue;
    add_with_imports(project, header);
    for (const char *kind = "mc"; *kind && ends_with(header, ".h"); kind++) {
      const char *stem = base_name(substring(header, strlen(header) - 1));
      const char *code =
          find_near(project, header, format("%s%c", stem, *kind));
      if (code && !defines_main(code))
        add_with_imports(project, code);
    }
  }
}

// Xcode's templates, which only put the first controller on the screen.
static bool is_boilerplate(const char *path) {
  return (code_has(path, STARTS_AN_APP) ||
          match(base_name(path), "^(App|Scene)Delegate\\.m$").count) &&
         !code_has(path, "\\^");
}

static Strings starting_files(const char *folder, Strings paths) {
  Strings mains = {0}, controllers = {0}, others = {0};
  EACH(path, paths) {
    if (!match(*path, "\\.[cm]$").count || is_boilerplate(*path))
      continue;
    Strings *list =
        defines_main(*path) ? &mains
        : code_has(*path,
                   "\\bviewDidLoad\\b|\\btouchesBegan\\b|didFinishLaunching")
            ? &controllers
            : &others;
    APPEND(*list, *path);
  }
  if (mains.count > 1)
    die("%s", format(_("The folder %s has more than one program, such as %s "
                       "and %s. Name one of them as FILE."),
                     printable(folder), printable(mains.items[0]),
                     printable(mains.items[1])));
  if (mains.count && !code_has(mains.items[0], STARTS_AN_APP))
    return mains;
  strings_extend(&mains, controllers.count ? controllers : others);
  if (!mains.count)
    die("%s", format(_("There is no .m or .c file to run in the folder %s."),
                     printable(folder)));
  return mains;
}

struct Draft *draft_of_project(const char *path) {
  struct Project project = {0};
  Strings starts = STRINGS(path), roots = {0};
  if (is_folder(path)) {
    while (path[1] && ends_with(path, "/"))
      path = substring(path, strlen(path) - 1);
    starts = starting_files(path, project.paths = sources_under(path));
  }
  EACH(start, starts) {
    add_with_imports(&project, *start);
  }
  EACH(prefix, project.paths) {
    if (ends_with(*prefix, ".pch"))
      add_with_imports(&project, *prefix), APPEND(roots, *prefix);
  }
  EACH(file, project.files) {
    APPEND(roots, file->path);
  }
  struct Draft *draft = new_draft(project.files, all_text_of(project.files),
                                  (struct Lines){1, INT_MAX});
  draft->roots = roots;
  return draft;
}

const struct UserFile *imported_file(const struct Draft *draft,
                                     const struct Piece *piece) {
  const char *name = header_named_in(piece);
  EACH(file, draft->files) {
    if (name && contains(piece->words.items->text, "\"") &&
        same(base_name(file->path), base_name(name)))
      return file;
  }
  return NULL;
}
