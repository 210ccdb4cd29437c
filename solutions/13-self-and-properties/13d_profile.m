// Fix. This file is always compiled under ARC. A customer's profile has four
// bug reports:
//
// - Adding a tag crashes, with `addTag:` or with `[profile.tags addObject:]`.
//   It also crashes after the tags have been replaced.
// - A block that was given as onChange no longer exists when it is called.
// - The name changes by itself when the user goes on typing in the text field
//   that it came from. The field's text is an NSMutableString.
// - A view that owns its profile is never freed. (Others may own the profile
//   too, and go on using it after the view has gone.)
//
// A profile may keep the array of tags that it is given, or make new ones.
// `addTag:` must add the tag before it calls onChange or redraws the view.
// onChange may use the profile in any way.

#import "shop.h"

// `copy` makes an immutable object. That protects the name from the text field,
// but it stops us from adding tags. A block must be copied to outlive its
// scope. The view owns the profile, so the link back is weak: assign would
// dangle.
@interface Profile : NSObject
@property(nonatomic, copy) NSString *name;
@property(nonatomic, strong) NSMutableArray<NSString *> *tags;
@property(nonatomic, copy) Action onChange;
@property(nonatomic, weak) View *view;
- (instancetype)initWithName:(NSString *)name;
- (void)addTag:(NSString *)tag;
@end

@implementation Profile

- (instancetype)initWithName:(NSString *)name {
  self = [super init];
  if (self) {
    _name = [name copy]; // the ivar has no setter to copy it
    self.tags = [NSMutableArray array];
  }
  return self;
}

- (void)addTag:(NSString *)tag {
  [self.tags addObject:tag];
  if (self.onChange)
    self.onChange();
  [self.view redraw];
}

@end
