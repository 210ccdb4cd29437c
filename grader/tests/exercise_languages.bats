#!/usr/bin/env bats
# The files that a learner edits, in another language. Its catalogue, "xx", has
# one wide character for each English word.
# shellcheck disable=SC1003,SC2154,SC2016,SC2030,SC2031

load workbook
load packages

ONE=lessons/01-global-block
TWICE=$ONE/1c_twice.c
CATALOGUE=grader/messages/xx/program.po

setup_file() {
  export TEMPLATE=$BATS_FILE_TMPDIR/program.pot WORKBOOK=$BATS_FILE_TMPDIR/workbook ROOT=$PWD
  bash grader/scripts/translations/extract.sh >"$TEMPLATE"
  copy_workbook "$WORKBOOK"
  cd "$WORKBOOK" || return
  keep_only_exercise 1c_twice
  mkdir grader/messages/xx
  /usr/bin/python3 - "$TEMPLATE" "$BATS_FILE_TMPDIR/xx.po" <<'PYTHON'
import polib, re, sys
entries = polib.pofile(sys.argv[1])
for entry in entries:
    if any(re.search("skeletons|^solutions|/lessons/|/drills/|/packer/", file) for file, _ in entry.occurrences):
        entry.msgstr = re.sub(r"(?<![%$\w])[A-Za-z]{2,}", "字", entry.msgid)
entries.save(sys.argv[2])
PYTHON
}

setup() {
  cd "$WORKBOOK" || return
  rm -rf .workbook drills
  cp -r --remove-destination grader/skeletons/. lessons
  cp "$BATS_FILE_TMPDIR/xx.po" "$CATALOGUE"
}

# The program itself, since make would take longer than it does.
speak() { LANGUAGE=$1 "$OUT_DIR/bin/workbook" "${2-progress}" "${@:3}"; }

is_translated() { grep -q 字 "$1"; }
is_english() { cmp "$1" "grader/skeletons/${1#lessons/}"; }

# Prints each line of prose that has two English words. Quoted code is indented.
english_comments() {
  grep -HE '// (- |[0-9]\. |  [^ ]*字)?[^ ]' "$@" | sed -E 's,^([^:]*):.*// ,\1: ,' |
    grep -vE 'clang-format|NOLINT' | grep -E '\b[A-Za-z]{2,} [A-Za-z]{2,}\b'
}

code_of() { sed 's, *//.*,,; /^$/d' "$@"; }

@test "every unedited file is translated, with its code as it was, and comes back" {
  make progress LANGUAGE=xx
  run -1 english_comments lessons/*/*.[chm]
  diff <(code_of grader/skeletons/*/*) <(code_of lessons/*/*.[chm])
  (($(grep -h '^ *//' lessons/*/*.[chm] | LC_ALL=C.UTF-8 wc -L) <= 80))
  grep -qxF '//   int twice(int (^block)(int), int value) { return block(block(value)); }' "$TWICE"
  [[ $(grep -c '^// - ' lessons/13-*/13d_profile.m) == 4 ]]
  [[ $(grep -c '^// TODO [12]: 字' lessons/14-*/14d_stopwatch.m) == 2 ]]
  grep -qx '// clang-format off' lessons/13-*/13a_captures.m

  before=$(stat -c %i lessons/*/*.[chm])
  run -0 speak xx
  [[ $(stat -c %i lessons/*/*.[chm]) == "$before" ]]
  [[ $(speak en) == "$output" ]]
  diff -r -x '*.md' -x figures grader/skeletons lessons
}

@test "a file with any edit stays as it is, and so do a link, a read-only file and FROM" {
  speak xx
  echo '// mine' >>"$ONE/1a_first_block.c"
  sed -i '1s/$/ mine/' "$ONE/1b_measure.c"
  cp "$TWICE" "$ONE/1d_perimeter.c"
  chmod a-w "$TWICE"
  cp -r "$ONE" "$BATS_TEST_TMPDIR/before"
  speak en
  diff -r "$BATS_TEST_TMPDIR/before" "$ONE"

  local two=lessons/02-capture-by-copy three=lessons/03-static-pointer-capture
  is_english "$two/2a_snapshot.c"
  FROM=lessons speak xx
  is_english "$two/2a_snapshot.c"
  echo '// mine' >>"$two/2a_snapshot.c"
  ln -sf "$PWD/grader/skeletons/02-capture-by-copy/2b_scaler.c" "$two"
  chmod a-w "$three"
  run speak xx
  chmod u+w "$three"
  ((status == 0))
  run -1 grep -r 字 "$two"/2[ab]* "$three"/*.c grader/skeletons
  [[ -L $two/2b_scaler.c ]]
  is_translated "$two/2c_tally.c"
}

@test "a file from an older catalogue is still unedited, even with other line ends" {
  speak xx
  sed -i 's/$/\r/' "$TWICE"
  sed -i 's/字/新/g' "$CATALOGUE"
  speak xx
  grep -q 新 "$TWICE"
  run -1 grep 字 lessons/*/*.[chm]
}

