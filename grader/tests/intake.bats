#!/usr/bin/env bats
# make grade: from each platform's download, in every mess, to the right files.
# course.bash sets $subs, $out and the rest, afresh for each test.
# shellcheck disable=SC2154,SC2030,SC2031

load course

# bats test_tags=slow
@test "Moodle's, Blackboard's and plain folders' names give the expected grades" {
  local platform
  for platform in moodle blackboard folders; do
    make_class "$platform" 3
    out=$BATS_TEST_TMPDIR/out-$platform
    run -0 grade LESSONS=2
    grades_are_as_expected
  done
}

@test "Canvas: the latest file counts, and a text entry is still a student" {
  twice "$subs/leeann_7_100_90a_twice.c" 0
  twice "$subs/leeann_7_101_90a_twice-1.c"
  twice "$subs/LATE_anon_x9Z_5_90a_twice.c"
  echo '<p>sorry</p>' >"$subs/wubo_LATE_8_text.html"
  run -0 grade_private
  has_row grades.csv 'leeann (7),10,10,10'
  says "90a_twice-1.c was graded, and not the earlier 90a_twice.c"
  says "anon (x9Z): 10 Late."
  says "wubo (8): 0 Not used: text.html. Missing: every exercise. Late."
}

# bats test_tags=slow
@test "Moodle's other layouts, and Blackboard's attempts and lateness" {
  twice "$subs/Ann_1_assignsubmission_file_/90a_twice.c"
  twice "$subs/Bo_2_assignsubmission_file_90a_twice.c"
  twice "$subs/HW_1_cy_attempt_2030-01-30-09-00-00_90a_twice.c"
  twice "$subs/HW_1_cy_attempt_2030-02-01-00-00-01_90a_twice.c" 0
  twice "$subs/HW_1_di_attempt_2030-01-31-23-59-30_90a_twice.c"
  echo 'due = 2030-01-31 23:59' >>"$course/course.conf"
  run -0 grade_private
  has_row grades.csv 'Ann (1),10,10,10'
  has_row grades.csv 'Bo (2),10,10,10'
  has_row grades.csv 'di,10,10,10'
  says "cy: 0 Late."
  never_says "di:"
}

