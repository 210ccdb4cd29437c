// Fix. An importer works well while every row is good. When a row fails, the
// app crashes in the code that called the importer:
//
//   EXC_BAD_ACCESS in objc_retain
//
// With Zombie Objects turned on, both methods give this message:
//
//   -[NSError retain]: message sent to deallocated instance 0x600000c1c2a0
//
// TODO 1: Make `check:error:` give its caller an error that is still alive.
// TODO 2: Do the same for `write:error:`.

#import "backend.h"

// Each method goes through the rows in order, and returns YES if none fails.
// At the first row that fails, it stops and returns NO. It then sets *error to
// that row's error. A caller that does not want the error passes NULL. After
// a success, *error is unchanged or nil. Only the main thread uses an importer.
@interface Importer : NSObject
- (BOOL)check:(NSArray<NSString *> *)rows error:(NSError **)error;

// There is memory for only one of write_row's buffers at a time.
- (BOOL)write:(NSArray<NSString *> *)rows error:(NSError **)error;
@end

@implementation Importer
- (BOOL)check:(NSArray<NSString *> *)rows error:(NSError **)error {
  __block BOOL succeeded = YES;
  [rows enumerateObjectsUsingBlock:^(NSString *row, NSUInteger i, BOOL *stop) {
    succeeded = check_row(row, error);
    *stop = !succeeded;
  }];
  return succeeded;
}

- (BOOL)write:(NSArray<NSString *> *)rows error:(NSError **)error {
  __block BOOL succeeded = YES;
  dispatch_sync(disk_queue(), ^{
    for (NSString *row in rows) {
      @autoreleasepool {
        succeeded = write_row(row, error);
      }
      if (!succeeded)
        break;
    }
  });
  return succeeded;
}
@end
