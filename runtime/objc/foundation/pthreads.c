// What <dispatch/dispatch.h> puts in place of the POSIX functions that wait. A
// thread that waited in the kernel would keep its turn, and so stop the thread
// that it waits for.

#include "scheduler.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <time.h>

typeof(nanosleep) dispatch_nanosleep;
typeof(pthread_create) dispatch_pthread_create;
typeof(pthread_join) dispatch_pthread_join;
typeof(pthread_mutex_lock) dispatch_mutex_lock, dispatch_mutex_trylock,
    dispatch_mutex_unlock;
typeof(pthread_rwlock_rdlock) dispatch_rwlock_rdlock, dispatch_rwlock_wrlock,
    dispatch_rwlock_unlock;
typeof(pthread_cond_wait) dispatch_cond_wait;
typeof(pthread_cond_timedwait) dispatch_cond_timedwait;
typeof(pthread_cond_signal) dispatch_cond_signal, dispatch_cond_broadcast;
typeof(sem_wait) dispatch_sem_wait;

static double seconds_in(const struct timespec *time) {
  return (double)time->tv_sec + (double)time->tv_nsec / 1e9;
}

int dispatch_nanosleep(const struct timespec *length, struct timespec *left) {
  if (!takes_turns())
    return nanosleep(length, left);
  wait_until(time_after(clock_now() + 1, seconds_in(length)));
  return 0;
}

int dispatch_pthread_create(pthread_t *id, const pthread_attr_t *attributes,
                            void *(*routine)(void *), void *argument) {
  return (takes_turns() ? start_pthread : pthread_create)(id, attributes,
                                                          routine, argument);
}

int dispatch_pthread_join(pthread_t id, void **result) {
  if (takes_turns() && !pthread_equal(id, pthread_self()))
    wait_for("join", ^{
      return is_running(id) ? FOREVER : READY;
    });
  return pthread_join(id, result);
}

// With this as its limit, a lock answers as usual, but never waits.
static const struct timespec long_ago;
static _Atomic unsigned long unlocks;

static int take_lock(int (^attempt)(void)) {
  int error = 0;
  while ((error = attempt()) == ETIMEDOUT) {
    unsigned long before = unlocks;
    wait_for("lock", ^{
      return unlocks == before ? FOREVER : READY;
    });
  }
  return error;
}

int dispatch_mutex_lock(pthread_mutex_t *mutex) {
  return !takes_turns() ? pthread_mutex_lock(mutex) : take_lock(^{
    return pthread_mutex_timedlock(mutex, &long_ago);
  });
}

int dispatch_mutex_trylock(pthread_mutex_t *mutex) {
  int error = pthread_mutex_trylock(mutex);
  after_trying_lock();
  return error;
}

int dispatch_rwlock_rdlock(pthread_rwlock_t *lock) {
  return !takes_turns() ? pthread_rwlock_rdlock(lock) : take_lock(^{
    return pthread_rwlock_timedrdlock(lock, &long_ago);
  });
}

int dispatch_rwlock_wrlock(pthread_rwlock_t *lock) {
  return !takes_turns() ? pthread_rwlock_wrlock(lock) : take_lock(^{
    return pthread_rwlock_timedwrlock(lock, &long_ago);
  });
}

static int after_unlocking(int error) {
  unlocks++;
  may_give_way();
  return error;
}

int dispatch_mutex_unlock(pthread_mutex_t *mutex) {
  return after_unlocking(pthread_mutex_unlock(mutex));
}

int dispatch_rwlock_unlock(pthread_rwlock_t *lock) {
  return after_unlocking(pthread_rwlock_unlock(lock));
}

// What each thread waits on, and in which order they came.
static struct Waiter {
  const pthread_cond_t *condition;
  unsigned long ticket;
} waiters[MOST_THREADS];

static int wait_on(const pthread_cond_t *condition, pthread_mutex_t *mutex,
                   Time limit) {
  static unsigned long tickets;
  struct Waiter *waiter = &waiters[thread_number()];
  *waiter = (struct Waiter){condition, ++tickets};
  dispatch_mutex_unlock(mutex);
  wait_for("condition", ^{
    return waiter->condition ? limit : READY;
  });
  int error = waiter->condition ? ETIMEDOUT : 0;
  waiter->condition = NULL;
  dispatch_mutex_lock(mutex);
  return error;
}

int dispatch_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
  return takes_turns() ? wait_on(condition, mutex, FOREVER)
                       : pthread_cond_wait(condition, mutex);
}

// The program has read its limit from the real clock.
int dispatch_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                            const struct timespec *limit) {
  if (!takes_turns())
    return pthread_cond_timedwait(condition, mutex, limit);
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return wait_on(condition, mutex,
                 time_after(clock_now(), seconds_in(limit) - seconds_in(&now)));
}

static bool wake_first(const pthread_cond_t *condition) {
  struct Waiter *first = NULL;
  for (struct Waiter *w = waiters; w < &waiters[MOST_THREADS]; w++)
    if (w->condition == condition && (!first || w->ticket < first->ticket))
      first = w;
  if (first)
    first->condition = NULL;
  return first;
}

int dispatch_cond_signal(pthread_cond_t *condition) {
  return wake_first(condition) ? 0 : pthread_cond_signal(condition);
}

int dispatch_cond_broadcast(pthread_cond_t *condition) {
  while (wake_first(condition))
    continue;
  return pthread_cond_broadcast(condition);
}

int dispatch_sem_wait(sem_t *semaphore) {
  if (takes_turns())
    wait_for("semaphore", ^{
      int value = 0;
      sem_getvalue(semaphore, &value);
      return value > 0 ? READY : FOREVER;
    });
  return sem_wait(semaphore);
}
