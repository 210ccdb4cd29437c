// NSArray and NSMutableArray. An array's elements are its list (see classes.h).

#import "private.h"

NSUInteger checked_index(id array, NSUInteger index, NSUInteger limit) {
  if (index >= limit)
    stop_for_misuse("index\t%lu\t%s\t%lu", index, object_getClassName(array),
                    owned_count(array));
  return index;
}

void add_element(id collection, NSUInteger index, id element) {
  if (!element)
    stop_for_misuse("nil-element\t%s", object_getClassName(collection));
  check_frame_lives(element);
  adopt_at(collection, index, objc_retain(element), "element");
}

NSUInteger index_in(id collection, id element, NSUInteger stride) {
  NSUInteger i = collection && object_getClass(element) == NSNumber.class
                     ? skip_other_numbers(element, collection, stride)
                     : 0;
  for (; element && i < owned_count(collection); i += stride)
    if (owned_at(collection, i) == element ||
        [element isEqual:owned_at(collection, i)])
      return i;
  return NSNotFound;
}

// One item a call. clang's loop stops the program if `changes` has changed. As
// with Apple's, a change during the last turn goes unseen unless it adds items.
NSUInteger enumerate_list(id collection, NSFastEnumerationState *state,
                          id *buffer, NSUInteger stride) {
  unsigned long *first_count = &state->extra[0];
  if (!state->state)
    *first_count = owned_count(collection);
  state->mutationsPtr = &list_of(collection)->changes;
  state->itemsPtr = buffer;
  if (state->state >= owned_count(collection)) {
    if (state->state < *first_count)
      stop_for_misuse("mutated\t%s", object_getClassName(collection));
    return 0;
  }
  *buffer = owned_at(collection, state->state);
  state->state += stride;
  return 1;
}

NSArray *array_passing(id<NSFastEnumeration> objects, BOOL (^test)(id)) {
  NSArray *passed = [NSArray array];
  for (id object in objects)
    if (!test || test(object))
      add_element(passed, passed.count, object);
  return passed;
}

static id with_range(NSArray *array, NSArray *source, NSUInteger start,
                     NSUInteger end) {
  for (NSUInteger i = start; i < end; i++)
    add_element(array, array.count, source[i]);
  return array;
}

static id with_arguments(NSArray *array, id first, va_list rest) {
  for (id next = first; next; next = va_arg(rest, id))
    add_element(array, array.count, next);
  return array;
}

@implementation NSArray {
  struct ledger_list _owned;
}

+ (instancetype)array {
  return [[self new] autorelease];
}
+ (instancetype)arrayWithArray:(NSArray *)array {
  return with_range([self array], array, 0, array.count);
}
+ (instancetype)arrayWithObject:(id)object {
  return [self arrayWithObjects:&object count:1];
}
+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count {
  NSArray *array = [self array];
  for (NSUInteger i = 0; i < count; i++) {
    if (!objects[i])
      stop_for_misuse("nil-element.literal\t%s\t%lu", class_getName(self), i);
    add_element(array, i, objects[i]);
  }
  return array;
}
+ (instancetype)arrayWithObjects:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  id array = with_arguments([self array], first, rest);
  va_end(rest);
  return array;
}
- (instancetype)initWithObjects:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  with_arguments(self, first, rest);
  va_end(rest);
  return self;
}
- (instancetype)initWithArray:(NSArray *)array {
  return with_range(self, array, 0, array.count);
}
- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copies {
  for (id object in array) {
    id item = copies ? [object copy] : [object retain];
    add_element(self, self.count, item);
    [item release];
  }
  return self;
}
- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableArray alloc] initWithArray:self];
}

- (NSUInteger)count {
  return _owned.count;
}
- (id)objectAtIndex:(NSUInteger)index {
  return owned_at(self, checked_index(self, index, _owned.count));
}
- (id)objectAtIndexedSubscript:(NSUInteger)index {
  return [self objectAtIndex:index];
}
- (id)firstObject {
  return _owned.count ? self[0] : nil;
}
- (id)lastObject {
  return _owned.count ? self[_owned.count - 1] : nil;
}
- (NSUInteger)indexOfObject:(id)object {
  return index_in(self, object, 1);
}
- (NSUInteger)indexOfObjectIdenticalTo:(id)object {
  for (NSUInteger i = 0; i < _owned.count; i++)
    if (owned_at(self, i) == object)
      return i;
  return NSNotFound;
}
- (BOOL)containsObject:(id)object {
  return index_in(self, object, 1) != NSNotFound;
}
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerate_list(self, state, buffer, 1);
}

