// Real threads that take turns, so that no verdict depends on scheduling.
//
// Only one thread runs at a time, and it passes the turn on by semaphore. The
// queue's lock and condition are stand-ins that know who holds and who sleeps.
// So what would be a deadlock or a lost wakeup is reported as a broken rule,
// and a worker that nothing wakes is seen to be asleep, with no need to wait
// for it.

#ifndef STAGE_H
#define STAGE_H

#include "driver.h"
#include "queue.h"
#include "threads.h"

#include <setjmp.h>

static struct Queue the_queue;
static bool is_locked;

static void set_locked(bool locked) {
  if (locked)
    take_token(&the_queue.lock);
  else if (is_locked)
    pass_token(&the_queue.lock);
  is_locked = locked;
}

enum State { READY, ASLEEP, MID_JOB, RETURNED };

struct Worker {
  pthread_t thread;
  sem_t turn;
  jmp_buf way_out;
  enum State state;
  int idle_looks;           // at an empty list, since it last slept or worked
  bool saw_empty, saw_open; // since it last took the lock
  bool saw_closed, may_return;
  bool has_time_limit, is_out_of_time; // in its present wait
  uintptr_t last_frame;                // of the latest work that it called
  int deeper_jobs; // in a row, each further down its stack than the last
};

enum { WORKERS = 2, MOST_WORKERS = 33 };
static struct Worker workers[MOST_WORKERS];
static int worker_count;
static sem_t main_turn;
static bool is_over;

static bool has_news; // the list has changed during this call
static int signals, broadcasts;

static _Thread_local struct Worker *self;  // NULL unless it is a worker
static _Thread_local const char *caller;   // the answer's function, by name
static _Thread_local bool found_lock_busy; // and has not taken it since
static _Thread_local jmp_buf *end_of_call; // NULL in queue_serve itself

static bool has_broken_one;

// Only the first counts, for the others may follow from it. In `how`, {1} is
// the answer's function.
static void broke(const char *rule, const char *how) {
  if (has_broken_one)
    return;
  has_broken_one = true;
  fact("the broken rule", "%s", rule);
  fact("the culprit", "%s", caller);
  fact("the offence", "%s", how);
}

static void expect_unlocked(const char *rule, const char *how) {
  if (is_locked)
    broke(rule, how);
  set_locked(false);
}

// Taking turns.

static void give_way(enum State state) {
  self->state = state;
  give_turn(&main_turn);
  wait_for_turn(&self->turn);
}

static void *serve(void *worker) {
  self = worker;
  caller = "queue_serve";
  wait_for_turn(&self->turn);
  if (setjmp(self->way_out) == 0) {
    queue_serve(&the_queue);
    expect_unlocked("balance", "{1} returned with the lock still held.");
    if (!self->may_return)
      broke("return",
            "{1} returned without making sure that the queue was closed "
            "and empty.");
  }
  set_locked(false);
  self->state = RETURNED;
  note_thread_ends();
  give_turn(&main_turn);
  return NULL;
}

static void start_workers(int count) {
  sem_init(&main_turn, 0, 0);
  is_over = false;
  for (worker_count = 0; worker_count < count; worker_count++) {
    struct Worker *worker = &workers[worker_count];
    *worker = (struct Worker){.state = READY};
    sem_init(&worker->turn, 0, 0);
    worker->thread = start_thread(serve, worker);
  }
}

static struct Worker *first_that_is(enum State state) {
  for (int i = 0; i < worker_count; i++)
    if (workers[i].state == state)
      return &workers[i];
  return NULL;
}

static void make_ready(enum State state) {
  while (first_that_is(state))
    first_that_is(state)->state = READY;
}

// Returns when no worker can go any further.
static void let_workers_run(void) {
  while (first_that_is(READY)) {
    give_turn(&first_that_is(READY)->turn);
    wait_for_turn(&main_turn);
  }
}

// Ends the workers' threads, even those that the answer would leave asleep.
static void end_workers(void) {
  do {
    make_ready(MID_JOB);
    let_workers_run();
  } while (first_that_is(MID_JOB));
  is_over = true;
  while (first_that_is(MID_JOB) || first_that_is(ASLEEP)) {
    make_ready(MID_JOB);
    make_ready(ASLEEP);
    let_workers_run();
  }
  for (int i = 0; i < worker_count; i++)
    join_thread(workers[i].thread);
  worker_count = 0;
}

