// The parts of a screen for lesson 13: properties, self, and blocks that are
// kept. screen.h explains the patterns.

#include "drills/screen.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): code has a literal per line

// The last fields of a form or a fault are optional.
#pragma clang diagnostic ignored "-Wmissing-field-initializers"

#define DANCE                                                                  \
  "    typeof(self) strongSelf = weakSelf;\n"                                  \
  "    if (!strongSelf)\n"                                                     \
  "      return;\n"

static const char CHANGES_IN_LOOP[] =
    N_("A collection must not change during a loop over it, and a block that "
       "the loop calls may change it.");
static const char CLEARS_TOO_LATE[] =
    N_("A block may store a new block while it runs. Whatever is cleared after "
       "the call is lost.");

static const struct Part button_part = {
    .name = "button",
    .names = "BUTTON=$nButton SHOW_TAPS=show_$ns",
    .symbols = "show_$ns",
    .promise = N_("A new screen makes its `{2}`, and owns it. The screen keeps "
                  "a count, which starts at 0. After each change to it, the "
                  "screen calls `{3}` with its latest `{1}`. The button may "
                  "outlive the screen, and a tap then does nothing."),
    .rule = N_("The screen owns the button, and the button owns its block. So "
               "no block that the button gets may own the screen."),
    .code = {[SECTION_SUPPLIED] =
                 "@interface Button : NSObject\n"
                 "@property(nonatomic, copy) void (^onTap)(void);\n"
                 "@end\n"
                 "void show_$ns(NSString *$k, NSInteger count);\n",
             [SECTION_PROPERTIES] =
                 "@property(nonatomic, strong) Button *$nButton;\n",
             [SECTION_PRIVATE] = "@property(nonatomic) NSInteger $ns;\n",
             [SECTION_INIT] = "  self.$nButton = [[Button alloc] init];\n"
                              "  [self prepare$NButton];\n",
             [SECTION_METHODS] =
                 "- (void)prepare$NButton {\n"
                 "$w  self.$nButton.onTap = ^{\n" DANCE
                 "    strongSelf.$ns += 1;\n"
                 "    show_$ns(strongSelf.$k, strongSelf.$ns);\n"
                 "$1  };\n"
                 "}\n$2"},
    .forms = {{N_("Each tap adds 1.")},
              {N_("The first tap adds 1, and later taps do nothing."),
               .slots = {"    strongSelf.$nButton.onTap = nil;\n"}},
              {N_("One tap adds 1, the next takes it back, and so on."),
               .slots = {"    strongSelf.$nButton.onTap = ^{\n"
                         "      [weakSelf takeBack$N];\n"
                         "    };\n",
                         "\n- (void)takeBack$N {\n"
                         "  self.$ns -= 1;\n"
                         "  show_$ns(self.$k, self.$ns);\n"
                         "  [self prepare$NButton];\n"
                         "}\n"}}},
    .faults = {
        {"strongSelf.$ns);", "_$ns);", CAPTURES_SELF},
        {"(strongSelf.$k", "(self.$k", CAPTURES_SELF},
        {"[weakSelf takeBack", "[strongSelf takeBack",
         N_("To an inner block, strongSelf is an ordinary strong variable.")},
        {"    strongSelf.$ns += 1;\n",
         "    NSAssert(strongSelf.$ns >= 0, @\"The count is negative.\");\n"
         "    strongSelf.$ns += 1;\n",
         N_("A macro can name self, too.")},
        {"    if (!strongSelf)\n      return;\n", "",
         N_("A message to nil does nothing, but a C function is still "
            "called.")}}};

