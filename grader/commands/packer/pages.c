// Mending the pages and catalogues of a workbook from which parts were left
// out.

#include "packer/packer.h"

#include "base/files.h"
#include "base/saved_text.h"
#include "base/translate.h"
#include "common/preferences.h"

#include <string.h>

static bool leads_nowhere(const char *folder, const char *target) {
  const char *file = split(target, '#').items[0];
  const char *path = format("%s/%s", folder, file);
  return !match(target, "^[a-z]+:").count && !is_file(path) && !is_folder(path);
}

// Only a link to a page or a path counts, so that C such as f[i](x) is let be.
static const char *mend_page(const char *folder, const char *text) {
  struct Buffer *page = buffer_open();
  for (;;) {
    Strings link = match(text, "\\[([^][]*)\\]\\(([^() ]*(\\.md|/)[^() ]*)\\)");
    if (!link.count)
      break;
    const char *start = strstr(text, link.items[0]);
    fwrite(text, 1, (size_t)(start - text), page->out);
    fputs(link.items[leads_nowhere(folder, link.items[2]) ? 1 : 0], page->out);
    text = start + strlen(link.items[0]);
  }
  fputs(text, page->out);
  return buffer_close(page);
}

void drop_dead_links(const char *tree) {
  Strings names = list_folder(tree);
  EACH(name, names) {
    const char *path = format("%s/%s", tree, *name);
    if (is_folder(path))
      drop_dead_links(path);
    else if (ends_with(path, ".md"))
      write_text(path, mend_page(tree, read_text(path)));
  }
}

Strings translations_of(const char *path) {
  Strings found = {0}, languages = every_language();
  Strings parts = match(path, "^(.*)(\\.md|\\.svg)$");
  EACH(language, languages) {
    if (!parts.count || same(*language, "en"))
      continue;
    const char *page =
        name_in_language(parts.items[1], *language, parts.items[2]);
    if (is_file(page))
      APPEND(found, page);
  }
  return found;
}

// A translation has the same sections as its English, whose `headings` these
// are.
static void drop_answer_in(const char *page, Strings headings,
                           const char *notice) {
  struct Buffer *kept = buffer_open();
  bool in_challenge = false;
  int depth = 0;
  size_t section = 0;
  Strings lines = lines_of(read_text(page));
  EACH(line, lines) {
    if (starts_with(*line, "## ") && section++ < headings.count && !depth)
      in_challenge =
          contains(lower_case(headings.items[section - 1]), "challenge");
    if (in_challenge && contains(*line, "<details") && depth++ == 0)
      fprintf(kept->out, "%s\n", notice);
    if (!depth)
      fprintf(kept->out, "%s\n", *line);
    else if (contains(*line, "</details>"))
      depth--;
  }
  write_text(page, buffer_close(kept));
}

static Strings headings_of(const char *page) {
  Strings headings = {0}, lines = lines_of(read_text(page));
  EACH(line, lines) {
    if (starts_with(*line, "## "))
      APPEND(headings, *line);
  }
  return headings;
}

void drop_challenge_answer(const char *page) {
  if (!is_file(page))
    return;
  Strings headings = headings_of(page), languages = every_language();
  const char *stem = substring(page, strlen(page) - strlen(".md"));
  set_translating(true);
  EACH(language, languages) {
    const char *path = name_in_language(stem, *language, ".md");
    if (!is_file(path))
      continue;
    use_language(*language);
    // In one that is out of date, the answer could be in any section.
    if (headings_of(path).count != headings.count)
      remove_tree(path);
    else
      drop_answer_in(path, headings, _("This handout leaves out the answer."));
  }
  use_language(students_language());
  set_translating(false);
}

static bool is_left_out(const char *tree, const char *file) {
  return (starts_with(file, "solutions/") ||
          starts_with(file, "grader/skeletons/") ||
          starts_with(file, "grader/lessons/")) &&
         !is_file(format("%s/%s", tree, file));
}

// An entry's "#:" lines name the files that have its English.
static bool is_needed(const char *tree, Strings entry) {
  EACH(line, entry) {
    Strings files = words_of(starts_with(*line, "#:") ? *line + 2 : "");
    EACH(file, files) {
      if (!is_left_out(tree, split(*file, ':').items[0]))
        return true;
    }
  }
  return false;
}

static void trim_catalogue(const char *tree, const char *path) {
  Strings lines = lines_of(read_saved_or_die(path)), entry = {0}, kept = {0};
  APPEND(lines, "");
  EACH(line, lines) {
    // "#|" gives the English that an entry used to have.
    if (!starts_with(*line, "#|"))
      APPEND(entry, *line);
    if (*trim(*line))
      continue;
    bool is_header = contains(join(entry, "\n"), "msgid \"\"\nmsgstr");
    if (is_header || is_needed(tree, entry))
      strings_extend(&kept, entry);
    entry = (Strings){0};
  }
  write_text(path, join(kept, "\n"));
}

// pages.po has the challenges' answers, and only a translator needs it.
void drop_translated_answers(const char *tree) {
  Strings languages = list_folder(format("%s/grader/messages", tree));
  EACH(language, languages) {
    const char *folder = format("%s/grader/messages/%s", tree, *language);
    if (!is_file(format("%s/program.po", folder)))
      continue;
    remove_tree(format("%s/pages.po", folder));
    trim_catalogue(tree, format("%s/program.po", folder));
  }
}
