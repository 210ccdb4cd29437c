// dispatch/dispatch.h: queues that keep a block for later.
//
// They run in one repeatable order, on a simulated clock. docs/foundation.md
// says how, and where this differs from Apple's.

#ifndef DISPATCH_DISPATCH_H
#define DISPATCH_DISPATCH_H

#include <Block.h>
#include <stdint.h>
#include <unistd.h>

// Where there is Objective-C they are objects, and ARC manages them.
#ifdef __OBJC__
#include <objc/objc.h>
#define DISPATCH_TYPE(name)                                                    \
  @protocol OS_dispatch_                                                       \
  ##name<NSObject> @end                                                        \
  typedef id<OS_dispatch_##name> dispatch_##name##_t
#define DISPATCH_OWNED __attribute__((ns_returns_retained))
typedef id dispatch_object_t;
#else
#define DISPATCH_TYPE(name) typedef struct dispatch_##name *dispatch_##name##_t
#define DISPATCH_OWNED
typedef void *dispatch_object_t;
#endif
DISPATCH_TYPE(queue);
DISPATCH_TYPE(group);
DISPATCH_TYPE(semaphore);
DISPATCH_TYPE(source);

#define DISPATCH_NOESCAPE __attribute__((noescape))
typedef void (^dispatch_block_t)(void);

#ifdef BLOCK_UNDER_ARC
#define dispatch_retain(object) ((void)(object))
#define dispatch_release(object) ((void)(object))
#else
void dispatch_retain(dispatch_object_t object);
void dispatch_release(dispatch_object_t object);
#endif

// Time, in nanoseconds.
typedef uint64_t dispatch_time_t;
#define DISPATCH_TIME_NOW 0ull
#define DISPATCH_TIME_FOREVER (~0ull)
#define NSEC_PER_SEC 1000000000ull
#define NSEC_PER_MSEC 1000000ull
#define NSEC_PER_USEC 1000ull
#define USEC_PER_SEC 1000000ull
dispatch_time_t dispatch_time(dispatch_time_t start, int64_t nanoseconds);
#define dispatch_walltime(start, nanoseconds) dispatch_time(0, nanoseconds)

// A sleep lets other threads run, and takes no real time.
int dispatch_sleep(int64_t nanoseconds);
#define sleep(seconds) dispatch_sleep((unsigned)(seconds)*1000000000ll)
#define usleep(microseconds) dispatch_sleep((unsigned)(microseconds)*1000ll)

// The program's own threads take turns too, so their waits must be ours.
#pragma redefine_extname nanosleep dispatch_nanosleep
#pragma redefine_extname pthread_create dispatch_pthread_create
#pragma redefine_extname pthread_join dispatch_pthread_join
#pragma redefine_extname pthread_mutex_lock dispatch_mutex_lock
#pragma redefine_extname pthread_mutex_trylock dispatch_mutex_trylock
#pragma redefine_extname pthread_mutex_unlock dispatch_mutex_unlock
#pragma redefine_extname pthread_rwlock_rdlock dispatch_rwlock_rdlock
#pragma redefine_extname pthread_rwlock_wrlock dispatch_rwlock_wrlock
#pragma redefine_extname pthread_rwlock_unlock dispatch_rwlock_unlock
#pragma redefine_extname pthread_cond_wait dispatch_cond_wait
#pragma redefine_extname pthread_cond_timedwait dispatch_cond_timedwait
#pragma redefine_extname pthread_cond_signal dispatch_cond_signal
#pragma redefine_extname pthread_cond_broadcast dispatch_cond_broadcast
#pragma redefine_extname sem_wait dispatch_sem_wait

// Queues. Priorities are all alike.
typedef const void *dispatch_queue_attr_t;
#define DISPATCH_QUEUE_SERIAL NULL
#define DISPATCH_QUEUE_CONCURRENT ((dispatch_queue_attr_t) "concurrent")
#define DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_SERIAL
#define dispatch_queue_attr_make_with_qos_class(kind, quality, offset) (kind)
#define DISPATCH_APPLY_AUTO dispatch_get_global_queue(0, 0)
#define DISPATCH_CURRENT_QUEUE_LABEL NULL
enum {
  DISPATCH_QUEUE_PRIORITY_HIGH = 2,
  DISPATCH_QUEUE_PRIORITY_DEFAULT = 0,
  DISPATCH_QUEUE_PRIORITY_LOW = -2,
  DISPATCH_QUEUE_PRIORITY_BACKGROUND = INT16_MIN,
  QOS_CLASS_USER_INTERACTIVE = 0x21,
  QOS_CLASS_USER_INITIATED = 0x19,
  QOS_CLASS_DEFAULT = 0x15,
  QOS_CLASS_UTILITY = 0x11,
  QOS_CLASS_BACKGROUND = 0x09,
};
dispatch_queue_t dispatch_get_main_queue(void);
dispatch_queue_t dispatch_get_global_queue(long priority, unsigned long flags);
dispatch_queue_t
dispatch_queue_create(const char *label,
                      dispatch_queue_attr_t kind) DISPATCH_OWNED;
