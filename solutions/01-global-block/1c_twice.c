// Build. Write in plain C, with no ^, what clang makes of this function:
//
//   int twice(int (^block)(int), int value) { return block(block(value)); }
//
// The grader will hand you real blocks, made by clang.

struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};

int twice(struct __block_impl *block, int value) {
  // The function has one parameter more than the block: the block itself.
  int (*function)(void *, int) = block->FuncPtr;

  // Every call passes it, because a caller cannot know whether the body needs
  // it.
  return function(block, function(block, value));
}
