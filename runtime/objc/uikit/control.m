// Target and action: controls, gesture recognisers and bar buttons.

#import "private.h"

@interface UITargetAction : NSObject
@property(nonatomic, weak) id target;
@property(nonatomic) SEL action;
@property(nonatomic) UIControlEvents events;
@end
@implementation UITargetAction
@end

static void add_action(NSMutableArray **actions, id target, SEL action,
                       UIControlEvents events) {
  if (!action)
    return;
  for (UITargetAction *known in *actions)
    if (known.target == target && sel_isEqual(known.action, action)) {
      known.events |= events;
      return;
    }
  UITargetAction *added = [UITargetAction new];
  added.target = target;
  added.action = action;
  added.events = events;
  append(actions, added);
  [added release];
}

// An action may add others, which wait for the next time.
static void send_actions(NSArray *actions, UIControlEvents events, id sender) {
  for (NSUInteger i = 0, count = actions.count; i < count; i++) {
    UITargetAction *each = actions[i];
    if (each.events & events)
      [each.target performSelector:each.action withObject:sender];
  }
}

@interface UIControl ()
@property(nonatomic, retain) NSMutableArray *targetActions;
@end

@implementation UIControl

- (instancetype)initWithFrame:(CGRect)frame {
  _enabled = YES;
  return [super initWithFrame:frame];
}
- (void)dealloc {
  [_targetActions release];
  [super dealloc];
}
- (void)addTarget:(id)target
              action:(SEL)action
    forControlEvents:(UIControlEvents)events {
  add_action(&_targetActions, target, action, events);
}
- (void)removeTarget:(id)target
              action:(SEL)action
    forControlEvents:(UIControlEvents)events {
  for (UITargetAction *each in _targetActions)
    if ((!target || each.target == target) &&
        (!action || sel_isEqual(each.action, action)))
      each.events &= ~events;
}
- (void)sendActionsForControlEvents:(UIControlEvents)events {
  send_actions(_targetActions, events, [[self retain] autorelease]);
}

- (NSString *)titleForUser {
  return nil;
}
- (BOOL)respondToTap {
  if (!_enabled || !_targetActions)
    return [super respondToTap];
  const char *title = [self titleForUser].UTF8String;
  harness_mark(title ? MARK_TITLE_TAPPED : MARK_VIEW_TAPPED,
               title ?: class_getName(self.class));
  [self sendActionsForControlEvents:UIControlEventTouchDown];
  [self sendActionsForControlEvents:UIControlEventTouchUpInside |
                                    UIControlEventValueChanged];
  return YES;
}

@end

@implementation UIButton
@synthesize titleLabel = _titleLabel;

+ (instancetype)buttonWithType:(UIButtonType)type {
  return [[self new] autorelease];
}
- (void)dealloc {
  [_titleLabel release];
  [super dealloc];
}
- (UILabel *)titleLabel {
  return _titleLabel ?: (_titleLabel = [UILabel new]);
}
- (NSString *)currentTitle {
  return _titleLabel.text;
}
- (void)setTitle:(NSString *)title forState:(UIControlState)state {
  if (state == UIControlStateNormal)
    self.titleLabel.text = title;
}
- (void)setTitleColor:(UIColor *)color forState:(UIControlState)state {
  if (state == UIControlStateNormal)
    self.titleLabel.textColor = color;
}
- (NSString *)titleForUser {
  return self.currentTitle;
}
@end

@implementation UITextField
- (instancetype)initWithFrame:(CGRect)frame {
  _text = @"";
  return [super initWithFrame:frame];
}
- (void)dealloc {
  [_text release];
  [_placeholder release];
  [super dealloc];
}
@end

@interface UIGestureRecognizer ()
@property(nonatomic, weak) UIView *view;
@property(nonatomic, retain) NSMutableArray *targetActions;
@end

@implementation UIGestureRecognizer
- (instancetype)initWithTarget:(id)target action:(SEL)action {
  [self addTarget:target action:action];
  return self;
}
- (void)dealloc {
  [_targetActions release];
  [super dealloc];
}
- (void)addTarget:(id)target action:(SEL)action {
  add_action(&_targetActions, target, action, UIControlEventAllEvents);
}
@end

@implementation UIGestureRecognizer (Tapping)
- (BOOL)respondToTap {
  harness_mark(MARK_VIEW_TAPPED, class_getName(self.view.class));
  send_actions(_targetActions, UIControlEventAllEvents, self);
  return YES;
}
@end

@implementation UITapGestureRecognizer
@end

@interface UIBarButtonItem () {
  BOOL _wasTapped;
}
@end

@implementation UIBarButtonItem
- (instancetype)initWithTitle:(NSString *)title
                        style:(UIBarButtonItemStyle)style
                       target:(id)target
                       action:(SEL)action {
  self.title = title;
  self.target = target;
  self.action = action;
  return self;
}
- (instancetype)initWithCustomView:(UIView *)view {
  self.customView = view;
  return self;
}
- (void)dealloc {
  [_title release];
  [_customView release];
  [super dealloc];
}
@end

@implementation UIBarButtonItem (Tapping)
- (BOOL)tapOnce {
  if (_wasTapped || !_action)
    return [_customView tapOnce];
  _wasTapped = YES;
  harness_mark(MARK_TITLE_TAPPED, _title.UTF8String ?: "");
  [self.target performSelector:_action withObject:[[self retain] autorelease]];
  return YES;
}
@end
