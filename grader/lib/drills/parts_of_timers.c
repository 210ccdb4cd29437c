// The parts of a screen for lesson 14 that wait for a timer or a notification.
// screen.h explains the patterns.

#include "drills/screen.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): code has a literal per line

// The last fields of a form or a fault are optional.
#pragma clang diagnostic ignored "-Wmissing-field-initializers"

static const char OLD_TIMER_RUNS[] =
    N_("The run loop owns a timer until it is invalidated, whatever happens to "
       "the property.");

#define BLOCK_TIMER                                                            \
  "                                      repeats:YES\n"                        \
  "                                        block:^(NSTimer *timer) {\n"        \
  "                                          [weakSelf refresh$N];\n"          \
  "                                        }];\n"
#define TARGET_TIMER(target)                                                   \
  "                                       target:" target "\n"                 \
  "                                     selector:@selector(refresh$N)\n"       \
  "                                     userInfo:nil\n"                        \
  "                                      repeats:YES];\n"
#define IGNORES_START "  if (self.refreshTimer)\n    return;\n"
#define COUNTS_DOWN                                                            \
  "  self.refreshesLeft -= 1;\n"                                               \
  "  if (self.refreshesLeft == 0)\n"                                           \
  "    [self stop$NUpdates];\n"
#define TIMER_AND_COUNT                                                        \
  "@property(nonatomic, strong) NSTimer *refreshTimer;\n"                      \
  "@property(nonatomic) NSInteger refreshesLeft;\n"

static const struct Part poll_part = {
    .name = "poll",
    .names = "START_POLL=start$NUpdates STOP_POLL=stop$NUpdates "
             "REFRESH=refresh_$n PERIOD=$p TIMES=$t",
    .symbols = "refresh_$n",
    .promise =
        N_("After `{2}`, the screen calls `{4}` with its latest `{1}` every "
           "{5} seconds, until `{3}`. The first call comes after {5} seconds."),
    .rule = N_("The run loop owns a repeating timer until it is invalidated, "
               "and the timer owns its target or its block."),
    .code = {[SECTION_SUPPLIED] = "void refresh_$n(NSString *$k);\n",
             [SECTION_SIGNATURES] = "- (void)start$NUpdates;\n"
                                    "- (void)stop$NUpdates;\n",
             [SECTION_PRIVATE] =
                 "@property(nonatomic, strong) NSTimer *refreshTimer;\n",
             [SECTION_METHODS] =
                 "- (void)start$NUpdates {\n"
                 "$1$w  self.refreshTimer =\n"
                 "      [NSTimer scheduledTimerWithTimeInterval:$p\n"
                 "$2}\n\n"
                 "- (void)stop$NUpdates {\n"
                 "  [self.refreshTimer invalidate];\n"
                 "  self.refreshTimer = nil;\n"
                 "}\n\n"
                 "- (void)refresh$N {\n"
                 "  refresh_$n(self.$k);\n"
                 "$3}\n",
             [SECTION_DEALLOC] = "  [_refreshTimer invalidate];\n"},
    .forms =
        {{N_("While the updates run, `{2}` does nothing. Closing the screen "
             "stops them."),
          .slots = {IGNORES_START, BLOCK_TIMER}},
         {N_("While the updates run, `{2}` starts the wait again. Closing the "
             "screen stops them."),
          .slots = {"  [self stop$NUpdates];\n", BLOCK_TIMER}},
         {N_("The updates also stop after {6} calls, or when the screen is "
             "closed. While they run, `{2}` does nothing. Once they have "
             "stopped, it starts another {6} calls."),
          .slots = {IGNORES_START "  self.refreshesLeft = $t;\n", BLOCK_TIMER,
                    COUNTS_DOWN},
          .code = {[SECTION_PRIVATE] = TIMER_AND_COUNT}},
         {N_("The updates also stop after {6} calls. While they run, `{2}` "
             "does nothing. Once they have stopped, it starts another {6} "
             "calls. Closing the screen does not stop them, and the screen may "
             "stay in memory until they end."),
          .flags = "POLL_MAY_OWN",
          .slots = {IGNORES_START "  self.refreshesLeft = $t;\n",
                    TARGET_TIMER("self"), COUNTS_DOWN},
          .code =
              {[SECTION_PRIVATE] = TIMER_AND_COUNT, [SECTION_DEALLOC] = ""}}},
    .faults = {
        {BLOCK_TIMER, TARGET_TIMER("weakSelf"),
         N_("A timer owns its target. Weakness belongs to a variable, and does "
            "not travel with the value.")},
        {TARGET_TIMER("self"), BLOCK_TIMER, DROPS_WORK},
        {"  [_refreshTimer invalidate];\n", "", OLD_TIMER_RUNS},
        {"  [self.refreshTimer invalidate];\n", "", OLD_TIMER_RUNS},
        {IGNORES_START, "", OLD_TIMER_RUNS},
        {"{\n  [self stop$NUpdates];\n", "{\n", OLD_TIMER_RUNS},
        {"  self.refreshTimer = nil;\n", "",
         N_("A property still points to a timer that has been invalidated."),
         IGNORES_START}}};

