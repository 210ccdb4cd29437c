// Programs to predict for lessons 13 and 14: when is each of four screens
// freed? harness/include/lifetimes.h watches them.

#include "drills/screen.h"
#include "drills/story.h"
#include "messages/messages.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): code has a literal per line

#define WEAK_SELF "  __weak Screen *weakSelf = self;\n"

// A way for a block to use the screen: what comes before the block, and its
// body.
struct Capture {
  const char *before, *body;
};

enum { WAYS = 4, OWNING_WAYS = 2, HANDLERS = 3 };

// What a screen does when another changes. The first ways own it under ARC.
static const struct {
  const char *method;
  struct Capture ways[WAYS];
} reactions[] = {
    {"countChangesOf",
     {{"", "_changes += 1;"},
      {WEAK_SELF, "weakSelf.changes = _changes + 1;"},
      {WEAK_SELF, "Screen *strongSelf = weakSelf;\nif (strongSelf)\n"
                  "  strongSelf->_changes += 1;"},
      {WEAK_SELF, "weakSelf.changes += 1;"}}},
    {"reloadAfterChangesOf",
     {{"", "[self reload];"},
      {"  __block Screen *blockSelf = self;\n", "[blockSelf reload];"},
      {WEAK_SELF, "[weakSelf reload];"},
      {WEAK_SELF,
       "typeof(self) strongSelf = weakSelf;\n[strongSelf reload];"}}},
    {"logChangesOf",
     {{"", "NSLog(@\"%@ saw a change\", [super description]);"},
      {"  __block Screen *blockSelf = self;\n",
       "NSLog(@\"%@ saw a change\", blockSelf);"},
      {"  NSString *name = self.description;\n",
       "NSLog(@\"%@ saw a change\", name);"},
      {"", "NSLog(@\"%@ has changed\", other);"}}},
    {"checkChangesOf",
     {{WEAK_SELF, "NSAssert(weakSelf.changes < 100, @\"Too many changes.\");"},
      {"", "__weak Screen *weakSelf = self;\n"
           "NSCAssert(weakSelf.changes < 100, @\"Too many changes.\");"},
      {WEAK_SELF, "NSCAssert(weakSelf.changes < 100, @\"Too many changes.\");"},
      {"  NSInteger changes = self.changes;\n",
       "NSCAssert(changes < 100, @\"Too many changes.\");"}}},
};

static const char program[] =
    "@interface Screen : NSObject\n"
    "@property(nonatomic, strong) Screen *child;\n"
    "@property(nonatomic, weak) Screen *parent;\n"
    "$p@end\n\n"
    "@implementation Screen\n"
    "- (void)present:(Screen *)child {\n"
    "  self.child = child;\n"
    "  child.parent = self;\n"
    "}\n\n"
    "$m- (void)reload {\n}\n\n"
    "- (void)tearDown {\n$t  self.child = nil;\n}\n\n"
    "- (void)dealloc {\n"
    "  [self tearDown];\n"
    "#if !__has_feature(objc_arc)\n"
    "  [super dealloc];\n"
    "#endif\n"
    "}\n"
    "@end\n\n"
    "int main(void) {\n"
    "$1  @autoreleasepool {\n$2  }\n$3\n$4  tear_down_survivors();\n"
    "  return 0;\n"
    "}\n";

static const char *program_of(struct Story *story, Strings screens,
                              struct Placeholders words, const char *hint,
                              const char *answers) {
  Strings making = {0}, asking = {0};
  EACH(screen, screens) {
    APPEND(making, format("Screen *%s = [[Screen alloc] init];\n"
                          "WATCH(%s);\n",
                          *screen, *screen));
    APPEND(asking, ask(story, (struct Question){*screen, hint, answers}, "%s",
                       format("when_freed(\"%s\")", *screen)));
  }
  words.of['1'] = prefixed("  ", join(making, ""));
  words.of['2'] = prefixed("    ", words.of['2']);
  words.of['3'] = prefixed("  ", words.of['3']);
  words.of['4'] = prefixed("  ", join(asking, ""));
  return fill(&words, program);
}

// Some of the screens present the next, and the one at `parent` always does.
static const char *presenting(Strings screens, int parent, struct Dice *dice) {
  Strings lines = {0};
  for (int i = 0; i + 1 < QUESTIONS; i++)
    if (i == parent || roll(dice, 0, 3) == 0)
      APPEND(lines, format("[%s present:%s];\n", screens.items[i],
                           screens.items[i + 1]));
  return join(lines, "");
}

static bool comes_before(Strings list, const char *one, const char *other) {
  EACH(item, list) {
    if (*item == one || *item == other)
      return *item == one;
  }
  return false;
}

