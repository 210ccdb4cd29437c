#!/usr/bin/env bats
# A student's report, as text and as a page, and how it gets back to them.
# shellcheck disable=SC2154,SC2030,SC2031,SC2016

load views

MARKUP='</div><img src=x onerror=alert(1)><blink>&amp;'
TWO_WRONG='s/"3", "3"/"4", "4"/; s/"24", "24"/"1", "24"/'

# The number of the line that the Nth finding is under.
line_above() {
  echo "(//div[contains(@class, 'finding')])[$1]/preceding-sibling::div[@data-number][1]/@data-number"
}

@test "every failed check is explained under its line, in the whole file" {
  local file=$subs/ann/2a_snapshot.c page=students/ann/report.html
  hand_in "$file" 2a_snapshot "$TWO_WRONG"
  run -0 grade LESSONS=2
  report_says ann 'MRC and ARC · predicts a captured int The program does not print "4"'
  report_says ann 'MRC · predicts what is left outside The program does not print "1"'
  diff "$file" <(sed -n '/^Your 2a_snapshot.c/,$s/^[ >] *[0-9]* | //p' "$out/students/ann/report.txt")
  [[ $(grep '^>' "$out/students/ann/report.txt" | cut -d'|' -f2-) == "$(sed -n 's/^PREDICT([fo]/ &/p' "$file")" ]]

  page_has $page "count(//div[@id='2a_snapshot']//div[@data-number])" "$(wc -l <"$file")"
  page_has $page "count(//div[@id='2a_snapshot']//h4)" 2
  page_has $page "$(line_above 1)" "$(sed -n '/^PREDICT(floor/=' "$file")"
  page_has $page "$(line_above 2)" "$(sed -n '/^PREDICT(outside/=' "$file")"
  page_has $page "//p[@id='grade']" '3 of 44'
}

# bats test_tags=slow
@test "reports are in the class's language, which a regrade keeps or changes, and the rest is English" {
  copy_workbook "$BATS_TEST_TMPDIR/workbook"
  cd "$BATS_TEST_TMPDIR/workbook"
  mkdir -p grader/messages/ja
  printf 'msgid "%s"\nmsgstr "%s"\n\n' builds BUILDS 'Your files' FILES \
    'Not used: {1}.' 'UNUSED {1}' '{1} point' '{1} POINT' >grader/messages/ja/program.po
  printf 'msgctxt "wrong-output.what"\nmsgid "%s"\nmsgstr "DIFFERS"\n' \
    'Your code and its twin were given the same inputs, and this result differs.' >>grader/messages/ja/program.po
  twice "$subs/ann/90a_twice.c" 0
  twice "$subs/bo/90a_twice.c"
  touch "$subs/ann/photo.png"
  override 'ann,total,add 1,Kind'
  run -0 grade_private OVERRIDES="$overrides"
  cp "$out"/{grades,students}.csv "$BATS_TEST_TMPDIR"

  run -0 make grade CC="$CC" OUT="$out" LANGUAGE=ja
  says 'Graded 1 of 1' # Bo's pass has no words
  says 'Not used: photo.png.'
  cmp "$out/grades.csv" "$BATS_TEST_TMPDIR/grades.csv"
  cmp "$out/students.csv" "$BATS_TEST_TMPDIR/students.csv"
  run -1 grep -E 'BUILDS|UNUSED|POINT|lang=ja' "$out/overview.html"

  run -0 make grade CC="$CC" OUT="$out"
  says 'the verdicts stand'
  report_says ann DIFFERS
  report_says ann 'UNUSED photo.png'
  report_says ann 'total gains 1 POINT: Kind'
  page_has students/bo/report.html "concat(//@lang, //h2, //table[@class='checks']//td)" 'jaFILESBUILDS'

  run -0 make grade CC="$CC" OUT="$out" LANGUAGE=en
  run -1 grep -rE 'BUILDS|UNUSED|POINT|DIFFERS' "$out/students"
}

