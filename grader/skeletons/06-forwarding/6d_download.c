// Fix. A download counts what arrives, and offers a block that reports its
// progress. Under MRC it worked until a caller kept that block for later. After
// that, the numbers stopped changing. Under ARC they are always zero.

#include <stdio.h>

typedef void (^Report)(void);

struct Progress {
  int chunks;
  int bytes;
};

static void count_chunk(struct Progress *progress, int size) {
  progress->chunks++;
  progress->bytes += size;
}

// `next_chunk` returns a chunk's size, or 0 at the end. It may call the block,
// or copy it and call the copy at any time, even after the download is over.
// It may also run another download meanwhile.
int download(int (*next_chunk)(Report)) {
  // TODO 1: Make every report up to date, and still return the total.
  __block struct Progress progress = {0, 0};
  struct Progress *tracker = &progress;
  Report report = ^{
    printf("bytes %d, chunks %d\n", progress.bytes, progress.chunks);
  };

  int size;
  while ((size = next_chunk(report)) > 0)
    count_chunk(tracker, size);
  return tracker->bytes;
}
