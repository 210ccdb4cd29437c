// NSDictionary and NSMutableDictionary. The list has each key and then its
// value, in the order in which the keys came.

#import "private.h"

static void check_key(NSDictionary *dictionary, id key) {
  if (!key)
    stop_for_misuse("nil-element.key\t%s", object_getClassName(dictionary));
}

static void put(NSDictionary *dictionary, id key, id value) {
  check_key(dictionary, key);
  if (!value)
    stop_for_misuse("nil-element\t%s", object_getClassName(dictionary));
  check_frame_lives(value);
  NSUInteger index = index_in(dictionary, key, 2);
  if (index == NSNotFound) {
    adopt(dictionary, [key copyWithZone:NULL], "key");
    adopt(dictionary, objc_retain(value), "value");
    return;
  }
  replace_at(dictionary, index + 1, objc_retain(value));
}

static id with_entries(NSDictionary *dictionary, NSDictionary *source) {
  for (NSUInteger i = 0; i < owned_count(source); i += 2)
    put(dictionary, owned_at(source, i), owned_at(source, i + 1));
  return dictionary;
}

static id with_arguments(NSDictionary *dictionary, id first, va_list rest) {
  for (id value = first; value; value = va_arg(rest, id))
    put(dictionary, va_arg(rest, id), value);
  return dictionary;
}

static NSArray *every_other(NSDictionary *dictionary, NSUInteger first) {
  NSArray *array = [NSArray array];
  for (NSUInteger i = first; i < owned_count(dictionary); i += 2)
    add_element(array, array.count, owned_at(dictionary, i));
  return array;
}

@implementation NSDictionary {
  struct ledger_list _owned;
}

+ (instancetype)dictionary {
  return [[self new] autorelease];
}
+ (instancetype)dictionaryWithDictionary:(NSDictionary *)other {
  return with_entries([self dictionary], other);
}
+ (instancetype)dictionaryWithObject:(id)object forKey:(id)key {
  return [self dictionaryWithObjects:&object forKeys:&key count:1];
}
+ (instancetype)dictionaryWithObjects:(const id[])objects
                              forKeys:(const id<NSCopying>[])keys
                                count:(NSUInteger)count {
  NSDictionary *dictionary = [self dictionary];
  for (NSUInteger i = 0; i < count; i++) {
    if (!keys[i] || !objects[i])
      stop_for_misuse("nil-element.literal\t%s\t%lu", class_getName(self), i);
    put(dictionary, keys[i], objects[i]);
  }
  return dictionary;
}
+ (instancetype)dictionaryWithObjectsAndKeys:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  id dictionary = with_arguments([self dictionary], first, rest);
  va_end(rest);
  return dictionary;
}
- (instancetype)initWithObjectsAndKeys:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  with_arguments(self, first, rest);
  va_end(rest);
  return self;
}
- (instancetype)initWithDictionary:(NSDictionary *)other {
  return with_entries(self, other);
}
- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableDictionary alloc] initWithDictionary:self];
}

- (NSUInteger)count {
  return _owned.count / 2;
}
- (id)objectForKey:(id)key {
  NSUInteger index = index_in(self, key, 2);
  return index == NSNotFound ? nil : owned_at(self, index + 1);
}
- (id)objectForKeyedSubscript:(id)key {
  return [self objectForKey:key];
}
- (id)valueForKey:(NSString *)key {
  return [self objectForKey:key];
}
- (NSArray *)allKeys {
  return every_other(self, 0);
}
- (NSArray *)allValues {
  return every_other(self, 1);
}
- (NSArray *)allKeysForObject:(id)object {
  return array_passing(self, ^(id key) {
    return [self[key] isEqual:object];
  });
}
- (NSArray *)objectsForKeys:(NSArray *)keys notFoundMarker:(id)marker {
  NSArray *found = [NSArray array];
  for (id key in keys)
    add_element(found, found.count, self[key] ?: marker);
  return found;
}
- (NSEnumerator *)keyEnumerator {
  return enumerator_of_items(self, self.allKeys);
}
- (NSEnumerator *)objectEnumerator {
  return enumerator_of_items(self, self.allValues);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerate_list(self, state, buffer, 2);
}
- (void)enumerateKeysAndObjectsUsingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))
                                              block {
  check_block(block, _cmd);
  BOOL stop = NO;
  for (NSUInteger i = 0; i < _owned.count && !stop; i += 2) {
    @autoreleasepool {
      block(owned_at(self, i), owned_at(self, i + 1), &stop);
    }
  }
}
- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))
                                               block {
  [self enumerateKeysAndObjectsUsingBlock:block];
}
- (NSSet *)keysOfEntriesPassingTest:(BOOL(NS_NOESCAPE ^)(id, id, BOOL *))test {
  return [[NSSet setWithArray:self.allKeys]
      objectsPassingTest:^(id key, BOOL *stop) {
        return test(key, self[key], stop);
      }];
}
- (NSArray *)keysSortedByValueUsingSelector:(SEL)selector {
  return [self keysSortedByValueUsingComparator:^(id a, id b) {
    return compare_by(selector, a, b);
  }];
}
- (NSArray *)keysSortedByValueUsingComparator:
    (NSComparator NS_NOESCAPE)comparator {
  return [self.allKeys sortedArrayUsingComparator:^(id a, id b) {
    return comparator(self[a], self[b]);
  }];
}

- (BOOL)isEqual:(id)other {
  BOOL same =
      [other isKindOfClass:NSDictionary.class] && [other count] == self.count;
  for (id key in self)
    same = same && [self[key] isEqual:[other objectForKey:key]];
  return same;
}
- (BOOL)isEqualToDictionary:(NSDictionary *)other {
  return [self isEqual:other];
}
- (NSUInteger)hash {
  return self.count;
}
- (NSString *)description {
  return describe_collection(self);
}

@end

@implementation NSMutableDictionary

+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity {
  return [self dictionary];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}
- (id)copyWithZone:(NSZone *)zone {
  return [[NSDictionary alloc] initWithDictionary:self];
}

- (void)setObject:(id)object forKey:(id)key {
  put(self, key, object);
}
- (void)setObject:(id)object forKeyedSubscript:(id)key {
  if (object)
    put(self, key, object);
  else
    [self removeObjectForKey:key];
}
- (void)setValue:(id)object forKey:(NSString *)key {
  self[key] = object;
}
- (void)addEntriesFromDictionary:(NSDictionary *)other {
  with_entries(self, other);
}
- (void)removeObjectForKey:(id)key {
  check_key(self, key);
  NSUInteger index = index_in(self, key, 2);
  if (index == NSNotFound)
    return;
  disown_pair_at(self, index);
}
- (void)removeObjectsForKeys:(NSArray *)keys {
  for (id key in keys)
    [self removeObjectForKey:key];
}
- (void)removeAllObjects {
  disown_all(self);
}
- (void)setDictionary:(NSDictionary *)other {
  NSDictionary *kept = [other copy]; // it may be this one
  [self removeAllObjects];
  [self addEntriesFromDictionary:kept];
  [kept release];
}

@end
