// Programs to predict for lesson 9: objects whose blocks capture each other.

#include "drills/story.h"

enum { DOGS = 3, OWNING_WAYS = 3 };

// How the trick of $d names the dog $t. The first ways own it in some mode.
static const char *const ways[] = {
    "teach($d, ^{\n  return age_of($t);\n});\n",
    "teach($d, ^{\n  Number inner = ^{\n    return age_of($t);\n  };\n  return "
    "inner();\n});\n",
    "__block id $d_friend = $t;\nteach($d, ^{\n  return "
    "age_of($d_friend);\n});\n",
    "__weak id $d_friend = $t;\nteach($d, ^{\n  return "
    "age_of($d_friend);\n});\n",
    "int $d_guess = age_of($t);\nteach($d, ^{\n  return $d_guess;\n});\n",
};

struct Tricks {
  int targets[DOGS], ways[DOGS];
};

// A chain of owners that is longer than there are dogs has come round.
static bool has_cycle(const struct Tricks *tricks) {
  for (int start = 0; start < DOGS; start++) {
    int links = 0;
    for (int dog = start; links < DOGS && tricks->ways[dog] < OWNING_WAYS;
         links++)
      dog = tricks->targets[dog];
    if (links == DOGS)
      return true;
  }
  return false;
}

// There is a cycle under ARC, and one trick that owns nothing under MRC.
static struct Tricks choose_tricks(struct Dice *dice) {
  struct Tricks tricks;
  do {
    int loose = roll(dice, 0, DOGS - 1), last = sizeof ways / sizeof *ways - 1;
    for (int i = 0; i < DOGS; i++) {
      tricks.targets[i] = roll(dice, 0, DOGS - 1);
      tricks.ways[i] = i == loose ? roll(dice, OWNING_WAYS - 1, last)
                                  : roll(dice, 0, OWNING_WAYS - 1);
    }
  } while (!has_cycle(&tricks));
  return tricks;
}

const char *story_of_cycles(struct Story *story) {
  struct Dice *dice = story->dice;
  Strings dogs = {0}, making = {0}, teaching = {0}, releasing = {0},
          asking = {0};
  for (int i = 0; i < DOGS; i++) {
    const char *dog = take_name(&story->theme, NAME_DOG);
    APPEND(dogs, dog);
    APPEND(making, format("id %s = new_dog(\"%s\", %d);\n", dog, dog,
                          roll(dice, 2, 14)));
    APPEND(releasing, format("object_release(%s);\n", dog));
    APPEND(asking,
           ask(story,
               (struct Question){
                   dog,
                   N_("In this mode, is there a cycle of owners that has "
                      "this dog in it, or that leads to it?"),
                   "freed alive"},
               "%s", format("fate_of(\"%s\")", dog)));
  }
  struct Tricks tricks = choose_tricks(dice);
  for (int i = 0; i < DOGS; i++) {
    struct Placeholders words = {
        .of = {['d'] = dogs.items[i], ['t'] = dogs.items[tricks.targets[i]]}};
    APPEND(teaching, fill(&words, ways[tricks.ways[i]]));
  }
  struct Placeholders words = {
      .of = {['w'] = dogs.items[roll(dice, 0, DOGS - 1)]}};
  words.of['b'] = take_name(&story->theme, NAME_BLOCK);
  APPEND(asking,
         ask(story,
             (struct Question){words.of['b'],
                               N_("The block does not own its dog. Does "
                                  "anything else, in this mode?"),
                               ""},
             "%d", fill(&words, "$b()")));
  words.of['1'] =
      prefixed("  ", format("%s%s", join(making, ""), join(teaching, "")));
  words.of['2'] = prefixed("  ", join(releasing, ""));
  words.of['3'] = prefixed("  ", join(asking, ""));
  story->legend = paragraph(
      "", "",
      N_("The caller of new_dog is the dog's one owner. teach gives a dog a "
         "heap copy of a block, which the dog then owns. fate_of gives "
         "\"freed\" or \"alive\". The age of nil is 0."));
  story->rule = N_(
      "A heap block owns each object that its body names, even inside another "
      "literal, unless the variable is __weak. A __block variable owns its "
      "object only under ARC. What a cycle owns is never freed either.");
  return fill(
      &words,
      "static Number $b;\n\nstatic void play(void) {\n$1  __weak id watched = "
      "$w;\n  $b = Block_copy(^{\n    return age_of(watched);\n  });\n$2}\n\n"
      "int main(void) {\n  play();\n$3  Block_release($b);\n  $b = NULL;\n  "
      "forget_tricks();\n  return 0;\n}\n");
}
