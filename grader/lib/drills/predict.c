// Generates a drill to predict: a short program, and a question for each line
// that it prints. The answers come from running it.

#include "drills/story.h"

enum { FIRST_LESSON_WITH_DOGS = 7 };

const char *ask(struct Story *story, struct Question question,
                const char *conversion, const char *expression) {
  static const char *const endings[QUESTIONS] = {"", "_again", "_later",
                                                 "_last"};
  int uses = 0;
  EACH(earlier, story->questions) {
    uses += same(earlier->label, format("%s%s", question.label, endings[uses]));
  }
  question.label = format("%s%s", question.label, endings[uses]);
  APPEND(story->questions, question);
  return format("%s\n", with_list("printf",
                                  STRINGS(format("\"%s: %s\\n\"",
                                                 question.label, conversion),
                                          expression),
                                  ";", 2));
}

struct Drill drill_of_story(struct Story story, const char *imports,
                            const char *code, const char *first_hint) {
  static const char *const names[QUESTIONS] = {
      N_("predicts its first line"), N_("predicts its second line"),
      N_("predicts its third line"), N_("predicts its fourth line")};
  const char *predictions = "", *checks = build_check(0);
  for (size_t i = 0; i < story.questions.count; i++) {
    struct Question question = story.questions.items[i];
    predictions =
        format("%sPREDICT(%s, \"?\", \"?\");\n", predictions, question.label);
    const char *body = format("  predicts %s \"%s\" %s\n", question.label,
                              question.hint, question.words);
    checks =
        format("%s%s", checks, bats_check(names[i], "prediction", 1, body));
  }
  return (struct Drill){
      .settings = "kind = predict\n",
      .task = format("%s\n%s%s",
                     N_("Predict. What does this program print? Work it out "
                        "before you run anything."),
                     *story.legend ? "\n" : "", story.legend),
      .skeleton = format(
          "%s#include <predict.h>\n#include <stdio.h>\n\n%s%s\n%s", imports,
          todo("", 1,
               N_("Replace each \"?\" with what is printed after that label, "
                  "first under MRC and then under ARC.")),
          predictions, code),
      .checks = checks,
      .hints = STRINGS(first_hint, story.rule,
                       N_("`make trace-N` draws the run line by line. Find the "
                          "first line at which it differs from your paper."))};
}

struct Drill predict_drill(int lesson, struct Dice *dice) {
  struct Story story = {dice, choose_theme(dice), .legend = ""};
  if (lesson >= FIRST_LESSON_WITH_DOGS)
    story.theme.unused[NAME_BLOCK] =
        shuffled(dice, words_of("ask_age tell_age check_age read_age"));
  const char *code = lesson < 5   ? story_of_values(&story, lesson)
                     : lesson < 9 ? story_of_owners(&story, lesson)
                                  : story_of_cycles(&story);
  return drill_of_story(
      story, lesson < 5 ? "" : "#include <drill.h>\n", code,
      lesson < 5 ? N_("Go through main on paper. Keep one column for each "
                      "variable, and one for each copy that a block has of it.")
                 : N_("Go through the program on paper, once for each mode. "
                      "Draw a box for each block, object and variable, and an "
                      "arrow from each owner."));
}
