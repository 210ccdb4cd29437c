// Runs one program for the book (see grader/book/):
//
//   book example|exercise|header FILE OUT
//
// OUT.json says what the run showed. OUT.html is its trace page, if it has one.
// Each other language has OUT.LANGUAGE.json and OUT.LANGUAGE.html.

#include "base/comments.h"
#include "base/files.h"
#include "book/outcome.h"
#include "common/preferences.h"
#include "common/typed.h"
#include "grading/programs.h"
#include "pictures/listing_run.h"
#include "pictures/recorder.h"

#include <stdlib.h>
#include <string.h>

static void write_trace(const char *page, struct Tab tab) {
  Tabs tabs = {0};
  APPEND(tabs, tab);
  write_text(page, draw_page(tab.name, tabs, 0));
}

// An example's opening comment may end with "For ARC." or "For MRC."
static bool is_written_for(const char *text, enum Dialect mode) {
  Strings only = match(text, "^(//[^\n]*\n)*//[^\n]*For (MRC|ARC)\\.\n");
  return !only.count || same(only.items[2], dialect_title(mode));
}

// The tests hold each example to the files that pin its output. One that has a
// fault has a .err file (see scripts/check-example.sh).
static bool is_pinned(const char *file, enum Dialect mode, const char *stream) {
  const char *stem = substring(file, strlen(file) - strlen(".c"));
  return is_file(format("%s.%s", stem, stream)) ||
         is_file(format("%s.%s.%s", stem, dialect_name(mode), stream));
}

static Json *run_example(const char *file, const char *page) {
  Json *record = json_object();
  Json *modes = json_set(record, "modes", json_array());
  Json *plain_c = json_set(record, "plain_c", json_object());
  struct Tab tab = {.name = base_name(file)};
  for (enum Dialect mode = DIALECT_MRC; mode <= DIALECT_ARC; mode++) {
    if (!is_written_for(must_read(file).start, mode))
      continue;
    struct Listing *listing = read_listings(file).items;
    prepare_listing(listing, &mode);
    struct Lowered lowered;
    bool may_have_faults =
        is_pinned(file, mode, "err") || !is_pinned(file, mode, "out");
    struct Run run = run_of_listing(listing, may_have_faults, &lowered);
    APPEND(tab.runs, run);
    if (run.trace->steps.count)
      json_add(modes, json_string(dialect_title(mode)));
    json_set(plain_c, dialect_title(mode), json_string(lowered.text));
  }
  if (modes->children.count)
    write_trace(page, tab);
  return record;
}

static Json *run_prediction(const struct Answer *skeleton, const char *page) {
  const struct Exercise *exercise = skeleton->exercise;
  struct Tab tab = {.name = exercise->file_name};
  struct View view = view_of(exercise->file_name);
  view.is_exercise = true;
  for (enum Dialect mode = DIALECT_MRC; mode <= DIALECT_ARC; mode++) {
    struct Program program = answer_program(skeleton, mode, NULL);
    APPEND(tab.runs,
           (struct Run){.mode = mode,
                        .trace = record(&program, mode, view),
                        .lowered =
                            lowered_if_offered(program.sources.items).blocks});
  }
  Json *labels = json_object();
  Strings lines = lines_of(skeleton->text);
  EACH(line, lines) {
    Strings parts = match(*line, "^" PREDICT_STATEMENT);
    if (!parts.count)
      continue;
    Json *modes = json_set(labels, parts.items[1], json_object());
    EACH(run, tab.runs) {
      json_set(modes, dialect_title(run->mode),
               outcome_of(exercise, run->trace, parts.items[1]));
    }
  }
  write_trace(page, tab);
  return labels;
}

static Json *run_exercise(const char *file, const char *page) {
  const struct Lesson *lesson = typed_lesson(base_name(folder_of(file)));
  const struct Exercise *exercise =
      exercise_find(exercises_of(lesson), base_name(file));
  if (!exercise)
    die("%s is not an exercise.", file);
  struct Answer skeleton =
      answer_read(exercise, folder_of(lesson->skeleton_folder), NULL);
  Sites sites = answer_todos(&skeleton);
  skeleton.text = translate_comments(skeleton.text, NULL);
  Json *record = json_object();
  json_set(record, "lesson", json_number(lesson->number));
  json_set(record, "text", json_string(skeleton.text));
  Json *todos = json_set(record, "todos", json_array());
  EACH(site, sites) {
    json_add(todos, json_string(site->label));
  }
  if (exercise->kind == KIND_PREDICT)
    json_set(record, "predictions", run_prediction(&skeleton, page));
  return record;
}

static Json *read_header(const char *file) {
  Json *record = json_object();
  json_set(record, "text",
           json_string(translate_comments(must_read(file).start, NULL)));
  return record;
}

int main(int argc, char **argv) {
  if (argc != 4 ||
      !strings_have(STRINGS("example", "exercise", "header"), argv[1]))
    die("Usage: book example|exercise|header FILE OUT");
  remember_clang_runs();
  Strings languages = every_language();
  // English is last, since make takes its file to mean that all are there.
  for (size_t i = languages.count; i-- > 0;) {
    const char *language = languages.items[i];
    const char *page = name_in_language(argv[3], language, ".html");
    use_language(language);
    remove_tree(page);
    Json *record = same(argv[1], "example")    ? run_example(argv[2], page)
                   : same(argv[1], "exercise") ? run_exercise(argv[2], page)
                                               : read_header(argv[2]);
    write_text(name_in_language(argv[3], language, ".json"),
               json_print(record));
  }
  return EXIT_SUCCESS;
}
