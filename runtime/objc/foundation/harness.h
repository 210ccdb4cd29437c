// What UIKit, which is a separate library, asks of the harness.

#ifndef HARNESS_H
#define HARNESS_H

#import "marks.h"

#import <Foundation/Foundation.h>

enum { HARNESS_OPEN_SECONDS = 3 };

// Lets the clock run. After each moment at which something happened it calls
// `is_over`, if there is one, and stops early if that says so.
void harness_wait(double seconds, bool (^is_over)(void));

// Lets the clock run until nothing is left to do, or the work seems endless.
void harness_finish(void);

// Marks the present moment on stderr or, in a trace, among its events.
void harness_mark(enum Mark mark, ...);

// UIKit is about to let go of this controller. The ledger is told when it is
// freed and, if it outlives the present moment, who holds it.
void harness_watch(id controller);

// A class that has this is a screen. `send` sends it the listed selectors.
@protocol HarnessScreen
+ (void)runAsScreen:(void (^)(id instance))send;
+ (BOOL)isSentByUIKit:(SEL)selector;
@end

#endif
