#!/usr/bin/env bash
# Runs po4a on the learner's pages: po4a.sh FOLDER [LANGUAGE]
# It writes their template, FOLDER/pages.pot, or else their translations, under
# FOLDER/LANGUAGE/.
set -euo pipefail

folder=$1 language=${2-en}
catalogue=grader/messages/$language/pages.po
[[ $language != en ]] || catalogue=$folder/en.po # po4a wants one
words=grader/book/words.yml
pages=(README.md grader/book/index.md lessons/*/README.md lessons/*/hints.md
  docs/{cheat-sheet,course-map,crashes,diagnoses,drills,foundation,glossary}.md
  docs/{grading,installing,interview,learners,objective-c,pasting,pictures}.md
  docs/{rewriter,screens}.md)

mkdir -p "$folder"
{
  echo "[po4a_paths] $folder/all.pot $language:$catalogue"
  for page in "${pages[@]}"; do
    echo "[type:text] $page $language:$folder/$language/$page opt:\"-o markdown\""
  done
  echo "[type:yaml] $words $language:$folder/$language/$words"
} >"$folder/po4a.cfg"

run_po4a() {
  LC_ALL=C.UTF-8 po4a --quiet --force --master-charset=UTF-8 --localized-charset=UTF-8 "$@" "$folder/po4a.cfg"
}

if [[ $language != en ]]; then
  run_po4a --no-update --keep=0
else
  run_po4a --no-translations --porefs=file
  PYTHONPATH=grader/book "${PYTHON:-/usr/bin/python3}" -B grader/scripts/translations/listings.py \
    "$folder/all.pot" >"$folder/pages.pot"
fi