static const struct Part editor_part = {
    .name = "editor",
    .names = "EDIT=$nDidChange USE_TEXT=$v_$n DELAY=$d",
    .symbols = "$v_$n",
    .promise = N_("`{2}:` is called for each key that the user types. The "
                  "screen passes only the latest text to `{3}`."),
    .rule = N_("A timer that fires once owns its block until it fires, or is "
               "invalidated. A block that dispatch_after has will run."),
    .code = {[SECTION_SUPPLIED] = "void $v_$n(NSString *text);\n",
             [SECTION_SIGNATURES] = "- (void)$nDidChange:(NSString *)text;\n",
             [SECTION_PRIVATE] =
                 "@property(nonatomic, weak) NSTimer *typingTimer;\n",
             [SECTION_METHODS] =
                 "- (void)$nDidChange:(NSString *)text {\n"
                 "  [self.typingTimer invalidate];\n"
                 "$w  self.typingTimer =\n"
                 "      [NSTimer scheduledTimerWithTimeInterval:$d\n"
                 "                                      repeats:NO\n"
                 "                                        block:^(NSTimer "
                 "*timer) {\n"
                 "                                          $1;\n"
                 "                                        }];\n"
                 "}\n$2"},
    .forms =
        {{N_("It does so once, when {4} seconds have passed with no change, "
             "even if the screen is closed by then."),
          "save", .slots = {"save_$n(text)"}},
         {N_("It does so once, when {4} seconds have passed with no change, "
             "unless the screen is closed by then."),
          "preview",
          .slots = {"[weakSelf preview$N:text]",
                    "\n- (void)preview$N:(NSString *)text {\n"
                    "  preview_$n(text);\n"
                    "}\n"}},
         {N_("It does so {4} seconds after the first change that is not yet "
             "saved, even if the screen is closed by then. A closed screen may "
             "stay in memory until that call."),
          "save", "EDITOR_MAY_OWN",
          .code = {[SECTION_PRIVATE] =
                       "@property(nonatomic, copy) NSString *unsaved$N;\n",
                   [SECTION_METHODS] =
                       "- (void)$nDidChange:(NSString *)text {\n"
                       "  BOOL isScheduled = self.unsaved$N != nil;\n"
                       "  self.unsaved$N = text;\n"
                       "  if (isScheduled)\n"
                       "    return;\n"
                       "$w  dispatch_time_t later = "
                       "dispatch_time(DISPATCH_TIME_NOW, $d * NSEC_PER_SEC);\n"
                       "  dispatch_after(later, dispatch_get_main_queue(), ^{\n"
                       "    [self save$N];\n"
                       "  });\n"
                       "}\n\n"
                       "- (void)save$N {\n"
                       "  save_$n(self.unsaved$N);\n"
                       "  self.unsaved$N = nil;\n"
                       "}\n"}}},
    .faults = {{"  [self.typingTimer invalidate];\n", "", OLD_TIMER_RUNS},
               {"repeats:NO", "repeats:YES",
                N_("Only a timer that does not repeat invalidates itself.")},
               {NULL, "  [_typingTimer invalidate];\n",
                N_("A timer that is invalidated never fires, though its work "
                   "may still matter."),
                "save_$n(text)"},
               {"[self save", "[weakSelf save", DROPS_WORK},
               {"dispatch_get_main_queue()", "dispatch_get_global_queue(0, 0)",
                ON_MAIN}}};

