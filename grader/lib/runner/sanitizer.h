// What a run under clang's sanitizers saw that valgrind cannot: a frame's end,
// what a null pointer was a pointer to, and which block each call reached.

#ifndef SANITIZER_H
#define SANITIZER_H

#include "runner/log.h"

enum Local {
  LOCAL_NONE,
  LOCAL_VARIABLE,
  LOCAL_BLOCK,
  LOCAL_NOESCAPE,
  LOCAL_BYREF,
};

struct SanitizerReport {
  // A local that was used after its life had ended.
  enum Local dead;
  bool frame_returned; // else only its scope had ended
  const char *name;
  Backtrace use;
  Backtrace owner; // the function whose frame it was
  Backtrace code;  // a block's
  Backtrace store; // that kept its address

  // The first index that the user's code took outside an array of fixed size.
  struct Overflow {
    int line; // 0 if there was none
    long index, length;
  } overflow;

  bool jumped_to_block;
  const char *called_object; // the class of one that was called at `use`

  // For sanitizer_block_calls: each caller and then its callee, in `program`.
  Strings call_offsets;
  const char *program;
  UserFiles users_files;

  // It crashed by following a null pointer. Only a block's call and an ivar do
  // that with no `null_type`, which is "" unless a struct's field was wanted.
  bool followed_null;
  const char *null_type;
};

// `report` is what `program` wrote to stderr.
struct SanitizerReport sanitizer_parse(const char *report, const char *program,
                                       UserFiles users_files);

// The frames of those of these places in `program` that have a source.
Backtrace frames_at(const char *program, Strings offsets,
                    UserFiles users_files);

struct BlockCall {
  struct Frame caller, callee;
};
typedef LIST_OF(struct BlockCall) BlockCalls;

// The calls from the user's code to the user's blocks, each once, in order.
BlockCalls sanitizer_block_calls(const struct SanitizerReport *seen);

#endif