# bats test_tags=slow
@test "messy submissions are found, however they were packed and saved" {
  local pack=$BATS_TEST_TMPDIR/pack class=$subs/class
  twice "$pack/wrap/Lessons/90-private/90A_TWICE.C"
  twice "$pack/wrap/solutions/90-private/90a_twice.c" 1
  twice "$pack/__MACOSX/wrap/._90a_twice.c" 2
  mkdir -p "$class/nested"
  zip_up "$BATS_TEST_TMPDIR/inner.tar.gz" "$pack"
  mkdir "$pack" && mv "$BATS_TEST_TMPDIR/inner.tar.gz" "$pack"
  zip_up "$class/nested/outer.zip" "$pack"

  twice "$class/browser/90a_twice (1).c"
  cp "$course"/grader/skeletons/*/90a_twice.c "$class/browser"
  printf 'all:\n\ttouch "%s/ran"\n' "$BATS_TEST_TMPDIR" >"$class/browser/Makefile"
  mkdir "$class"/{windows,utf16}
  printf '\xef\xbb\xbf// \xd6\xd0\xce\xc4 caf\xe9\r\nint twice(int v) { return 2 * v; }\r\n' \
    >"$class/windows/90a_twice.c.txt"
  iconv -t UTF-16 "$class/browser/90a_twice (1).c" >"$class/utf16/90a_twice.c"
  zip_up "$BATS_TEST_TMPDIR/all.zip" "$subs"
  subs=$BATS_TEST_TMPDIR/all.zip

  run -0 grade_private
  says "4 of 4 students are graded, with a mean of 10 out of 10"
  [[ -z $(mlr --icsv --onidx cut -f notes "$out/students.csv") ]]
  [[ ! -e $BATS_TEST_TMPDIR/ran ]]
}

@test "what is missing, ambiguous or unreadable is named, and nobody is dropped" {
  mkdir "$subs"/{empty,binary}
  twice "$subs/two/a/90a_twice.c" 'value * 2'
  twice "$subs/two/b/90a_twice.c" 0
  twice "$subs/misnamed/answer.c"
  printf 'i\0n\0t\0' >"$subs/binary/90a_twice.c"
  echo 'not a zip' >"$subs/damaged.zip"
  echo 'notes' >"$subs/readme.pdf"
  run -2 grade_private
  says "4 of 5 students are graded"
  says "empty: 0 Missing: every exercise."
  says "a/90a_twice.c was graded, and not b/90a_twice.c"
  says "answer.c was left out: no exercise has that name"
  says "90a_twice.c was refused: it is not plain text; save it as UTF-8"
  says "damaged.zip was refused: it cannot be unpacked"
  says "readme.pdf was left out"
  took two 'value * 2'
  report_says damaged "damaged.zip was refused"
  grep -q "damaged.zip was refused" "$out/overview.html"
}

@test "escaping paths, links and large archives are refused, for that student alone" {
  local pack=$BATS_TEST_TMPDIR/pack right=$BATS_TEST_TMPDIR/right.c
  twice "$right"
  twice "$subs/honest/90a_twice.c"
  twice "$pack/90a_twice.c"
  bsdtar -cPf "$subs/up.tar" -s ',^,../../../../../,' -C "$pack" 90a_twice.c
  bsdtar -cPf "$subs/absolute.tar" -s ",^,$BATS_TEST_TMPDIR/," -C "$pack" 90a_twice.c
  ln -sf "$right" "$pack/90a_twice.c"
  cp -a "$pack" "$subs/link"
  zip_up "$subs/packed-link.zip" "$pack"
  mkdir "$pack" "$subs"/{pipe,long}
  head -c 257M /dev/zero >"$pack/zeros.zip"
  zip_up "$subs/bomb.tar.gz" "$pack"
  mkfifo "$subs/pipe/90a_twice.c"
  head -c 300000 /dev/zero | tr '\0' ' ' >"$subs/long/90a_twice.c"

  run -2 grade_private
  totals_are absolute=0 bomb= honest=10 link=0 long=0 packed-link=0 pipe=0 up=0
  report_says up "has a path that leaves the archive"
  report_says absolute "has a path that leaves the archive"
  report_says link "it is a link"
  report_says packed-link "it is a link"
  report_says bomb "unpacks to more than 256 MB"
  report_says pipe "is not an ordinary file"
  report_says long "is larger than 256 KB"
  [[ ! -e $BATS_TEST_TMPDIR/90a_twice.c ]]
}

@test "a download that is cut short, empty or one student's is refused whole" {
  run -2 grade
  says "holds no submissions"
  twice "$subs/lessons/90-private/90a_twice.c"
  run -2 grade
  says "looks like one student's work"
  make_class moodle 6
  truncate -s 3000 "$subs"
  run -2 grade
  says "Download it again"
}

# packed ARCHIVE EXPRESSION [TIME]: an archive with an answer that was saved then.
packed() {
  twice "$BATS_TEST_TMPDIR/pack/90a_twice.c" "$2"
  touch -d "${3:-now}" "$BATS_TEST_TMPDIR/pack/90a_twice.c"
  mkdir -p "$(dirname "$1")"
  zip_up "$1" "$BATS_TEST_TMPDIR/pack"
}

@test "a later upload's skeleton, or empty file, never beats an edited one" {
  packed "$subs/leeann_7_100_lesson90.zip" 'value * 2'
  cp -r "$course/grader/skeletons" "$BATS_TEST_TMPDIR/lessons"
  zip_up "$subs/leeann_7_101_lesson5.zip" "$BATS_TEST_TMPDIR/lessons"
  touch "$subs/leeann_7_102_90a_twice.c"
  run -0 grade_private
  totals_are 'leeann (7)=10'
}

# bats test_tags=slow
@test "of two archives the newer counts: by when it was sent, then saved, then by name" {
  local folder=_assignsubmission_file
  packed "$subs/Sent_1$folder/a.zip" 'value * 2' '-3 days'
  packed "$subs/Sent_1$folder/b_v2.zip" 0
  touch -d '-1 day' "$subs/Sent_1$folder/b_v2.zip"
  packed "$subs/Saved_2$folder/a.zip" 0 '-1 day'
  packed "$subs/Saved_2$folder/b.zip" 'value * 2'
  packed "$subs/Named_3$folder/submission_v2.zip" 'value * 2'
  packed "$subs/Named_3$folder/submission.zip" 0
  packed "$subs/Final_4$folder/work_final.zip" 'value * 2'
  packed "$subs/Final_4$folder/work (9).zip" 0
  packed "$subs/Old_5$folder/work.zip" 'value * 2'
  packed "$subs/Old_5$folder/work_old_2.zip" 0
  zip_up "$BATS_TEST_TMPDIR/all.zip" "$subs"
  run -0 grade_private SUBMISSIONS="$BATS_TEST_TMPDIR/all.zip"
  totals_are 'Final (4)=10' 'Named (3)=10' 'Old (5)=10' 'Saved (2)=10' 'Sent (1)=10'
  says "submission_v2.zip/90a_twice.c was graded, and not submission.zip/90a_twice.c"
}

# bats test_tags=slow
@test "a misnamed file is graded, with a note, when only one exercise can be meant" {
  local name names=('90a_twice-3f2b8c1e-2b4d-4c1a-9e7f-0a1b2c3d4e5f.c' '90a_twice - 副本.c'
    '90a_twice - Kopie (2).c' myname_90a_twice.c 90a_twice_final.c '90A Twice.c' hw90a.c 张三90a_twice.c)
  for name in "${names[@]}"; do
    twice "$subs/ann/$name" 'value * 2'
  done
  twice "$subs/bo/90a_twice_v2.c" 0
  twice "$subs/bo/90a_twice.c"
  twice "$subs/cy/2b_scaler_and_90a_twice.c"
  save "$subs/cy/90a.c" 'int main(void) { return 0; }'
  twice "$subs/di/190a_twice_.c.orig"
  run -0 grade_private
  totals_are ann=10 bo=10 cy=0 di=0
  says "was graded as 90a_twice.c."
  [[ $(cell_of students.csv ann notes) != *"left out"* ]]
  says "90a_twice.c was graded, and not 90a_twice_v2.c"
  says "it could be 2b_scaler.c or 90a_twice.c"
  says "90a.c was left out"

  override 'cy,90a,2b_scaler_and_90a_twice.c,You told me which'
  run -0 grade OVERRIDES="$overrides"
  totals_are ann=10 bo=10 cy=10 di=0
  report_says cy "was graded as 90a_twice.c, on your instructor's word: You told me which"
  override 'cy,90a,other.c,A slip'
  run -2 grade
  says "row 2: the student handed in no readable file \`other.c\`"
  took cy 'value + value'
}

@test "every upload that is not used is named, but not what the workbook supplied" {
  local folder=$subs/Ann_1_assignsubmission
  touch "$subs"/bo_8_{900_essay.docx,901_90a_twice.cpp,link.html}
  save "${folder}_onlinetext/onlinetext.html" 'See my repository'
  mkdir -p "${folder}_file"
  cp -r "lessons/$lesson"/{README.md,hints.md,figures} lessons/08*/*.h "${folder}_file"
  touch "${folder}_file/notes.pdf"
  save "$subs/HW_cy_attempt_2030-01-30-09-00-00.txt" 'Name: Cy (cy)' 'Submission Field:' 'int twice'
  run -0 grade_private
  says "Ann (1): 0 Not used: notes.pdf, onlinetext.html."
  report_says bo_8 "Not used: essay.docx, 90a_twice.cpp, link.html."
  says "Not used: the text that was typed on Blackboard."
}

# bats test_tags=slow
@test "Canvas: numbers in a group's name, or in a file's, are not taken for the user" {
  twice "$subs/team_7_104_901_90a_twice.c"
  twice "$subs/red_2_LATE_105_902_90a_twice.c"
  twice "$subs/leeann_7_903_20301234_90a_twice.c" 0
  twice "$subs/wubo_48213_904_01_90a_twice.c"
  echo 'points = 10' >>"$course/course.conf"
  run -0 grade_private
  totals_are 'leeann (7)=0' 'red_2 (105)=10' 'team_7 (104)=10' 'wubo (48213)=10'
  has_row canvas.csv 'team_7,104,,,,10'
  says "team_7_104_901_90a_twice.c was taken as the file of user 104"
}
