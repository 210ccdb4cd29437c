// Threads that take turns, on a simulated clock.
//
// They are real threads, but only one runs at a time, and it runs until it
// waits (but see spinning.c). Then the one that has waited longest, of those
// that are ready, goes on. If none is ready, the clock jumps to the moment at
// which one will be. So every run has the same order, and waiting takes no real
// time. <Workbook/Order.h> asks for other orders, which are repeatable too.

#ifndef SCHEDULER_H
#define SCHEDULER_H

#include "choices.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef uint64_t Time; // nanoseconds
#define READY ((Time)0)
#define FOREVER UINT64_MAX
#define START_TIME ((Time)1 << 60) // leaves room for dates in the past

// As many workers as Apple's queues start, and fewer threads than valgrind's
// limit.
enum { MOST_WORKERS = 64, MOST_THREADS = 400 };

#pragma GCC visibility push(hidden)

Time clock_now(void);
Time time_after(Time start, double seconds);

// Lets other threads run, until the time that `ready_at` gives. That is asked
// again whenever anything may have changed, and on any thread, so it must run
// none of the program's code. `what` names what is waited for, in case of a
// deadlock.
void wait_for(const char *what, Time (^ready_at)(void));
void wait_until(Time end);

// A point at which, on a device, another thread may get ahead of this one. Here
// one does only if the order says so. Foundation's own data must be whole.
void may_give_way(void);

// Comes as a job starts. In some orders a later job then runs first.
void may_be_overtaken(void);

// ORDER_IN_STEP changes turns here. So the next thread finds the lock taken,
// and a loop that keeps trying lets the holder go on.
void after_trying_lock(void);

// As wait_for, for a run loop that has nothing to do. Returns false if nothing
// can ever happen again.
bool wait_idly(Time (^ready_at)(void));

// And for a worker between jobs. Returns false when the program is ending.
bool wait_for_job(Time (^ready_at)(void));

// A new thread first runs when this one waits. The first two return false if
// there are too many. The third is pthread_create, and the caller joins it.
bool start_worker(void *(*routine)(void *));
bool start_thread(void *(*routine)(void *), void *argument);
int start_pthread(pthread_t *id, const pthread_attr_t *attributes,
                  void *(*routine)(void *), void *argument);
bool is_running(pthread_t id);

// Runs `work` in this thread's turn and under its number, but so that a race
// detector sees a new thread, which nothing yet orders.
void run_apart(void (^work)(void));

// False of a thread that was started behind the scheduler's back.
bool takes_turns(void);

// When the first of the waiting threads will be ready; FOREVER if none will.
Time next_wake(void);

int thread_number(void); // 0 is the main thread

// thread.m: releases what Foundation kept for a thread that is ending.
void forget_thread(int number, bool is_worker);

// spinning.c: this thread has just waited, or is about to run another job.
void begin_turn(void);
void begin_job(void);

#pragma GCC visibility pop

#endif
