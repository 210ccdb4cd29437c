#!/usr/bin/env bats
# The learner's commands in another language. The quick tests bring a catalogue
# of their own. See also exercise_languages.bats.
# shellcheck disable=SC2016,SC2030,SC2031

load workbook
load packages

CATALOGUE=grader/messages/zh_CN/program.po

setup() {
  copy_workbook "$BATS_TEST_TMPDIR/workbook"
  cd "$BATS_TEST_TMPDIR/workbook" || return
  export LANGUAGE=zh_CN
}

# catalogue ENGLISH CHINESE...
catalogue() {
  mkdir -p "${CATALOGUE%/*}"
  printf 'msgid "%s"\nmsgstr "%s"\n\n' '' 'Content-Type: text/plain; charset=UTF-8\n' "$@" >$CATALOGUE
}

# One sentence of the C programs, of the list of commands, and of a makefile.
three_sentences() {
  catalogue 'Say which file: make run FILE=program.c' '请指定 \"文件\"，例如 make run FILE=a\\b.c' \
    'new exercises for lesson N: 2 to 9, 13, 14\n[SEED=n DIR=dir]. Other goals take DIR too' '随机练习\n第二行' \
    'Only clang has Blocks, so CC={1} will not do. Try CC=clang' '不能用 {1}'
}

three_commands() {
  make run || make CC=sh lesson-1 || make
}

speaks_chinese() {
  run -0 three_commands
  says '请指定 "文件"，例如 make run FILE=a\b.c'
  says '不能用 sh'
  [[ $output == *"$(printf '  %-30s随机练习\n%32s第二行' 'make drill-N' '')"* ]]
}

speaks_english() {
  run -0 three_commands
  says 'Say which file'
  says 'so CC=sh will not do'
  says 'new exercises for lesson N'
}

find_english() { perl grader/tests/find_english.pl; }

# in_chinese STATUS COMMAND...: adds what is wrong to a list, which all_were_chinese reads.
in_chinese() {
  run "${@:2}"
  {
    ((status == $1)) || printf 'It ended with %s:\n%s\n' "$status" "$output"
    LC_ALL=C.UTF-8 grep -qP '[\x{4e00}-\x{9fff}]' <<<"$output" || echo "It printed no Chinese."
    find_english <<<"$output" || true
  } | sed "1i == ${*:2}" >>"$BATS_TEST_TMPDIR/english"
}

all_were_chinese() {
  run -0 cat "$BATS_TEST_TMPDIR/english"
  [[ -z $output ]]
}

# Of a listing or a diff: the comments, and the lines that are no code.
prose_of() { "$@" 2>&1 | sed -E 's,^.*// *,,; t; /^[-+ @]|[;{}]|^#|^static /d'; }

# Puts the first wrong sample of each exercise in place of the learner's file.
answer_wrongly() {
  local solution name samples
  for solution in solutions/"$1"-*/*.[cm]; do
    name=${solution#solutions/}
    samples=("grader/lessons/${name%.*}"/wrong/*.sed)
    sed -f "${samples[0]}" "$solution" >"lessons/$name"
  done
}

verdicts_of() {
  jq -c '.points, .graded_with, (.exercises[] | del(.todos, .checks, .worded_with), (.checks[] |
    [.id, .mode, .status, .points, .max, .finding.id, [.finding.sites[]?.line]]))' "build/results/lesson-$1.json"
}

@test "the detector finds an English sentence, and passes over code, paths and commands" {
  for line in 'It does not compile.' '第 3 行：never freed here' '（see the README, and try again）' \
    'Stuck? Try to read it' '`a` is not declared `b`'; do
    run -1 find_english <<<"$line"
  done
  run -0 find_english <<'END'
下一步：阅读 lessons/13-self-and-properties/README.md，然后运行 make setup lesson-1
应当写成 `unsigned long int x`，程序打印 "age is now 3"。
        | static const int limit = 3;
a.c:1:2: warning: this is what clang says
1 warning generated.
END
}

@test "LANGUAGE, or else the locale, chooses the catalogue" {
  three_sentences
  unset LANGUAGE LC_ALL LC_MESSAGES LANG
  speaks_english
  LANGUAGE=zh speaks_chinese
  LANG=zh_CN.UTF-8 speaks_chinese
  [[ $(LC_MESSAGES=zh_TW.UTF-8 LANG=en_US.UTF-8 make language) == zh_CN ]]
  [[ $(LANGUAGE=fr:zh-CN make language) == zh_CN ]]
  [[ $(LANG=zh_CN.UTF-8 make language LANGUAGE=en) == en ]]
  [[ $(LANGUAGE=fr make language) == en ]]
}

@test "an entry that is stale, empty, out of use or of another context shows the English" {
  for change in '4,$s/^msgid/#, fuzzy, c-format\n&/' '4,$s/^msgstr.*/msgstr ""/' '4,$s/^msg/#~ &/' \
    '4,$s/^msgid/msgctxt "other"\n&/' '4,$d'; do
    three_sentences
    sed -i "$change" $CATALOGUE
    speaks_english
  done
  three_sentences
  sed -i '4,$s/^msgid/#, fuzzy\n#~ msgid "gone"\n#~ msgstr "没了"\n\n#| msgid "older"\n&/' $CATALOGUE
  speaks_chinese
}

