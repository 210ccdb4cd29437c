// Reads what `clang -dump-tokens` says of each token after preprocessing.

#include "lowering/tokens.h"

#include "base/digest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Reads "file:line:column". Returns false if that is not in the flat text.
static bool locate(const struct FlatSource *flat, const char *place,
                   struct Token *token) {
  const char *column = strrchr(place, ':');
  const char *line =
      column ? memrchr(place, ':', (size_t)(column - place)) : NULL;
  const char *path = line ? substring(place, (size_t)(line - place)) : "";
  size_t number = line ? strtoul(line + 1, NULL, 10) : 0;
  EACH(file, flat->files) {
    bool is_it = file == flat->files.items
                     ? same(path, file->path)
                     : same(base_name(path), base_name(file->path));
    if (!is_it || !number || number > file->lines.count)
      continue;
    token->at =
        file->lines.items[number - 1] + strtoul(column + 1, NULL, 10) - 1;
    token->file = file == flat->files.items ? NULL : file->path;
    token->line =
        token->file ? (int)number : mapped_line(&flat->map, (int)number);
    return true;
  }
  return false;
}

static size_t start_of_call(const char *text, size_t at) {
  while (at && text[at] != '(')
    at--;
  while (at && text[at - 1] == ' ')
    at--;
  while (at && is_in_word(text[at - 1]))
    at--;
  return at;
}

// kind 'text'  [Flags]  Loc=<where it is used <Spelling=where it is written>>
static void read_token(struct Tokens *tokens, size_t length, const char *said,
                       char *place) {
  char *spelling = strstr(place, " <Spelling=");
  if (spelling)
    *spelling = '\0', spelling += strlen(" <Spelling=");
  struct Token token = {0}, written = {0};
  const char *start = strchr(said, '\''), *end = start;
  for (const char *next = start; next; next = strstr(next + 1, "'\t"))
    end = next;
  if (end == start || end == start + 1 || !locate(tokens->flat, place, &token))
    return;
  const char *joined = strstr(end, "[UnClean='");
  token.text = joined ? substring(joined + strlen("[UnClean='"),
                                  strlen(joined) - strlen("[UnClean='']"))
                      : substring(start + 1, (size_t)(end - start) - 1);
  // clang places the value of __has_feature(x) at its closing parenthesis.
  if (spelling && tokens->flat->text[token.at] == ')')
    token.at = start_of_call(tokens->flat->text, token.at);
  token.used_at = token.at;
  token.is_spent_macro = contains(end, "[ExpandDisabled]");
  token.space =
      contains(end, "[LeadingSpace]") || contains(end, "[StartOfLine]") ? " "
                                                                        : "";
  // A macro is defined before it is used, and its arguments come after.
  if (spelling && locate(tokens->flat, spelling, &written) &&
      written.at > token.at)
    token.at = written.at, token.line = written.line;
  else if (spelling)
    token.spelled =
        starts_with(spelling, "<scratch") ? SPELLED_NOWHERE : SPELLED_IN_MACRO;
  if (token.spelled == SPELLED_BY_USER &&
      (token.at >= length ||
       !starts_with(tokens->flat->text + token.at, token.text)))
    tokens->lost_at = token.line;
  else
    APPEND(*tokens, token);
}

static char *unescaped(const char *text) {
  char *plain = allocate(strlen(text) + 1), *next = plain;
  for (; *text; text++)
    if (*text != '\\' || !text[1])
      *next++ = *text;
    else if (isdigit((unsigned char)*++text))
      *next++ = (char)strtol(substring(text, 3), NULL, 8), text += 2;
    else
      *next++ = (char)(*text == 't' ? '\t' : *text);
  return plain;
}

// Newer clangs escape the text, align the columns, and put the flags last.
static const char *in_older_layout(const char *dump) {
  struct Buffer *older = buffer_open();
  for (const char *end; (end = strchr(dump, '\n')); dump = end + 1) {
    while (end > dump && end[-1] == '\\' && strchr(end + 1, '\n'))
      end = strchr(end + 1, '\n');
    char *line = substring(dump, (size_t)(end - dump)), *place = NULL;
    const char *joined = strstr(line, " [UnClean='") ?: line + strlen(line);
    for (char *next = line; (next = strstr(next, " Loc=<")) && next < joined;)
      place = ++next;
    const char *close =
        place ? memrchr(place, '>', (size_t)(joined - place)) : NULL;
    if (close)
      fprintf(older->out, "%s\t%s\t%.*s\n",
              unescaped(trim(substring(line, (size_t)(place - line)))),
              trim(close + 1), (int)(close + 1 - place), place);
  }
  return buffer_close(older);
}

// The headers' own tokens would take clang far longer to print than the rest.
static const char *ask_for_tokens(const struct FlatSource *flat,
                                  enum Dialect dialect) {
  struct Source source = flat->source;
  char *rest = format("%s", source.text);
  const char *preamble = substring(rest, flat->preamble);
  const char *folder = tools_path("work/preambles");
  const char *path =
      format("%s/%s.h", folder, digest_name(digest_text(0, preamble)));
  write_text(path, preamble);
  for (size_t i = 0; i < flat->preamble; i++)
    rest[i] = rest[i] == '\n' ? '\n' : ' ';
  source.text = rest;
  source.dialect = dialect;
  Strings flags = STRINGS("-fsyntax-only", "-w", "-imacros", path, "-Xclang",
                          "-dump-tokens");
  // What gcc lacks, or would give another value, is made to differ here.
  if (dialect == DIALECT_PLAIN)
    strings_extend(
        &flags, words_of("-U__LINE__ -U__FILE__ -U__FILE_NAME__ -U__COUNTER__ "
                         "-D__has_feature(x)=0L -D__clang__=1L"));
  return run_clang(&source, flags).output;
}

struct Tokens dump_tokens(const struct FlatSource *flat, enum Dialect dialect) {
  struct Tokens tokens = {.flat = flat};
  size_t length = strlen(flat->text);
  const char *said = ask_for_tokens(flat, dialect);
  if (!contains(said, "\tLoc=<"))
    said = in_older_layout(said);
  tokens.lost_at = !*said; // even an empty file has its end
  for (const char *place, *end;
       (place = strstr(said, "\tLoc=<")) && (end = strchr(place, '\n'));
       said = end + 1)
    read_token(&tokens, length, substring(said, (size_t)(place - said)),
               substring(place + strlen("\tLoc=<"),
                         (size_t)(end - place) - strlen("\tLoc=<")));
  APPEND(tokens, (struct Token){.text = "", .at = length, .used_at = length});
  return tokens;
}
