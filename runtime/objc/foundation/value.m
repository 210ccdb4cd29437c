// NSValue, NSNumber, NSUUID and NSNull.

#import "private.h"

@interface NSValue () {
@public
  struct ledger_text _text;
  uintptr_t _hidden_pointer; // inverted, so that no tool takes it for an owner
}
@end

@implementation NSValue

+ (NSValue *)valueWithPointer:(const void *)pointer {
  NSValue *value = [[NSValue new] autorelease];
  value->_text.bytes = print_text("(a pointer)");
  value->_hidden_pointer = ~(uintptr_t)pointer;
  return value;
}
+ (NSValue *)valueWithNonretainedObject:(id)object {
  return [self valueWithPointer:object];
}
- (void)dealloc {
  free(_text.bytes);
  [super dealloc];
}
- (void *)pointerValue {
  return (void *)~_hidden_pointer;
}
- (id)nonretainedObjectValue {
  return self.pointerValue;
}
- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}
- (BOOL)isEqual:(id)other {
  return [other isMemberOfClass:NSValue.class] &&
         self.pointerValue == [other pointerValue];
}
- (NSUInteger)hash {
  return ~_hidden_pointer;
}
- (NSString *)description {
  return @(_text.bytes);
}

@end

// The methods of one type. Its values are printed as a `Printed`.
// (type)0.5 tells whole types from the others.
// NOLINTBEGIN(bugprone-macro-parentheses): it defines methods, from a type
#define NUMBER(type, Name, getter, format, Printed)                            \
  +(NSNumber *)numberWith##Name : (type)value {                                \
    return [[[self alloc] initWith##Name:value] autorelease];                  \
  }                                                                            \
  -(NSNumber *)initWith##Name : (type)value {                                  \
    _real = (double)value;                                                     \
    _whole = fabs(_real) < 0x1p63 || (type)0.5 != 0.5 ? (long long)value : 0;  \
    _text.bytes = print_text(format, (Printed)value);                          \
    return self;                                                               \
  }                                                                            \
  -(type)getter {                                                              \
    return (type)0.5 != 0 ? (type)_real : (type)_whole;                        \
  }
// NOLINTEND(bugprone-macro-parentheses)
// A name is pasted here, because `bool` would expand if it were passed on.
#define SIGNED(type, Name, name)                                               \
  NUMBER(type, Name, name##Value, "%lld", long long)
#define UNSIGNED(type, Name, name)                                             \
  NUMBER(type, Name, name##Value, "%llu", unsigned long long)

@implementation NSNumber {
  double _real;
  long long _whole;
}

NS_INTEGER_TYPES(SIGNED)
NS_UNSIGNED_TYPES(UNSIGNED)
NUMBER(float, Float, floatValue, "%.7g", double)
NUMBER(double, Double, doubleValue, "%.16g", double)

- (NSString *)stringValue {
  return self.description;
}
- (NSComparisonResult)compare:(NSNumber *)other {
  if (!other)
    stop_for_misuse("nil-argument.number\t%s", sel_getName(_cmd));
  NSComparisonResult order = COMPARE(self.doubleValue, other.doubleValue);
  return order ? order : COMPARE(_whole, other->_whole);
}
- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSNumber.class] && ![self compare:other];
}
// A search passes every key, so the usual one costs no call.
NSUInteger skip_other_numbers(id element, id collection, NSUInteger stride) {
  const struct ledger_list *list = list_of(collection);
  NSUInteger index = 0;
  for (; index < list->count; index += stride) {
    NSNumber *other = list->items[index].value;
    if (((struct Object *)other)->isa != ((struct Object *)element)->isa ||
        other->_whole == ((NSNumber *)element)->_whole)
      break;
  }
  return index;
}
- (BOOL)isEqualToNumber:(NSNumber *)other {
  return [self isEqual:other];
}
- (NSUInteger)hash {
  return (NSUInteger)_whole;
}

@end

@implementation NSUUID {
  struct ledger_text _text;
}
+ (instancetype)UUID {
  return [[self new] autorelease];
}
// An odd multiplier gives each count its own bits, which look random.
- (instancetype)init {
  static uint64_t count;
  uint64_t bits =
      __atomic_add_fetch(&count, 1, __ATOMIC_RELAXED) * 0x9e3779b97f4a7c15;
  _text.bytes = print_text("%08lX-%04lX-4%03lX-A%03lX-%012lX", bits >> 32,
                           bits >> 16 & 0xffff, bits >> 4 & 0xfff, bits & 0xfff,
                           bits * bits >> 16);
  return self;
}
- (void)dealloc {
  free(_text.bytes);
  [super dealloc];
}
- (NSString *)UUIDString {
  return @(_text.bytes);
}
- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}
- (NSString *)description {
  return self.UUIDString;
}
@end

@implementation NSNull {
  struct ledger_list _owned;
}
+ (NSNull *)null {
  static id null;
  return shared_instance(&null, self);
}
- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}
- (NSString *)description {
  return @"<null>";
}
@end
