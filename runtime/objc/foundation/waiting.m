// Dispatch's ways to wait: sleeps, once, groups and semaphores.

#import "private.h"

enum { TIMED_OUT = 49 }; // what a wait returns on Apple's platforms

dispatch_time_t dispatch_time(dispatch_time_t start, int64_t nanoseconds) {
  Time time = start ? start : clock_now();
  if (start == FOREVER || __builtin_add_overflow(time, nanoseconds, &time))
    return start == FOREVER || nanoseconds > 0 ? FOREVER : 1;
  return MAX(time, 1U);
}

int dispatch_sleep(int64_t nanoseconds) {
  wait_until(dispatch_time(DISPATCH_TIME_NOW, MAX(nanoseconds, 1)));
  return 0;
}

void dispatch_once(dispatch_once_t *token,
                   DISPATCH_NOESCAPE dispatch_block_t block) {
  // In between, the token says which thread is running the block.
  enum { NOT_BEGUN = 0, DONE = -1 };
  if (*token == DONE) {
    take_token(token);
    return;
  }
  long this_thread = thread_number() + 1;
  if (*token == this_thread) {
    note_place(token, "entered-again");
    stop_for_misuse("deadlock.once");
  }
  if (*token == NOT_BEGUN) {
    *token = this_thread;
    block();
    pass_token(token);
    *token = DONE;
  }
  wait_for("once", ^{
    return *token == DONE ? READY : FOREVER;
  });
  take_token(token);
}

// Its list has a queue and then a block, for each dispatch_group_notify.
@interface OS_dispatch_group : NSObject <OS_dispatch_group> {
@public
  struct ledger_list _owned;
  long _inside;
  unsigned long _times_emptied;
}
@end
@implementation OS_dispatch_group
- (void)dealloc {
  if (_inside)
    stop_for_misuse("freed-in-use.group");
  [super dealloc];
}
@end

dispatch_group_t dispatch_group_create(void) { return [OS_dispatch_group new]; }

static long *count_of(dispatch_group_t group) {
  return &((OS_dispatch_group *)group)->_inside;
}

// A group retains itself until all that has entered has left.
void dispatch_group_enter(dispatch_group_t group) {
  NOT_NIL(group);
  if (!(*count_of(group))++)
    objc_retain(group);
}

static void notify_if_empty(dispatch_group_t group) {
  while (!*count_of(group) && owned_count(group)) {
    take_token(group);
    enqueue(owned_at(group, 0), objc_retain(owned_at(group, 1)), READY, nil);
    disown_at(group, 0);
    disown_at(group, 0);
  }
}

void dispatch_group_leave(dispatch_group_t group) {
  NOT_NIL(group);
  if (!*count_of(group))
    stop_for_misuse("unbalanced-leave");
  pass_token(group);
  if (--*count_of(group))
    return;
  ((OS_dispatch_group *)group)->_times_emptied++;
  notify_if_empty(group);
  objc_release(group);
  may_give_way();
}

void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue,
                          dispatch_block_t block) {
  dispatch_group_enter(NOT_NIL(group));
  enqueue(queue, [block copy], READY, group);
  may_give_way();
}

void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue,
                           dispatch_block_t block) {
  NOT_NIL(group);
  if (!queue || !block)
    stop_for_misuse("nil-job.%s", queue ? "block" : "queue");
  adopt(group, objc_retain(queue), "queue");
  adopt(group, [block copy], "notify");
  pass_token(group);
  notify_if_empty(group);
  may_give_way();
}

// The wait ends once the group has been empty, even if it is entered again.
long dispatch_group_wait(dispatch_group_t given, dispatch_time_t limit) {
  OS_dispatch_group *group = NOT_NIL(given);
  unsigned long before = group->_times_emptied;
  bool (^has_emptied)(void) = ^bool {
    return !group->_inside || group->_times_emptied != before;
  };
  wait_for("group", ^{
    return has_emptied() ? READY : limit;
  });
  if (!has_emptied())
    return TIMED_OUT;
  take_token(group);
  return 0;
}

@interface OS_dispatch_semaphore : NSObject <OS_dispatch_semaphore> {
@public
  struct ledger_list _owned;
  long _value; // below zero, minus the number of threads that wait
  long _wakes; // signals that are meant for those threads
  long _first_value;
  void *_last_waiter; // the code, so that a loop is noted only once
}
@end
@implementation OS_dispatch_semaphore
- (void)dealloc {
  if (_value < _first_value) {
    note_place(self, "freed");
    stop_for_misuse("freed-in-use.semaphore\t%ld\t%ld", _value, _first_value);
  }
  [super dealloc];
}
@end

dispatch_semaphore_t dispatch_semaphore_create(long value) {
  if (value < 0)
    return nil;
  OS_dispatch_semaphore *semaphore = [OS_dispatch_semaphore new];
  semaphore->_value = semaphore->_first_value = value;
  return semaphore;
}

long dispatch_semaphore_signal(dispatch_semaphore_t given) {
  OS_dispatch_semaphore *semaphore = NOT_NIL(given);
  pass_token(semaphore);
  bool wakes = semaphore->_value++ < 0;
  semaphore->_wakes += wakes;
  may_give_way();
  return wakes;
}

long dispatch_semaphore_wait(dispatch_semaphore_t given,
                             dispatch_time_t limit) {
  OS_dispatch_semaphore *semaphore = NOT_NIL(given);
  if (semaphore->_last_waiter != __builtin_return_address(0))
    note_place(semaphore, "waited");
  semaphore->_last_waiter = __builtin_return_address(0);
  if (semaphore->_value-- > 0) {
    take_token(semaphore);
    if (limit != DISPATCH_TIME_FOREVER)
      after_trying_lock();
    return 0;
  }
  // Others that wait go first, so a thread cannot take back its own signal.
  Time earliest = clock_now() + (semaphore->_wakes > 0);
  wait_for("semaphore", ^{
    return semaphore->_wakes ? earliest : limit;
  });
  if (!semaphore->_wakes) {
    semaphore->_value++;
    after_trying_lock();
    return TIMED_OUT;
  }
  semaphore->_wakes--;
  take_token(semaphore);
  return 0;
}