static const struct Part request_part = {
    .name = "request",
    .names = "LOAD=load$N FETCH=fetch_$n USE_VALUE=$v_$n",
    .symbols = "fetch_$n $v_$n",
    .promise =
        N_("`{2}` calls `{3}` for the current `{1}`. The completion may run at "
           "once or later, and requests may end in any order. The screen "
           "passes the value to `{4}`, with the `{1}` that was asked for."),
    .rule =
        N_("A completion runs later, so read what it needs into locals first. "
           "It needs weakSelf only to learn about the screen as it is then."),
    .code = {[SECTION_SUPPLIED] =
                 "void fetch_$n(NSString *$k, void (^completion)(NSInteger));\n"
                 "void $v_$n(NSString *$k, NSInteger value);\n",
             [SECTION_SIGNATURES] = "- (void)load$N;\n",
             [SECTION_METHODS] = "- (void)load$N {\n"
                                 "$w  NSString *$k = self.$k;\n"
                                 "$1  fetch_$n($k, ^(NSInteger value) {\n"
                                 "$2  });\n"
                                 "}\n$3"},
    .forms =
        {{N_("If the screen is closed by then, the value is dropped."), "show",
          .slots =
              {"", "    [weakSelf didLoad$N:value for$K:$k];\n",
               "\n- (void)didLoad$N:(NSInteger)value for$K:(NSString *)$k {\n"
               "  show_$n($k, value);\n"
               "}\n"}},
         {N_("This must happen even if the screen is closed by then."), "cache",
          .slots = {"", "    cache_$n($k, value);\n"}},
         {N_("The value is dropped if the screen has made a newer request by "
             "then, or is closed."),
          "show",
          .slots = {"  NSInteger request = ++self.newestRequest;\n",
                    "    if (request == weakSelf.newestRequest)\n"
                    "      show_$n($k, value);\n"},
          .code = {[SECTION_PRIVATE] =
                       "@property(nonatomic) NSInteger newestRequest;\n"}},
         {N_("The value is dropped if the screen has another `{1}` by then, or "
             "is closed."),
          "show",
          .slots = {"", "    if ([weakSelf.$k isEqualToString:$k])\n"
                        "      show_$n($k, value);\n"}}},
    .faults = {
        {"for$K:$k]", "for$K:weakSelf.$k]", READS_LATE},
        {"      show_$n($k", "      show_$n(weakSelf.$k", READS_LATE,
         "newestRequest"},
        {"isEqualToString:$k", "isEqualToString:weakSelf.$k", READS_LATE},
        {"weakSelf.newestRequest", "_newestRequest", CAPTURES_SELF},
        {"weakSelf.$k", "_$k", CAPTURES_SELF},
        {"cache_$n($k", "cache_$n(self.$k", READS_LATE},
        {"    cache_$n(", DANCE "    cache_$n(", DROPS_WORK}}};

#define CALLS_A_BLOCK                                                          \
  .code = {[SECTION_SUPPLIED] =                                                \
               "typedef void (^PickHandler)(NSInteger index);\n",              \
           [SECTION_PROPERTIES] =                                              \
               "@property(nonatomic, copy) PickHandler onPick;\n"}

