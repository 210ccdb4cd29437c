// NSThread, and messages that are sent on another thread.

#import "private.h"

static id threads[MOST_THREADS];

id instance_for_thread(id *slots, int thread, Class type) {
  if (thread && !slots[thread])
    slots[thread] = instance_new(type);
  return shared_instance(&slots[thread], type);
}

// A worker ends only with the program, so its timers are still pending.
void forget_thread(int number, bool is_worker) {
  forget_run_loop(number, is_worker);
  objc_storeStrong((void **)&threads[number], NULL);
}

@implementation NSThread {
  struct ledger_list _owned;
  SEL _selector;
  int _number;    // as its description gives it; 0 until it is started
  char _name[64]; // not an object, which the main thread would keep for ever
}

static NSThread *thread_numbered(int number) {
  NSThread *thread = instance_for_thread(threads, number, NSThread.class);
  thread->_number = number + 1;
  thread->_executing = YES;
  return thread;
}
+ (NSThread *)currentThread {
  return thread_numbered(thread_number());
}
+ (NSThread *)mainThread {
  return thread_numbered(0);
}
+ (BOOL)isMainThread {
  return thread_number() == 0;
}
- (BOOL)isMainThread {
  return self == threads[0];
}
+ (void)sleepForTimeInterval:(NSTimeInterval)seconds {
  dispatch_sleep(
      seconds > 0 ? (int64_t)MIN(time_after(0, seconds), (Time)INT64_MAX) : 0);
}

- (instancetype)initWithBlock:(void (^)(void))block {
  if (!block)
    stop_for_misuse("nil-argument\t%s", sel_getName(_cmd));
  adopt(self, [block copy], "block");
  return self;
}
- (instancetype)initWithTarget:(id)target
                      selector:(SEL)selector
                        object:(id)argument {
  _selector = selector;
  adopt(self, [target retain], "target");
  adopt(self, [argument retain], "object");
  return self;
}
static void detach(NSThread *thread) {
  [thread start];
  [thread release];
}
+ (void)detachNewThreadWithBlock:(void (^)(void))block {
  detach([[self alloc] initWithBlock:block]);
}
+ (void)detachNewThreadSelector:(SEL)selector
                       toTarget:(id)target
                     withObject:(id)argument {
  detach([[self alloc] initWithTarget:target
                             selector:selector
                               object:argument]);
}

- (void)main {
  dispatch_block_t block = owned_as(self, "block");
  if (block)
    block();
  [(id)owned_as(self, "target") performSelector:_selector
                                     withObject:owned_as(self, "object")];
}

// When its work is done, a thread lets go of its block and its target.
static void *run_thread(void *given) {
  NSThread *thread = threads[thread_number()] = given;
  thread->_number = thread_number() + 1;
  @autoreleasepool {
    [thread main];
    pass_token(thread);
    thread->_executing = NO;
    thread->_finished = YES;
    disown_all(thread);
  }
  return NULL;
}

- (void)start {
  if (_executing || _finished)
    stop_for_misuse("thread-restarted");
  if (_cancelled) {
    _finished = YES;
    return;
  }
  _executing = YES;
  // This role tells the tools that the work is pending.
  id work = owned_as(self, "block") ?: owned_as(self, "target") ?: self;
  adopt_at(self, 0, objc_retain(work), "thread");
  if (!start_thread(run_thread, objc_retain(self)))
    stop_for_misuse("limit.threads\t%d", MOST_THREADS);
  may_give_way();
}
- (void)cancel {
  _cancelled = YES;
}

- (NSString *)name {
  return *_name ? @(_name) : self.isMainThread ? @"main" : @"";
}
- (void)setName:(NSString *)name {
  snprintf(_name, sizeof _name, "%s", name.UTF8String ?: "");
}
- (NSString *)description {
  return string_taking(print_text("<NSThread: %p>{number = %d, name = %s}",
                                  self, _number,
                                  *_name              ? _name
                                  : self.isMainThread ? "main"
                                                      : "(null)"));
}

@end

@implementation NSObject (Threads)
- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)waits {
  dispatch_block_t message = ^{
    [self performSelector:selector withObject:argument];
  };
  if (!waits)
    dispatch_async(dispatch_get_main_queue(), message);
  else if (NSThread.isMainThread)
    message();
  else
    dispatch_sync(dispatch_get_main_queue(), message);
}
- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument {
  [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}
@end
