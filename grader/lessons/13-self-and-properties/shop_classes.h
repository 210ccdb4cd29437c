// The View of shop.h, and what this lesson's drivers share.
//
// What is alive is counted only after a pool has been drained. So an answer is
// not judged on whether it autoreleases.

#ifndef SHOP_CLASSES_H
#define SHOP_CLASSES_H

#import "shop.h"

#include "explore.h"

// A driver is compiled in both modes. It keeps what it owns in static
// variables, which start as nil, and ends its ownership with these.
#define LET_GO(object) (object_release(object), (object) = nil)
#define LET_BLOCK_GO(block) (Block_release(block), (block) = nil)

#if __has_feature(objc_arc)
#define SUPER_DEALLOC (void)0
#else
#define SUPER_DEALLOC [super dealloc]
#endif

// A scene has two objects of a kind, so that any state they share will show.
// Its moves act on the current one, which the learner knows by its number.
enum { PLACES = 2 };
static int current;
#define CURRENT number(current + 1)

static inline void use_the_other(void) { current = !current; }

// A driver mutes the calls of a moment about which nothing is promised.
static bool is_muted;
#define NOTE(...) (is_muted ? (void)0 : note_event(__VA_ARGS__))

static View *shown[PLACES]; // the display owns these
static __weak View *watched[PLACES];
static int views_set_up; // before anything else was done to them

// 1 or 2; or 0 for any other view, and for nil.
static inline int number_of(View *view) {
  @autoreleasepool {
    for (int i = 0; view && i < PLACES; i++)
      if (watched[i] == view)
        return i + 1;
  }
  return 0;
}

static inline int live_views(void) {
  @autoreleasepool {
    return (watched[0] != nil) + (watched[1] != nil);
  }
}

// Owns the action during the call, which may free the action's other owner.
static inline void call_action(Action action) {
  Action held = Block_copy(action);
  @autoreleasepool {
    if (held)
      held();
  }
  Block_release(held);
}

// Unlike `shown[place].onTap`, this leaves the view no other owner.
static inline void tap_view(int place) {
  Action action = nil;
  @autoreleasepool {
    action = Block_copy(shown[place].onTap);
  }
  call_action(action);
  Block_release(action);
}

// If set, this runs inside each call of dismiss, show: and redraw.
static Move during_view_call;

static inline void interrupt_view(void) {
  if (during_view_call)
    during_view_call();
}

@implementation View

- (instancetype)init {
  views_set_up += !_onTap;
  return [super init];
}

- (void)show:(NSString *)text {
  NOTE("[#%d show:\"%s\"]", number_of(self), text.UTF8String);
  interrupt_view();
}

- (void)chime {
  NOTE("[#%d chime]", number_of(self));
}

- (void)redraw {
  NOTE("[#%d redraw]", number_of(self));
  interrupt_view();
}

- (void)dismiss {
  NOTE("[#%d dismiss]", number_of(self));
  interrupt_view();
  for (int i = 0; i < PLACES; i++)
    if (shown[i] == self)
      LET_GO(shown[i]);
}

- (void)dealloc {
  LET_BLOCK_GO(_onTap);
  SUPER_DEALLOC;
}

@end

// Something for a block to capture, which shows whether that block is alive.
@interface Token : NSObject
@property(nonatomic, assign) int number;
@end

static int live_tokens;

@implementation Token

- (void)dealloc {
  live_tokens--;
  SUPER_DEALLOC;
}

@end

static inline Token *new_token(int number) OBJECT_RETURNS_OWNED;
static inline Token *new_token(int number) {
  Token *token = [[Token alloc] init];
  token.number = number;
  live_tokens++;
  return token;
}

#endif
