// Alerts, and the user's answer to one.

#import "private.h"

@interface UIAlertAction ()
@property(nonatomic, copy) void (^handler)(UIAlertAction *action);
@end

@implementation UIAlertAction
+ (instancetype)actionWithTitle:(NSString *)title
                          style:(UIAlertActionStyle)style
                        handler:(void (^)(UIAlertAction *))handler {
  UIAlertAction *action = [self new];
  action->_title = [title copy];
  action->_style = style;
  action->_enabled = YES;
  action.handler = handler;
  return [action autorelease];
}
- (void)dealloc {
  [_title release];
  [_handler release];
  [super dealloc];
}
@end

@interface UIAlertController () {
  NSMutableArray *_actions, *_textFields;
}
@end

@implementation UIAlertController
@synthesize actions = _actions, textFields = _textFields;

+ (instancetype)alertControllerWithTitle:(NSString *)title
                                 message:(NSString *)message
                          preferredStyle:(UIAlertControllerStyle)style {
  UIAlertController *alert = [self new];
  alert.title = title;
  alert.message = message;
  return [alert autorelease];
}
- (void)dealloc {
  [_message release];
  [_actions release];
  [_textFields release];
  [super dealloc];
}
- (NSArray *)actions {
  return [NSArray arrayWithArray:_actions];
}
- (void)addAction:(UIAlertAction *)action {
  append(&_actions, action);
}
- (NSArray *)textFields {
  return [[_textFields copy] autorelease];
}
- (void)addTextFieldWithConfigurationHandler:
    (void (^)(UITextField *))configure {
  append(&_textFields, [[UITextField new] autorelease]);
  if (configure)
    configure(_textFields.lastObject);
}
@end

@implementation UIAlertController (Tapping)
// The user cancels only if there is no other choice.
- (BOOL)tapOnce {
  UIAlertAction *chosen = nil;
  for (UIAlertAction *action in _actions)
    if (action.enabled && (!chosen || chosen.style == UIAlertActionStyleCancel))
      chosen = action;
  if (!chosen)
    return NO;
  harness_mark(MARK_TITLE_TAPPED, chosen.title.UTF8String ?: "");
  [self dismissViewControllerAnimated:YES
                           completion:^{
                             if (chosen.handler)
                               chosen.handler(chosen);
                           }];
  return YES;
}
@end