// The lock and the condition.

// If this is n, the workers get in first when a thread that is not one of them
// asks for the lock for the nth time.
static int locks_until_overtaken;
static _Thread_local int other_locks; // that it holds, and a worker might need

// The runtime's mutexes come here too, as do the answer's own.
STAND_IN int pthread_mutex_lock(pthread_mutex_t *mutex) {
  if (mutex != &the_queue.lock) {
    other_locks++;
    return REAL(pthread_mutex_lock)(mutex);
  }
  if (!self && locks_until_overtaken && !--locks_until_overtaken &&
      !is_locked && !other_locks)
    let_workers_run();
  expect_unlocked("balance", "{1} took the lock when it already held it.");
  set_locked(true);
  found_lock_busy = false;
  if (self)
    self->saw_empty = self->saw_open = false;
  return 0;
}

STAND_IN int pthread_mutex_unlock(pthread_mutex_t *mutex) {
  if (mutex != &the_queue.lock) {
    other_locks--;
    return REAL(pthread_mutex_unlock)(mutex);
  }
  if (!is_locked)
    broke("balance", "{1} gave back a lock that it did not hold.");
  set_locked(false);
  return 0;
}

// Every other try finds that another thread has the lock. A thread may also try
// in order to assert that it has the lock itself.
STAND_IN int pthread_mutex_trylock(pthread_mutex_t *mutex) {
  static _Thread_local bool is_busy;
  if (mutex == &the_queue.lock && is_locked)
    return EBUSY;
  is_busy = !is_busy;
  found_lock_busy |= is_busy && mutex == &the_queue.lock;
  return is_busy ? EBUSY : pthread_mutex_lock(mutex);
}

STAND_IN int pthread_mutex_timedlock(pthread_mutex_t *mutex,
                                     const struct timespec *deadline) {
  (void)deadline;
  return pthread_mutex_trylock(mutex) ? ETIMEDOUT : 0;
}

STAND_IN int pthread_cond_wait(pthread_cond_t *condition,
                               pthread_mutex_t *mutex) {
  // Nothing could wake it, for the other threads wait for this call to end.
  if (end_of_call) {
    broke("prompt", "{1} went to sleep, which only a worker may do.");
    set_locked(false);
    longjmp(*end_of_call, 1);
  }
  if (condition != &the_queue.changed || mutex != &the_queue.lock || !is_locked)
    broke("sleep",
          "{1} must wait on queue->changed, and with queue->lock held.");
  if (!self->saw_empty || !self->saw_open)
    broke("sleep",
          "{1} went to sleep without making sure that the queue was still "
          "empty and open.");
  set_locked(false);
  give_way(ASLEEP);
  if (is_over)
    longjmp(self->way_out, 1);
  self->idle_looks = 0;
  return pthread_mutex_lock(&the_queue.lock);
}

// The time runs out only when the driver says so.
STAND_IN int pthread_cond_timedwait(pthread_cond_t *condition,
                                    pthread_mutex_t *mutex,
                                    const struct timespec *deadline) {
  (void)deadline;
  if (end_of_call)
    return pthread_cond_wait(condition, mutex);
  self->has_time_limit = true;
  self->is_out_of_time = false;
  pthread_cond_wait(condition, mutex);
  self->has_time_limit = false;
  return self->is_out_of_time ? ETIMEDOUT : 0;
}

// A worker that is woken ahead of the news, with the lock free, may look and be
// asleep again before the news comes. Here it always is.
static bool is_heard(const pthread_cond_t *condition) {
  return condition == &the_queue.changed && (self || is_locked || has_news);
}

STAND_IN int pthread_cond_signal(pthread_cond_t *condition) {
  signals++;
  if (is_heard(condition) && first_that_is(ASLEEP))
    first_that_is(ASLEEP)->state = READY;
  return 0;
}

STAND_IN int pthread_cond_broadcast(pthread_cond_t *condition) {
  broadcasts++;
  if (is_heard(condition))
    make_ready(ASLEEP);
  return 0;
}

#endif