- (NSArray *)arrayByAddingObjectsFromArray:(NSArray *)more {
  return with_range([NSArray arrayWithArray:self], more, 0, more.count);
}
- (NSArray *)arrayByAddingObject:(id)object {
  NSArray *longer = [NSArray arrayWithArray:self];
  add_element(longer, longer.count, object);
  return longer;
}
- (NSArray *)subarrayWithRange:(NSRange)range {
  return with_range([NSArray array], self, range.location,
                    range.location + range.length);
}
- (NSString *)componentsJoinedByString:(NSString *)separator {
  NSMutableString *joined = [NSMutableString string];
  for (NSUInteger i = 0; i < _owned.count; i++)
    [joined appendFormat:@"%@%@", i && separator ? separator : @"", self[i]];
  return joined;
}

- (BOOL)isEqual:(id)other {
  BOOL same =
      [other isKindOfClass:NSArray.class] && [other count] == self.count;
  for (NSUInteger i = 0; same && i < _owned.count; i++)
    same = [self[i] isEqual:other[i]];
  return same;
}
- (BOOL)isEqualToArray:(NSArray *)other {
  return [self isEqual:other];
}
- (NSUInteger)hash {
  return _owned.count;
}
- (NSString *)description {
  return describe_collection(self);
}

@end

@implementation NSMutableArray

+ (instancetype)arrayWithCapacity:(NSUInteger)capacity {
  return [self array];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}
- (id)copyWithZone:(NSZone *)zone {
  return [[NSArray alloc] initWithArray:self];
}

- (void)addObject:(id)object {
  add_element(self, self.count, object);
}
- (void)addObjectsFromArray:(NSArray *)more {
  with_range(self, more, 0, more.count);
}
- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  add_element(self, checked_index(self, index, self.count + 1), object);
}
- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  if (!object)
    stop_for_misuse("nil-element\t%s", object_getClassName(self));
  check_frame_lives(object);
  replace_at(self, checked_index(self, index, self.count), objc_retain(object));
}
- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  if (index == self.count)
    [self addObject:object];
  else
    [self replaceObjectAtIndex:index withObject:object];
}
- (void)exchangeObjectAtIndex:(NSUInteger)first
            withObjectAtIndex:(NSUInteger)second {
  id was_first = self[first];
  list_of(self)->items[first].value = self[second];
  list_of(self)->items[second].value = was_first;
  list_of(self)->changes++;
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  disown_at(self, checked_index(self, index, self.count));
}
- (void)removeObject:(id)object {
  [object retain]; // the array may be its only owner
  for (NSUInteger i; (i = index_in(self, object, 1)) != NSNotFound;)
    disown_at(self, i);
  [object release];
}
- (void)removeObjectIdenticalTo:(id)object {
  [object retain];
  for (NSUInteger i;
       (i = [self indexOfObjectIdenticalTo:object]) != NSNotFound;)
    disown_at(self, i);
  [object release];
}
- (void)removeObjectsInArray:(NSArray *)objects {
  for (id object in [NSArray arrayWithArray:objects])
    [self removeObject:object];
}
- (void)removeObjectsInRange:(NSRange)range {
  for (NSUInteger left = range.length; left > 0; left--)
    [self removeObjectAtIndex:range.location + left - 1];
}
- (void)removeLastObject {
  if (self.count)
    disown_at(self, self.count - 1);
}
- (void)removeAllObjects {
  disown_all(self);
}
- (void)setArray:(NSArray *)other {
  NSArray *kept = [[NSArray alloc] initWithArray:other]; // it may be this one
  [self removeAllObjects];
  [self addObjectsFromArray:kept];
  [kept release];
}

@end
