// Writes a drill's driver: its story (harness/drill_story.h), and the adapters
// through which harness/drill_scenes.h calls the answer.

#include "drills/design.h"

static const char *or_else(const char *pattern, const char *usual) {
  return pattern ? pattern : usual;
}

// For a C string in the story (see harness/transcript.h). Each $ is in octal,
// or the next fill() would replace it.
static const char *promise_fields(const struct Placeholders *words,
                                  const char *pattern) {
  struct Sentence sentence = sentence_with(words, pattern);
  Strings fields = STRINGS(pattern);
  EACH(argument, sentence.arguments) {
    APPEND(fields, format("%s=%s", argument->placeholder, argument->value));
  }
  return replace_all(join(fields, "\\t"), "$", "\\044");
}

static const char *result_promise(const struct Design *design) {
  const char *sum = "$a *";
  EACH(capture, design->captures) {
    const char *term =
        fill(&capture->words, or_else(capture->spec->term, "$v"));
    if (capture == design->captures.items)
      sum = format(*term == '*' ? "%s (%s)" : "%s %s", sum, term);
    else if (*term)
      sum = format("%s %c %s", sum, capture->sign, term);
  }
  struct Placeholders words = {.of['1'] = fill(&design->words, sum)};
  return promise_fields(
      &words, design->delivery == LISTENERS
                  ? N_("`run_all` adds up what the blocks in the list return, "
                       "and each returns `$1`.")
                  : N_("The block returns `$1`."));
}

static const char *outcome_promise(const struct Design *design) {
  Strings terms = {0};
  EACH(capture, design->captures) {
    if (capture->spec->code.outcome && design->delivery == LENT)
      APPEND(terms,
             fill(&capture->words, capture->role == REUSED ? "$v / 2" : "$v"));
  }
  struct Placeholders words = {.of['1'] = join(terms, " + ")};
  return terms.count
             ? promise_fields(
                   &words,
                   N_("After `use` has returned, the function returns `$1`."))
             : "";
}

static const char *story_capture(const struct Capture *capture) {
  const struct RoleSpec *spec = capture->spec;
  return fill(&capture->words,
              format("        {%d, %d, %s, \"%s\", \"%s\"},\n", capture->role,
                     same(capture->words.of['T'], "long"),
                     capture->role == SERIAL ? "$n" : "$k",
                     or_else(spec->name, "$v"),
                     promise_fields(&capture->words, spec->promise)));
}

static const char *story_of(const struct Design *design) {
  const struct Delivery *delivery = &deliveries[design->delivery];
  Strings functions = words_of(delivery->defines);
  const char *captures = "", *object = "", *class = "";
  EACH(capture, design->captures) {
    captures = format("%s%s", captures, story_capture(capture));
    if (capture->spec->name_kind == NAME_OBJECT) {
      object = capture->words.of['v'];
      class = capture->words.of['C'];
    }
  }
  return fill(
      &design->words,
      format("static const struct DrillStory story = {\n"
             "    .delivery = %d, .is_hunt = %d, .is_arc = %d, .is_nested = "
             "%d,\n    .captures = {\n%s    },\n"
             "    .maker = \"%s\", .runner = \"%s\", .clearer = \"%s\",\n"
             "    .argument = \"$a\", .object = \"%s\", .class = \"%s\", "
             ".owner = \"$p\",\n"
             "    .result_promise = \"%s\",\n    .outcome_promise = \"%s\",\n"
             "    .delivery_promise = \"%s\",\n"
             "    .nested_promise = \"%s\"};\n",
             design->delivery, design->is_hunt, design_is_arc(design),
             design->is_nested, captures, functions.items[0],
             delivery->run ? functions.items[1] : "",
             delivery->clear ? functions.items[2] : "", object, class,
             result_promise(design), outcome_promise(design),
             promise_fields(&design->words, delivery->promise),
             promise_fields(&design->words, NESTED_PROMISE)));
}

static const char *global_of(const struct Design *design) {
  EACH(capture, design->captures) {
    if (capture->role == GLOBAL)
      return fill(&capture->words,
                  "int $v;\nstatic int *const global = &$v;\n");
  }
  return "static int *global;\n";
}

static Strings inputs_of(const struct Design *design) {
  Strings inputs = {0};
  EACH(capture, design->captures) {
    struct Placeholders words = capture->words;
    words.of['i'] = format("%td", capture - design->captures.items);
    if (capture->spec->input)
      APPEND(inputs, fill(&words, capture->spec->input));
  }
  if (design->delivery == LENT)
    APPEND(inputs, "use");
  return inputs;
}

const char *design_driver(const struct Design *design) {
  const struct Delivery *delivery = &deliveries[design->delivery];
  struct Placeholders words = design->words;
  words.of['1'] =
      format("%s(%s)", fill(&words, words_of(delivery->defines).items[0]),
             join(inputs_of(design), ", "));
  words.of['4'] =
      fill(&words, same(words.of['O'], "void") ? "$1" : "own->outcome = $1");
  return fill(
      &words,
      format("#include \"drill_story.h\"\n\n"
             "typedef $R (^$B)(int);\ntypedef $B Task;\n%s%s\n"
             "#include \"drill_scenes.h\"\n\n%s%s(%s);\n%s\n"
             "static void call_maker(struct Made *own) { %s; }\n"
             "static long call_runner(int argument) { return %s; }\n"
             "static void call_clearer(void) { %s; }\n"
             "static Task block_in(id owner) { return %s; }\n",
             global_of(design), story_of(design),
             // Plain C hands over its ownership, whatever the caller's mode.
             design->delivery == RETURNED && !design->is_hunt
                 ? "OBJECT_RETURNS_OWNED "
                 : "",
             delivery->function, join(design_parameters(design), ", "),
             or_else(delivery->declarations, ""), delivery->make,
             or_else(delivery->run, "0"), or_else(delivery->clear, ""),
             or_else(delivery->block_in, "0")));
}
