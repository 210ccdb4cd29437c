// Programs to predict for lessons 5 to 8: where blocks live, and who owns what.
//
// All is made and copied first, and then released in any order. So nothing is
// ever used after its last owner has let go.

#include "drills/story.h"

struct Cast {
  struct Story *story;
  int lesson;
  Strings things;   // what the literals capture
  Strings literals; // variables that hold a literal as it is
  Strings copies;   // those that hold what Block_copy gave, and still do
  Strings dogs;     // those that have not been released
  Strings captures; // the body of a literal that captures each thing
};

static const char *any_of(struct Cast *cast, Strings list) {
  return list.items[roll(cast->story->dice, 0, (int)list.count - 1)];
}

static const char *any_block(struct Cast *cast) {
  Strings all = {0};
  strings_extend(&all, cast->literals);
  strings_extend(&all, cast->copies);
  return any_of(cast, all);
}

// Returns the declarations of two things.
static const char *declare_things(struct Cast *cast) {
  struct Story *story = cast->story;
  const char *code = "";
  for (int i = 0; i < 2; i++) {
    int lesson = cast->lesson,
        value = roll(story->dice, 2, lesson < 7 ? 60 : 14);
    const char *name = take_name(&story->theme, lesson == 5   ? NAME_VALUE
                                                : lesson == 6 ? NAME_TOTAL
                                                              : NAME_DOG);
    const char *capture = format(lesson == 5   ? "%s"
                                 : lesson == 6 ? "++%s"
                                               : "age_of(%s)",
                                 name);
    if (lesson < 7) {
      const char *storage = lesson == 6              ? "__block "
                            : i && toss(story->dice) ? "static "
                                                     : "";
      code = format("%s%sint %s = %d;\n", code, storage, name, value);
    } else {
      bool is_shared = lesson == 8 && i && toss(story->dice);
      code = format("%s%sid %s = new_dog(\"%s\", %d);\n", code,
                    is_shared ? "__block " : "", name, name, value);
      APPEND(cast->dogs, name);
    }
    APPEND(cast->things, name);
    APPEND(cast->captures, capture);
  }
  return code;
}

// In lesson 7 the copies are statics, so that the literals can end first.
static const char *keep_copy(struct Cast *cast, const char *name,
                             const char *of) {
  APPEND(cast->copies, name);
  return format("%s%s = Block_copy(%s);\n", cast->lesson == 7 ? "" : "Number ",
                name, of);
}

static const char *make_blocks(struct Cast *cast) {
  struct Story *story = cast->story;
  Strings steps = {0},
          prefixes =
              shuffled(story->dice, words_of("saved spare queued cached"));
  for (int i = 0; i < 2; i++) {
    const char *name = take_name(&story->theme, NAME_BLOCK);
    const char *result = cast->captures.items[i];
    if (i && cast->lesson == 6 && toss(story->dice))
      result =
          format("%s + %s", cast->captures.items[1], cast->things.items[0]);
    if (i && cast->lesson == 7 && toss(story->dice)) {
      result = format("2 * %s()", cast->literals.items[0]);
      cast->things.count = 1;
    }
    const char *literal = format("^{\n  return %s;\n}", result);
    bool is_plain = !i || toss(story->dice);
    APPEND(steps, is_plain ? format("Number %s = %s;\n", name, literal)
                           : keep_copy(cast, name, literal));
    if (is_plain)
      APPEND(cast->literals, name);
  }
  for (size_t copied = 0; cast->copies.count < 3;) {
    // Each literal is copied at least once.
    const char *original = copied < cast->literals.count
                               ? cast->literals.items[copied++]
                               : any_block(cast);
    Strings parts = split(original, '_');
    const char *stem = strings_have(prefixes, parts.items[0])
                           ? join(strings_of(parts.items + 1), "_")
                           : original;
    APPEND(steps,
           keep_copy(cast,
                     format("%s_%s", prefixes.items[cast->copies.count], stem),
                     original));
  }
  return join(steps, "");
}

// A (h)ome, a (b)lock's or a (t)hing's count, a (v)alue, or the (f)reed.
static const struct Topic {
  const char *label, *conversion, *expression, *words, *hint;
} topics[] = {
    ['h'] =
        {"$v_home", "%s", "home_of($v)", "global stack heap",
         N_("Does it capture anything? In this mode, has anything copied it?")},
    ['b'] =
        {"$v_owners", "%d", "owners_of($v)", "",
         N_("In this mode, which variables and blocks own this very block?")},
    ['t'] =
        {"$v_owners", "%d", "owners_of($v)", "",
         N_("In this mode, how many separate blocks own it now, and what else "
            "does?")},
    ['v'] = {"$v", "%d", "$v()", "",
             N_("Which literal is this a copy of, and what does that one "
                "capture?")},
    ['f'] =
        {"freed", "%s", "freed_dogs()", "",
         N_("For each dog, which owner is the last to let go in this mode?")},
};

