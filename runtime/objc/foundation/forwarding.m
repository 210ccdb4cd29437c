// NSInvocation, and how a message that has no method becomes one.

#import "private.h"

#include "any_call.h"

enum { MOST_TYPES = 3 + CALL_WORDS + CALL_REALS }; // with result, self and _cmd

@implementation NSInvocation {
  struct ledger_list _owned;
  // The result, and then each argument. They are kept inverted, so that no tool
  // takes them for owners.
  uintptr_t _hidden[MOST_TYPES][2];
}

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature {
  if (!signature)
    stop_for_misuse("nil-argument.signature\t%s", sel_getName(_cmd));
  if (signature.numberOfArguments >= MOST_TYPES)
    stop_for_types();
  NSInvocation *invocation = [[self new] autorelease];
  adopt(invocation, objc_retain(signature), "signature");
  memset(invocation->_hidden, 0xff, sizeof invocation->_hidden);
  return invocation;
}
- (NSMethodSignature *)methodSignature {
  return owned_at(self, 0);
}

// Index -1 is the result, as it is for Apple's.
static const char *type_at(NSInvocation *invocation, NSInteger index) {
  NSMethodSignature *signature = invocation.methodSignature;
  return without_qualifiers(
      index == -1 ? signature.methodReturnType
                  : [signature getArgumentTypeAtIndex:(NSUInteger)index]);
}

static struct Passing passing_at(NSInvocation *invocation, NSInteger index) {
  struct Passing passing = passing_of(type_at(invocation, index));
  if (passing.size < 0)
    stop_for_types();
  return passing;
}

// It copies a block, and retains any other object.
static void keep_argument(NSInvocation *invocation, NSInteger index) {
  const char *type = type_at(invocation, index);
  uintptr_t *hidden = invocation->_hidden[index + 1];
  if (*type != '@')
    return;
  void *kept =
      (type[1] == '?' ? objc_retainBlock : objc_retain)((void *)~*hidden);
  *hidden = ~(uintptr_t)kept;
  adopt(invocation, kept,
        index == -1 ? "result"
        : index     ? "argument"
                    : "target");
}

- (void)retainArguments {
  NSInteger count = (NSInteger)self.methodSignature.numberOfArguments;
  for (NSInteger index = -1; !_argumentsRetained && index < count; index++)
    keep_argument(self, index);
  _argumentsRetained = YES;
}
- (void)getArgument:(void *)place atIndex:(NSInteger)index {
  size_t size = (size_t)passing_at(self, index).size;
  uintptr_t value[] = {~_hidden[index + 1][0], ~_hidden[index + 1][1]};
  memcpy(place, value, size);
}
- (void)setArgument:(void *)place atIndex:(NSInteger)index {
  uintptr_t value[2] = {0};
  memcpy(value, place, (size_t)passing_at(self, index).size);
  // A caller extends a small signed number, and x86's callees rely on that.
  char type = *type_at(self, index);
  if (type == 'c' || type == 's')
    value[0] = (uintptr_t)(type == 'c' ? (int8_t)value[0] : (int16_t)value[0]);
  _hidden[index + 1][0] = ~value[0];
  _hidden[index + 1][1] = ~value[1];
  if (_argumentsRetained)
    keep_argument(self, index);
}
- (void)getReturnValue:(void *)place {
  [self getArgument:place atIndex:-1];
}
- (void)setReturnValue:(void *)place {
  [self setArgument:place atIndex:-1];
}
- (id)target {
  return (id)~_hidden[1][0];
}
- (void)setTarget:(id)target {
  [self setArgument:&target atIndex:0];
}
- (SEL)selector {
  return (SEL)~_hidden[2][0];
}
- (void)setSelector:(SEL)selector {
  [self setArgument:&selector atIndex:1];
}