const char *dispatch_queue_get_label(dispatch_queue_t queue);

// Each block of a queue then also runs as a block of `target`. A source sends
// its handlers there.
void dispatch_set_target_queue(dispatch_object_t object,
                               dispatch_queue_t target);
dispatch_queue_t
dispatch_queue_create_with_target(const char *label, dispatch_queue_attr_t kind,
                                  dispatch_queue_t target) DISPATCH_OWNED;

// These stop the program unless it is, or is not, in a block of that queue.
void dispatch_assert_queue(dispatch_queue_t queue);
void dispatch_assert_queue_not(dispatch_queue_t queue);

// A value that the blocks of one queue, or of any that targets it, can look up.
void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key,
                                 void *value, void (*destructor)(void *));
void *dispatch_get_specific(const void *key);

// These copy the block, and release the copy when it has run.
void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_after(dispatch_time_t when, dispatch_queue_t queue,
                    dispatch_block_t block);

// These return when the block has run, and so need no copy.
void dispatch_sync(dispatch_queue_t queue,
                   DISPATCH_NOESCAPE dispatch_block_t block);
void dispatch_barrier_sync(dispatch_queue_t queue,
                           DISPATCH_NOESCAPE dispatch_block_t block);
void dispatch_apply(size_t times, dispatch_queue_t queue,
                    DISPATCH_NOESCAPE void (^block)(size_t index));
typedef long dispatch_once_t;
void dispatch_once(dispatch_once_t *token,
                   DISPATCH_NOESCAPE dispatch_block_t block);

// A heap block that calls `block`, unless it has been cancelled. Cancelling
// releases nothing.
typedef unsigned long dispatch_block_flags_t;
enum { DISPATCH_BLOCK_DETACHED = 2, DISPATCH_BLOCK_INHERIT_QOS_CLASS = 16 };
dispatch_block_t dispatch_block_create(dispatch_block_flags_t flags,
                                       dispatch_block_t block) DISPATCH_OWNED;
void dispatch_block_cancel(dispatch_block_t block);
long dispatch_block_testcancel(dispatch_block_t block);
long dispatch_block_wait(dispatch_block_t block, dispatch_time_t limit);
void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue,
                           dispatch_block_t notice);

// Runs the main queue, and exits when nothing more can ever happen.
_Noreturn void dispatch_main(void);

// The two waits return 0, unless the time runs out.
dispatch_group_t dispatch_group_create(void) DISPATCH_OWNED;
void dispatch_group_enter(dispatch_group_t group);
void dispatch_group_leave(dispatch_group_t group);
void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue,
                          dispatch_block_t block);
void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue,
                           dispatch_block_t block);
long dispatch_group_wait(dispatch_group_t group, dispatch_time_t limit);

dispatch_semaphore_t dispatch_semaphore_create(long value) DISPATCH_OWNED;
long dispatch_semaphore_signal(dispatch_semaphore_t semaphore);
long dispatch_semaphore_wait(dispatch_semaphore_t semaphore,
                             dispatch_time_t limit);

// A timer source owns its handlers until it is cancelled. Nothing owns the
// source for you, and it stops when it is freed.
#define DISPATCH_SOURCE_TYPE_TIMER "timer"
enum { DISPATCH_TIMER_STRICT = 1 };
dispatch_source_t dispatch_source_create(const char *type, uintptr_t handle,
                                         unsigned long mask,
                                         dispatch_queue_t queue) DISPATCH_OWNED;
void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start,
                               uint64_t interval, uint64_t leeway);
void dispatch_source_set_event_handler(dispatch_source_t source,
                                       dispatch_block_t handler);
void dispatch_source_set_cancel_handler(dispatch_source_t source,
                                        dispatch_block_t handler);
void dispatch_source_cancel(dispatch_source_t source);
long dispatch_source_testcancel(dispatch_source_t source);
#define dispatch_cancel dispatch_source_cancel

// For a queue or a source. Each suspension needs one resume before the last
// release. A new source is inactive until it is resumed or activated.
void dispatch_suspend(dispatch_object_t object);
void dispatch_resume(dispatch_object_t object);
void dispatch_activate(dispatch_object_t object);

#endif
