#!/usr/bin/env bats
# The book: all of its text, with one example and one lesson's exercises run, in
# English and in a Chinese that has one translated page and a few words.
# bats file_tags=slow
# shellcheck disable=SC2016

load workbook
load browser

LESSON=lessons/05-heap-copy
PAGE=build/book/$LESSON/index.html
WIDE="document.documentElement.scrollWidth > innerWidth"
LOADED="performance.getEntriesByType('resource').concat(performance.getEntriesByType('navigation'))"
FOREIGN="$LOADED.filter(({name}) => new URL(name).host !== location.host).length"

make_book() {
  make book PROGRAMS="docs/examples/05-heap-copy/loop.c $(echo grader/skeletons/05-*/*.c) grader/skeletons/08-mrc-and-arc/kennel.h"
}

# A twin has a notice on top, and its lines are wrapped at any space.
write_chinese() {
  local task header
  task=$(sed -n '1,/^\/\/$/s|^// ||p' grader/skeletons/05-*/5a_homes.c | paste -sd' ')
  header=$(sed -n '/^\/\/ /!q; s|^// ||p' grader/skeletons/08-*/kennel.h | paste -sd' ')
  mkdir grader/messages/zh_CN
  printf 'msgid "%s"\nmsgstr "%s"\n\n' '' 'POT-Creation-Date: 2026-01-01\n' HEAP 堆 OUTPUT 输出 \
    'Step {1} of {2}' '第 {1} / {2} 步' "${header//\"/\\\"}" 这是头文件。 \
    "${task//\"/\\\"}" "$(printf '预测这些字面量在哪里，%.0s' {1..4})然后看看它们的持有者。" \
    >grader/messages/zh_CN/program.po
  printf '%s\n' 'language: 简体中文' 'step_through: 单步执行' 'wrong: 不对' 'guess_wrong: 不太对' >grader/book/words.zh_CN.yml
  sed -e '1i <!-- Made by `make translations`. -->\n' -e 's/^!\[Three /![三个\n/; s/loop\.svg/loop.zh_CN.svg/' \
    -e 's/^## The retain count$/## 引用计数\n\n两个 Block\n互相持有就形成了循环引用，见[上文](README.zh_CN.md#引用计数)和[英文](README.md)。/' \
    $LESSON/README.md >$LESSON/README.zh_CN.md
  sed 's/>HEAP</>堆</' $LESSON/figures/loop.svg >$LESSON/figures/loop.zh_CN.svg
}

