#!/usr/bin/env bats
# Memory pictures: the lessons' figures and the timeline. See also trace_page.bats.

load workbook

FIXTURES=grader/tests/fixtures/pictures

setup_file() {
  cd "$BATS_TEST_DIRNAME/../.." || return
  make -s CC="${CC:-clang}" picture-tools workbook
}

setup() {
  cd "$BATS_TEST_DIRNAME/../.." || return
  unset FILE MODE FROM EXERCISE LESSON NO_COLOR LANGUAGES
  PICTURES=${OUT_DIR:-build/clang}/bin/pictures
  FIGURE=$BATS_TEST_TMPDIR/test.figure
  SVG=$BATS_TEST_TMPDIR/test.svg
}

# figure PROGRAM SETTING...
figure() {
  printf '%s\n' "file = $FIXTURES/$1" "${@:2}" >"$FIGURE"
  "$PICTURES" figures "$FIGURE"
}

# value_in REGION TITLE NAME: what that row of that box shows, in each panel.
value_in() {
  xmllint --xpath "//*[starts-with(@class, 'box $1')][*[@class='title']='$2']
    /*[*[@class='name']='$3']/*[starts-with(@class, 'value')]/text()" "$SVG" | paste -sd'|'
}

arrows() { grep -c "class='arrow $1'" "$SVG" || true; }

# trace FILE [MODE]
trace() { FILE=$1 MODE=${2:-} timeout 60 "$PICTURES" trace; }

# trace_main STATEMENT...: traces a main that has these lines, from line 6 on.
trace_main() {
  local file=$BATS_TEST_TMPDIR/small.c
  printf '%s\n' '#include <'{Block,pthread,stdlib,unistd}'.h>' 'int main(void) {' "$@" '}' >"$file"
  trace "$file" mrc
}

# bats test_tags=slow
@test "every committed figure matches a fresh run, in each language" {
  LANGUAGES="en $(find grader -path 'grader/messages/*/program.po' | cut -d/ -f3)" run -0 "$PICTURES" check-figures
  local drawn=(lessons/*/figures/*.svg)
  [[ ${#lines[@]} == "${#drawn[@]}" ]]
}

@test "a figure that no longer matches is reported, and left as it is" {
  figure capture.c 'before = age = 20'
  sed -i 's/>10</>11</' "$SVG"
  run -1 "$PICTURES" check-figures "$FIGURE"
  says 'does not match a fresh run'
  grep -q '>11<' "$SVG"
}

@test "a figure has a twin in each language, whose wide words fit, from one compilation" {
  local book=$BATS_TEST_TMPDIR/workbook caption title twin=${SVG%.svg}.ja.svg
  copy_workbook "$book"
  cd "$book"
  caption=$(printf '栈%.0s' {1..50})
  title=$(printf '块%.0s' {1..30})
  mkdir -p grader/messages/ja
  printf 'msgid "%s"\nmsgstr "%s"\n\n' 'A block.' "$caption" 'stack block' "$title" >grader/messages/ja/program.po
  # shellcheck disable=SC2016
  stand_in "${CC:-clang}" '[[ " $* " != *" -c "* ]] || echo >>"$BATS_TEST_TMPDIR/compiled"'
  LANGUAGE=ja LANGUAGES='en ja' figure capture.c 'before = age = 20' 'before_caption = A block.'
  [[ $(wc -l <"$BATS_TEST_TMPDIR/compiled") == 1 ]]
  grep -q '>A block\.<' "$SVG"
  grep -q "xml:lang='ja'" "$twin"
  [[ $(grep -c "class='caption'" "$twin") == 2 ]]
  (($(xmllint --xpath "string(//*[*='$title']/*[@class='body']/@width)" "$twin") > 30 * 12))
}

@test "a capture by copy is drawn under MRC, where the runtime is never called" {
  figure capture.c 'before = age = 20' 'after = printf'
  [[ $(value_in stack 'main()' age) == '10|20' ]]
  [[ $(value_in stack 'stack block' age) == '10|10' ]]
  [[ $(value_in stack 'stack block' isa) == '_NSConcreteStackBlock|_NSConcreteStackBlock' ]]
  [[ $(value_in stack 'stack block' 'Desc->Block_size') == '52|52' ]]
  run -1 grep "class='box heap" "$SVG"
}

@test "a move leaves stale bytes, and two __forwarding arrows" {
  figure move.c 'before = printf'
  [[ $(value_in stack '__block age' age) == 'stale: 10' ]]
  [[ $(value_in heap '__block age' age) == 11 ]]
  [[ $(arrows forwarding) == 1 && $(arrows 'forwarding owner') == 1 && $(arrows owner) == 1 ]]
  grep -q '>2 owners<' "$SVG"
}

@test "blocks and __block variables that are built by hand are drawn alike" {
  figure by_hand.c 'mode = plain' 'before = _Block_release' 'descriptors = boxes'
  [[ $(value_in heap 'heap block #1' FuncPtr) == step_func ]]
  [[ $(value_in heap 'heap block #1' stride) == 3 ]]
  [[ $(value_in heap '__block count' count) == 8 ]]
  [[ $(value_in static descriptor dispose) == step_dispose ]]
}

@test "a strong capture makes a cycle, and a weak one does not" {
  figure cycle.c 'mode = arc' 'before = release(fido)' 'originals = hidden' 'hide = Reserved'
  [[ $(arrows cycle) == 2 && $(arrows weak) == 2 ]]
  [[ $(value_in heap 'Dog #2' age) == 0 ]]
  run -1 grep -E '>(stack block|Reserved)<' "$SVG"
}

@test "a capture that is not retained makes no cycle" {
  sed 's/__weak/__unsafe_unretained/' "$FIXTURES/cycle.c" >"$BATS_TEST_TMPDIR/unretained.c"
  run -0 trace "$BATS_TEST_TMPDIR/unretained.c" arc
  says 'now in a retain cycle: Dog #1, heap block #1'
  [[ $(grep -c 'now in a retain cycle' <<<"$output") == 1 ]]
}

@test "pointers dangle, even when another frame has taken the address" {
  figure dangling.c 'before = printf' 'after = return 0'
  [[ $(value_in static variables saved_place) == 'dangling|dangling' ]]
  [[ $(value_in stack 'remember()' age) == '10|10' ]]
  # None of them is used, so none is red.
  [[ $(grep -c '>dangling<' "$SVG") == 5 && $(arrows dangling) == 0 ]]
  grep -q '>freed<' "$SVG"
}

@test "a literal in a loop is one block, which dies with the loop's scope" {
  run -0 trace_main 'int (^all[2])(void);' 'for (int n = 5; n < 7; n++)' 'all[n - 5] = ^{ return n; };' 'return all[0]();'
  says 'all[1] → stack block (dangling)'
  says 'status 6'
  grep -q 'scope ended' build/trace/small-mrc.html
}

@test "a block that an earlier call left on the stack is not the next call's" {
  run -0 trace "$FIXTURES/second_call.c" mrc
  says '10 kept = ^{ * make a stack block: number = 2'
}

@test "under ARC a count is named by the call that keeps it, and not by a passing retain" {
  printf '%s\n' '#import <Foundation/Foundation.h>' 'int main(void) {' \
    'dispatch_async(dispatch_get_main_queue(), ^{});' 'return 0;' '}' >"$BATS_TEST_TMPDIR/queued.m"
  run -0 trace "$BATS_TEST_TMPDIR/queued.m" arc
  grep -q 'dispatch_async at line 3' build/trace/queued-arc.html
}

@test "a weak table points to its element, and does not own it" {
  printf '%s\n' '#import <Foundation/Foundation.h>' 'int main(void) { @autoreleasepool {' \
    'NSHashTable *table = [NSHashTable weakObjectsHashTable];' 'id item = [NSObject new];' \
    '[table addObject:item];' 'item = nil;' '} }' >"$BATS_TEST_TMPDIR/table.m"
  run -0 trace "$BATS_TEST_TMPDIR/table.m" arc
  says 'weak element → NSObject #1 (weak)'
  says 'weak element = nil (weak)'
}

@test "a variable that a return jumps over is not drawn" {
  run -0 trace_main 'int seen = 1;' 'if (seen)' 'return 0;' 'long skipped = 2;' 'return (int)skipped;'
  says 'seen = 1'
  run -1 grep '>skipped' build/trace/small-mrc.html
  grep -q '>seen' build/trace/small-mrc.html
}

@test "values are shown as C would write them" {
  figure values.c 'before = free(list)'
  local pair
  for pair in 'unset=not set' negative=-7 half=0.5 yes=true "letter='x'" 'word="oak"' colour=GREEN; do
    [[ $(value_in stack 'main()' "${pair%%=*}") == "${pair#*=}" ]]
  done
  [[ $(value_in static variables calls) == 4 ]]
  [[ $(value_in heap 'allocation #1' high) == -3 ]]
}

@test "arrows into one box each have a head of their own" {
  figure move.c 'before = printf'
  local heads="//*[@data-from]/*[@class='head']/@d"
  [[ $(xmllint --xpath "$heads" "$SVG" | wc -l) -gt 3 ]]
  [[ -z $(xmllint --xpath "$heads" "$SVG" | sort | uniq -d) ]]
}

@test "a box has the same place in both panels of a figure" {
  figure move.c 'before = = Block_copy' 'after = printf'
  local places
  places=$(xmllint --xpath "//*[starts-with(@class, 'box stack')][*[@class='title']='__block age']/@transform" "$SVG")
  [[ $(wc -l <<<"$places") == 2 && $(uniq <<<"$places" | wc -l) == 1 ]]
}

@test "a figure can set one mode beside the other" {
  figure capture.c 'before = age = 20' 'after = age = 20' 'after_mode = arc' 'after_caption = a <b> & c'
  [[ $(grep -c "class='box heap" "$SVG") == 1 ]]
  [[ $(xmllint --xpath "string((//*[@class='caption'])[2])" "$SVG") == 'ARC'*'a <b> & c' ]]
}

@test "a line that has no code stands for the next that has" {
  figure cycle.c 'mode = arc' 'before = release(fido)'
  grep -q 'about to run: return' "$SVG"
}

@test "no caption calls a variable an owner under MRC, where its arrow is thin" {
  local under_mrc
  mapfile -t under_mrc < <(grep -L 'mode = arc' lessons/*/figures/*.figure)
  run -1 grep -E "_caption.*\`[a-z_]+\` (owns|is [^.]*owner)" "${under_mrc[@]}"
}

@test "a mistake in a figure's settings is named" {
  run -2 figure capture.c 'before = age'
  says 'is on both line'
  run -2 figure capture.c 'before = nowhere'
  says 'no line of'
  run -2 figure capture.c 'before = age = 20' 'before_visit = 2'
  says 'needs visit 2, but the run makes 1'
  run -2 figure capture.c 'before = age = 20' 'colour = red'
  says colour
  run -2 figure absent.c 'before = exit'
  says 'has no file'
  [[ ! -e $SVG ]]
}

@test "make trace tells both modes in 80 plain columns, whatever the file is called" {
  local file="$BATS_TEST_TMPDIR/it's a \$move.c"
  cp "$FIXTURES/move.c" "$file"
  run -0 make -s CC="${CC:-clang}" trace FILE="$file"
  says 'Block_copy(birthday); * copy a stack block to heap block #1: 1 owner * move __block age'
  says 'Block_copy(birthday); + retain heap block #1: 2 owners'
  [[ $output != *$'\e'* && $(LC_ALL=C.UTF-8 wc -L <<<"$output") -le 80 ]]
  rm "build/trace/it's a \$move.html"
}

@test "the timeline has colour on a terminal, unless NO_COLOR is set" {
  local command="TERM=xterm FILE=$FIXTURES/move.c MODE=mrc $PICTURES trace"
  run -0 script -qec "$command" /dev/null </dev/null
  [[ $output == *$'\e[32m'* ]]
  NO_COLOR=1 run -0 script -qec "$command" /dev/null </dev/null
  [[ $output == *'heap block'* && $output != *$'\e'* ]]
}

# bats test_tags=slow
@test "a run that crashes, loops, sleeps or forks is drawn as far as it got" {
  run -0 trace_main 'void (^none)(void) = 0;' 'none();'
  says '7 none(); The program crashed on this line'
  run -0 trace_main 'for (long i = 0; i < 100000; i++) {}'
  says 'limit of 400 steps'
  run -0 trace_main 'for (int i = 0; i < 50; i++) (void)Block_copy(^{ return i; });'
  says 'limit of 32 boxes'
  run -0 trace_main 'sleep(20);'
  says 'limit of 5 seconds'
  run -0 trace_main 'fork();'
  says 'starts another process'
}

@test "threads take turns, and the same turns every time" {
  run -0 trace "$FIXTURES/threads.c" mrc
  says 'switch to thread 1'
  says 'switch to thread 2'
  says 'print "total is 3"'
  says 'Nothing is left on the heap.'
  [[ $(trace "$FIXTURES/threads.c" mrc) == "$output" ]]
}

@test "a second release, and a copy that is too small, are pointed out" {
  run -0 trace_main 'int n = 1;' 'int (^b)(void) = Block_copy(^{ return n; });' 'Block_release(b);' 'Block_release(b);'
  says '9 Block_release(b); ! A block was released'
  run -0 trace_main 'int n = 1;' 'int (^b)(void) = Block_copy(^{ return n; });' 'Block_release(b); Block_release(b);'
  grep -q 'box heap misused' build/trace/small-mrc.html
  sed 's/sizeof(struct step_impl)/40/' "$FIXTURES/by_hand.c" >"$BATS_TEST_TMPDIR/short.c"
  run -0 trace "$BATS_TEST_TMPDIR/short.c" mrc
  grep -q 'did not fit' build/trace/short-mrc.html
}

@test "make trace names what is wrong with its input" {
  run -2 trace ''
  says 'Name a program'
  run -2 trace absent.c
  says 'no file named'
  run -2 trace "$FIXTURES/move.c" gc
  says 'MODE must be mrc or arc'
  run -1 trace_main 'undeclared = 1;'
  says 'small.c:6:1: error'
}

# bats test_tags=slow
@test "make trace-N tells of the first unfinished exercise, or the one named" {
  local lesson=02-capture-by-copy
  export FROM=$BATS_TEST_TMPDIR/answers MODE=mrc
  mkdir "$FROM"
  cp -r "solutions/$lesson" "$FROM"
  cp "grader/skeletons/$lesson/2c_tally.c" "$FROM/$lesson"
  run -0 "$PICTURES" trace 2
  says '2c_tally.c under MRC'
  says 'The exercise does not pass.'
  EXERCISE=9z run -2 "$PICTURES" trace 2
  says 2a_snapshot
}

# bats test_tags=slow
@test "solutions with moves, cycles, a runtime of their own and threads can be traced" {
  local name file answers=$BATS_TEST_TMPDIR/answers
  for name in 6b 9c 11e 12b; do
    file=$(cd solutions && echo ./*/"$name"_*.c)
    install -D "solutions/$file" "$answers/$file"
    FROM=$answers MODE=arc EXERCISE=$name run -0 "$PICTURES" trace "${name%?}"
    says "${file##*/} under ARC"
    says "${file##*/} passes."
    [[ $output != *"${file##*/} does not build"* ]]
  done
}
