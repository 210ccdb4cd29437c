// Pushing, popping, presenting and dismissing.
//
// The stack changes at once. As on iOS, the controllers hear of it only after
// the caller has returned, and UIKit owns them until they have. A transition
// takes no time on the clock.

#import "private.h"

BOOL is_on_screen(UIViewController *controller) {
  return controller->_uiAppearance == APPEARING ||
         controller->_uiAppearance == APPEARED;
}

UIViewController *top_of(UIViewController *controller) {
  return [controller isKindOfClass:UINavigationController.class]
             ? controller->_uiChildren.lastObject
             : nil;
}

// Moves it, and the children that it shows, to the next state of a view's life.
static void advance(UIViewController *controller, enum Appearance next,
                    BOOL animated) {
  if (!controller ||
      (next == APPEARING      ? is_on_screen(controller)
       : next == DISAPPEARING ? !is_on_screen(controller)
       : next == APPEARED     ? controller->_uiAppearance != APPEARING
                              : controller->_uiAppearance != DISAPPEARING))
    return;
  controller->_uiAppearance = next;
  switch (next) {
  case APPEARING:
    [controller loadViewIfNeeded];
    [controller viewWillAppear:animated];
    [controller viewDidLayoutSubviews];
    break;
  case APPEARED:
    [controller viewDidAppear:animated];
    break;
  case DISAPPEARING:
    [controller viewWillDisappear:animated];
    break;
  case DISAPPEARED:
    end_animations_in(controller->_uiView);
    [controller viewDidDisappear:animated];
    break;
  }
  if (top_of(controller))
    advance(top_of(controller), next, animated);
  else if (controller->_uiChildren)
    for (UIViewController *child in controller.childViewControllers)
      advance(child, next, animated);
}

// Calls `visit` with each of the program's own screens that closes with it.
static void each_screen_in(UIViewController *controller,
                           void (^visit)(UIViewController *screen)) {
  if (!controller)
    return;
  each_screen_in(controller->_uiPresented, visit);
  for (NSUInteger i = top_of(controller) ? controller->_uiChildren.count : 0;
       i-- > 0;)
    each_screen_in(controller->_uiChildren[i], visit);
  if (!top_of(controller) &&
      strncmp(class_getName(controller.class), "UI", 2) != 0)
    visit(controller);
}

void begin_change(struct Change change) {
  if (change.closing) {
    each_screen_in(change.from, ^(UIViewController *screen) {
      harness_mark(change.closing == BY_POP ? MARK_POPPED : MARK_DISMISSED,
                   class_getName(screen.class));
    });
    change.from->_uiClosing = change.closing;
    if (change.closing == BY_POP)
      [change.from willMoveToParentViewController:nil];
  }
  [change.to loadViewIfNeeded];
  advance(change.from, DISAPPEARING, change.animated);
  advance(change.to, APPEARING, change.animated);
}

// What a closed screen was still presenting goes with it.
static void drop_presented(UIViewController *controller, BOOL animated) {
  UIViewController *presented = controller->_uiPresented;
  if (!presented)
    return;
  drop_presented(presented, animated);
  advance(presented, DISAPPEARING, animated);
  advance(presented, DISAPPEARED, animated);
  controller->_uiPresented = nil;
  presented->_uiPresenter = nil;
  [presented autorelease];
}

void end_change(struct Change change) {
  UIViewController *from = change.from;
  advance(from, DISAPPEARED, change.animated);
  if (change.closing) {
    each_screen_in(from, ^(UIViewController *screen) {
      harness_watch(screen);
      drop_presented(screen, change.animated);
    });
    from->_uiPresenter = nil;
    // The caller may have pushed it again since.
    if (![from->_uiParent.childViewControllers containsObject:from])
      from->_uiParent = nil;
    if (change.closing == BY_POP)
      [from didMoveToParentViewController:nil];
    from->_uiClosing = NOT_CLOSING;
  }
  advance(change.to, APPEARED, change.animated);
}

