// The harness as an app's user: it opens a screen, taps what can be tapped,
// follows where that leads, stays for a few seconds, and goes back.
//
// It must own no screen but the root, or it would change the verdicts. So it
// knows a screen by the number of its visit, and looks for it afresh each time.

#import "private.h"

// A screen may open another each time it appears, and a tap may add a button.
enum { MOST_VISITS = 32, MOST_TAPS = 32 };

static UIViewController *root; // the one thing that the harness owns
static BOOL root_is_pushed;
static unsigned visit_count;
static Class tapped_classes[MOST_VISITS];

// The stack is made only when it is asked for, so that the pictures of a
// program that has no use for one do not show it. It then owns the screen.
UINavigationController *harness_navigation(UIViewController *controller) {
  if (controller != root || !root_is_pushed)
    return nil;
  root_is_pushed = NO;
  UIViewController *home = [[UIViewController new] autorelease];
  home->_uiVisit = UINT_MAX;
  root = [[UINavigationController alloc] initWithRootViewController:home];
  root->_uiAppearance = APPEARED;
  if (!controller->_uiClosing) // if it is, close_root owns it
    append(&root->_uiChildren, [controller autorelease]);
  controller->_uiParent = root;
  return (UINavigationController *)root;
}

static UIViewController *front_of(UIViewController *controller) {
  UIViewController *next = controller->_uiPresented ?: top_of(controller);
  return next ? front_of(next) : controller;
}

// nil if that screen has closed.
static UIViewController *find_in(UIViewController *controller, unsigned visit) {
  if (!controller || controller->_uiVisit == visit)
    return controller;
  UIViewController *found = find_in(controller->_uiPresented, visit);
  for (NSUInteger i = 0; !found && i < controller->_uiChildren.count; i++)
    found = find_in(controller->_uiChildren[i], visit);
  return found;
}

static void visit_screen(UIViewController *screen, void (^send)(id screen));

// Visits what has opened since. Returns true if this screen has closed.
static bool follow(unsigned visit) {
  while (!front_of(root)->_uiVisit && visit_count < MOST_VISITS)
    visit_screen(front_of(root), nil);
  return !find_in(root, visit);
}

// Does one thing, in a pool of its own. Returns NO if there was nothing to do.
static BOOL act(unsigned visit, BOOL (^action)(UIViewController *screen)) {
  BOOL was_done = NO;
  @autoreleasepool {
    UIViewController *screen = find_in(root, visit);
    was_done = screen && action(screen);
  }
  if (was_done) {
    harness_wait(0, NULL);
    follow(visit);
  }
  return was_done;
}

static BOOL touch(UIViewController *screen) {
  if (!has_own_touches(screen))
    return NO;
  harness_mark(MARK_SCREEN_TOUCHED);
  [screen touchesBegan:nil withEvent:nil];
  return YES;
}

// The left button of the bar is last, because it usually goes back.
static BOOL tap_next(UIViewController *screen) {
  if ([screen isKindOfClass:UIAlertController.class])
    return [(UIAlertController *)screen tapOnce];
  return [screen->_uiView tapOnce] ||
         [screen->_uiItem.rightBarButtonItem tapOnce] ||
         [screen->_uiItem.leftBarButtonItem tapOnce];
}

static BOOL go_back(UIViewController *screen) {
  UINavigationController *stack = (id)screen->_uiParent;
  NSUInteger place =
      top_of(stack) ? [stack->_uiChildren indexOfObject:screen] : 0;
  UIViewController *presenter = screen.presentingViewController;
  if (place)
    [stack popToViewController:stack->_uiChildren[place - 1] animated:YES];
  else
    [presenter dismissViewControllerAnimated:YES completion:nil];
  return place || presenter;
}

// A screen that opens another of its own class would lead on for ever.
static BOOL is_worth_tapping(UIViewController *screen) {
  for (unsigned i = 0; i < visit_count; i++)
    if (tapped_classes[i] == screen.class)
      return [screen isKindOfClass:UIAlertController.class];
  tapped_classes[visit_count] = screen.class;
  return YES;
}

// `send` is for the first screen alone, which may by then be covered.
static void visit_screen(UIViewController *screen, void (^send)(id screen)) {
  BOOL taps = is_worth_tapping(screen);
  unsigned visit = screen->_uiVisit = ++visit_count;
  harness_wait(0, NULL);
  follow(visit);
  if (send)
    act(visit, ^BOOL(UIViewController *open) {
      send(open);
      return YES;
    });
  if (taps)
    act(visit, ^(UIViewController *open) {
      return touch(open);
    });
  for (int count = 0; taps && count < MOST_TAPS; count++)
    taps = act(visit, ^(UIViewController *open) {
      return tap_next(open);
    });
  if (find_in(root, visit))
    harness_wait(HARNESS_OPEN_SECONDS, ^{
      return follow(visit);
    });
  act(visit, ^(UIViewController *open) {
    return go_back(open);
  });
}

void open_root(UIViewController *given, BOOL is_pushed, void (^send)(id)) {
  root = given;
  root_is_pushed = is_pushed;
  visit_count = 0;
  memset(tapped_classes, 0, sizeof tapped_classes);
  // viewDidLoad and viewWillAppear: share a pool, as they do on iOS.
  struct Change change = {.to = given, .animated = is_pushed};
  @autoreleasepool {
    begin_change(change);
  }
  @autoreleasepool {
    end_change(change);
  }
  UIViewController *first = top_of(given) ? given->_uiChildren[0] : given;
  visit_screen(first, send);
}

void close_root(void) {
  struct Change change = {root, .closing = BY_POP, .animated = YES};
  @autoreleasepool {
    begin_change(change);
  }
  @autoreleasepool {
    end_change(change);
    UIViewController *late_stack = root == change.from ? nil : root;
    root = nil;
    [change.from release];
    [late_stack release];
  }
}

@interface UIViewController (Harness) <HarnessScreen>
@end

@implementation UIViewController (Harness)

+ (void)runAsScreen:(void (^)(id))send {
  id screen = nil;
  @autoreleasepool {
    screen = [self new];
  }
  open_root(screen, YES, send);
  close_root();
}

+ (BOOL)isSentByUIKit:(SEL)selector {
  return [UIViewController instancesRespondToSelector:selector] &&
         !sel_isEqual(selector, @selector(didReceiveMemoryWarning));
}

@end
