// Generates a drill to hunt in: a function written with one fault, and the
// promises that it should keep.

#include "drills/design.h"

enum { FIRST_HEAP_LESSON = 5, FIRST_OBJECT_LESSON = 7 };

static enum DeliveryName choose_delivery(const struct Fault *fault,
                                         struct Dice *dice) {
  if (fault->delivery || fault->lesson < FIRST_HEAP_LESSON)
    return fault->delivery ? fault->delivery : LENT;
  return (enum DeliveryName)roll(
      dice, RETURNED, fault->lesson < FIRST_OBJECT_LESSON ? LISTENERS : OWNED);
}

static const char *task_of(const struct Design *design, Json *composed) {
  Sentences promises = {0};
  EACH(capture, design->captures) {
    APPEND(promises, sentence_with(&capture->words, capture->spec->promise));
  }
  if (design->is_nested)
    APPEND(promises, sentence_with(&design->words, NESTED_PROMISE));
  APPEND(promises,
         sentence_with(&design->words, deliveries[design->delivery].promise));
  Strings items = {0};
  EACH(promise, promises) {
    APPEND(items, paragraph("- ", "  ", compose_one(composed, *promise)));
  }
  return format(
      "%s\n%s\nTODO 1: %s\n",
      paragraph("", "",
                N_("Fix. This code has one fault, and nothing marks it. It "
                   "should keep these promises, under MRC and under ARC:")),
      join(items, ""), N_("Find the fault, and mend it."));
}

static const char *program_of(const struct Design *design,
                              const struct Fault *fault) {
  const char *header = design->lesson >= FIRST_OBJECT_LESSON
                           ? "#include <Block_object.h>\n\n"
                       : design->lesson >= FIRST_HEAP_LESSON
                           ? "#include <Block.h>\n#include <stddef.h>\n\n"
                           : "";
  return format("%s%s%s", header, design_declarations(design),
                design_functions(design, fault));
}

static const char *first_difference(const char *wrong, const char *right) {
  Strings lines = lines_of(wrong), others = lines_of(right);
  size_t i = 0;
  while (i + 1 < lines.count && i < others.count &&
         same(lines.items[i], others.items[i]))
    i++;
  return trim(lines.items[i]);
}

struct Drill hunt_drill(int lesson, struct Dice *dice) {
  const struct Fault *fault = choose_fault(lesson, dice);
  enum DeliveryName delivery = choose_delivery(fault, dice);
  struct Design design =
      design_choose(lesson, true, delivery, fault->role, dice);
  const char *wrong = program_of(&design, fault),
             *right = program_of(&design, NULL);
  const char *global = "";
  EACH(capture, design.captures) {
    global = capture->role == GLOBAL ? capture->words.of['v'] : global;
  }
  Json *composed = json_object(), *hints = json_object();
  const char *place = compose_one(
      hints, (struct Sentence){
                 .pattern = N_("As it was handed out, the code first goes "
                               "wrong at this line, or just\nbefore it:")});
  return (struct Drill){
      .settings =
          format("kind = fix\ndefines = %s\nallows = %s " INSPECTORS "\n",
                 fill(&design.words, deliveries[delivery].defines), global),
      .task = task_of(&design, composed),
      .composed = composed,
      .composed_hints = hints,
      .skeleton = wrong,
      .solution = right,
      .twin = right,
      .driver = design_driver(&design),
      .checks = hunt_checks(),
      .hints = STRINGS(
          lesson < FIRST_HEAP_LESSON
              ? N_("Take each variable that the block names. Does "
                   "the block have a copy of it, or does it share "
                   "it? With whom? Is that what the promise needs?")
              : N_("Take each block, object and variable. Where does it live, "
                   "who owns it, and when does each owner let go? Answer once "
                   "for MRC and once for ARC."),
          fault->rule,
          format("%s\n\n    %s", place, first_difference(wrong, right)))};
}
