#!/usr/bin/env bats
# What the layers promise each other.
# shellcheck disable=SC2016

load workbook

LESSON=02-capture-by-copy
SCALER=lessons/$LESSON/2b_scaler.c

setup() {
  copy_workbook "$BATS_TEST_TMPDIR/workbook"
  cd "$BATS_TEST_TMPDIR/workbook" || return
  keep_only_exercise 2b_scaler
  cp "solutions/$LESSON/2b_scaler.c" "$SCALER"
}

diagnose_some() {
  local name
  for name in released_twice never_released wrong_kind abandoned_slot forgotten_dispose; do
    make run FILE="grader/tests/fixtures/faults/$name.c" MODE=mrc 2>&1 || true
  done
}

# bats test_tags=slow
@test "renaming the runtime's private functions changes no diagnosis" {
  before=$(diagnose_some)
  [[ $(grep -c '^✗' <<<"$before") == 5 ]]
  sed -Ei 's/\b(destroy|copy_to_heap|move_to_heap|flags_load|weak_clear|byref_re[a-z]+|forwarding_of)\(/other_\1(/g' \
    runtime/src/*.[ch]
  [[ $(diagnose_some) == "$before" ]]
  nm "$OUT_DIR/lib/teaching-runtime.o" | grep other_weak_clear
}

@test "make builds a new source file that is older than its archive" {
  echo 'typedef int old;' >grader/lib/base/old.c
  touch -d 2001-01-01 grader/lib/base/old.c
  make "$OUT_DIR/lib/libworkbook.a"
  ar t "$OUT_DIR/lib/libworkbook.a" | grep -x old.o
}

@test "a trace is of the program that was graded: on its seed, with no main of its own, in any encoding" {
  { cat "solutions/$LESSON/2b_scaler.c" && echo 'int main(void) { return 0; }'; } | iconv -t UTF-16 >"$SCALER"
  make lesson-2 MODE=mrc
  run -0 make trace-2 MODE=mrc
  says "in 2b_scaler.c"
  says "print \"$(head -1 "$OUT_DIR/work/mine/mrc/2b_scaler/expected")\""
}

# bats test_tags=slow
@test "evidence is judged once, unless it differs or a check reads the files itself" {
  stand_in bats 'echo >>"${0%/*}/../starts"'
  starts() { wc -l <"$BATS_TEST_TMPDIR/starts"; }
  make lesson-2 MODE=mrc
  echo 'typedef int another_seed;' >>"$SCALER"
  make lesson-2 MODE=mrc
  [[ $(starts) == 1 ]]
  sed -i 's/_NSConcreteStackBlock/_NSConcreteGlobalBlock/' "$SCALER"
  run -2 make lesson-2 MODE=mrc
  [[ $(starts) == 2 ]]

  printf '%s\n' '@test "2b_scaler: has no goto (structure 1)" {' \
    '  ! grep -q goto "$evidence/2b_scaler.c" || fail_with "It has a goto." goto "Do without."' \
    '}' >>"grader/lessons/$LESSON/checks.bats"
  cp "solutions/$LESSON/2b_scaler.c" "$SCALER"
  make lesson-2 MODE=mrc
  echo '// goto' >>"$SCALER"
  run -2 make lesson-2 MODE=mrc
  says "It has a goto."
}

# bats test_tags=slow
@test "a ruling serves both modes, unless a check asks which mode it is" {
  stand_in bats 'echo >>"${0%/*}/../starts"'
  make lesson-2 MODE=mrc
  make lesson-2 MODE=arc
  [[ $(wc -l <"$BATS_TEST_TMPDIR/starts") == 1 ]]
  printf '%s\n' '@test "2b_scaler: is under MRC (structure 1)" {' \
    '  [[ $MODE == mrc ]] || fail_with "It is not." "" ""' '}' >>"grader/lessons/$LESSON/checks.bats"
  make lesson-2 MODE=mrc
  run -2 make lesson-2 MODE=arc
  says "It is not."
}

@test "the catalogue has every message that the code names" {
  mapfile -t keys < <(grep -rhoE '(SAY\("|FINDING\("|FIND\(run, "|fail_as )[a-z][a-z.-]+' \
    grader/{lib,commands,harness} | sed -E 's/.*[ ("]//' | sort -u)
  ((${#keys[@]} > 60))
  for key in "${keys[@]}"; do
    echo "$key"
    grep -qE "\"$key(\.(what|why|next))?\"," grader/lib/messages/*.c
  done
}