static const struct Part picker_part = {
    .name = "picker",
    .names =
        "PICK=pick$NAtIndex RECEIVER=$v DID_PICK=didPick$N PICKING=$NListener",
    .promise = N_("`{2}:` passes the index to `{3}`, which may be nil."),
    .rule =
        N_("A property's attribute says whether the screen owns what is in it. "
           "A message to nil is safe, but a call of a nil block is not."),
    .code = {[SECTION_SUPPLIED] = "@protocol $NListener <NSObject>\n"
                                  "- (void)didPick$N:(NSInteger)index;\n"
                                  "@end\n",
             [SECTION_PROPERTIES] =
                 "@property(nonatomic, $2) id<$NListener> $v;\n",
             [SECTION_SIGNATURES] = "- (void)pick$NAtIndex:(NSInteger)index;\n",
             [SECTION_METHODS] = "- (void)pick$NAtIndex:(NSInteger)index {\n"
                                 "$1}\n"},
    .forms = {{N_("The screen does not keep its `{3}` alive, so that object "
                  "may be freed first."),
               "delegate",
               .slots = {"  [self.delegate didPick$N:index];\n", "weak"}},
              {N_("The screen owns its `{3}`."), "analytics",
               .slots = {"  [self.analytics didPick$N:index];\n", "strong"}},
              {N_("The screen owns that block, and calls it for every pick. "
                  "The block may set `{3}` while it runs."),
               "onPick",
               "RECEIVER_IS_BLOCK",
               {"  PickHandler handler = self.onPick;\n"
                "  if (handler)\n"
                "    handler(index);\n"},
               CALLS_A_BLOCK},
              {N_("The screen owns that block until it has called it, once. "
                  "The block may set `{3}` while it runs, for the next pick."),
               "onPick",
               "RECEIVER_IS_BLOCK",
               {"  PickHandler handler = self.onPick;\n"
                "  self.onPick = nil;\n"
                "  if (handler)\n"
                "    handler(index);\n"},
               CALLS_A_BLOCK}},
    .faults = {
        {"weak) id", "strong) id", N_("A strong property owns its object.")},
        {"weak) id", "assign) id",
         N_("An assign property does not become nil when its object is "
            "freed.")},
        {"strong) id", "weak) id", N_("A weak property owns nothing.")},
        {"copy) Pick", "assign) Pick",
         N_("An assign property neither copies a block nor owns it.")},
        {"  if (handler)\n    handler", "  handler",
         N_("A message to nil does nothing, but a call of a nil block "
            "crashes.")},
        {"  self.onPick = nil;\n  if (handler)\n    handler(index);\n",
         "  if (handler)\n    handler(index);\n  self.onPick = nil;\n",
         CLEARS_TOO_LATE},
        {"  PickHandler handler = self.onPick;\n  if (handler)\n"
         "    handler(index);\n",
         "  if (_onPick)\n    _onPick(index);\n",
         N_("A block that replaces itself needs another owner while it "
            "runs.")}}};

static const struct Part handlers_part = {
    .name = "handlers",
    .names = "PUBLISH=publish$N ADD_HANDLER=add$NHandler "
             "REMOVE_HANDLER=remove$NHandler",
    .promise = N_("`{2}:` calls each handler that `{3}:` was given, once for "
                  "each time that it was added. A handler may add another, "
                  "which then waits for the next value."),
    .rule = N_("A handler may change the collection that it is in, so loop "
               "over another one."),
    .code = {[SECTION_SUPPLIED] =
                 "typedef void (^$NHandler)(NSInteger value);\n",
             [SECTION_SIGNATURES] = "- (void)add$NHandler:($NHandler)handler;\n"
                                    "- (void)publish$N:(NSInteger)value;\n",
             [SECTION_PRIVATE] =
                 "@property(nonatomic, strong) NSMutableArray *handlers;\n",
             [SECTION_INIT] = "  self.handlers = [NSMutableArray array];\n",
             [SECTION_METHODS] = "- (void)add$NHandler:($NHandler)handler {\n"
                                 "  [self.handlers addObject:handler];\n"
                                 "}\n\n"
                                 "- (void)publish$N:(NSInteger)value {\n"
                                 "$1    handler(value);\n"
                                 "}\n"},
    .forms =
        {{N_("The screen keeps its handlers, and calls the oldest first."),
          .slots = {"  for ($NHandler handler in [self.handlers copy])\n"}},
         {N_("The screen calls the oldest first, and releases each handler "
             "that has had one value."),
          .slots = {"  NSArray *waiting = [self.handlers copy];\n"
                    "  [self.handlers removeAllObjects];\n"
                    "  for ($NHandler handler in waiting)\n"}},
         {N_("The order of the calls does not matter. `{3}:` returns a token, "
             "and `{4}:` releases the handler of that token. A handler may "
             "remove itself. Removing a handler again does nothing."),
          .flags = "HAS_TOKENS",
          .code = {[SECTION_SIGNATURES] =
                       "- (NSInteger)add$NHandler:($NHandler)handler;\n"
                       "- (void)remove$NHandler:(NSInteger)token;\n"
                       "- (void)publish$N:(NSInteger)value;\n",
                   [SECTION_PRIVATE] =
                       "@property(nonatomic, strong) NSMutableDictionary "
                       "*handlers;\n"
                       "@property(nonatomic) NSInteger lastToken;\n",
                   [SECTION_INIT] =
                       "  self.handlers = [NSMutableDictionary dictionary];\n",
                   [SECTION_METHODS] =
                       "- (NSInteger)add$NHandler:($NHandler)handler {\n"
                       "  self.lastToken += 1;\n"
                       "  self.handlers[@(self.lastToken)] = handler;\n"
                       "  return self.lastToken;\n"
                       "}\n\n"
                       "- (void)remove$NHandler:(NSInteger)token {\n"
                       "  [self.handlers removeObjectForKey:@(token)];\n"
                       "}\n\n"
                       "- (void)publish$N:(NSInteger)value {\n"
                       "  for (NSNumber *token in self.handlers.allKeys) {\n"
                       "    $NHandler handler = self.handlers[token];\n"
                       "    handler(value);\n"
                       "  }\n"
                       "}\n"}}},
    .faults = {
        {"in [self.handlers copy]", "in self.handlers", CHANGES_IN_LOOP},
        {"self.handlers.allKeys", "self.handlers", CHANGES_IN_LOOP},
        {"strong) NSMutable", "copy) NSMutable",
         N_("The copy of a collection cannot be changed, whatever the "
            "property's type says.")},
        {"= [self.handlers copy]", "= self.handlers",
         N_("An assignment makes a second pointer, and not a second "
            "collection.")},
        {"  [self.handlers removeAllObjects];\n"
         "  for ($NHandler handler in waiting)\n    handler(value);\n",
         "  for ($NHandler handler in waiting)\n    handler(value);\n"
         "  [self.handlers removeAllObjects];\n",
         CLEARS_TOO_LATE},
        {"lastToken += 1", "lastToken = self.handlers.count + 1",
         N_("A count goes down again, so it can give the same key twice.")}}};