@test "a catalogue reads the same as Poedit saves it: wrapped, with CRLF and a byte-order mark" {
  three_sentences
  msgcat --width=20 $CATALOGUE | sed '1s/^/\xef\xbb\xbf/; s/$/\r/' >saved.po
  (($(grep -c '^"' saved.po) > 10))
  mv saved.po $CATALOGUE
  speaks_chinese
}

@test "unfinished work ends with the next step, and make's error is explained" {
  keep_only_exercise 1a_first_block
  LANGUAGE=en run -2 --separate-stderr make lesson-1
  [[ ${lines[-2]} == 'Next: edit 1a_first_block.c, then make lesson-1' && ${lines[-1]} == 'Stuck? make hint-1' ]]
  # shellcheck disable=SC2154 # bats sets it
  [[ ${stderr_lines[-2]} == *'"Error 1" below only means that you have not finished'* ]]
  cp solutions/01-*/1a_first_block.c lessons/01-*/
  LANGUAGE=en run -0 make lesson-1
  never_says 'Error 1'
}

@test "tables line up, pages and hints are the language's own, and a prompt takes the same answer" {
  local lesson=lessons/01-global-block wide
  keep_only_exercise 1a_first_block
  catalogue predict 预测 points 得分 'Lesson %s: %s' '第 %s 课：%s' 'Show the solutions to those too?' '显示吗？'
  rm -f $lesson/*.zh_CN.md
  run -2 make lesson-1
  says "$lesson/README.md"
  [[ $(LC_ALL=C.UTF-8 wc -L <<<"${lines[0]}") == $(LC_ALL=C.UTF-8 wc -L <<<"${lines[1]%  not started}") ]]
  touch $lesson/README.zh_CN.md
  run -2 make lesson-1
  says "$lesson/README.zh_CN.md"

  wide=$(printf '捕获%.0s' {1..15})
  printf '%s\n\n' '## 1a_first_block.c' '### 提示 1' 第一 '### 提示 2' "$wide"$'\n'"$wide" '    int  code;' \
    >$lesson/hints.zh_CN.md
  LANGUAGE=en make hint-1
  run -0 make hint-1
  never_says 第一
  [[ ${lines[1]# *}${lines[2]#  } == " $wide$wide" && $(LC_ALL=C.UTF-8 wc -L <<<"$output") == 80 ]]
  [[ ${lines[3]} == '      int  code;' ]]
  run -0 make solution-1 <<<y
  says '显示吗？ [y/N]'
  says '+PREDICT'
}

# bats test_tags=slow
@test "no English on the way from the first lesson to a submission" {
  in_chinese 0 make
  in_chinese 2 make doctor CC=clang-99
  in_chinese 2 make lesson-1 CC=clang-99
  in_chinese 2 make lesson-1
  in_chinese 0 prose_of cat lessons/01-*/*.c
  for _ in 1 2 3 4; do in_chinese 0 make hint-1 EXERCISE=1a; done
  in_chinese 0 make solution-1 <<<n
  in_chinese 0 prose_of make solution-1 <<<y
  in_chinese 0 make watch <<<q
  cp solutions/01-*/*.c lessons/01-*/
  in_chinese 0 make next
  in_chinese 0 make lesson-1 MODE=arc
  in_chinese 0 make hint-1
  in_chinese 0 make progress
  rm lessons/02-*/2a_snapshot.c
  : >lessons/02-capture-by-copy/2b_scaler.c
  in_chinese 2 make lesson-2 FORMAT=tap
  in_chinese 0 make submission
  mkdir -p ../old/grader && cp -r lessons ../old && cp -r grader/skeletons ../old/grader
  in_chinese 0 make reset-1
  in_chinese 0 make import OLD=../old
  for goal in lesson-99 'lesson-1 MODE=gc' 'lesson-1 SEED=x' 'lesson-1 FROM=nowhere' 'hint-1 EXERCISE=9z' \
    drill-1 'next DIR=docs' homework import run 'run FILE=none.c' explain trace; do
    # shellcheck disable=SC2086 # a goal and its settings
    in_chinese 2 make $goal
  done

  mkdir -p ../prefix/{bin,share}
  ln -s "$PWD" ../prefix/share/blocks-workbook
  cp grader/scripts/install/blocks-workbook ../prefix/bin
  LANGUAGE=zh in_chinese 0 ../prefix/bin/blocks-workbook init ../new
  in_chinese 2 ../prefix/bin/blocks-workbook init ../new
  in_chinese 0 ../prefix/bin/blocks-workbook --help
  all_were_chinese
}

