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

@implementation Ticker {
  dispatch_source_t _source;
  int64_t _interval; // in nanoseconds
  BOOL _isRunning;   // a source cannot be asked whether it is suspended
}

- (instancetype)initWithInterval:(NSTimeInterval)seconds
                         handler:(dispatch_block_t)handler {
  if ((self = [super init])) {
    _interval = (int64_t)(seconds * NSEC_PER_SEC);
    _source = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0,
                                     dispatch_get_main_queue());
    dispatch_source_set_event_handler(_source, handler);
  }
  return self;
}

- (void)start {
  if (_isRunning)
    return;
  _isRunning = YES;
  // Without a new time, a call that was due during the pause would come now.
  dispatch_time_t first = dispatch_time(DISPATCH_TIME_NOW, _interval);
  dispatch_source_set_timer(_source, first, _interval, 0);
  dispatch_resume(_source);
}

- (void)pause {
  if (!_isRunning)
    return;
  _isRunning = NO;
  dispatch_suspend(_source);
}

- (void)dealloc {
  // Even a cancelled source must not be inactive or suspended at its release.
  dispatch_source_cancel(_source);
  if (!_isRunning)
    dispatch_resume(_source);
}
@end
