// A dispatch queue: a line of jobs, in the order of the times at which they are
// due. On a serial queue every job is a barrier, which runs alone.

#ifndef QUEUE_H
#define QUEUE_H

#import "private.h"

struct Job {
  Time due;
  bool is_barrier;
  dispatch_block_t block; // the queue owns it
  dispatch_group_t group;
  void (*claim)(id), (*function)(id); // in place of a block
  uintptr_t hidden_context;
  // A job of dispatch_sync is on its caller's stack, and that thread runs it.
  bool is_sync, is_done;
  struct Job *next;
};

@interface OS_dispatch_queue : NSObject <OS_dispatch_queue, Suspendable> {
@public
  struct ledger_list _owned;
  char _label[64];
  struct Job *_jobs;
  long _running;
  struct Suspension _suspension;
  bool _is_serial, _is_global;
  bool _is_alone;                   // a barrier is running
  char _after_barriers, _after_all; // tokens (see ordering.h)
  OS_dispatch_queue *_target;       // owned by association; nil if global
  OS_dispatch_queue *_next_busy;
}
@end
typedef OS_dispatch_queue Queue;

extern __attribute__((visibility("hidden")))
id main_queue; // nil until it is used

#endif