@test "no translation can change the code" {
  local ending
  for ending in '\\' '\\ ' '??/' '*/ int x;' '\nint x;'; do
    printf 'msgid "%s"\nmsgstr "字 %s"\n' 'on a 64-bit machine' "$ending" \
      'Give the size of the block.' "$ending" >"$CATALOGUE"
    speak xx
    is_translated "$ONE/1d_perimeter.c"
    run -1 grep -E '\*/|(\\|\?\?/) *$' "$ONE"/*.c
    diff <(code_of grader/skeletons/01-*/*) <(code_of "$ONE"/*.c)
  done
}

@test "the language changes no seed and no verdict, and the TODO is quoted in it" {
  verdict() { jq -c '.exercises[] | [.work, .seed, .graded_with, [.checks[] | .status]]' build/results/lesson-1.json; }
  export MODE=mrc
  sed -i '1i // mine' "$TWICE"
  run -1 speak xx lesson 1
  says "line $(grep -n 'TODO 1' "$TWICE" | cut -d : -f 1) TODO 1: 字 字"
  run -1 is_translated "$TWICE"
  english=$(verdict)
  [[ $english == '["untouched",'[0-9]*'"failed"'* ]]

  speak xx reset 1
  mkdir "$BATS_TEST_TMPDIR/handed-in"
  cp -r "$ONE" "$BATS_TEST_TMPDIR/handed-in"
  FROM=$BATS_TEST_TMPDIR/handed-in run -1 speak en lesson 1
  says "TODO 1: Put the block's function in a function pointer"
  [[ $(verdict) == "$english" ]]
  is_translated "$BATS_TEST_TMPDIR/handed-in/01-global-block/1c_twice.c"
}

@test "reset gives the language in use, and backs up only work" {
  run -0 speak xx reset 1
  says "Nothing to reset"
  [[ ! -d .workbook/backups ]]
  echo '// mine' >>"$TWICE"
  speak en reset 1
  is_english "$TWICE"
  grep -q mine .workbook/backups/*/*/1c_twice.c
  echo '// mine' >>"$TWICE"
  speak xx reset 1
  is_translated "$TWICE"
  speak en
  is_english "$TWICE"
}

