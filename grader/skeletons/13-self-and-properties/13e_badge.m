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

// TODO 1: Let badges be freed, though never in the middle of a tap. A tap must
// do all that it does now, in the same order.

@interface Badge : View
@property(nonatomic, strong) NSMutableArray<NSString *> *unread;
@end

@implementation Badge {
  int _readCount;
}

- (instancetype)init {
  self = [super init];
  if (self) {
    _unread = [NSMutableArray array];
    __weak typeof(self) weakSelf = self;
    self.onTap = ^{
      typeof(self) strongSelf = weakSelf;
      if (!strongSelf)
        return;
      [strongSelf dismiss];
      [strongSelf.unread enumerateObjectsUsingBlock:^(
                             NSString *text, NSUInteger index, BOOL *stop) {
        [strongSelf
            show:[NSString stringWithFormat:@"%d. %@", ++_readCount, text]];
      }];
      [strongSelf.unread removeAllObjects];
      [super redraw];
    };
  }
  return self;
}

- (void)redraw {
  [self chime];
  [super redraw];
}

@end
