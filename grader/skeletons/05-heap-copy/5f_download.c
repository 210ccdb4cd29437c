// Fix. A download tells its caller its progress, and when it is done. It works
// for the author, who passes both blocks. For some other callers it crashes, in
// both modes, at address 0x10.

#include <stdio.h>

typedef void (^Progress)(int part);
typedef void (^Completion)(void);

// Fetches every part. A caller may pass NULL for either block, or for both.
// The blocks are only borrowed. `parts` is never negative.
void download(int parts, Progress on_progress, Completion on_done) {
  // TODO 1: Make this work for every caller that the comment above allows.
  for (int part = 1; part <= parts; part++) {
    printf("fetched part %d\n", part);
    on_progress(part);
  }
  on_done();
}