# bats test_tags=slow
@test "no English about a drill, a homework or a program of one's own" {
  local course=$BATS_TEST_TMPDIR/course roster=$BATS_TEST_TMPDIR/roster.csv handout
  in_chinese 2 make drill-5 MODE=mrc
  in_chinese 0 prose_of cat drills/lesson-5/*.c
  in_chinese 0 make hint-5 DIR=drills/lesson-5
  in_chinese 0 make trace-1 MODE=mrc
  in_chinese 2 make run FILE=grader/tests/fixtures/faults/released_twice.c
  sed '\,^//,d' docs/examples/interview/ivar.m >pasted.m
  in_chinese 2 make run FILE=pasted.m
  in_chinese 0 prose_of make explain FILE=pasted.m

  make_drill_course "$course" "$roster" 2
  sed -i '3,$d' "$roster"
  LANGUAGE=en make handout COURSE="$course" ROSTER="$roster"
  unzip -qDD build/handout.zip -d ../student
  handout=$(echo ../student/*)
  lend_build "$handout"
  in_chinese 2 make -sC "$handout" grade
  in_chinese 2 make -sC "$handout" homework
  in_chinese 2 make -sC "$handout" homework ID=alee MODE=mrc
  in_chinese 0 prose_of cat "$handout"/homework/*.c
  in_chinese 0 make -sC "$handout" hint-2 DIR=homework
  all_were_chinese
}

# bats test_tags=slow
@test "no English about wrong answers, which get the same points, ids and grading key as in English" {
  cp solutions/01-*/*.c lessons/01-*/
  answer_wrongly 05
  answer_wrongly 13
  keep_only_exercise 1c_twice
  keep_only_exercise 13e_badge
  for lesson in 1 5 13; do
    LANGUAGE=en run "-$((lesson == 1 ? 0 : 2))" make lesson-$lesson
    english=$(verdicts_of $lesson)
    rm -r build/results "$OUT_DIR/work"
    in_chinese "$status" make lesson-$lesson
    diff <(echo "$english") <(verdicts_of $lesson)
  done
  all_were_chinese
}

# bats test_tags=slow
@test "a third language needs no code, and a stale or missing entry or a lost argument fails the check" {
  local program=grader/messages/xx/program.po english='Lesson %d has no exercise' change
  # A small workbook, whose English is quick to gather.
  rm -r grader/messages/*/ {lessons,solutions,grader/{lessons,skeletons}}/{0[2-9],1?}-*
  sed -i '2,$d' docs/*.md
  make translations NEW=xx
  cp build/translations/program.pot english.pot # which does not change from here on
  echo 'cat english.pot' >grader/scripts/translations/extract.sh
  for name in program pages; do msgen --no-wrap grader/messages/xx/$name.po -o grader/messages/xx/$name.po; done
  sed -i 's/^msgstr "\(Say which file\|Learning"\)/msgstr "xx \1/' $program
  LANGUAGE=xx run -0 three_commands
  says 'xx Say which file'
  says 'xx Learning'
  bash grader/scripts/translations/translations.sh check
  cp $program whole.po
  for change in "s/^msgid \"$english/#, fuzzy, c-format\n&/" "/^msgid \"$english/,+1d" \
    "s/^\(msgstr \"Lesson\) %d has no exercise/\1 has no exercise/" 's/^\(msgstr "Installing\) {1}/\1/'; do
    sed "$change" whole.po >$program
    run -1 bash grader/scripts/translations/translations.sh check
    says 'Run make translations'
  done
}
