// Describes a user's program, and takes a program through compile.c and link.c.

#include "runner/build.h"

#include "base/digest.h"
#include "base/saved_text.h"
#include "base/translate.h"

#include <unistd.h>

static const size_t TOOL_MEMORY = (size_t)1 << 30;

const char *work_folder_for(const char *path) {
  return tools_path(format("work/files/%.8s",
                           digest_name(digest_text(0, absolute_path(path)))));
}

struct Program program_of_file(const char *path, enum Dialect dialect) {
  if (access(path, F_OK) != 0)
    die(_("There is no file named `%s`."), printable(path));
  struct Source source = {.path = path,
                          .text = read_saved_or_die(path),
                          .dialect = dialect,
                          .flags = STRINGS("-iquote", folder_of(path))};
  struct Program program = {.name = dialect_name(dialect),
                            .folder = work_folder_for(path)};
  APPEND(program.sources, source);
  return program;
}

struct Command tool_command(Strings argv) {
  return (struct Command){.argv = argv,
                          .environment = STRINGS("LC_ALL=C"),
                          .memory = TOOL_MEMORY,
                          .file_size = LARGEST_PRODUCT};
}

bool is_article(const char *path) {
  return ends_with(lower_case(path), ".md") ||
         ends_with(lower_case(path), ".markdown");
}

bool is_objective_c(const char *path) {
  return ends_with(lower_case(path), ".m") || is_article(path);
}

bool is_c_plus_plus(const char *path) {
  return match(path, "\\.(cc|cpp|cxx|c\\+\\+|mm)$").count;
}

UserFiles files_of(const struct Source *source) {
  UserFiles files = source->map.files;
  if (!files.count)
    add_user_file(&files, source->path, source->text);
  return files;
}

const char *shared_path(uint64_t key, const char *extension) {
  return tools_path(format("work/shared/%s.%s", digest_name(key), extension));
}

struct Record build_program(const struct Program *program, enum Tool tool) {
  Strings objects = {0};
  struct Record record = compile_program(program, tool, &objects);
  return record.status != BUILD_DONE || program->is_only_compiled
             ? record
             : link_program(program, tool, objects, record);
}
