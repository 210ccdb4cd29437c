// Build. An app uses timer sources on many screens, and has these crashes:
//
//   BUG IN CLIENT OF LIBDISPATCH: Release of a suspended object
//   BUG IN CLIENT OF LIBDISPATCH: Release of an inactive object
//   BUG IN CLIENT OF LIBDISPATCH: Over-resume of an object
//
// Write one class around a timer source, so that no screen can cause them.

#import "backend.h"

// Only the main thread uses a ticker. Its owner may call these methods in any
// order, and may release it at any time. The handler may do all of that too.
// A released ticker is freed, and never calls its handler again.
@interface Ticker : NSObject
// A new ticker is not running. `seconds` is above 0, and `handler` is not nil.
- (instancetype)initWithInterval:(NSTimeInterval)seconds
                         handler:(dispatch_block_t)handler;

// Calls the handler on the main thread, one whole interval from now, and then
// after each further interval. It does nothing if the ticker is running.
// You may choose how late the source lets a call be. Calls that are due while
// the main thread is busy may become one call. A late or slow call does not
// move the later ones.
- (void)start;

// Stops the calls. It does nothing if the ticker is not running.
- (void)pause;
@end

@implementation Ticker
- (instancetype)initWithInterval:(NSTimeInterval)seconds
                         handler:(dispatch_block_t)handler {
  // TODO 1: Keep what the ticker needs. Add ivars as you like.
  return [super init];
}

- (void)start {
  // TODO 2: Make a timer source call the handler.
}

- (void)pause {
  // TODO 3: Stop the calls, so that `start` can begin them again.
}

// TODO 4: Make it safe to release a ticker that is new, running or paused.
@end
