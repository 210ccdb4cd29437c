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

// TODO 1: Fix all four. Callers use every property as the type that it has now.
// What they see is graded, and not how you declare it.

@interface Profile : NSObject
@property(nonatomic, strong) NSString *name;
@property(nonatomic, copy) NSMutableArray<NSString *> *tags;
@property(nonatomic, assign) Action onChange;
@property(nonatomic, strong) View *view;
- (instancetype)initWithName:(NSString *)name;
- (void)addTag:(NSString *)tag;
@end

@implementation Profile

- (instancetype)initWithName:(NSString *)name {
  self = [super init];
  if (self) {
    _name = name;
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
