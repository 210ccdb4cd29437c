# A replaced track is kept until the save, even when nothing can bring it back.
# passes: mends report 1, the lost order
# fails: mends report 2, the swapped song
s/^  struct Edit \*undone;/&\n  Action kept;/
s/^  list->done = list->undone = NULL;/&\n  Block_release(list->kept);\n  list->kept = NULL;/
s/^  id previous = .*/&\n  Action earlier = list->kept;\n  list->kept = Block_copy(^{ (void)previous, (void)earlier; });\n  Block_release(earlier);/