setup_file() {
  cd "$BATS_TEST_DIRNAME/../.." || return
  copy_workbook "$BATS_FILE_TMPDIR/workbook"
  cd "$BATS_FILE_TMPDIR/workbook" || return
  find . -name '*.zh_CN.*' -delete
  rm -rf grader/messages/*/
  mkdir -p grader/messages
  write_chinese
  echo '// my own work' >$LESSON/5b_flags.c
  make_book
}

setup() {
  cd "$BATS_FILE_TMPDIR/workbook" || return
}

# steps_of PAGE: the record of a trace page's runs.
steps_of() {
  sed -n "s/^<script id='record'[^>]*>\(.*\)<\/script>$/\1/p" "$1"
}

@test "no link in the book is broken, and nothing comes from another host" {
  run -0 python3 grader/tests/check_links.py build/book
  ((output > 10000))
  grep -q Block_layout build/book/runtime/include/Block_private.h.html
  [[ -f build/book/docs/instructors.html ]]
}

@test "every lesson is in the book, asks before it answers, and lists its exercises" {
  for folder in grader/skeletons/*; do
    page=lessons/${folder##*/}
    grep -q "href=\"$page/index.html\"" build/book/index.html
    [[ $(grep -c 'class="question"' "build/book/$page/index.html") -ge 2 ]]
    for file in "$folder"/*.[cm]; do
      grep -q "^| \`${file##*/}\` |" "$page/README.md"
    done
  done
}

@test "an exercise shows its task, hints and command, and not the learner's own file" {
  output=$(sed -n '/id="exercise-5c/,/<\/section>/p' $PAGE)
  says "$(sed -n '1s|// ||p' grader/skeletons/05-heap-copy/5c_multiplier.c)"
  says "TODO 2:"
  says "Hint 3"
  says "<code>make lesson-5</code>"
  grep -q 'TODO 1' build/book/$LESSON/5b_flags.c.html
  run -1 grep -r 'my own work' build/book
}

@test "from files, at 360 px: the reader answers, predicts wrongly, searches, and comes back" {
  browse chromium $PAGE width=360x740 "hidden=texts('#question-1 .answer pre')" \
    'click=#question-1 .main' "empty=texts('#question-1 .answer pre')" \
    'type=0 1 2' keys=Tab,Enter "answer=texts('#question-1 .answer pre')" \
    'click=[name=original-MRC]' type=heap keys=Tab 'type= Heap' keys=Enter \
    history=0 "guess=texts('#question-1 :is(output, .marking span)')" "marks=texts('.right, .why')" \
    "frames=all('iframe').length" 'click=.is-wrong .why' "why=all('iframe')[0].src" "wide=$WIDE" \
    'click=#open-contents' keys=Tab "next=document.activeElement.textContent" keys=Escape,/ type=__forwarding \
    "until=all('#search a').length" "found=texts('#search li:first-child b')" 'follow=#search a' \
    "until=all('article mark').length" "marked=texts('article mark')" \
    open=build/book/docs/crashes.html "wide_table=$WIDE" follow=.md-footer__link--prev "previous=location.pathname.split('/').at(-1)" \
    'click=#question-2 textarea' 'type=local 1 static 2 __block 2' keys=Tab,Enter "quiz=texts('.marking span, .answer pre')"
  shows hidden ""
  shows empty ""
  shows answer "2 2 2"
  shows guess "0 1 2|Not quite. The answer is below."
  shows marks "Wrong. See why|Right"
  shows frames 0
  shows wide false
  shows wide_table false
  shows previous interview.html
  shows quiz "Right|local 1, static 2, __block 2"
  shows next "$(sed -n 's/^## //p' $LESSON/README.md | head -1)"
  [[ $(shown found) == *__forwarding* ]]
  shows marked __forwarding
  [[ $(shown why) == file://*/5a_homes.c.html#program=5a_homes.c\&mode=MRC\&step=* ]]
}

@test "from a server's sub-path, at 1280 px: traces open in place, and Chinese keeps the place" {
  trace="all('iframe').at(-1).contentDocument"
  browse --served . --dark chromium $PAGE width=1280x720 "scheme=document.body.dataset.mdColorScheme" \
    "bytes=$LOADED.reduce((sum, each) => sum + each.decodedBodySize, 0)" \
    'click=#question-1 textarea' type=2 keys=Tab,Enter "unsure=texts('.marking span')" \
    'click=.if-unmarked[value=right]' click=.step \
    "until=document.activeElement.matches('iframe')" keys=End,m \
    "output=$trace.querySelector('.printed').textContent.trim()" \
    'click=[name=owners-ARC]' type=2 keys=Enter 'click=.is-wrong .why' \
    "until=$trace.querySelector('#program')?.value === '5a_homes.c'" \
    "why=$trace.querySelector('.printed').textContent.trim().split('\n').at(-1)" "wide=$WIDE" "foreign=$FOREIGN" \
    "scrolled=all('#the-retain-count')[0].scrollIntoView()" "switched=all('.language')[0].focus({preventScroll: true})" \
    follow= "kept=texts('#question-1 :is(output, .marking span)')" "place=texts(':target')" \
    "button=texts('.step')" 'click=#open-search' type=循环引用 \
    "until=all('#search a').length" "found=texts('#search b')" keys=Escape \
    follow=.plain-c "plain=texts(':target + .highlight')"
  shows scheme slate
  (($(shown bytes) > 100000 && $(shown bytes) < 500000))
  shows output "0 1 2"
  shows why "owners: 4"
  shows wide false
  shows foreign 0
  shows unsure "Compare your answer with the one below."
  shows kept "2|Right"
  shows place 引用计数
  shows button 单步执行
  [[ $(shown found) == *引用计数* ]]
  grep -q 'struct __main_block_impl_0' "$BATS_TEST_TMPDIR/shown"
}

@test "the Chinese book has its own tasks, headers, figures and words of Material" {
  zh=build/book/zh/$LESSON
  grep -q "<p>$(printf '预测这些字面量在哪里，%.0s' {1..4})然后看看它们的持有者。" $zh/index.html
  grep -q 这是头文件 build/book/zh/lessons/08-mrc-and-arc/kennel.h.html
  grep -q '>堆<' $zh/figures/loop.svg
  [[ $(grep -c 'class="figure"' $zh/index.html) == "$(grep -c 'class="figure"' $PAGE)" ]]
  grep -q "href=\"../../../$LESSON/index.html\">英文" $zh/index.html
  grep -q 下一页 $zh/index.html
  run -1 grep -r 'Made by `make translations`' $zh
  run -1 grep -r '堆\|zh_CN' build/book/$LESSON build/book/traces
}

@test "a table that po4a has wrapped gets its rows back, and one that has lost a cell is named" {
  twins() { PYTHONPATH=$book /usr/bin/python3 -B "$book/../scripts/translations/twins.py" wrapped ja; }
  book=$PWD/grader/book
  cd "$BATS_TEST_TMPDIR"
  mkdir wrapped
  touch page.md
  printf '%s\n' '| A | | |---|---| | `a \| b` |' 'c | | d | |' >wrapped/page.md
  twins
  [[ $(tail -n +3 page.ja.md) == $'| A |  |\n| --- | --- |\n| `a \\| b` | c |\n| d |  |' ]]
  echo '| A | B | |---|---| | a |' >wrapped/page.md
  run -1 twins
  says "do not all have the same cells"
}

@test "each output of the interview is hidden behind a question" {
  [[ $(grep -c 'class="question"' build/book/docs/interview.html) == "$(grep -c '<!-- from: .*\.\(out\|err\)' docs/interview.md)" ]]
}

# reads_chinese SIZE [BROWSE-OPTION...]: the reader guesses and predicts wrongly,
# comes back, opens why, and searches.
reads_chinese() {
  local trace=traces/$LESSON/5a_homes.c.html answer="texts('#question-1 .answer pre')" step
  step=$(jq .predictions.owners.ARC.step build/book-parts/runs/grader/skeletons/05-*/5a_homes.c.zh_CN.json)
  browse "${@:2}" chromium build/book/zh/$LESSON/index.html "width=$1" "hidden=$answer" \
    'click=#question-1 textarea' 'type=0 1 2' keys=Tab,Enter "answer=$answer" \
    'click=[name=owners-ARC]' type=2 keys=Enter history=0 "marks=texts('.marking span, .why')" \
    'click=.is-wrong .why' "until=document.activeElement.matches('iframe')" "why=all('iframe')[0].src" \
    "wide=$WIDE" "foreign=$FOREIGN" \
    'click=#open-search' type=__forwarding "until=all('#search a').length" "latin=texts('#search li:first-child b')" \
    keys=Escape,/ type=Block互相持有就形成了循环引用 "chinese=texts('#search b')" keys=Escape,/ type=循环引用 \
    'follow=#search a' "until=all('article mark').length" "marked=texts('article mark')" \
    "open=build/book/zh/$trace#program=5a_homes.c&mode=ARC&step=$step" "language=document.documentElement.lang" \
    "words=texts('#position, .region.heap .label') + all('.printed')[0].dataset.title" \
    "printed=texts('.printed').split('\n').at(-1)"
  shows hidden ""
  shows answer "2 2 2"
  shows marks "不太对|不对"
  [[ $(shown why) == */build/book/zh/$trace"#program=5a_homes.c&mode=ARC&step=$step" ]]
  shows wide false
  shows foreign 0
  [[ $(shown latin) == *__forwarding* ]]
  shows chinese 引用计数
  shows marked 循环引用
  shows language zh-CN
  [[ $(shown words) == "第 $step / "*" 步|堆输出" ]]
  shows printed "owners: 4"
}

@test "in Chinese, from files at 1280 px and from a server's sub-path at 360 px" {
  reads_chinese 1280x720
  reads_chinese 360x740 --served .
}

@test "a prediction that is decided before it is printed opens where it is decided" {
  out=$BATS_TEST_TMPDIR/run
  why() {
    steps_of "$out.html" | jq -r --argjson step "$(jq ".predictions.$1.ARC.step" "$out.json")" \
      '.programs[0] | (.sources[0].text / "\n") as $lines | .runs[1].steps[$step - 1] | '"$2"
  }
  LANGUAGES=en "$OUT_DIR/bin/book" exercise grader/skeletons/14-*/14a_lifetimes.m "$out"
  [[ $(why relay '.events[][1]') == *"free Screen #3"* ]]
  [[ $(why repeating .output) == *"repeating: never"* ]]
  LANGUAGES=en "$OUT_DIR/bin/book" exercise grader/skeletons/14-*/14f_waiting.m "$out"
  [[ $(why round_trip '$lines[.at[1] - 1]') == *"hasGivenUp = YES;" ]]
}

@test "a PREDICT in a comment is not asked for" {
  LANGUAGES=en "$OUT_DIR/bin/book" exercise grader/skeletons/01-*/1a_first_block.c "$BATS_TEST_TMPDIR/run"
  jq -e '.predictions | map_values(.MRC.printed) == {result: "123", bytes: "8", same: "yes"}' "$BATS_TEST_TMPDIR/run.json"
}

# This one is last, since it breaks the workbook.
@test "a new translation of a page runs nothing again, and a broken link stops it before the book is touched" {
  sed -i 's/2026-01-01/2026-01-02/; s/^msgid "HEAP"/#: svg.c\n&/' grader/messages/zh_CN/program.po
  echo 完。 >>$LESSON/README.zh_CN.md
  run -0 make_book
  never_says Running
  never_says "Making the pages (en)"
  grep -q 完。 build/book/zh/$LESSON/index.html
  touch docs/examples/05-heap-copy/loop.c
  echo '[gone](gone.md)' >>docs/glossary.md
  run -2 make_book
  [[ $(grep Running <<<"$output") == "Running docs/examples/05-heap-copy/loop.c" ]]
  says "docs/glossary.md links to docs/gone.md, which is not in the workbook."
  [[ -f $PAGE ]]
  run -2 make book LESSON=99
  says "There is no lesson 99"
}
