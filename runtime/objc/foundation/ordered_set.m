// NSOrderedSet and NSMutableOrderedSet. The elements are in an array that the
// set owns, since what `array` returns must follow the set's changes.

#import "private.h"

static NSMutableArray *elements(NSOrderedSet *set) { return owned_at(set, 0); }

static void include(NSOrderedSet *set, id object, NSUInteger index) {
  if (![set containsObject:object])
    [elements(set) insertObject:object atIndex:index];
}

static id with_all(NSOrderedSet *set, NSArray *objects) {
  for (id object in objects)
    include(set, object, set.count);
  return set;
}

@implementation NSOrderedSet {
  struct ledger_list _owned;
}

- (instancetype)init {
  adopt(self, [NSMutableArray new], "array");
  return self;
}
- (instancetype)initWithArray:(NSArray *)array {
  return with_all([self init], array);
}
+ (instancetype)orderedSet {
  return [[self new] autorelease];
}
+ (instancetype)orderedSetWithArray:(NSArray *)array {
  return with_all([self orderedSet], array);
}
+ (instancetype)orderedSetWithObject:(id)object {
  NSOrderedSet *set = [self orderedSet];
  include(set, object, 0);
  return set;
}
- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableOrderedSet alloc] initWithArray:elements(self)];
}

- (NSArray *)array {
  return elements(self);
}
- (NSUInteger)count {
  return elements(self).count;
}
- (id)firstObject {
  return elements(self).firstObject;
}
- (id)lastObject {
  return elements(self).lastObject;
}
- (id)objectAtIndex:(NSUInteger)index {
  return elements(self)[index];
}
- (id)objectAtIndexedSubscript:(NSUInteger)index {
  return elements(self)[index];
}
- (NSUInteger)indexOfObject:(id)object {
  return [elements(self) indexOfObject:object];
}
- (BOOL)containsObject:(id)object {
  return [elements(self) containsObject:object];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerate_list(elements(self), state, buffer, 1);
}
- (NSEnumerator *)objectEnumerator {
  return elements(self).objectEnumerator;
}
- (NSEnumerator *)reverseObjectEnumerator {
  return elements(self).reverseObjectEnumerator;
}
- (void)enumerateObjectsUsingBlock:(void(NS_NOESCAPE ^)(id, NSUInteger, BOOL *))
                                       block {
  [elements(self) enumerateObjectsUsingBlock:block];
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:NSOrderedSet.class] &&
         [elements(self) isEqual:elements(other)];
}
- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other {
  return [self isEqual:other];
}
- (NSUInteger)hash {
  return self.count;
}
- (NSString *)description {
  return describe_collection(self);
}

@end

@implementation NSMutableOrderedSet

+ (instancetype)orderedSetWithCapacity:(NSUInteger)capacity {
  return [self orderedSet];
}
- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}
- (id)copyWithZone:(NSZone *)zone {
  return [[NSOrderedSet alloc] initWithArray:elements(self)];
}

- (void)addObject:(id)object {
  include(self, object, self.count);
}
- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  include(self, object, index);
}
- (void)addObjectsFromArray:(NSArray *)more {
  with_all(self, more);
}
- (void)removeObject:(id)object {
  [elements(self) removeObject:object];
}
- (void)removeObjectAtIndex:(NSUInteger)index {
  [elements(self) removeObjectAtIndex:index];
}
- (void)removeObjectsInRange:(NSRange)range {
  [elements(self) removeObjectsInRange:range];
}
- (void)removeObjectsInArray:(NSArray *)objects {
  [elements(self) removeObjectsInArray:objects];
}
- (void)removeAllObjects {
  [elements(self) removeAllObjects];
}

@end
