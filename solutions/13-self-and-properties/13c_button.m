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

// A retain would leave a stack block on the stack. The copy comes before the
// release, because the new block and the old may be the same one.
- (void)setOnTap:(Action)onTap {
  Action old = _onTap;
  _onTap = [onTap copy];
  [old release];
}

// The block may call the setter, which releases it. So this method owns it too.
- (void)tap {
  Action running = [_onTap retain];
  if (running)
    running();
  [running release];
}

// NSObject's dealloc ends the object, so it comes last.
- (void)dealloc {
  [_onTap release];
  [super dealloc];
}

@end
