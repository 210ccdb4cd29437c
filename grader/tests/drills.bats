#!/usr/bin/env bats
# make drill-N, and the other commands on a folder of drills.

load workbook

setup_file() {
  copy_workbook "$BATS_FILE_TMPDIR/workbook"
}

setup() {
  cd "$BATS_FILE_TMPDIR/workbook" || return
  rm -rf drills .workbook
  generated=$OUT_DIR/work/drills
}

# list_sets FOLDER GENERATOR SEED...: says that it holds these, for every lesson.
list_sets() {
  mkdir -p "$1"
  jq -n --argjson generator "$2" '{format: "blocks-workbook-drills", version: 1,
    sets: [range(2; 10) as $lesson | $ARGS.positional[] | {$lesson, seed: ., $generator}]}' \
    --jsonargs "${@:3}" >"$1/drills.json"
}

@test "a learner lays out drills, takes a hint, sees a worked answer and passes" {
  run -2 make drill-2
  says "Laid out 3 drills in drills/lesson-2"
  says "0 of 36 points"
  says "make hint-2 DIR=drills/lesson-2"

  run -0 make hint-2 DIR=drills/lesson-2 EXERCISE=d2c
  says "d2c_hunt_1.c · hint 1 of 3"
  run -0 make solution-2 DIR=drills/lesson-2 </dev/null
  never_says "+++"
  run -0 make solution-2 DIR=drills/lesson-2 CONFIRM=yes
  says "+PREDICT("

  cp "$generated"/solutions/02-drills-1/* drills/lesson-2
  run -0 make drill-2
  never_says "Laid out"
  says "36 of 36 points"
  says "For new drills: make drill-2 SEED=2"
  run -0 make progress
  says "02-drills-1 3/3"
  run -0 make watch DIR=drills/lesson-2 </dev/null
  says "Every drill passes"
}

@test "drills are never overwritten, and a new seed becomes the current set" {
  folder="$BATS_TEST_TMPDIR/my drills"
  mkdir "$folder"
  echo 'mine' >"$folder/d3b_lower_7.c"
  run -2 make drill-3 SEED=7 DIR="$folder" MODE=mrc
  says "Laid out 2 drills"
  says "make hint-3 DIR='$folder'"
  [[ $(<"$folder/d3b_lower_7.c") == mine ]]

  run -2 make drill-3 DIR="$folder" MODE=mrc
  says "d3c_hunt_7.c"
  never_says "Laid out"

  run -0 make reset-3 DIR="$folder"
  cmp "$folder/d3b_lower_7.c" "$generated/grader/skeletons/03-drills-7/d3b_lower_7.c"
  grep -qx mine .workbook/backups/*/03-drills-7/d3b_lower_7.c
}

# bats test_tags=slow
@test "a seed gives the drills that it has always given" {
  rm -rf "$generated"
  list_sets drills/all 1 {1..99} 4294967295
  run -0 make progress DIR=drills/all
  says "0 of 2400 exercises"
  # If this changes, then a learner's drills and a student's homework change too.
  run -0 env LC_ALL=C bash -c "cat $generated/grader/skeletons/*/*.c | sha256sum"
  [[ $output == be2dc7d31a7762fc4b895d1d4940ac9a606c3cda0cc3dee7860001d274564540* ]]
}

# bats test_tags=slow
@test "all that the drills' checks can say is in the catalogue's template" {
  local said=$BATS_TEST_TMPDIR/said.po template=$BATS_TEST_TMPDIR/template.pot
  rm -rf "$generated"
  list_sets drills/all 1 {1..6}
  jq '.sets += [.sets[] | select(.lesson < 4) | .lesson += 11]' drills/all/drills.json >"$said"
  mv "$said" drills/all/drills.json
  run -0 make progress DIR=drills/all
  cat "$generated"/grader/lessons/*/checks.bats | sed 's/^@test "[^:]*/@test "drill/' >all.bats
  bash grader/scripts/translations/check_words.sh all.bats >"$said"
  grep -q 'keeps the promises of part 1' "$said"
  bash grader/scripts/translations/extract.sh >"$template"
  msgcmp --use-untranslated --no-fuzzy-matching "$template" "$said"

  # shellcheck disable=SC2016
  echo 'remark "" "It calls $name here."' >all.bats
  run -1 bash grader/scripts/translations/check_words.sh all.bats
  says 'all.bats:1: Write this as one literal.'
}

@test "bad input to the drills gets an error that names the cause" {
  run -2 make drill-10
  says "There are drills for lessons 2 to 9, 13 and 14, and not for \`10\`."
  run -2 make drill-2 SEED=x
  says "SEED must be a whole number"
  run -2 make hint-2 DIR=docs
  says "\`docs\` has no drills of lesson 2"

  list_sets drills/lesson-2 2 1
  run -2 make drill-2
  says "The generator in drills/lesson-2/drills.json"
  echo '{' >drills/lesson-2/drills.json
  run -2 make drill-2
  says "drills.json is damaged. Your answers are safe."
  [[ $(ls drills/lesson-2) == drills.json ]]
}

@test "a DIR that the shell has set does not turn a lesson into drills" {
  DIR=/nowhere run -0 make progress
  says "01-global-block"
}

# bats test_tags=slow
@test "a drill's worked answer is graded and drawn with FROM=solutions" {
  run -0 make drill-7 SEED=3 FROM=solutions
  says "36 of 36 points"
  run -0 make trace-7 DIR=drills/lesson-7 FROM=solutions MODE=mrc
  grep -q d7c_hunt_3 build/trace/drill-7-mrc.html
  run -0 make progress
  says "07-drills-3 0/3"
}

# bats test_tags=slow
@test "in every lesson, worked answers pass and untouched drills earn nothing" {
  run -0 "$OUT_DIR/bin/check-drills" 1001 1002
  says "seed 1002: 30 drills, 0 failed"
}