// Calls `visit` with the place in a call of each argument after _cmd.
static void lay_out(NSInvocation *invocation, struct Arguments *call,
                    void (^visit)(NSInteger index, void *place)) {
  NSInteger count = (NSInteger)invocation.methodSignature.numberOfArguments;
  int words = 0, reals = 0;
  for (NSInteger index = 2; index < count; index++) {
    struct Passing passing = passing_at(invocation, index);
    int *used = passing.is_real ? &reals : &words, start = *used;
    *used += (passing.size + 7) / 8;
    // A struct is never split between the last register and the stack.
    bool is_split =
        !passing.is_real && start<WORD_REGISTERS && * used> WORD_REGISTERS;
    if (words > CALL_WORDS || reals > CALL_REALS || is_split)
      stop_for_types();
    visit(index,
          passing.is_real ? (void *)&call->reals[start] : &call->words[start]);
  }
}

- (void)invoke {
  void *target = self.target;
  SEL selector = self.selector;
  if (!target)
    return;
  struct Arguments call = {0};
  lay_out(self, &call, ^(NSInteger index, void *place) {
    uintptr_t value[] = {~_hidden[index + 1][0], ~_hidden[index + 1][1]};
    memcpy(place, value, passing_at(self, index).size > 8 ? 16 : 8);
  });
  bool is_real = passing_at(self, -1).is_real;
  IMP function = method_for(&target, selector);
  // A bare selector does not tell the runtime what kind of result to forward.
  if (!method_types(target, selector))
    function = forwarder_for(target, selector, type_at(self, -1));
  union {
    struct Words words;
    struct Reals reals;
  } result;
  if (is_real)
    result.reals = ((ReturnsReals *)function)(target, selector, SPREAD(call));
  else
    result.words = ((ReturnsWords *)function)(target, selector, SPREAD(call));
  [self setReturnValue:&result];
}
- (void)invokeWithTarget:(id)target {
  self.target = target;
  [self invoke];
}

@end

static void forward(id receiver, SEL sent, struct Arguments call,
                    void *result) {
  SEL selector = sel_registerName(sel_getName(sent));
  if (!method_types(receiver, @selector(methodSignatureForSelector:)))
    stop_for_selector(object_getClass(receiver), selector);
  NSMethodSignature *signature = [receiver methodSignatureForSelector:selector];
  if (!signature) {
    [receiver doesNotRecognizeSelector:selector];
    stop_for_selector(object_getClass(receiver), selector);
  }
  NSInvocation *invocation =
      [NSInvocation invocationWithMethodSignature:signature];
  invocation.target = receiver;
  invocation.selector = selector;
  lay_out(invocation, &call, ^(NSInteger index, void *place) {
    [invocation setArgument:place atIndex:index];
  });
  [receiver forwardInvocation:invocation];
  [invocation getReturnValue:result];
}

static struct Words forward_for_words(void *self, SEL selector,
                                      ANY_PARAMETERS) {
  struct Words result = {0};
  forward(self, selector, GATHERED_ARGUMENTS, &result);
  return result;
}

static struct Reals forward_for_reals(void *self, SEL selector,
                                      ANY_PARAMETERS) {
  struct Reals result = {0};
  forward(self, selector, GATHERED_ARGUMENTS, &result);
  return result;
}

// A large struct's address would come before self, so such a call is not taken.
IMP forwarder_for(void *receiver, SEL selector, const char *types) {
  struct Passing result = passing_of(types ?: "@");
  if (result.size < 0 &&
      (!method_types(receiver, @selector(methodSignatureForSelector:)) ||
       ![(id)receiver methodSignatureForSelector:selector]))
    stop_for_selector(object_getClass(receiver), selector);
  if (result.size < 0)
    stop_for_types();
  return result.is_real ? (IMP)forward_for_reals : (IMP)forward_for_words;
}

static struct Words send_later(void *self, SEL selector, ANY_PARAMETERS) {
  IMP function = method_for(&self, selector);
  return ((ReturnsWords *)function)(self, selector, ANY_ARGUMENTS);
}

IMP implementation_in(Class type, SEL selector) {
  if (!selector)
    stop_for_selector(type, selector);
  return method_getImplementation(class_getInstanceMethod(type, selector))
             ?: (IMP)send_later;
}

IMP class_getMethodImplementation(Class type, SEL selector) {
  return type && selector ? implementation_in(type, selector) : NULL;
}
