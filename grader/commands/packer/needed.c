// Takes out of a handout whatever else an instructor keeps in the workbook.
//
// A file stays if the workbook finds it by a pattern, or if a file that stays
// names it or is its English. That needs neither git nor a list of every file.

#include "packer/packer.h"

#include "base/files.h"

#include <fnmatch.h>
#include <fts.h>
#include <string.h>
#include <unistd.h>

static const char FOUND_BY_PATTERN[] =
    "Makefile README.md LICENSE .clang-format .clangd .editorconfig "
    ".gitattributes .devcontainer/devcontainer.json "
    "runtime/runtime.mk runtime/include/*.h runtime/src/*.[ch] "
    "runtime/src/*/*.[ch] runtime/objc/*/*.[chm] runtime/objc/include/*/*.h "
    "grader/make/*.mk grader/messages/*/program.po grader/commands/*/*.[ch] "
    "grader/lib/*/*.[ch] grader/lib/*/assets/*.js grader/lib/*/assets/*.css "
    "grader/lib/*/assets/*.html grader/harness/*.[chm] grader/harness/*.bash "
    "grader/harness/*.supp grader/harness/*/*.h "
    "grader/lib/*/include/*.h grader/scripts/editor/compile_flags.txt "
    "grader/lessons/*/checks.bats grader/lessons/*/*.h grader/lessons/*/*/*.h "
    "grader/lessons/*/*/exercise.conf grader/lessons/*/*/driver.[cm] "
    "grader/lessons/*/*/recorded/* grader/skeletons/*/*.h "
    "lessons/*/*.h lessons/*/README.md lessons/*/hints.md";

static const char PATH_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789_-./"
                                   "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct Handout {
  const char *tree; // absolute
  Strings needed;   // likewise
};

static void need_file(struct Handout *handout, const char *folder,
                      const char *name) {
  const char *path = format("%s/%s", folder, name);
  if (is_file(path) && !strings_have(handout->needed, absolute_path(path)) &&
      starts_with(absolute_path(path), handout->tree))
    APPEND(handout->needed, absolute_path(path));
}

// A page names a file beside it only by a link. A program may do so anywhere.
static void need_what_it_names(struct Handout *handout, const char *path) {
  const char *folder = folder_of(path);
  const char *text = read_text(path);
  bool is_page = ends_with(path, ".md");
  for (const char *c = text; *(c += strcspn(c, PATH_LETTERS));) {
    bool is_link = c >= text + 2 && starts_with(c - 2, "](");
    char *word = substring(c, strspn(c, PATH_LETTERS));
    c += strlen(word);
    if (ends_with(word, "."))
      word[strlen(word) - 1] = '\0';
    if (contains(word, "/"))
      need_file(handout, handout->tree, word);
    if (is_link)
      need_file(handout, folder, word);
    if (!is_page)
      need_file(handout, folder, base_name(word));
  }
}

// Hidden files too, which list_folder leaves out.
static Strings paths_under(const char *folder) {
  Strings paths = {0};
  FTS *walk = fts_open((char *[]){format("%s", folder), NULL},
                       FTS_PHYSICAL | FTS_NOCHDIR, NULL);
  if (!walk)
    die("Cannot read %s.", folder);
  for (const FTSENT *entry; (entry = fts_read(walk));)
    if (entry->fts_info != FTS_D) // a folder comes after what is in it
      APPEND(paths, format("%s", entry->fts_path));
  fts_close(walk);
  return paths;
}

void keep_only_needed(const char *tree, Strings more_patterns) {
  struct Handout handout = {absolute_path(tree), {0}};
  Strings patterns = words_of(FOUND_BY_PATTERN);
  strings_extend(&patterns, more_patterns);
  Strings paths = paths_under(handout.tree);
  EACH(path, paths) {
    const char *name = *path + strlen(handout.tree);
    EACH(pattern, patterns) {
      if (*name && fnmatch(*pattern, name + 1, FNM_PATHNAME) == 0)
        need_file(&handout, handout.tree, name);
    }
  }
  for (size_t i = 0; i < handout.needed.count; i++) {
    need_what_it_names(&handout, handout.needed.items[i]);
    Strings translations = translations_of(handout.needed.items[i]);
    EACH(page, translations) {
      need_file(&handout, folder_of(*page), base_name(*page));
    }
  }
  EACH(path, paths) {
    if (is_folder(*path) && same(absolute_path(*path), *path))
      rmdir(*path); // if it is empty now
    else if (!strings_have(handout.needed, *path))
      remove_tree(*path);
  }
}
