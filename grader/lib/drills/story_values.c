// Programs to predict for lessons 2 to 4: what a block copies and what it
// shares.

#include "drills/story.h"

enum Sort { LOCAL, POINTED_TO, STATIC, GLOBAL, SHARED };

static const struct {
  enum NameKind name_kind;
  const char *declaration, *use;
} sorts[] = {
    [LOCAL] = {NAME_VALUE, "int $v = $k;\n", "$v"},
    [POINTED_TO] = {NAME_LEVEL, "int $v = $k;\nint *$v_place = &$v;\n",
                    "*$v_place"},
    [STATIC] = {NAME_TOTAL, "static int $v = $k;\n", "$v"},
    [GLOBAL] = {NAME_GLOBAL, "int $v = $k;\n\n", "$v"},
    [SHARED] = {NAME_TOTAL, "__block int $v = $k;\n", "$v"},
};

enum { VARIABLES = 3 };

// The first is the one that a block writes to, and the second is always a
// local.
struct Variables {
  struct Placeholders words[VARIABLES];
  const char *globals, *locals;
};

static struct Variables choose_variables(struct Story *story, int lesson) {
  enum Sort chosen[VARIABLES] = {POINTED_TO, LOCAL};
  if (lesson > 2)
    chosen[0] = lesson == 4 ? SHARED : STATIC;
  chosen[2] = (enum Sort)roll(story->dice, LOCAL,
                              lesson == 2   ? POINTED_TO
                              : lesson == 3 ? GLOBAL
                                            : SHARED);
  struct Variables variables = {.globals = ""};
  Strings locals = {0};
  for (int i = 0; i < VARIABLES; i++) {
    struct Placeholders *words = &variables.words[i];
    words->of['v'] = take_name(&story->theme, sorts[chosen[i]].name_kind);
    words->of['k'] = format("%d", roll(story->dice, 10, 60));
    words->of['u'] = fill(words, sorts[chosen[i]].use);
    const char *declaration = fill(words, sorts[chosen[i]].declaration);
    if (chosen[i] == GLOBAL)
      variables.globals = declaration;
    else
      APPEND(locals, declaration);
  }
  variables.locals = join(shuffled(story->dice, locals), "");
  return variables;
}

static const char *change(struct Story *story,
                          const struct Placeholders *variable) {
  // Above every first value, so that a copy and the variable differ.
  if (toss(story->dice))
    return format("%s = %d;\n", variable->of['v'], roll(story->dice, 61, 99));
  return format("%s += %d;\n", variable->of['v'], roll(story->dice, 2, 30));
}

const char *story_of_values(struct Story *story, int lesson) {
  struct Dice *dice = story->dice;
  struct Variables variables = choose_variables(story, lesson);
  const struct Placeholders *all = variables.words;
  struct Placeholders words = {0};
  words.of['r'] = take_name(&story->theme, NAME_BLOCK);
  words.of['w'] = take_name(&story->theme, NAME_BLOCK);
  words.of['a'] = take_name(&story->theme, NAME_ARGUMENT);
  int read = roll(dice, 1, 2);
  words.of['0'] = all[0].of['u'];
  words.of['1'] = all[read].of['u'];
  words.of['2'] = all[VARIABLES - read].of['u'];
  words.of['s'] = toss(dice) ? "+" : "-";
  Strings steps =
      STRINGS(fill(&words, "int (^$r)(void) = ^{\n  return $0 $s $1;\n};\n"),
              fill(&words, "int (^$w)(int) = ^(int $a) {\n  $0 += $a;\n  "
                           "return $0 + $2;\n};\n"));
  for (int i = 0; i < VARIABLES; i++)
    APPEND(steps, change(story, &all[i]));
  const char *code =
      format("%s%s\n", variables.locals, join(shuffled(dice, steps), ""));

  const char *hint = N_("Which variables does that block have a copy of, and "
                        "what did they hold when it was made?");
  Strings asked = shuffled(dice, words_of("reader writer variable"));
  APPEND(asked, toss(dice) ? "reader" : "writer");
  EACH(what, asked) {
    if (what == asked.items + 1 || what == asked.items + 3)
      code = format("%s%s", code,
                    change(story, &all[roll(dice, 0, VARIABLES - 1)]));
    const char *name =
        same(*what, "variable") ? all[0].of['v'] : words.of[(int)**what];
    const char *expression = same(*what, "reader") ? format("%s()", name)
                             : same(*what, "writer")
                                 ? format("%s(%d)", name, roll(dice, 2, 9))
                                 : name;
    code =
        format("%s%s", code,
               ask(story,
                   (struct Question){name,
                                     expression == name
                                         ? N_("Which lines have changed it so "
                                              "far, inside a block or outside?")
                                         : hint,
                                     ""},
                   "%d", expression));
  }
  story->rule =
      lesson == 2 ? N_("A block copies each local that it names, when the "
                       "literal is reached. A copy of a pointer still points "
                       "to the same variable.")
      : lesson == 3
          ? N_("A block copies each local that it names, when the literal is "
               "reached. It reads a static, a global or the target of a "
               "pointer when it is called.")
          : N_("A block copies each plain local that it names, when the "
               "literal is reached. It shares a __block variable, a static, a "
               "global or the target of a pointer.");
  return format("%sint main(void) {\n%s  return 0;\n}\n", variables.globals,
                prefixed("  ", code));
}
