#!/usr/bin/env bats
# What must not get out: in a handout, or through git.
# shellcheck disable=SC2154,SC2030,SC2031,SC2016

load course
load packages

# Makes the handout in a workbook that has no git, and unpacks it as $handout.
hand_out() {
  staff=$BATS_TEST_TMPDIR/staff handout=$BATS_TEST_TMPDIR/blocks-workbook
  [[ -d $staff ]] || copy_workbook "$staff"
  make -C "$staff" handout "$@" || return
  rm -rf "$handout"
  unzip -q "$staff/build/handout.zip" -d "$BATS_TEST_TMPDIR"
}

@test "a handout states the deadline and the penalty, and has none of the instructor's other files" {
  local file staff=$BATS_TEST_TMPDIR/staff
  copy_workbook "$staff"
  for file in docs/{exam-notes.md,README.md,.exam.md.swp,course/course.conf,images/exam.png} \
    docs/examples/{exam.c,"$lesson"/exam.c} runtime/{exam.c,src/notes.txt} \
    grader/{class.csv,scripts/exam.sh,lib/base/notes.md} "lessons/$lesson/figures/exam.svg" \
    grader/{skeletons,lessons}/"$lesson"/notes.md "grader/lessons/$lesson/2b_scaler/mine.c"; do
    save "$staff/$file" 'The exam asks about forwarding.'
  done
  save "$course/course.conf" 'lessons = 2' 'due = 2030-01-31 17:00' 'late_penalty = 12.5%'
  hand_out COURSE="$course"
  run -1 grep -r 'The exam asks' "$handout"
  grep -q 'Hand in your work by .*2030.*17:00' "$handout/README.md"
  grep -q 'Late work loses 12.5% ' "$handout/README.md"
  # All that a learner's commands are built from, and all that they read.
  diff -r -x tests -x bench -x notes.txt -x exam.c -x '*.3' "$staff/runtime" "$handout/runtime"
  diff -r -x course -x notes.md "$staff/grader/lib" "$handout/grader/lib"
  diff -r "$staff/grader/harness" "$handout/grader/harness"
  diff -r -x '*.out' -x '*.err' -x 'challenge*' {.,"$handout"}/docs/examples/"$lesson"
  ls "$handout"/docs/{learners,glossary,cheat-sheet,interview}.md "$handout/lessons/$lesson"/figures/*.svg
}

# bats test_tags=slow
@test "no file in a handout of every lesson holds an answer" {
  hand_out LESSONS=all,16
  cp solutions/12-*/12c_job.c "$handout/grader/lessons/planted.h"
  sed 's/job/task/g; s/work/todo/g' solutions/12-*/12c_job.c >"$handout/grader/harness/renamed.h"
  # The last hint is meant to give code, and a worked example has an answer's shape.
  find "$handout" -type f -not -name 'hints*.md' -not -path '*/recorded/*' -exec "$OUT_DIR/bin/find-answers" {} + |
    sed "s|$handout/||" | grep -E '^lines| grader/(lessons|harness)/' | sort >"$BATS_TEST_TMPDIR/found"
  diff - "$BATS_TEST_TMPDIR/found" <<EXPECTED
lines 12c_job grader/lessons/planted.h
shape 12c_job grader/harness/renamed.h
shape 12c_job grader/lessons/planted.h
EXPECTED
  lend_build "$handout"
  cp solutions/12-*/12[cde]* "$handout"/lessons/12-*/
  run make -C "$handout" lesson-12 MODE=mrc
  says '3 of 5 exercises pass'
}

# bats test_tags=slow
@test "the drills' secret is drawn once, and a guessable one is not handed out but is still graded" {
  local roster=$BATS_TEST_TMPDIR/roster.csv secret=$course/secret/drill_secret drawn weak
  make_drill_course "$course" "$roster" 2
  save "$roster" student ann
  twice "$subs/ann/d2b_lower.c"
  for weak in aaaaaaaaaaaaaaaa 1234567890123456 abcdefghijklmnopqrst passwordpassword; do
    save "$course/course.conf" 'drills = 2' "drill_secret = $weak"
    run -2 hand_out COURSE="$course" ROSTER="$roster"
    says 'can be guessed'
    never_says $weak
  done
  variants() { COURSE=$course ROSTER=$roster "$OUT_DIR/bin/list-variants" "$BATS_TEST_TMPDIR/sets"; }
  local key seed typed
  key=$(printf '%s\n' key passwordpassword ann | sha256sum)
  seed=$(printf '%s\n' seed "${key%% *}" 2 | sha256sum)
  typed=$(variants)
  [[ $typed == "${seed:0:16} "* ]]
  save "$course/course.conf" 'drills = 2'
  save "$secret" passwordpassword
  [[ $(variants) == "$typed" ]]

  rm -r "$course/secret"
  run -2 grade COURSE="$course" ROSTER="$roster"
  says 'secret/drill_secret is missing'
  hand_out COURSE="$course" ROSTER="$roster"
  drawn=$(<"$secret")
  [[ $drawn =~ ^[0-9a-f]{32}$ && $(variants) != "$typed" ]]
  run -1 grep -r "$drawn" "$handout"
  make -C "$staff" gradescope COURSE="$course" ROSTER="$roster"
  [[ $(<"$secret") == "$drawn" ]]
  git init -q "$course"
  [[ $(git -C "$course" ls-files --others --exclude-standard) == course.conf ]]
}

@test "git sees no course, roster or graded class in the workbook, nor a graded class elsewhere" {
  local repository=$BATS_TEST_TMPDIR/repository file
  git init -q "$repository"
  twice "$subs/ann/90a_twice.c"
  out=$repository/graded run -0 grade_private
  [[ -s $repository/graded/grades.csv && $(git -C "$repository" status --porcelain) == '' ]]
  cp .gitignore "$repository"
  for file in course/course.conf 'fall term/checks/02.bats' class.csv names.xlsx submissions.zip \
    docs/course/course.conf docs/class.csv docs/new-page.md lessons/16-new/README.md; do
    save "$repository/$file" text
  done
  [[ $(git -C "$repository" ls-files --others --exclude-standard | xargs) == '.gitignore docs/new-page.md lessons/16-new/README.md' ]]
}
