// NSLock and its kin, NSCondition and @synchronized.

#import "private.h"

struct Lock {
  int depth, holder;
};

static bool is_free(const struct Lock *lock, bool is_recursive) {
  return !lock->depth || (is_recursive && lock->holder == thread_number());
}

static void acquire(struct Lock *lock, bool is_recursive) {
  if (!is_free(lock, is_recursive))
    wait_for(lock->holder == thread_number() ? "own-lock" : "lock", ^{
      return lock->depth ? FOREVER : READY;
    });
  lock->depth++;
  lock->holder = thread_number();
}

@implementation NSLock {
  struct ledger_list _owned;
  struct Lock _lock;
}

// Takes the lock once it is free and `is_wanted`, unless `limit` comes first.
static BOOL lock_when(NSLock *lock, bool (^is_wanted)(void), NSDate *limit) {
  Time end = limit ? limit->_time : READY;
  const struct Lock *state = &lock->_lock;
  if (is_wanted() && [lock tryLock])
    return YES;
  if (end > clock_now())
    wait_for(state->depth ? "lock" : "condition", ^{
      return !state->depth && is_wanted() ? READY : end;
    });
  return is_wanted() && [lock tryLock];
}

OWNED_PROPERTY(NSString *, name, setName, copy)

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return lock_when(
      self,
      ^bool {
        return true;
      },
      limit);
}
- (void)lock {
  acquire(&_lock, [self isKindOfClass:NSRecursiveLock.class]);
  take_token(self);
}
- (BOOL)tryLock {
  bool succeeds = is_free(&_lock, [self isKindOfClass:NSRecursiveLock.class]);
  if (succeeds)
    [self lock];
  after_trying_lock();
  return succeeds;
}
- (void)unlock {
  pass_token(self);
  _lock.depth -= _lock.depth > 0;
  may_give_way();
}
@end

@implementation NSRecursiveLock
@end

@implementation NSConditionLock
- (instancetype)initWithCondition:(NSInteger)condition {
  _condition = condition;
  return self;
}
- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit {
  return lock_when(
      self,
      ^bool {
        return _condition == condition;
      },
      limit);
}
- (void)lockWhenCondition:(NSInteger)condition {
  [self lockWhenCondition:condition beforeDate:NSDate.distantFuture];
}
- (BOOL)tryLockWhenCondition:(NSInteger)condition {
  return [self lockWhenCondition:condition beforeDate:nil];
}
- (void)unlockWithCondition:(NSInteger)condition {
  _condition = condition;
  [self unlock];
}
@end

// On the stack of a thread that waits for a condition.
struct Sleeper {
  bool is_woken;
  struct Sleeper *next;
};

@implementation NSCondition {
  struct Sleeper *_sleepers; // the first has waited longest
}
- (void)wait {
  [self waitUntilDate:NSDate.distantFuture];
}
- (BOOL)waitUntilDate:(NSDate *)limit {
  Time end = limit ? limit->_time : READY;
  struct Sleeper sleeper = {0}, *waiting = &sleeper, **link = &_sleepers;
  while (*link)
    link = &(*link)->next;
  *link = waiting;
  [self unlock];
  wait_for("condition", ^{
    return waiting->is_woken ? READY : end;
  });
  for (link = &_sleepers; *link && *link != waiting;)
    link = &(*link)->next;
  if (*link)
    *link = sleeper.next;
  [self lock];
  return sleeper.is_woken;
}
- (void)signal {
  if (!_sleepers)
    return;
  _sleepers->is_woken = true;
  _sleepers = _sleepers->next;
}
- (void)broadcast {
  while (_sleepers)
    [self signal];
}
@end

enum { MOST_MONITORS = 256 };

// The locks of @synchronized. One is in use while a thread holds or awaits it.
static struct Monitor {
  uintptr_t hidden_object;
  int users;
  struct Lock lock;
} monitors[MOST_MONITORS];

static struct Monitor *monitor_of(id object) {
  struct Monitor *spare = NULL;
  for (struct Monitor *m = monitors; m < &monitors[MOST_MONITORS]; m++) {
    if (m->hidden_object == ~(uintptr_t)object)
      return m;
    spare = spare || m->users ? spare : m;
  }
  if (!spare)
    stop_for_misuse("limit.monitors\t%d", MOST_MONITORS);
  spare->hidden_object = ~(uintptr_t)object;
  return spare;
}

// clang calls these two.
int objc_sync_enter(id object);
int objc_sync_exit(id object);

int objc_sync_enter(id object) {
  if (object) {
    monitor_of(object)->users++;
    acquire(&monitor_of(object)->lock, true);
    take_token(object);
  }
  return 0;
}

int objc_sync_exit(id object) {
  if (object) {
    pass_token(object); // its monitor may be another one next time
    monitor_of(object)->lock.depth--;
    monitor_of(object)->users--;
    may_give_way();
  }
  return 0;
}