static const char *story_of_self(struct Story *story) {
  struct Dice *dice = story->dice;
  Strings screens = choose_app(LESSON_OF_SELF, dice).screens;
  Strings sources = shuffled(dice, screens), methods = {0};
  int parent = roll(dice, 0, QUESTIONS - 2);
  Strings calls = STRINGS(presenting(screens, parent, dice));
  int count = sizeof reactions / sizeof *reactions;
  int first = roll(dice, 0, count - 1), loose = roll(dice, 0, HANDLERS - 1);
  for (int i = 0; i < HANDLERS; i++) {
    const char *method = reactions[(first + i) % count].method;
    int way = i == loose ? roll(dice, OWNING_WAYS, WAYS - 1)
                         : roll(dice, 0, OWNING_WAYS - 1);
    struct Capture capture = reactions[(first + i) % count].ways[way];
    APPEND(methods,
           format("- (void)%s:(Screen *)other {\n"
                  "%s  other.onChange = ^{\n%s  };\n}\n\n",
                  method, capture.before, prefixed("    ", capture.body)));
    int other = (i + roll(dice, 1, QUESTIONS - 1)) % QUESTIONS;
    APPEND(calls, format("[%s %s:%s];\n", sources.items[other], method,
                         sources.items[i]));
  }
  // So that some screen always outlives its step.
  Strings closing = screens;
  while (
      !comes_before(closing, screens.items[parent + 1], screens.items[parent]))
    closing = shuffled(dice, screens);
  for (size_t i = 0; i < closing.count; i++)
    closing.items[i] =
        format("RELEASE_AT_STEP(%zu, %s);\n", i + 1, closing.items[i]);
  story->legend =
      paragraph("", "",
                N_("main owns four screens, and releases one at each of the "
                   "steps 1 to 4. when_freed gives the step at which a screen "
                   "was freed, or \"never\". WATCH owns nothing, and no "
                   "onChange block is ever called."));
  story->rule =
      N_("A screen is freed when its last owner lets go. A block owns self if "
         "it names self, an ivar, super or NSAssert. A __block variable owns "
         "its object only under ARC. What a cycle owns is never freed either.");
  struct Placeholders words = {
      .of = {['p'] = "@property(nonatomic, copy) void (^onChange)(void);\n"
                     "@property(nonatomic) NSInteger changes;\n",
             ['m'] = join(methods, ""),
             ['t'] = "  self.onChange = nil;\n",
             ['2'] = join(calls, ""),
             ['3'] = join(closing, "")}};
  return program_of(story, screens, words,
                    N_("In this mode, which properties and blocks own this "
                       "screen? When is the last of their owners freed?"),
                    "1 2 3 4 never");
}

// In these, $r is how the block names the screen, and $a and $b are seconds.
static const struct {
  const char *method, *body;
} deliveries_of_work[] = {
    {"reloadSoon", "after($a, ^{\n  [$r reload];\n});\n"},
    {"reloadAndRetry", "after($b, ^{\n"
                       "  Screen *strongSelf = $r;\n"
                       "  [strongSelf reload];\n"
                       "  after($a, ^{\n"
                       "    [strongSelf reload];\n"
                       "  });\n"
                       "});\n"},
    {"reloadWhenIdle",
     "self.timer = [NSTimer scheduledTimerWithTimeInterval:$a\n"
     "                                              target:$r\n"
     "                                            selector:@selector(reload)\n"
     "                                            userInfo:nil\n"
     "                                             repeats:NO];\n"},
    {"keepReloading",
     "self.timer = [NSTimer scheduledTimerWithTimeInterval:$a\n"
     "                                             repeats:YES\n"
     "                                               block:^(NSTimer *timer) "
     "{\n"
     "                                                 [$r reload];\n"
     "                                               }];\n"},
    {"reloadThreeTimes",
     "__block int left = 3;\n"
     "void (^tick)(NSTimer *) = ^(NSTimer *timer) {\n"
     "  [$r reload];\n"
     "  if (--left == 0)\n"
     "    [timer invalidate];\n"
     "};\n"
     "self.timer = [NSTimer scheduledTimerWithTimeInterval:$b\n"
     "                                             repeats:YES\n"
     "                                               block:tick];\n"},
    {"reloadOnSignIn", "self.observer = [NSNotificationCenter.defaultCenter\n"
                       "    addObserverForName:@\"SignedIn\"\n"
                       "                object:nil\n"
                       "                 queue:nil\n"
                       "            usingBlock:^(NSNotification *note) {\n"
                       "              [$r reload];\n"
                       "            }];\n"},
    {"reloadAfterDownloads",
     "dispatch_group_t group = dispatch_group_create();\n"
     "for (NSNumber *seconds in @[ @$a, @$b ]) {\n"
     "  dispatch_group_enter(group);\n"
     "  after(seconds.intValue, ^{\n"
     "    dispatch_group_leave(group);\n"
     "  });\n"
     "}\n"
     "dispatch_group_notify(group, dispatch_get_main_queue(), ^{\n"
     "  [$r reload];\n"
     "});\n"
     "dispatch_release(group); // " N_("does nothing under ARC") "\n"},
    {"reloadAfterSaving", "dispatch_async(dispatch_get_global_queue(0, 0), ^{\n"
                          "  [NSThread sleepForTimeInterval:$a];\n"
                          "  dispatch_async(dispatch_get_main_queue(), ^{\n"
                          "    [$r reload];\n"
                          "  });\n"
                          "});\n"},
};