void change_later(struct Change change, void (^completion)(void)) {
  // A block retains a variable that is an object, but not a struct's fields.
  UIViewController *from = change.from, *to = change.to;
  dispatch_async(dispatch_get_main_queue(), ^{
    begin_change(change);
    dispatch_async(dispatch_get_main_queue(), ^{
      end_change((struct Change){from, to, change.closing, change.animated});
      if (completion)
        completion();
    });
  });
}

@implementation UINavigationController

- (instancetype)initWithRootViewController:(UIViewController *)root {
  self = [self init];
  [self pushViewController:root animated:NO];
  return self;
}
- (UIViewController *)topViewController {
  return top_of(self);
}
- (NSArray *)viewControllers {
  return self.childViewControllers;
}

- (void)pushViewController:(UIViewController *)controller
                  animated:(BOOL)animated {
  if (!controller)
    return;
  NSCAssert(![_uiChildren containsObject:controller],
            @"Pushing the same view controller instance more than once is "
            @"not supported");
  UIViewController *covered = top_of(self);
  [self addChildViewController:controller];
  if (is_on_screen(self))
    change_later((struct Change){covered, controller, .animated = animated},
                 nil);
}

- (NSArray *)popToViewController:(UIViewController *)controller
                        animated:(BOOL)animated {
  NSCAssert([_uiChildren containsObject:controller],
            @"Tried to pop to a view controller that doesn't exist.");
  NSMutableArray *popped = [NSMutableArray array];
  while (top_of(self) != controller) {
    [popped insertObject:top_of(self) atIndex:0];
    [_uiChildren removeLastObject];
    BOOL uncovers = top_of(self) == controller && is_on_screen(self);
    change_later((struct Change){popped[0], uncovers ? controller : nil, BY_POP,
                                 animated},
                 nil);
  }
  return popped;
}
- (NSArray *)popToRootViewControllerAnimated:(BOOL)animated {
  return _uiChildren.count
             ? [self popToViewController:_uiChildren[0] animated:animated]
             : nil;
}
- (UIViewController *)popViewControllerAnimated:(BOOL)animated {
  NSUInteger count = _uiChildren.count;
  return count > 1 ? [self popToViewController:_uiChildren[count - 2]
                                      animated:animated][0]
                   : nil;
}

@end

static UIViewController *outermost(UIViewController *controller) {
  while (controller->_uiParent)
    controller = controller->_uiParent;
  return controller;
}

// The part of its screen that is presenting something, or nil.
static UIViewController *presenter_near(UIViewController *controller) {
  UIViewController *part = outermost(controller);
  while (part && !part->_uiPresented)
    part = top_of(part);
  return controller->_uiPresented ? controller : part;
}

static BOOL is_full_screen(UIViewController *presented) {
  return presented.modalPresentationStyle == UIModalPresentationFullScreen;
}

@implementation UIViewController (Presenting)

- (void)presentViewController:(UIViewController *)controller
                     animated:(BOOL)animated
                   completion:(void (^)(void))completion {
  NSCAssert(controller, @"Application tried to present a nil modal view "
                        @"controller");
  NSCAssert(controller != self && !controller->_uiPresenter,
            @"Application tried to present modally an active controller");
  if (presenter_near(self)) {
    harness_mark(MARK_NOT_PRESENTED, class_getName(controller.class),
                 class_getName(self.class));
    return;
  }
  _uiPresented = [controller retain];
  controller->_uiPresenter = self;
  change_later((struct Change){is_full_screen(controller) ? self : nil,
                               controller, .animated = animated},
               completion);
}

// It dismisses what it presents or, failing that, itself.
- (void)dismissViewControllerAnimated:(BOOL)animated
                           completion:(void (^)(void))completion {
  UIViewController *presenter =
      presenter_near(self) ?: outermost(self)->_uiPresenter;
  UIViewController *presented = presenter ? presenter->_uiPresented : nil;
  if (presented)
    presenter->_uiPresented = nil;
  change_later(
      (struct Change){presented, is_full_screen(presented) ? presenter : nil,
                      presented ? BY_DISMISSAL : NOT_CLOSING, animated},
      completion);
  [presented release];
}

@end
