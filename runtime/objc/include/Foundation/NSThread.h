// Threads and locks. Only one thread runs at a time (see docs/foundation.md).

#ifndef FOUNDATION_NSTHREAD_H
#define FOUNDATION_NSTHREAD_H

#include <Foundation/NSObject.h>

// A thread owns its block, or its target and object, until it has finished.
@interface NSThread : NSObject
@property(class, readonly, strong) NSThread *currentThread;
@property(class, readonly, strong) NSThread *mainThread;
@property(class, readonly) BOOL isMainThread;
@property(readonly) BOOL isMainThread;
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(copy) NSString *name;
+ (void)sleepForTimeInterval:(NSTimeInterval)seconds;
+ (void)detachNewThreadWithBlock:(void (^)(void))block;
+ (void)detachNewThreadSelector:(SEL)selector
                       toTarget:(id)target
                     withObject:(id)argument;
- (instancetype)initWithBlock:(void (^)(void))block;
- (instancetype)initWithTarget:(id)target
                      selector:(SEL)selector
                        object:(id)argument;
- (void)start;
- (void)main;
- (void)cancel;
@end

@interface NSObject (Threads)
- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)waits;
- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument;
@end

@class NSDate;

@protocol NSLocking
- (void)lock;
- (void)unlock;
@end

@interface NSLock : NSObject <NSLocking>
@property(copy) NSString *name;
- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit; // NO if the time ran out
@end

@interface NSRecursiveLock : NSLock
@end

// A lock that its holder can give up until another thread signals.
@interface NSCondition : NSLock
- (void)wait;
- (BOOL)waitUntilDate:(NSDate *)limit; // NO if the time ran out
- (void)signal;
- (void)broadcast;
@end

// A lock with a number, which a thread can wait for.
@interface NSConditionLock : NSLock
@property(readonly) NSInteger condition;
- (instancetype)initWithCondition:(NSInteger)condition;
- (void)lockWhenCondition:(NSInteger)condition;
- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit;
- (BOOL)tryLockWhenCondition:(NSInteger)condition;
- (void)unlockWithCondition:(NSInteger)condition;
@end

#endif
