// Parses a template into a tree of tags, and prints it (see template.h).

#include "base/template.h"

#include "base/files.h"
#include "base/translate.h"

#include <string.h>

typedef LIST_OF(struct Tag) Tags;

struct Tag {
  const char *before; // the text since the last tag
  char kind;          // its first character; ' ' for a value, 0 at the end
  const char *name;
  const char *wanted; // what follows =, or NULL
  Tags inside;        // of a section, or of another template
};

struct Parser {
  const char *path, *text;
  const char *next;
};

struct Scope {
  const Json *values;
  const struct Scope *outer;
};

static Tags parse_file(const char *path);

static Tags parse(struct Parser *parser, const char *section);

// Each {name} in the translation becomes a tag.
static Tags parse_words(const char *path, const char *english) {
  const char *text = "", *rest = _(english);
  for (Strings found; (found = match(rest, "[{]`?[a-z_]+[}]")).count;) {
    const char *start = strstr(rest, found.items[0]);
    text =
        format("%s%.*s{%s}", text, (int)(start - rest), rest, found.items[0]);
    rest = start + strlen(found.items[0]);
  }
  text = format("%s%s", text, rest);
  return parse(&(struct Parser){path, text, text}, NULL);
}

static struct Tag next_tag(struct Parser *parser) {
  const char *start = strstr(parser->next, "{{");
  if (!start)
    return (struct Tag){.before = parser->next};
  const char *end = strstr(start, "}}");
  if (!end)
    die("%s has a {{ that is never closed.", parser->path);
  struct Tag tag = {.kind = ' '};
  if (strchr("`&#^/>!_", start[2]))
    tag.kind = start[2];
  const char *name = start + (tag.kind == ' ' ? 2 : 3);
  if (tag.kind == '_') {
    end += end[2] == '}'; // its words end with a {name}
    tag.inside =
        parse_words(parser->path, substring(name, (size_t)(end - name)));
  }
  Strings parts = split(substring(name, (size_t)(end - name)), '=');
  tag.name = parts.items[0];
  tag.wanted = parts.items[1];
  tag.before = substring(parser->next, (size_t)(start - parser->next));
  bool is_alone = (start == parser->text || start[-1] == '\n') &&
                  end[2] == '\n' && strchr("#^/>!", tag.kind);
  parser->next = end + (is_alone ? 3 : 2);
  return tag;
}

// Up to the end of `section`, or of the file if that is NULL.
static Tags parse(struct Parser *parser, const char *section) {
  Tags tags = {0};
  for (;;) {
    struct Tag tag = next_tag(parser);
    if (tag.kind == '#' || tag.kind == '^')
      tag.inside = parse(parser, tag.name);
    if (tag.kind == '>')
      tag.inside =
          parse_file(format("%s/%s", folder_of(parser->path), tag.name));
    APPEND(tags, tag);
    if (tag.kind && tag.kind != '/')
      continue;
    if (!same(tag.name, section))
      die("%s: the section `%s` does not both open and close.", parser->path,
          section ? section : tag.name);
    return tags;
  }
}

static Tags parse_file(const char *path) {
  const char *text = must_read(path).start;
  return parse(&(struct Parser){path, text, text}, NULL);
}

static const Json *look_up(const struct Scope *scope, const char *name) {
  if (same(name, "."))
    return scope->values;
  const Json *value = NULL;
  for (; scope && !value; scope = scope->outer)
    value = json_get(scope->values, name);
  return value;
}

static const char *text_of(const Json *value) {
  return value->string ? value->string : format("%.15g", value->number);
}

static bool holds(const struct Tag *tag, const Json *value) {
  if (!value)
    return false;
  if (tag->wanted)
    return same(text_of(value), tag->wanted);
  return value->string ? *value->string != '\0'
                       : value->number != 0 || value->children.count;
}

// A last backtick that has no partner stays.
static void print_prose(FILE *out, const char *text) {
  Strings pieces = split(escape_markup(text), '`');
  for (size_t i = 0; i < pieces.count; i++)
    if (i % 2 && i + 1 < pieces.count)
      fprintf(out, "<code>%s</code>", pieces.items[i]);
    else
      fprintf(out, "%s%s", i % 2 ? "`" : "", pieces.items[i]);
}

static void print_value(FILE *out, const char *path, const struct Tag *tag,
                        const Json *value) {
  if (!value)
    die("%s: nothing is given for `%s`.", path, tag->name);
  if (tag->kind == '`')
    print_prose(out, text_of(value));
  else
    fputs(tag->kind == '&' ? text_of(value) : escape_markup(text_of(value)),
          out);
}

static void print_tags(FILE *out, const char *path, Tags tags,
                       const struct Scope *scope) {
  EACH(tag, tags) {
    fputs(tag->before, out);
    if (!tag->kind || strchr("/!", tag->kind))
      continue;
    const Json *value = look_up(scope, tag->name);
    if (strchr(" `&", tag->kind)) {
      print_value(out, path, tag, value);
    } else if (strchr(">_", tag->kind) ||
               (tag->kind == '^' && !holds(tag, value))) {
      print_tags(out, path, tag->inside, scope);
    } else if (tag->kind == '#' && holds(tag, value)) {
      if (value->type != JSON_ARRAY)
        print_tags(out, path, tag->inside, &(struct Scope){value, scope});
      else
        EACH(item, value->children) {
          print_tags(out, path, tag->inside, &(struct Scope){*item, scope});
        }
    }
  }
}

char *fill_template(const char *path, const Json *values) {
  struct Buffer *filled = buffer_open();
  print_tags(filled->out, path, parse_file(path),
             &(struct Scope){values, NULL});
  return buffer_close(filled);
}

void set_text(Json *values, const char *name, const char *text) {
  json_set(values, name, json_string(text ? text : ""));
}

void set_number(Json *values, const char *name, double number) {
  json_set(values, name, json_number(number));
}

void set_flag(Json *values, const char *name, bool flag) {
  json_set(values, name, json_boolean(flag));
}

Json *add_item(Json *values, const char *name) {
  Json *list = json_get(values, name);
  return json_add(list ? list : json_set(values, name, json_array()),
                  json_object());
}
