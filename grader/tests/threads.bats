#!/usr/bin/env bats
# Queues and threads under `make run`: Apple's traps, loops that wait, and the
# guards against deadlocks and endless allocation.

# shellcheck disable=SC2154 # run_file sets $printed

load workbook
load diagnoses

@test "each misuse of dispatch, operations or threads stops with its own finding" {
  program=$BATS_TEST_TMPDIR/traps
  "$CC" -fblocks -fobjc-arc -fobjc-runtime=gnustep-1.8 -fno-objc-exceptions \
    -Xclang -fobjc-dispatch-method=legacy -fconstant-string-class=NSConstantString \
    -Iruntime/include -Iruntime/objc/include "$FIXTURES/objc/dispatch_traps.m" \
    "$OUT_DIR/lib/teaching-runtime.o" "$OUT_DIR/lib/libFoundation.a" -pthread -lm -o "$program"
  run -0 timeout 20 "$program"
  findings=("${lines[@]}")
  ((${#findings[@]} > 25))
  for finding in "${findings[@]}"; do
    run -134 timeout 20 "$program" "$finding"
    [[ ${lines[0]%%$'\t'*} == "Objective-C runtime: $finding" ]]
    grep -qF "\"$finding.what\"," grader/lib/messages/*.c
  done
}

@test "a trap quotes Apple's words, and shows the lines that led to it" {
  is_diagnosed suspended_timer.m
}

@test "a loop that waits for a thread or the clock ends, alike in every run" {
  RERUN=no run_file "$FIXTURES/threads/spins.m" arc
  ((status == 0))
  [[ $printed == $'499999500000 in no time\n'*turns ]]
  first=$printed
  run_file "$FIXTURES/threads/spins.m" arc
  ((status == 0))
  [[ $printed == "$first" ]]
}

@test "pthreads in a deadlock are stopped, and each is pointed to" {
  WAIT_SECONDS=1 is_diagnosed ../threads/deadlocks
  says "deadlocks.c:28 waits here for a lock that this thread already holds"
  says "deadlocks.c:35 waits here for a condition"
  says "deadlocks.c:47 waits here for another thread to end"
}

# bats test_tags=slow
@test "waiting for input, a sleep or a time limit is no deadlock, and the limit can be raised" {
  WAIT_SECONDS=1 RERUN=no run_file "$FIXTURES/threads/patient.c" mrc < <(sleep 4 && echo y)
  ((status == 0))
  [[ $printed == y ]]
  ARGS=signal WAIT_SECONDS=60 RERUN=no run_file "$FIXTURES/threads/patient.c" mrc
  ((status == 0))
}

@test "a program that takes too much memory is told so, and the limit can be raised" {
  MEMORY_MB=200 run_file "$FIXTURES/threads/greedy.c" mrc
  ((status == 1))
  says "needed more than 200 MB"
  says "pieces[i] = malloc(SIZE);"
  ARGS=mmap MEMORY_MB=200 run_file "$FIXTURES/threads/greedy.c" mrc
  ((status == 1))
  says "needed more than 200 MB"
  MEMORY_MB=400 RERUN=no run_file "$FIXTURES/threads/greedy.c" mrc
  ((status == 0))
}

# bats test_tags=slow
@test "a trace tells of a deadlock and of the limit of memory" {
  run -0 make -s CC="$CC" trace FILE="$FIXTURES/threads/deadlocks.c" MODE=mrc WAIT_SECONDS=1
  says "because every thread is waiting"
  says "waits here for a lock that this thread already holds"
  echo '#include <stdlib.h>
    int main(void) { for (int i = 0; i < 4; i++) *(char *)malloc(60 << 20) = 1; }' \
    >"$BATS_TEST_TMPDIR/large.c"
  run -0 make -s CC="$CC" trace FILE="$BATS_TEST_TMPDIR/large.c" MODE=mrc MEMORY_MB=150
  says "at its limit of memory"
  says "needed more than 150 MB"
  never_says "crashed"
}

# bats test_tags=slow
@test "a group that is never left is told so, and not to set a global to nil" {
  is_diagnosed group_never_left.m
  never_says "set those to nil"
}
