// Fix. This file is always compiled under ARC. A tap dismisses this badge,
// shows its unread messages with their numbers, and redraws it without the
// usual chime (a sound). The author knew the weak-strong dance, yet no badge is
// ever freed.
//
// An animation may keep the block after its badge has gone. A call must then do
// nothing.
//
// `dismiss` may use the badge in any way, and may even tap it again. `show:`
// may send it `redraw`, but does nothing else to it. View's `redraw` and
// `chime` never use it.

#import "shop.h"

@interface Badge : View
@property(nonatomic, strong) NSMutableArray<NSString *> *unread;
@end

@implementation Badge {
  int _readCount;
}

// `_readCount` and `super` both named `self`. In a method they capture nothing.
// ARC reads weakSelf once, and owns the result until the method has returned.
- (instancetype)init {
  self = [super init];
  if (self) {
    _unread = [NSMutableArray array];
    __weak typeof(self) weakSelf = self;
    self.onTap = ^{
      [weakSelf readAll];
    };
  }
  return self;
}

// The inner block may capture `self`, because nothing keeps that block.
- (void)readAll {
  [self dismiss];
  [self.unread enumerateObjectsUsingBlock:^(NSString *text, NSUInteger index,
                                            BOOL *stop) {
    [self show:[NSString stringWithFormat:@"%d. %@", ++_readCount, text]];
  }];
  [self.unread removeAllObjects];
  [super redraw];
}

- (void)redraw {
  [self chime];
  [super redraw];
}

@end