static const char *story_of_timers(struct Story *story) {
  struct Dice *dice = story->dice;
  Strings screens = choose_app(LESSON_OF_TIMERS, dice).screens, methods = {0};
  Strings calls = STRINGS(presenting(screens, roll(dice, 0, QUESTIONS), dice));
  int count = sizeof deliveries_of_work / sizeof *deliveries_of_work;
  int weak = roll(dice, 0, QUESTIONS - 1), strong = (weak + 2) % QUESTIONS;
  unsigned taken = 0;
  for (int i = 0; i < QUESTIONS; i++) {
    int chosen = roll(dice, 0, count - 1);
    while (taken >> chosen & 1)
      chosen = roll(dice, 0, count - 1);
    taken |= 1U << chosen;
    bool is_weak = i == weak || (i != strong && toss(dice));
    struct Placeholders words = {.of = {['r'] = is_weak ? "weakSelf" : "self"}};
    // Before second 8, screens are freed only at even seconds, and $b is odd.
    // So no answer turns on which of two things in one second is first.
    words.of['a'] = NUMBER(roll(dice, 8, 15));
    words.of['b'] = NUMBER(2 * roll(dice, 1, 3) + 1);
    const char *method = deliveries_of_work[chosen].method;
    APPEND(
        methods,
        format("- (void)%s {\n%s%s}\n\n", method, is_weak ? WEAK_SELF : "",
               prefixed("  ", fill(&words, deliveries_of_work[chosen].body))));
    APPEND(calls, format("[%s %s];\n", screens.items[i], method));
  }
  Strings closing = shuffled(dice, screens);
  for (size_t i = 0; i < closing.count; i++)
    closing.items[i] =
        format("RELEASE_AT_SECOND(%zu, %s);\n", 2 * i + 2, closing.items[i]);
  story->legend = paragraph(
      "", "",
      N_("main owns four screens, which all start some work at second 0. It "
         "runs the run loop for 30 seconds, and releases the screens on the "
         "way. when_freed gives the second at which a screen was freed, such "
         "as \"7\", or \"never\". `after` is dispatch_after on the main queue. "
         "WATCH owns nothing."));
  story->rule =
      N_("A queue or a group owns a block until it has run. A timer owns its "
         "block or its target until it is invalidated, even if the target came "
         "from weakSelf. The centre owns a block until its observer is "
         "removed. dealloc runs only after the last owner has let go.");
  struct Placeholders words = {
      .of = {['p'] = "@property(nonatomic, weak) NSTimer *timer;\n"
                     "@property(nonatomic, weak) id observer;\n",
             ['m'] = join(methods, ""),
             ['t'] = "  [self.timer invalidate];\n"
                     "  if (self.observer)\n"
                     "    [NSNotificationCenter.defaultCenter "
                     "removeObserver:self.observer];\n",
             ['2'] = join(calls, ""),
             ['3'] = format("%srun_until(30);\n", join(closing, ""))}};
  return program_of(story, screens, words,
                    N_("Does its work own this screen, and until when? Does "
                       "another screen own it?"),
                    "");
}

struct Drill screen_predict_drill(int lesson, struct Dice *dice) {
  struct Story story = {.dice = dice};
  const char *code = lesson == LESSON_OF_SELF ? story_of_self(&story)
                                              : story_of_timers(&story);
  return drill_of_story(
      story, "#import <Foundation/Foundation.h>\n\n#include <lifetimes.h>\n",
      code,
      N_("Draw a box for each screen and each block, and an arrow from each "
         "owner. Then take the arrows away, in the order in which the owners "
         "let go."));
}

// NOLINTEND(bugprone-suspicious-missing-comma)
