#!/usr/bin/env bash
# Prints the template of program.po: all the English that is translated as the
# workbook runs. Each function below prints that of one kind of source.
set -euo pipefail
export LANGUAGE=en # xgettext's warnings are filtered by their words

# extract LANGUAGE OPTION...: from the files whose names are on stdin.
extract() {
  LC_ALL=C sort | xgettext --language="$1" --from-code=UTF-8 --keyword= "${@:2}" \
    --add-comments=TRANSLATORS --add-location=file --force-po --files-from=- --output=- |
    sed '0,/charset=CHARSET/s//charset=UTF-8/'
}

tools() {
  find grader/lib grader/commands runtime/objc/foundation/marks.h -name '*.[ch]' |
    extract C --keyword=_ --keyword=N_ --keyword=SENTENCE --keyword=MESSAGE:1c,2
}

# The workbook's own code says what a paragraph of comments is.
comments() {
  "${CC:-clang}" -D_GNU_SOURCE -Igrader/lib -o "$parts/list-comments" \
    grader/scripts/translations/list_comments.c \
    grader/lib/base/{comments,digest,files,map,saved_text,sentences,source_text,text,translate,wrap}.c
  find grader/skeletons solutions -name '*.[chm]' | LC_ALL=C sort |
    xargs "$parts/list-comments" | msguniq
}

# Nothing in a lesson's checks is marked, so nothing can be forgotten.
checks() {
  bash grader/scripts/translations/check_words.sh grader/lessons/*/checks.bats grader/harness/checks.bash
}

driver_sources() {
  find grader/lessons -name 'driver.[cm]' -o -name '*.h'
  grep -rlE '\b(CALL|promise[a-z_]*|fact|N_)\(' grader/harness
}

# Whatever has no word outside its backquotes is only code.
# shellcheck disable=SC2016 # the backquotes are text
OUTSIDE_CODE='^([^`]|`[^`]*`)*'
grep_english() { LC_ALL=C.UTF-8 msggrep --force-po --add-location=file --msgid -E -e "$@"; }

# Each literal of two words or more, for it may reach the learner through a table
# or a helper. What is made by printf is a program's output.
driver_phrases() {
  driver_sources | extract C --keyword=N_ --extract-all 2> >(sed '/warning: Empty msgid/,+2d' >&2) |
    grep_english "$OUTSIDE_CODE([A-Za-z\`}] [A-Za-z]{2}|[A-Za-z]{2} [A-Za-z\`{])" |
    grep_english '%[-0-9.*#]*[a-z]|^ledger ' --invert-match
}

driver_words() {
  driver_sources | extract C --keyword={N_,CALL,promise:2,promise_events:2,promise_events_in_any_order:2} |
    grep_english "${OUTSIDE_CODE}[A-Za-z]{2}"
}

# extract_texts FUNCTION FILE...: from the lines that it prints for each file.
extract_texts() {
  local find_texts=$1 file
  for file in "${@:2}"; do
    mkdir -p "$parts/texts/${file%/*}"
    "$find_texts" "$file" | sed 's/[\\"]/\\&/g; s/.*/_("&")/' >"$parts/texts/$file"
    echo "$file"
  done | extract C --keyword=_ --directory="$parts/texts"
}

# See lib/pictures/page_words.h.
marked_words() {
  local pattern='_\("\K.*?(?="\))'
  [[ $1 == *.js ]] || pattern='\{\{\K.*?(?=\}\})'
  grep -oP "$pattern" "$1" || (($? == 1))
}
trace_page() { extract_texts marked_words grader/lib/pictures/assets/*.{html,js}; }

# See lib/base/template.h.
template_words() { grep -oP '\{\{_\K.*?(?=\}\}(?!\}))' "$1" || (($? == 1)); }
templates() { extract_texts template_words grader/lib/course/pages/templates/* grader/commands/packer/templates/*; }

captions() { sed -En 's/^(before|after)_caption *= *//p' "$1"; }
figures() { extract_texts captions lessons/*/figures/*.figure; }

# xgettext stops reading a script at an apostrophe in a here-document.
scripts() {
  grep -rl 'source .*/say\.sh' grader/scripts | extract Shell --keyword=say --keyword=refuse
}

MAKEFILES_THAT_SPEAK=(grader/make/*.mk runtime/runtime.mk grader/commands/packer/templates/handout.mk)
said_by_make() { grep -oP "^[^#]*\\$\(SAY\) '\K[^']*" "$1" || (($? == 1)); }
makefiles() { extract_texts said_by_make "${MAKEFILES_THAT_SPEAK[@]}"; }

list_of_commands() {
  awk -v lists=1 -f grader/scripts/say/catalogue.awk -f grader/scripts/say/help.awk \
    "${MAKEFILES_THAT_SPEAK[@]}" >"$parts/help.c"
  extract C --keyword=_ <<<"$parts/help.c"
}

topics() {
  local folder
  for folder in grader/lessons/*/; do
    printf '#line 1 "%s"\n// TRANSLATORS: give only the topic, without the number\n' "${folder}checks.bats"
    printf '_("topic", "%s");\n' "$(basename "$folder")"
  done >"$parts/topics.c"
  extract C --keyword=_:1c,2 <<<"$parts/topics.c"
}

parts=$(mktemp -d)
trap 'rm -rf "$parts"' EXIT
for kind in tools trace_page templates figures comments checks driver_phrases driver_words \
  scripts makefiles list_of_commands topics; do
  "$kind" >"$parts/$kind.pot"
done
# A message that is empty on purpose has nothing to translate.
msgcat --use-first --add-location=file "$parts"/*.pot | grep_english .
