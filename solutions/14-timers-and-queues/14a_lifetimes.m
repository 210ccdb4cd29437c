// Predict. Each screen hands some work to a queue or a timer at second 0. The
// user closes it at second 2. At which second is it freed?

#import <Foundation/Foundation.h>

#include <Block_object.h>
#include <predict.h>

// A screen is freed when its last owner releases it. A queue owns a block until
// it has run, and a timer owns its target until it is invalidated. In `relay`
// the outer block runs at second 1, while the screen is open, so the inner
// block owns it until 1 + 5. A __block variable owns its object only under ARC.
// And a timer retains its target, whatever kind of variable that came from.
//      label  MRC  ARC
PREDICT(strong, "5", "5");
PREDICT(weak, "2", "2");
PREDICT(relay, "6", "6");
PREDICT(shared, "2", "5");
PREDICT(once, "4", "4");
PREDICT(repeating, "never", "never");

@interface Screen : NSObject
@property(nonatomic, weak) NSTimer *timer;
@end

static void after(int seconds, dispatch_block_t block) {
  dispatch_after(
      dispatch_time(DISPATCH_TIME_NOW, (int64_t)(seconds * NSEC_PER_SEC)),
      dispatch_get_main_queue(), block);
}

@implementation Screen
- (void)draw {
}

- (void)strong {
  after(5, ^{
    [self draw];
  });
}

- (void)weak {
  __weak Screen *weakSelf = self;
  after(5, ^{
    Screen *strongSelf = weakSelf;
    [strongSelf draw];
  });
}

- (void)relay {
  __weak Screen *weakSelf = self;
  after(1, ^{
    Screen *strongSelf = weakSelf;
    after(5, ^{
      [strongSelf draw];
    });
  });
}

- (void)shared {
  __block Screen *blockSelf = self;
  after(5, ^{
    blockSelf = nil;
  });
}

- (void)once {
  __weak Screen *weakSelf = self;
  [NSTimer scheduledTimerWithTimeInterval:4
                                   target:weakSelf
                                 selector:@selector(draw)
                                 userInfo:nil
                                  repeats:NO];
}

- (void)repeating {
  self.timer = [NSTimer scheduledTimerWithTimeInterval:3
                                                target:self
                                              selector:@selector(draw)
                                              userInfo:nil
                                               repeats:YES];
}
@end

// The rest of the file only watches the screens.

static void run_for(NSTimeInterval seconds) {
  [NSRunLoop.mainRunLoop
      runUntilDate:[NSDate dateWithTimeIntervalSinceNow:seconds]];
}

static void try_out(SEL work) {
  Screen *screen = [Screen new];
  __weak Screen *watched = screen;
  @autoreleasepool {
    ((void (*)(id, SEL))[screen methodForSelector:work])(screen, work);
  }
  run_for(2.25);
  object_release(screen); // under ARC, the next line does this
  screen = nil;

  NSString *freed = @"never";
  for (int second = 2; second < 10; second++) {
    BOOL isAlive;
    @autoreleasepool {
      isAlive = watched != nil;
    }
    if (!isAlive && [freed isEqual:@"never"])
      freed = @(second).stringValue;
    run_for(1);
  }
  NSLog(@"%@: %@", NSStringFromSelector(work), freed);
  [watched.timer invalidate]; // tidies up
}

int main(void) {
  @autoreleasepool {
    try_out(@selector(strong));
    try_out(@selector(weak));
    try_out(@selector(relay));
    try_out(@selector(shared));
    try_out(@selector(once));
    try_out(@selector(repeating));
  }
  return 0;
}