static const char *ask_about(struct Cast *cast, char subject) {
  const char *name = subject == 'h'   ? any_block(cast)
                     : subject == 't' ? any_of(cast, cast->things)
                     : subject == 'f' ? ""
                                      : any_of(cast, cast->copies);
  const struct Topic *topic = &topics[(int)subject];
  struct Placeholders words = {.of = {['v'] = name}};
  const char *expression = subject == 't' && cast->lesson == 6
                               ? "variable_owners(&$v)"
                               : topic->expression;
  return ask(
      cast->story,
      (struct Question){fill(&words, topic->label), topic->hint, topic->words},
      topic->conversion, fill(&words, expression));
}

static const char *release_one(struct Cast *cast, bool may_be_dog) {
  struct Dice *dice = cast->story->dice;
  bool is_dog =
      may_be_dog && cast->dogs.count && (!cast->copies.count || toss(dice));
  Strings *list = is_dog ? &cast->dogs : &cast->copies;
  *list = shuffled(dice, *list);
  return format(is_dog ? "object_release(%1$s);\n%1$s = nil;\n"
                       : "Block_release(%1$s);\n%1$s = NULL;\n",
                list->items[--list->count]);
}

// A letter asks a question. An r releases a block, and an R a block or a dog.
static const char *follow(struct Cast *cast, const char *plan) {
  Strings code = {0};
  for (; *plan; plan++)
    APPEND(code, *plan == 'r' || *plan == 'R' ? release_one(cast, *plan == 'R')
                                              : ask_about(cast, *plan));
  return join(code, "");
}

static const struct {
  const char *plans[2], *legend, *rule;
} lessons[] = {
    [5] = {{"hvrbhrr", "vhbrhrr"},
           N_("home_of gives \"global\", \"stack\" or \"heap\". owners_of "
              "gives a block's retain count, or 0 if it is not on the heap."),
           N_("A literal that captures nothing is global, and naming a static "
              "is no capture. Block_copy makes a new heap block from a stack "
              "block, and adds an owner to a heap block. ARC copies a literal "
              "when you store it, and each variable then owns it.")},
    [6] =
        {{"tvrbrtr", "bvtrrtr"},
         N_("owners_of gives a block's retain count. variable_owners gives "
            "that of a __block variable, or 0 while it is still on the stack."),
         N_("A moved variable is owned by its frame, and by each separate heap "
            "block that names it. Under MRC each copy of a stack block is a "
            "new block. ARC copies a literal once, when you store it.")},
    [7] =
        {{"tbrtRRRfR", "btrtRRRfR"},
         N_("The caller of new_dog is the dog's one owner. owners_of gives a "
            "retain count. freed_dogs gives the names of the dogs freed so "
            "far, in that order and with a space between them, or \"nobody\"."),
         N_("Each separate heap block owns what it captures. Under MRC each "
            "copy of a stack block is a new block, and copies a block that it "
            "captures. ARC copies a literal once, when you store it.")},
    [8] = {{"trtbRRRR", "btrtRRRR"},
           N_("The caller of new_dog is the dog's one owner. owners_of gives a "
              "retain count. freed_dogs gives the dogs' names in the order in "
              "which they were freed, with a space between them."),
           N_("Under ARC a literal owns what it captures until its scope ends, "
              "and so does its heap copy. A block owns a __block variable, and "
              "not the object in it. Variables end in the reverse of their "
              "order.")},
};

const char *story_of_owners(struct Story *story, int lesson) {
  struct Cast cast = {story, lesson, .things = {0}};
  struct Placeholders words = {0};
  story->legend = paragraph("", "", lessons[lesson].legend);
  story->rule = lessons[lesson].rule;
  words.of['1'] = prefixed("  ", declare_things(&cast));
  words.of['x'] = cast.things.items[0];
  words.of['y'] = cast.things.items[1];
  words.of['2'] = prefixed("  ", make_blocks(&cast));
  words.of['s'] = join(cast.copies, ", ");
  words.of['3'] =
      prefixed("  ", follow(&cast, lessons[lesson].plans[toss(story->dice)]));
  if (lesson == 8)
    words.of['4'] = prefixed("  ", ask_about(&cast, 'f'));
  return fill(&words, lesson < 7 ? "int main(void) {\n$1$2\n$3  return 0;\n}\n"
                      : lesson == 7
                          ? "static Number $s;\n\nstatic void prepare(id $x, "
                            "id $y) {\n$2}\n\nint main(void) {\n$1  "
                            "prepare($x, $y);\n\n$3  return 0;\n}\n"
                          : "static void play(void) {\n$1$2\n$3}\n\nint "
                            "main(void) {\n  play();\n$4  return 0;\n}\n");
}
