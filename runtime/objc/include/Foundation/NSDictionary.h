// Dictionaries. A dictionary copies each key, and retains each value.

#ifndef FOUNDATION_NSDICTIONARY_H
#define FOUNDATION_NSDICTIONARY_H

#include <Foundation/NSSet.h>

@interface NSDictionary<__covariant KeyType, __covariant ObjectType>
    : NSObject <NSCopying, NSMutableCopying, NSFastEnumeration>
@property(readonly) NSUInteger count;
@property(readonly, copy) NSArray<KeyType> *allKeys;
@property(readonly, copy) NSArray<ObjectType> *allValues;
+ (instancetype)dictionary;
+ (instancetype)dictionaryWithDictionary:(NSDictionary *)other;
+ (instancetype)dictionaryWithObject:(ObjectType)object
                              forKey:(KeyType<NSCopying>)key;
+ (instancetype)dictionaryWithObjects:(const ObjectType[])objects
                              forKeys:(const KeyType<NSCopying>[])keys
                                count:(NSUInteger)count;
+ (instancetype)dictionaryWithObjectsAndKeys:(id)first,
                                             ... NS_REQUIRES_NIL_TERMINATION;
- (instancetype)initWithDictionary:(NSDictionary *)other;
- (instancetype)initWithObjectsAndKeys:(id)first,
                                       ... NS_REQUIRES_NIL_TERMINATION;
- (ObjectType)objectForKey:(KeyType)key;
- (ObjectType)objectForKeyedSubscript:(KeyType)key;
- (ObjectType)valueForKey:(NSString *)key;
- (NSArray<KeyType> *)allKeysForObject:(ObjectType)object;
- (NSArray<ObjectType> *)objectsForKeys:(NSArray<KeyType> *)keys
                         notFoundMarker:(ObjectType)marker;
- (NSEnumerator<KeyType> *)keyEnumerator;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (BOOL)isEqualToDictionary:(NSDictionary *)other;
- (void)enumerateKeysAndObjectsUsingBlock:
    (void(NS_NOESCAPE ^)(KeyType key, ObjectType object, BOOL *stop))block;
- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:
                                    (void(NS_NOESCAPE ^)(KeyType key,
                                                         ObjectType object,
                                                         BOOL *stop))block;
- (NSSet<KeyType> *)keysOfEntriesPassingTest:
    (BOOL(NS_NOESCAPE ^)(KeyType key, ObjectType object, BOOL *stop))test;
- (NSArray<KeyType> *)keysSortedByValueUsingSelector:(SEL)selector;
- (NSArray<KeyType> *)keysSortedByValueUsingComparator:
    (NSComparator NS_NOESCAPE)comparator;
@end

@interface NSMutableDictionary<KeyType, ObjectType>
    : NSDictionary <KeyType, ObjectType>
+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity;
- (instancetype)initWithCapacity:(NSUInteger)capacity;
- (void)setObject:(ObjectType)object forKey:(KeyType<NSCopying>)key;
- (void)setObject:(ObjectType)object forKeyedSubscript:(KeyType<NSCopying>)key;
- (void)setValue:(ObjectType)object forKey:(NSString *)key;
- (void)addEntriesFromDictionary:(NSDictionary *)other;
- (void)removeObjectForKey:(KeyType)key;
- (void)removeObjectsForKeys:(NSArray<KeyType> *)keys;
- (void)removeAllObjects;
- (void)setDictionary:(NSDictionary *)other;
@end

#endif
