// Responders, views and labels.

#import "private.h"

void append(NSMutableArray **array, id object) {
  [*array ?: (*array = [NSMutableArray new]) addObject:object];
}

@implementation UITouch
@end
@implementation UIEvent
@end

@implementation UIResponder
- (void)touchesBegan:(NSSet *)touches withEvent:(UIEvent *)event {
}
- (BOOL)becomeFirstResponder {
  return YES;
}
- (BOOL)resignFirstResponder {
  return YES;
}
@end

BOOL has_own_touches(UIResponder *responder) {
  SEL touches = @selector(touchesBegan:withEvent:);
  return class_getInstanceMethod(responder.class, touches) !=
         class_getInstanceMethod(UIResponder.class, touches);
}

@interface UIView () {
  NSMutableArray *_subviews;
  BOOL _wasTapped;
}
@end

@implementation UIView
@synthesize subviews = _subviews;

- (instancetype)init {
  return [self initWithFrame:CGRectZero];
}
- (instancetype)initWithFrame:(CGRect)frame {
  _frame = frame;
  _alpha = 1;
  _userInteractionEnabled = YES;
  return self;
}
- (void)dealloc {
  [_subviews release];
  [_gestureRecognizers release];
  [_backgroundColor release];
  [super dealloc];
}

- (void)setFrame:(CGRect)frame {
  note_animated(self);
  _frame = frame;
}
- (CGRect)bounds {
  return (CGRect){.size = _frame.size};
}
- (void)setBounds:(CGRect)bounds {
  CGPoint center = self.center;
  _frame.size = bounds.size;
  self.center = center;
}
- (CGPoint)center {
  return CGPointMake(_frame.origin.x + _frame.size.width / 2,
                     _frame.origin.y + _frame.size.height / 2);
}
- (void)setCenter:(CGPoint)center {
  note_animated(self);
  _frame.origin = CGPointMake(center.x - _frame.size.width / 2,
                              center.y - _frame.size.height / 2);
}
- (void)setAlpha:(CGFloat)alpha {
  note_animated(self);
  _alpha = alpha;
}
- (void)setBackgroundColor:(UIColor *)color {
  note_animated(self);
  objc_storeStrong((void **)&_backgroundColor, color);
}
- (void)layoutIfNeeded {
  note_animated(self);
  [self layoutSubviews];
}
- (void)layoutSubviews {
}

- (NSArray *)subviews {
  return [NSArray arrayWithArray:_subviews];
}
- (void)addSubview:(UIView *)view {
  if (!view)
    return;
  NSCAssert(![self isDescendantOfView:view], @"Can't add self as subview");
  UIView *old = view.superview;
  append(&_subviews, view);
  if (old)
    [old->_subviews removeObjectAtIndex:[old->_subviews indexOfObject:view]];
  view->_superview = self;
}
- (void)removeFromSuperview {
  UIView *superview = _superview;
  if (!superview)
    return;
  end_animations_in(self);
  _superview = nil;
  [superview->_subviews removeObject:[[self retain] autorelease]];
}
- (BOOL)isDescendantOfView:(UIView *)view {
  return self == view || [self.superview isDescendantOfView:view];
}
- (UIView *)viewWithTag:(NSInteger)tag {
  UIView *found = _tag == tag ? self : nil;
  for (UIView *subview in _subviews)
    found = found ?: [subview viewWithTag:tag];
  return found;
}
- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer {
  append(&_gestureRecognizers, recognizer);
  [recognizer setValue:self forKey:@"view"];
}

@end

@implementation UIView (Tapping)

- (BOOL)tapOnce {
  if (_hidden || !_userInteractionEnabled)
    return NO;
  if (!_wasTapped) {
    _wasTapped = YES;
    if ([[[self retain] autorelease] respondToTap])
      return YES;
  }
  // A tap may change the subviews, so none is looked at after one.
  for (NSUInteger i = 0; i < _subviews.count; i++)
    if ([_subviews[i] tapOnce])
      return YES;
  return NO;
}

- (BOOL)respondToTap {
  BOOL responds = has_own_touches(self);
  if (responds) {
    harness_mark(MARK_VIEW_TOUCHED, class_getName(self.class));
    [self touchesBegan:nil withEvent:nil];
  }
  for (NSUInteger i = 0; i < _gestureRecognizers.count; i++)
    responds |= [_gestureRecognizers[i] respondToTap];
  return responds;
}

@end

@implementation UILabel
- (instancetype)initWithFrame:(CGRect)frame {
  [super initWithFrame:frame].userInteractionEnabled = NO;
  return self;
}
- (void)dealloc {
  [_text release];
  [_textColor release];
  [super dealloc];
}
@end