#define REMOVES_OBSERVER                                                       \
  "  if (self.observer)\n"                                                     \
  "    [NSNotificationCenter.defaultCenter removeObserver:self.observer];\n"
#define COUNTS "                [weakSelf count$N];\n"

static const struct Part observer_part = {
    .name = "observer",
    .names = "ARRIVED=$NArrived SHOW_COUNT=show_$n_count "
             "START_COUNT=startCounting$Ns STOP_COUNT=stopCounting$Ns "
             "COUNT_FROM=count$NsFrom",
    .symbols = "$NArrived show_$n_count",
    .promise = N_("The screen counts the `{2}` notifications of the default "
                  "centre, until it is closed. After each one that it counts, "
                  "it calls `{3}` with its latest `{1}`."),
    .rule = N_("The notification centre owns an observer's block until it is "
               "given the token back. With queue:nil, the block runs on the "
               "thread that posts."),
    .code = {[SECTION_SUPPLIED] =
                 "extern NSString *const $NArrived;\n"
                 "void show_$n_count(NSString *$k, NSInteger count);\n",
             [SECTION_PRIVATE] = "@property(nonatomic, strong) id observer;\n"
                                 "@property(nonatomic) NSInteger $nCount;\n",
             [SECTION_METHODS] =
                 "$1$w  self.observer = [NSNotificationCenter.defaultCenter\n"
                 "      addObserverForName:$NArrived\n"
                 "                  object:$v\n"
                 "                   queue:nil\n"
                 "              usingBlock:^(NSNotification *note) {\n"
                 "$2              }];\n"
                 "}\n\n"
                 "$3- (void)count$N {\n"
                 "  self.$nCount += 1;\n"
                 "  show_$n_count(self.$k, self.$nCount);\n"
                 "}\n",
             [SECTION_DEALLOC] = "  if (_observer)\n"
                                 "    [NSNotificationCenter.defaultCenter "
                                 "removeObserver:_observer];\n"},
    .forms =
        {{N_("The screen counts from the moment that it is made. Any sender "
             "may post, and does so on a background thread."),
          "nil",
          "POSTED_IN_BACKGROUND",
          {"- (void)observe$Ns {\n",
           "                dispatch_async(dispatch_get_main_queue(), ^{\n"
           "  " COUNTS "                });\n"},
          {[SECTION_INIT] = "  [self observe$Ns];\n"}},
         {N_("It counts those of any sender, but only between `{4}` and `{5}`. "
             "Either may be called twice in a row. Neither resets the count."),
          "nil",
          "COUNT_IS_SWITCHED",
          {"- (void)startCounting$Ns {\n  [self stopCounting$Ns];\n", COUNTS,
           "- (void)stopCounting$Ns {\n" REMOVES_OBSERVER
           "  self.observer = nil;\n}\n\n"},
          {[SECTION_SIGNATURES] = "- (void)startCounting$Ns;\n"
                                  "- (void)stopCounting$Ns;\n"}},
         {N_("It counts only those of the sender that `{6}:` was last given, "
             "and none before that method is called. A new sender does not "
             "reset the count."),
          "sender",
          "COUNT_HAS_SENDER",
          {"- (void)count$NsFrom:(id)sender {\n" REMOVES_OBSERVER, COUNTS},
          {[SECTION_SIGNATURES] = "- (void)count$NsFrom:(id)sender;\n"}}},
    .faults = {{"removeObserver:_observer", "removeObserver:self",
                N_("An observer that was added with a block is removed by its "
                   "token.")},
               {"removeObserver:self.observer", "removeObserver:self",
                N_("An observer that was added with a block is removed by its "
                   "token.")},
               {"  [self stopCounting$Ns];\n", "",
                N_("The centre keeps an observer until it is removed, whatever "
                   "happens to the property.")},
               {"object:sender", "object:nil",
                N_("An observer whose object is nil hears every sender.")},
               {"                dispatch_async(dispatch_get_main_queue(), ^{\n"
                "  " COUNTS "                });\n",
                COUNTS, ON_MAIN}}};

const struct Part *const parts_of_timers[] = {&poll_part,     &editor_part,
                                              &observer_part, &sender_part,
                                              &batch_part,    &total_part};

// NOLINTEND(bugprone-suspicious-missing-comma)
