#!/usr/bin/env bats
# shellcheck source=grader/harness/checks.bash
source "$CHECKS"

# keeps_the_literal SMALLEST_SIZE LARGEST_SIZE: the skeleton's stack block.
keeps_the_literal() {
  fact_is "the block's isa" _NSConcreteStackBlock 'isa *=' \
    "A block that uses a __block variable starts on the stack, and its isa says so."
  fact_is "the block's Flags" 0x2000000 'Flags *=' \
    "The runtime looks for helpers only if Flags has BLOCK_HAS_COPY_DISPOSE. It needs no other bit, not even the rewriter's bit 29."
  fact_between "the block's Block_size" "$1" "$2" 'Block_size *=' \
    "Block_size covers the header, Desc and every capture."
}

# keeps_the_variable NAME SIZE_FACT: the skeleton's byref struct for an int.
keeps_the_variable() {
  fact_between "$2" 28 32 "__size *= *sizeof *$1|__size *=" \
    "__size covers the whole byref struct: the header and the variable."
}

@test "6a_owners: builds (build 0)" {
  builds
}

@test "6a_owners: predicts the owners once the block is stored (prediction 1)" {
  predicts stored "Has the block been copied yet, in this mode? If it has, who owns the variable?"
}

@test "6a_owners: predicts the owners after one copy (prediction 1)" {
  predicts once "How many heap blocks are there now? And who else is still using the variable?"
}

@test "6a_owners: predicts the owners after two copies (prediction 1)" {
  predicts twice "Is add a stack block or a heap block in this mode? Only one of those runs its helper when copied."
}

@test "6a_owners: predicts the owners after the scope (prediction 1)" {
  predicts outside "Who let go at the closing brace, and how many heap blocks are left?"
}

@test "6b_streak: builds (build 1)" {
  builds
}

@test "6b_streak: announces and lists its helpers (structure 1)" {
  keeps_the_literal 52 56
  fact_is "the descriptor's copy" "a function" 'desc_0_DATA *=' \
    "The runtime finds the helpers in the descriptor. Set .copy and .dispose."
  fact_is "the descriptor's dispose" "a function" 'desc_0_DATA *=' \
    "The runtime finds the helpers in the descriptor. Set .copy and .dispose."
  keeps_the_variable points "\`points\`'s __size"
  keeps_the_variable streak "\`streak\`'s __size"
}

@test "6b_streak: moves both variables with the first copy (behaviour 2)" {
  keeps_promises "" "" copying
}

@test "6b_streak: lets go of both with each copy (behaviour 2)" {
  keeps_promises "" "" releasing
}

@test "6b_streak: uses memory soundly (memory 1)" {
  memory_is_clean
}

@test "6c_round: builds (build 1)" {
  builds
}

@test "6c_round: lets go when it returns the score (behaviour 2)" {
  keeps_promises "" "" score
}

@test "6c_round: lets go when it returns early (behaviour 1)" {
  keeps_promises "" "" early
}

@test "6c_round: keeps the block and the variable as clang makes them (structure 1)" {
  keeps_the_literal 40 40
  keeps_the_variable score "\`score\`'s __size"
}

@test "6c_round: uses memory soundly (memory 1)" {
  memory_is_clean
}

@test "6d_download: builds (build 1)" {
  builds
}

@test "6d_download: reports the progress so far (behaviour 2)" {
  keeps_promises "" "" reports
}

@test "6d_download: lets the block own the progress (structure 1)" {
  keeps_promises "" "" many
}

@test "6d_download: uses memory soundly (memory 1)" {
  memory_is_clean
}
