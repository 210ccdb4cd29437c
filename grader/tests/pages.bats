#!/usr/bin/env bats
# The manual and the lessons say only what the tested files say.

# shellcheck disable=SC2016 # the backticks are Markdown's

load workbook

check_page() {
  awk -f grader/scripts/check-page.awk "$@"
}

# bats test_tags=slow
@test "every example gives its pinned result in both modes" {
  find docs/examples -name '*.[cm]' -print0 |
    xargs -0 -n 1 -P 2 bash grader/scripts/check-example.sh
}

# articles_run_with COMPILER
articles_run_with() {
  make CC="$1" workbook
  printf '%s\0' docs/examples/{articles,interview}/*.m |
    CC=$1 OUT_DIR=build/$1 xargs -0 -n 1 -P 2 bash grader/scripts/check-example.sh
}

# bats test_tags=slow
@test "clang 14: the articles' and the interview's programs give their results" {
  articles_run_with clang-14
}

# bats test_tags=slow
@test "clang 19: the articles' and the interview's programs give their results" {
  articles_run_with clang-19
}

# bats test_tags=slow
@test "lesson 2's examples give their pinned results" {
  for example in docs/examples/02-*/[E-F]_*.c; do
    bash grader/scripts/check-example.sh "$example"
  done
}

@test "each of the articles' experiments, A to W, is an example that a lesson shows" {
  for letter in {A..W}; do
    echo "experiment $letter"
    compgen -G "docs/examples/*/${letter}_*.c"
    grep -q "docs/examples/[^ ]*/${letter}_" lessons/*/README.md
  done
}

@test "the table of experiments links each one in C and in Objective-C" {
  for letter in {A..W}; do
    echo "experiment $letter"
    grep -q "^| $letter |.*/${letter}_[a-z_]*\.c).*/${letter}_[a-z_]*\.m) |$" docs/objective-c.md
  done
  for example in docs/examples/articles/*.m; do
    echo "$example"
    grep -qF "(${example#docs/})" docs/objective-c.md
  done
}

@test "no lesson or example calls an experiment by its letter" {
  run -1 grep -rE '\b[Ee]xperiments? [A-W]\b' README.md docs lessons
}

@test "the interview page leads to each of its programs" {
  for example in docs/examples/interview/*.m; do
    echo "$example"
    grep -qF "(${example#docs/})" docs/interview.md
  done
}

# The test of every example shows that each program's run has its .err.
@test "each crash message leads to a program that gets it, and to a clean fix" {
  rows=0
  while IFS='|' read -r _ words cause fix _; do
    echo "$words"
    cause=${cause##*](} fix=${fix##*](}
    output=$(<"docs/${cause%.m) }.err")
    [[ $words == *'`'* ]]
    while read -r quoted; do
      says "${quoted//'`'/}"
    done < <(grep -o '`[^`]*`' <<<"$words")
    [[ -f docs/${fix%.m) }.out && ! -f docs/${fix%.m) }.err ]]
    rows=$((rows + 1))
  done < <(grep -F '](examples/' docs/crashes.md)
  ((rows > 0))
  for example in docs/examples/crashes/*.m; do
    grep -qF "(${example#docs/})" docs/crashes.md
  done
}

@test "every listing is cut from its file, and every link leads somewhere" {
  check_page README.md docs/*.md lessons/*/*.md
}

@test "a listing that has drifted, an unmarked one and a broken link are caught" {
  page=$BATS_TEST_TMPDIR/page.md
  sed 's/^  age = 20;/  age = 21;/; /late.out -->/d' lessons/02-*/README.md >"$page"
  run -1 check_page "$page"
  says "this listing is not in docs/examples/02-capture-by-copy/late.c"
  says "this listing does not say which file it is from"
  says "broken link: figures/snapshot.svg"
}

@test "an example whose output has drifted is caught" {
  cp docs/examples/02-capture-by-copy/late.c "$BATS_TEST_TMPDIR"
  echo "age is 20" >"$BATS_TEST_TMPDIR/late.out"
  run -1 bash grader/scripts/check-example.sh "$BATS_TEST_TMPDIR/late.c"
  says "stdout is not"
}

# python SCRIPT ARGUMENT...
python() {
  PYTHONPATH=$BATS_TEST_DIRNAME/../book:$BATS_TEST_DIRNAME/../scripts/translations \
    "${PYTHON:-/usr/bin/python3}" -B "$BATS_TEST_DIRNAME/$1" "${@:2}"
}

# bats test_tags=slow
@test "in every language, a listing of the workbook's words is what it prints" {
  for folder in grader/messages/*/; do
    language=$(basename "$folder")
    python check_quotes.py "$language" {README,docs/*,lessons/*/*}."$language".md
  done
  printf '%s\n' '<!-- from: docs/examples/05-heap-copy/O_returned.mrc.err -->' \
    '```text' 'returning block' ... 'that has drifted' '```' >"$BATS_TEST_TMPDIR/page.md"
  run -1 python check_quotes.py en "$BATS_TEST_TMPDIR/page.md"
  says "But the workbook prints:"
}

@test "a translated listing differs only in its comments, and a paragraph is one line" {
  cd "$BATS_TEST_TMPDIR"
  mkdir xx
  printf '%s\n' 'int a; // the age' 'int b;' 'int c;' >a.c
  printf '%s\n' '![A' 'figure](a.c)' '' '- one' '  item' '- two' '' '    code' '    more' '' \
    '<!-- from: a.c -->' '```c' 'int a; // the age' '// ...' 'int c;' '```' '' \
    '```sh' 'make # the list' '```' >page.md
  sed 's/the [a-z]*/年龄/' page.md >xx/page.md
  python ../scripts/translations/twins.py xx xx
  [[ $(<page.xx.md) == *$'![A figure](a.c)\n\n- one item\n- two\n\n    code\n    more\n'*'// 年龄'* ]]
  awk -f "$BATS_TEST_DIRNAME/../scripts/check-page.awk" page.xx.md

  for change in 's/make/mike/' 's,// \.\.\.,// 略,' 's,; //,;,' 's/int a/int z/'; do
    sed "$change" page.md >xx/page.md
    run -1 python ../scripts/translations/twins.py xx xx
    says "Only the comments of this listing in page.md may differ"
  done
  run -1 awk -f "$BATS_TEST_DIRNAME/../scripts/check-page.awk" page.xx.md
  says "this listing is not in a.c"
}
