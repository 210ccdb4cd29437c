#!/usr/bin/env bats
# Trouble with the machine is never a verdict, and a run recovers from it.
# course.bash sets $subs, $out and the rest, afresh for each test.
# shellcheck disable=SC2154,SC2016

load course

teardown() {
  [[ -z ${public-} ]] || rm -rf "$public"
  [[ -z ${stopped-} ]] || kill -CONT -- "$stopped" 2>/dev/null || true
  tmux -S "$BATS_TEST_TMPDIR/tmux" kill-server 2>/dev/null || true
}

enter_small_workbook() {
  copy_workbook "$BATS_TEST_TMPDIR/workbook"
  cd "$BATS_TEST_TMPDIR/workbook" || return
  keep_only_exercise 2b_scaler
  cp "solutions/$lesson/2b_scaler.c" "lessons/$lesson"
}

# slow_answer STATEMENT: ann's right answer does this once, under the name $name.
slow_answer() {
  name=slow-$RANDOM$RANDOM
  mkdir -p "$subs/ann"
  cat >"$subs/ann/90a_twice.c" <<C
#include <sys/prctl.h>
#include <unistd.h>
int twice(int value) {
  static int calls;
  if (!calls++) { prctl(PR_SET_NAME, "$name"); $1 }
  return 2 * value;
}
C
}

# Sets $found to a descendant of $grader that pgrep finds with these arguments.
has_descendant() {
  found=$(grep -xFf <(family_of "$grader") <(pgrep "$@") | tail -1)
  [[ -n $found ]]
}

# pause_for SECONDS PROCESS
pause_for() {
  stopped=$2
  kill -STOP -- "$stopped"
  sleep "$1"
  kill -CONT -- "$stopped"
}

start_grading() {
  grade_private 3>&- &
  grader=$!
}

ann_gets_full_marks() {
  wait "$grader"
  has_row grades.csv ann,10,10,10
}

@test "an answer that is stopped for a while is waited for" {
  slow_answer 'sleep(2);'
  start_grading
  wait_until has_descendant -x "$name"
  pause_for 4 "$found"
  ann_gets_full_marks
}

# bats test_tags=slow
@test "an answer that is killed from outside is run again" {
  slow_answer 'sleep(2);'
  start_grading
  wait_until has_descendant -x "$name"
  kill -KILL "$found"
  ann_gets_full_marks
}

# bats test_tags=slow
@test "an answer that really waits for ever still fails" {
  slow_answer 'sleep(40);'
  run -0 grade_private
  has_row grades.csv ann,0,0,10
  report_says ann "waited for something that never came"
}

# bats test_tags=slow
@test "a student's compiler that is stopped for 22 seconds is waited for" {
  twice "$subs/ann/90a_twice.c"
  # Where the sandbox's user can run it.
  public=$(mktemp -d)
  chmod 755 "$public"
  BATS_TEST_TMPDIR=$public stand_in "$CC" \
    '[[ $* != *inline-asm* ]] || { (sleep 22; kill -CONT $$) & kill -STOP $$; }'
  run -0 grade_private
  has_row grades.csv ann,10,10,10
  ((SECONDS >= 22))
}

# bats test_tags=slow
@test "suspending a lesson for 22 seconds while its answer compiles changes nothing" {
  enter_small_workbook
  stand_in "$CC" '[[ $* != *inline-asm* ]] || { touch compiling; sleep 2; }'
  setsid make CC="$CC" lesson-2 3>&- &
  grader=$!
  wait_until test -e compiling
  pause_for 22 "-$grader"
  wait "$grader"
}

@test "a compiler that is killed is tried again, and then is the grader's failure" {
  enter_small_workbook
  stand_in "$CC" '[[ $* != *inline-asm* ]] || ! rm killer-[12] 2>/dev/null && [[ ! -e killer ]] || kill -KILL $$'
  touch killer-1
  run -0 make lesson-2 MODE=mrc
  [[ ! -e killer-1 ]]
  touch killer
  run -2 make lesson-2 MODE=arc
  says "not a grade"
  never_says "does not compile"
  rm killer
  run -0 make lesson-2 MODE=arc
}

@test "a full disk is the grader's failure, which ends when there is room" {
  unshare --map-root-user --mount true || skip "this needs a user namespace"
  enter_small_workbook
  make lesson-2 FROM=solutions
  mkdir "$OUT_DIR/work/mine"
  run -0 unshare --map-root-user --mount bash -ec '
    mount -t tmpfs -o size=4k full "$1"
    for size in 4k 48k 96k 160k; do
      mount --options-mode=ignore -o remount,size=$size "$1"
      if make lesson-2; then exit 1; fi
    done
    mount --options-mode=ignore -o remount,size=20m "$1"
    make lesson-2' - "$OUT_DIR/work/mine"
  says "No space left on device"
  says "14 of 14 points"
  never_says "✗"
}

# bats test_tags=slow
@test "Ctrl-Z and fg during make grade lose nothing" {
  local terminal=(tmux -S "$BATS_TEST_TMPDIR/tmux")
  slow_answer 'sleep(2);'
  "${terminal[@]}" new-session -d -c "$PWD" bash --norc
  grader=$("${terminal[@]}" display -p '#{pane_pid}')
  "${terminal[@]}" send-keys "$(printf '%q ' make grade CC="$CC" SUBMISSIONS="$subs" OUT="$out" \
    COURSE="$course" LESSONS=90)" Enter
  wait_until has_descendant -x "$name"
  "${terminal[@]}" send-keys C-z
  wait_until has_descendant -r T -x mark
  sleep 4
  "${terminal[@]}" send-keys fg Enter
  wait_until test -e "$out/grades.csv"
  has_row grades.csv ann,10,10,10
}

@test "kill -9 while a tool is being linked leaves nothing broken" {
  enter_small_workbook
  rm "$OUT_DIR/bin/workbook"
  stand_in "$CC" '[[ ${*: -1} != */bin/workbook* ]] || ! rm killer || { echo half >"${*: -1}"; kill -KILL 0; }'
  touch killer
  run ! setsid --wait make CC="$CC" progress
  [[ ! -e killer ]]
  run -0 make CC="$CC" progress
}

# bats test_tags=slow
@test "two makes at once in a fresh clone both work" {
  enter_small_workbook
  rm -r build
  make CC="$CC" lesson-2 3>&- &
  other=$!
  make CC="$CC" lesson-2
  wait "$other"
}

@test "the advice for a damaged class.json works, and keeps the seed and the verdicts" {
  twice "$subs/ann/90a_twice.c"
  sed -i /^seed/d "$course/course.conf"
  run -0 grade_private
  truncate --size 30 "$out/class.json"
  run -2 grade
  says "class.json is damaged"
  says "Delete it, and run again with the settings"
  rm "$out/class.json"
  run -0 grade_private
  says "the verdicts stand"
  has_row grades.csv ann,10,10,10
}