@test "import and submission take a translated file for untouched" {
  local old=$BATS_TEST_TMPDIR/old answer=lessons/02-capture-by-copy/2b_scaler.c
  speak xx
  run -0 make submission
  says "(0 edited,"
  mkdir -p "$old/grader"
  cp -r lessons "$old"
  cp -r grader/skeletons "$old/grader"
  rm "$old/$ONE"/1[abd]_*
  echo '// mine' >>"$old/$answer"
  sed -i 's/字/新/g' "$CATALOGUE"
  OLD=$old run -0 speak xx import
  [[ ${#lines[@]} == 2 ]]
  says "Copied 1 answer."
  cmp "$old/$answer" "$answer"
  is_translated "$old/$TWICE"
}

# bats test_tags=slow
@test "a solution differs from an answer in no comment that was given, whatever its language" {
  local begun shown
  for begun in en xx; do
    speak "$begun" reset 1
    sed -i 's/return 0;/return 1;/; s/字/旧/g' "$TWICE"
    for shown in en xx; do
      CONFIRM=yes run -0 speak "$shown" solution 1
      [[ $(grep -E '^[-+] *//' <<<"$output" | cut -c 1-11 | grep -c '^-  // TODO') == 2 ]]
      run -1 grep -E '^[-+]//' <<<"$output"
    done
  done
  CONFIRM=yes run -0 speak xx solution 1
  says "+ // 字 字 字"
}

@test "watch is not woken by its own translating" {
  run -0 speak xx watch <<<q
  [[ $(grep -c Watching <<<"$output") == 1 ]]
  is_translated "$TWICE"
}

@test "make skeletons records no translation, and loses no skeleton" {
  speak xx
  run -2 make skeletons
  says "$TWICE"
  says "only English may be recorded"
  diff -r "$ROOT/grader/skeletons" grader/skeletons
}

# bats test_tags=slow
@test "drills have the same code and variant in each language, and no English is left" {
  local old=$BATS_TEST_TMPDIR/old
  mkdir -p "$old"/{lessons,grader/skeletons,drills}
  jq -n '{format: "blocks-workbook-drills", version: 1,
    sets: [{lesson: (2, 3, 4, 5, 6, 7, 8, 9, 13, 14), seed: (1, 2), generator: 1}]}' >"$old/drills/drills.json"
  OLD=$old speak xx import
  local drills=(drills/*.{c,m}) drill
  ((${#drills[@]} == 60))
  run -1 english_comments "${drills[@]}"
  run -1 grep -E '\$[a-z]|\{[0-9]\}' "${drills[@]}"
  for drill in "${drills[@]}"; do
    echo "$OUT_DIR"/work/drills/grader/skeletons/*/"${drill#drills/}"
  done | xargs cat >"$BATS_TEST_TMPDIR/english"
  diff <(code_of "${drills[@]}") <(code_of "$BATS_TEST_TMPDIR/english")
  diff <(grep -h Variant: "${drills[@]}") <(grep Variant: "$BATS_TEST_TMPDIR/english")

  echo '// mine' >>drills/d2c_hunt_2.c
  DIR=drills speak en
  cmp {drills,"$OUT_DIR"/work/drills/grader/skeletons/02-drills-2}/d2b_lower_2.c
  is_translated drills/d2c_hunt_2.c
  for _ in 1 2 3 4; do
    DIR=drills EXERCISE=d2b_lower_2 run -0 speak xx hint 2
  done
  says "hint 3 of 3"
  says "struct __block_impl impl;"
  run -1 grep -E '^  [^ ].*\b[a-z]{2,} [a-z]{2,}\b' <<<"$output"
}

# bats test_tags=slow
@test "a handout has its pages and homework in each language, and no answer in any" {
  local course=$BATS_TEST_TMPDIR/course roster=$BATS_TEST_TMPDIR/roster.csv page
  local handout=$BATS_TEST_TMPDIR/blocks-workbook
  make_drill_course "$course" "$roster" 2
  sed -i '3,$d' "$roster"
  for page in README.md docs/{learners,installing}.md "lessons/$LESSON"/{README,hints}.md; do
    sed 's/^## Challenge/## 挑战/; 1i <!-- From grader/messages/xx/pages.po -->' "$page" >"${page%.md}.xx.md"
  done
  touch grader/messages/xx/pages.po
  make handout COURSE="$course" ROSTER="$roster" LANGUAGE=xx
  unzip -q build/handout.zip -d "$BATS_TEST_TMPDIR"
  bash grader/scripts/install/copy-tree.sh "$BATS_TEST_TMPDIR/installed"
  ls "$BATS_TEST_TMPDIR/installed"/{README.xx.md,"$CATALOGUE",lessons/"$LESSON"/{README,hints}.xx.md}
  cd "$handout"

  ls docs/learners.xx.md "lessons/$LESSON/hints.xx.md"
  [[ ! -e docs/installing.xx.md && ! -e grader/messages/xx/pages.po ]]
  grep -q 挑战 "lessons/$LESSON/README.xx.md"
  run -1 grep -r '<details' lessons
  grep -qF "](lessons/$LESSON/README.xx.md)" README.md
  is_translated README.md

  msgfmt --output-file=/dev/null "$CATALOGUE"
  msgcat --no-wrap "$CATALOGUE" >"$BATS_TEST_TMPDIR/carried"
  msgcat --no-wrap "$TEMPLATE" >"$BATS_TEST_TMPDIR/all"
  grep -q 'Capture the variables' "$BATS_TEST_TMPDIR/carried"
  grep -q 'This handout has no' "$BATS_TEST_TMPDIR/carried"
  for sentence in 'This is the capture: an assignment' 'A shelter weighs stray dogs'; do
    grep -q "$sentence" "$BATS_TEST_TMPDIR/all"
    run -1 grep "$sentence" "$BATS_TEST_TMPDIR/carried"
  done
  run -1 grep -r --include='*.json' 'is copied into a field' grader

  (cd "$WORKBOOK" && lend_build "$handout")
  ID=alee@example.edu MODE=mrc run -1 speak xx homework
  is_translated homework/d2c_hunt.c
  run -1 english_comments homework/*.c
  never_says "another variant"
}
