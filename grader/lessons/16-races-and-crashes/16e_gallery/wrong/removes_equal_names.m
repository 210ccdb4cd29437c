// `removeObject:` takes out both of two equal names, so three downloads run.
// fails: goes on after a download fails

#import "backend.h"

@interface Gallery : NSObject
- (void)load:(NSString *)name;
@end

static void start_next(NSMutableArray *waiting, NSMutableArray *running,
                       void (^show)(NSString *)) {
  while (waiting.count && running.count < 2) {
    NSString *name = waiting[0];
    [running addObject:name];
    [waiting removeObjectAtIndex:0];
    download(name, ^(BOOL succeeded) {
      [running removeObject:name];
      start_next(waiting, running, show);
      if (succeeded)
        show(name);
    });
  }
}

@implementation Gallery {
  NSMutableArray *_waiting, *_running;
}

- (void)load:(NSString *)name {
  if (!_waiting) {
    _waiting = [NSMutableArray array];
    _running = [NSMutableArray array];
  }
  [_waiting addObject:name];
  __weak id weakSelf = self;
  start_next(_waiting, _running, ^(NSString *picture) {
    if (weakSelf)
      show_picture(picture);
  });
}
@end