static const struct Part action_part = {
    .name = "action",
    .names = "MAKE_ACTION=actionToShare$N SHARE=share_$n",
    .symbols = "share_$n",
    .promise = N_("`{2}` returns a block for a menu, which may keep it for a "
                  "long time and call it many times."),
    .rule = N_("A block can capture a value as it is now, or the screen, "
               "weakly or strongly. Each suits a different promise."),
    .code = {[SECTION_SUPPLIED] = "typedef void (^Action)(void);\n"
                                  "void share_$n(NSString *$k);\n",
             [SECTION_SIGNATURES] = "- (Action)actionToShare$N;\n",
             [SECTION_METHODS] = "- (Action)actionToShare$N {\n"
                                 "$w$1  return ^{\n"
                                 "$2  };\n"
                                 "}\n"},
    .forms = {{N_("The block calls `{3}` with the `{1}` that the screen had "
                  "when the block was made, even after the screen is closed."),
               .slots = {"  NSString *$k = self.$k;\n", "    share_$n($k);\n"}},
              {N_("The block calls `{3}` with the screen's latest `{1}`. Once "
                  "the screen is closed, it does nothing."),
               .slots = {"", DANCE "    share_$n(strongSelf.$k);\n"}},
              {N_("The block calls `{3}` with the screen's latest `{1}`, even "
                  "after the screen is closed. A closed screen may stay in "
                  "memory for as long as such a block does."),
               .flags = "ACTION_MAY_OWN",
               .slots = {"", "    share_$n(self.$k);\n"}}},
    .faults = {
        {"  NSString *$k = self.$k;\n  return ^{\n    share_$n($k);",
         "  return ^{\n    share_$n(_$k);", READS_LATE},
        {"    share_$n($k);", DANCE "    share_$n($k);", DROPS_WORK},
        {"(strongSelf.$k", "(_$k", CAPTURES_SELF},
        {DANCE "    share_$n(strongSelf.", "    share_$n(weakSelf.",
         N_("A message to nil does nothing, but a C function is still "
            "called.")},
        {"    share_$n(self.", DANCE "    share_$n(strongSelf.", DROPS_WORK},
        {"  return ^{\n    share_$n(self.$k",
         "  NSString *$k = self.$k;\n  return ^{\n    share_$n($k",
         N_("A block keeps the value that a local had when the block was "
            "made.")}}};

const struct Part *const parts_of_self[] = {
    &button_part, &request_part, &picker_part, &handlers_part, &action_part};

// NOLINTEND(bugprone-suspicious-missing-comma)
