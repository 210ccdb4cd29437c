// Sets of indexes, as an array's tests give them.

#ifndef FOUNDATION_NSINDEXSET_H
#define FOUNDATION_NSINDEXSET_H

#include <Foundation/NSArray.h>

@interface NSIndexSet : NSObject
@property(readonly) NSUInteger count;
@property(readonly) NSUInteger firstIndex;
@property(readonly) NSUInteger lastIndex;
+ (instancetype)indexSet;
+ (instancetype)indexSetWithIndex:(NSUInteger)index;
+ (instancetype)indexSetWithIndexesInRange:(NSRange)range;
- (BOOL)containsIndex:(NSUInteger)index;
- (void)enumerateIndexesUsingBlock:(void(NS_NOESCAPE ^)(NSUInteger index,
                                                        BOOL *stop))block;
@end

@interface NSMutableIndexSet : NSIndexSet
- (void)addIndex:(NSUInteger)index;
- (void)removeIndex:(NSUInteger)index;
- (void)removeAllIndexes;
@end

@interface NSArray <ObjectType>(Indexes)
- (NSIndexSet *)indexesOfObjectsPassingTest:
    (BOOL(NS_NOESCAPE ^)(ObjectType object, NSUInteger index, BOOL *stop))test;
- (NSArray<ObjectType> *)objectsAtIndexes:(NSIndexSet *)indexes;
@end

@interface NSMutableArray (Indexes)
- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes;
@end

#endif
