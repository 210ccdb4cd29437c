// Dispatch's timer sources.

#import "private.h"

@interface OS_dispatch_source : NSObject <OS_dispatch_source, Suspendable> {
@public
  struct ledger_list _owned;
  Time _due;
  uint64_t _interval;
  struct Suspension _suspension;
  bool _is_cancelled, _is_firing;
}
@end
typedef OS_dispatch_source Source;

static void fire(id source);

// It lives until `fire` has ended, and is given no other firing meanwhile.
static void begin_firing(id source) {
  ((Source *)objc_retain(source))->_is_firing = true;
}

static void set_handler(id source, dispatch_block_t handler, const char *role) {
  id old = owned_as(source, role);
  adopt(source, [handler copy], role);
  pass_token(source);
  disown(source, old);
}

// Releasing a handler may release the source.
static void finish_cancelling(Source *source) {
  objc_retain(source);
  if (owned_as(source, "cancel-handler"))
    enqueue(owned_as(source, "queue"),
            [(id)owned_as(source, "cancel-handler") copy], READY, nil);
  set_handler(source, nil, "cancel-handler");
  set_handler(source, nil, "handler");
  objc_release(source);
}

// Puts the next firing in its queue's line, in place of any that is there. A
// source that is suspended or firing does nothing, not even its cancelling.
static void schedule(Source *source) {
  take_token(source);
  pass_token(source);
  withdraw_calls(owned_as(source, "queue"), source);
  if (is_suspended(&source->_suspension) || source->_is_firing)
    return;
  if (source->_is_cancelled)
    finish_cancelling(source);
  else if (source->_due != FOREVER)
    enqueue_call(owned_as(source, "queue"), source->_due, begin_firing, fire,
                 source);
}

static void call_handler(Source *source) {
  source->_due = source->_interval > INT64_MAX
                     ? FOREVER
                     : next_firing(source->_due, MAX(source->_interval, 1U));
  dispatch_block_t handler = objc_retain(owned_as(source, "handler"));
  count_firing();
  take_token(source);
  if (handler)
    handler();
  source->_is_firing = false;
  objc_release(handler);
}

// Another thread may have stopped it, or put it off, since the firing began.
static void fire(id given) {
  Source *source = given;
  if (source->_is_cancelled || is_suspended(&source->_suspension) ||
      source->_due > clock_now())
    source->_is_firing = false;
  else
    call_handler(source);
  schedule(source);
  objc_release(source);
}

@implementation OS_dispatch_source
- (struct Suspension *)suspension {
  return &_suspension;
}
- (void)suspensionChanged {
  schedule(self);
}
- (void)dealloc {
  check_released(&_suspension, "source");
  withdraw_calls(owned_as(self, "queue"), self);
  [super dealloc];
}
@end

dispatch_source_t dispatch_source_create(const char *type, uintptr_t handle,
                                         unsigned long mask,
                                         dispatch_queue_t queue) {
  Source *source = [OS_dispatch_source new];
  adopt(source, objc_retain(queue ?: dispatch_get_global_queue(0, 0)), "queue");
  source->_due = FOREVER;
  source->_suspension.is_inactive = true;
  note_place(&source->_suspension, "created");
  return source;
}

void set_source_queue(dispatch_source_t source, dispatch_queue_t queue) {
  id old = owned_as(source, "queue");
  withdraw_calls(old, source);
  adopt(source, objc_retain(queue ?: dispatch_get_global_queue(0, 0)), "queue");
  disown(source, old);
  schedule((Source *)source);
}

void dispatch_source_set_timer(dispatch_source_t given, dispatch_time_t start,
                               uint64_t interval, uint64_t leeway) {
  Source *source = NOT_NIL(given);
  source->_due = dispatch_time(start, 0);
  source->_interval = interval;
  schedule(source);
}

void dispatch_source_set_event_handler(dispatch_source_t source,
                                       dispatch_block_t handler) {
  set_handler(NOT_NIL(source), handler, "handler");
}

void dispatch_source_set_cancel_handler(dispatch_source_t source,
                                        dispatch_block_t handler) {
  set_handler(NOT_NIL(source), handler, "cancel-handler");
}

void dispatch_source_cancel(dispatch_source_t given) {
  Source *source = NOT_NIL(given);
  source->_is_cancelled = true;
  schedule(source);
}

long dispatch_source_testcancel(dispatch_source_t source) {
  return ((Source *)NOT_NIL(source))->_is_cancelled;
}
