// Fix. A download tells its caller its progress, and when it is done. It works
// for the author, who passes both blocks. For some other callers it crashes, in
// both modes, at address 0x10.

#include <stdio.h>

typedef void (^Progress)(int part);
typedef void (^Completion)(void);

// Fetches every part. A caller may pass NULL for either block, or for both.
// The blocks are only borrowed. `parts` is never negative.
void download(int parts, Progress on_progress, Completion on_done) {
  // A call reads FuncPtr out of the block, so there has to be a block. Only the
  // calls are skipped: the parts must still be fetched.
  for (int part = 1; part <= parts; part++) {
    printf("fetched part %d\n", part);
    if (on_progress)
      on_progress(part);
  }
  if (on_done)
    on_done();
}