# bats test_tags=slow
@test "a report gives each adjustment's reason, and never shows a result on another file" {
  twice "$subs/ann/90a_twice.c" 0
  run -0 grade_private
  echo "ann,90a_twice,set 4,$MARKUP" >>"$out/overrides.csv"
  run -0 grade
  report_says ann "$MARKUP"
  [[ $(read_page students/ann/report.html "string(//tr[@class='adjustment'])") == *"$MARKUP"*+4* ]]
  page_has students/ann/report.html "//tr[@class='total']/td[2]" '4 of 10'
  page_has students/ann/report.html 'count(//div[@data-number])' 1

  twice "$subs/bo/90a_twice.c"
  twice "$out/students/ann/lessons/90-private/90a_twice.c" 1
  run -0 grade STUDENT=bo
  page_has students/ann/report.html 'count(//div[@data-number] | //p[@class="warn"])' 1
  [[ $(read_page students/ann/report.html 'string(//p[@class="warn"])') == *'an earlier file'* ]]
}

@test "Canvas gets each report under its student's id and latest attachment" {
  twice "$subs/leeann_LATE_7_99_90a_twice.c" 0
  twice "$subs/leeann_LATE_7_100_90a_twice-1.c"
  twice "$subs/王小明_8_101_90a_twice.c" 0
  echo '<p>Sorry' >"$subs/wubo_9_text.html"
  run -0 grade_private
  [[ $(bsdtar -tf "$out/feedback.zip" | xargs) == 'leeann_7_100_report.html student_8_101_report.html' ]]
  bsdtar -xOf "$out/feedback.zip" 'student_8_*' | cmp - "$out/students/王小明_8/report.html"
  [[ ! -e $out/blackboard.csv ]]
}

# bats test_tags=slow
@test "Moodle gets each report by participant, and a summary in its feedback column" {
  twice "$subs/Zoë_2 Müller_11_assignsubmission_file/90a_twice.c" 0
  local sheet=$BATS_TEST_TMPDIR/sheet.csv overrides=$BATS_TEST_TMPDIR/overrides.csv
  printf '%s\n' 'Identifier,Full name,Grade,Maximum Grade,Feedback comments' \
    'Participant 11,Zoë_2 Müller,,50.00,' >"$sheet"
  printf '%s\n' student,item,points,reason '11,total,2,As <b> is a tag' >"$overrides"
  run -0 grade_private WORKSHEET="$sheet" OVERRIDES="$overrides"
  [[ $(bsdtar -tf "$out/feedback.zip") == ZoMller_11_assignsubmission_file_report.html ]]
  run -0 mlr --icsv --onidx cut -f 'Feedback comments' "$out/moodle.csv"
  says 'Points: 2 of 10.<br>90a_twice.c: 0 of 10. Failed: '
  says 'As &#60;b&#62; is a tag'
}

read_report() {
  browse "$@" "$folder/report.html" 'name=texts("h1")' 'first=all(".line")[0].textContent' \
    'findings=texts(".finding h4")' 'click=a[href="#2b_scaler"]' \
    'opened=all("#\\32 b_scaler .line")[0].checkVisibility()' "${SOUNDNESS[@]}" \
    "open=$folder/report.txt" 'text=document.body.textContent.split("\n")[1]'
  shows name 'Zoë 王 <blink>'
  shows text 'Zoë 王 <blink>'
  shows first "// 你好 $MARKUP"
  shows findings '✗ predicts a captured int MRC and ARC|✗ predicts what is left outside MRC'
  shows opened true
  page_is_sound
}

# bats test_tags=slow
@test "in a browser, a report is readable text, also on a phone" {
  hand_in "$subs/Zoë 王 <blink>/2a_snapshot.c" 2a_snapshot "$TWO_WRONG; 1i // 你好 $MARKUP"
  hand_in "$subs/Zoë 王 <blink>/2b_scaler.c" 2b_scaler
  run -0 grade LESSONS=2
  folder=$out/students/Zoë_王_blink
  in_each_browser "$out" read_report
}
