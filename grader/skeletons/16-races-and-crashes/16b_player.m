// Fix. An audio book app has two crashes. Both come when a player is released.
//
//   Cannot form weak reference to instance (0x600000c04120) of class Player.
//   It is possible that this object was over-released, or is in the process of
//   deallocation.
//
//   EXC_BAD_ACCESS in objc_release, on the queue "disk"
//
// TODO 1: Fix the first crash. A released player must still stop its sound.
// TODO 2: Fix the second crash. The bookmark must still be saved.

#import "backend.h"

// Only the main thread uses a player. When its owner releases it, it is freed
// at once, and its sound stops at once. Its bookmark, if it has one, is saved
// then, and the main thread does not wait for the disk. If two players have the
// same title, their bookmarks are saved in the order of their releases.
@interface Player : NSObject
@property(nonatomic, copy) NSString *title;    // set once, before any other use
@property(nonatomic, copy) NSString *bookmark; // may be nil

// Starts the sound. It does nothing if the player is playing.
- (void)play;

// Stops the sound. Two seconds later it shows the cover, unless the player has
// been freed. It does nothing if the player is not playing.
- (void)stop;
@end

@implementation Player {
  BOOL _isPlaying;
}

- (void)play {
  if (_isPlaying)
    return;
  _isPlaying = YES;
  start_sound(self.title);
}

- (void)stop {
  if (!_isPlaying)
    return;
  _isPlaying = NO;
  stop_sound(self.title);
  @weakify(self);
  dispatch_time_t later = dispatch_time(DISPATCH_TIME_NOW, 2 * NSEC_PER_SEC);
  dispatch_after(later, dispatch_get_main_queue(), ^{
    @strongify(self);
    if (self)
      show_cover(self.title);
  });
}

- (void)dealloc {
  [self stop];
  if (_bookmark) {
    dispatch_async(disk_queue(), ^{
      save_bookmark(_title, _bookmark);
    });
  }
}
@end
