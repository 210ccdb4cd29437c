// Build. This file is always compiled under MRC. Write by hand what
// `@property(nonatomic, copy) Action onTap` does, and the rest of a button.
// So do not let a `@property` of your own generate a setter that copies.
//
// Callers pass literals, heap blocks and nil. Some write
// `button.onTap = button.onTap`. A new block may capture the old one, or be
// owned by it. While a block is running, it may read or set the `onTap` of any
// button, or tap any button, its own included.

#import "shop.h"

@interface Button : NSObject
- (Action)onTap;
- (void)setOnTap:(Action)onTap;
- (void)tap;
@end

@implementation Button {
  Action _onTap;
}

- (Action)onTap {
  return _onTap;
}

- (void)setOnTap:(Action)onTap {
  // TODO 1: Keep this block in place of the old one.
}

- (void)tap {
  // TODO 2: Call the block, if there is one.
}

// TODO 3: Make a button release its block when the button is freed.

@end
