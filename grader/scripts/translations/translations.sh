#!/usr/bin/env bash
# Keeps the translations in step with the English: translations.sh update|check
# NEW names a language to start.
set -euo pipefail
shopt -s nullglob

scripts=grader/scripts/translations
work=build/translations

python() {
  PYTHONPATH=grader/book "${PYTHON:-/usr/bin/python3}" -B "$scripts/$1" "${@:2}"
}

# write_twins LANGUAGE [--check]
write_twins() {
  bash "$scripts/po4a.sh" "$work" "$1" && python twins.py "$work/$1" "$@"
}

start() {
  local language=$1 name
  if [[ ! $language =~ ^[a-z]{2,3}(_[A-Z]{2})?$ || $language == en || -e grader/messages/$language ]]; then
    echo "NEW must name a language that is not here yet, as ja and pt_BR do." >&2
    exit 2
  fi
  mkdir -p "grader/messages/$language"
  for name in program pages; do
    msginit --no-translator --locale="$language.UTF-8" --input="$work/$name.pot" \
      --output-file="grader/messages/$language/$name.po"
  done
}

update() {
  local language=$1 name catalogue
  for name in program pages; do
    catalogue=grader/messages/$language/$name.po
    msgmerge --quiet --previous "$catalogue" "$work/$name.pot" |
      msgattrib --no-obsolete --no-wrap --add-location=file >"$work/merged.po"
    mv "$work/merged.po" "$catalogue"
    msgfmt --verbose --statistics --output-file=/dev/null "$catalogue"
  done
  write_twins "$language"
}

check() {
  local language=$1 name catalogue status=0
  for name in program pages; do
    catalogue=grader/messages/$language/$name.po
    msgcmp --no-fuzzy-matching "$catalogue" "$work/$name.pot" || status=1
    msgfmt --check-format --output-file=/dev/null "$catalogue" || status=1
    python arguments.py "$catalogue" || status=1
  done
  write_twins "$language" --check || status=1
  ((status == 0)) || echo "Run make translations, and translate what it marks in grader/messages/$language/."
  return "$status"
}

rm -rf "$work"
bash "$scripts/po4a.sh" "$work"
bash "$scripts/extract.sh" >"$work/program.pot"
[[ $1 != update || -z ${NEW-} ]] || start "$NEW"
for catalogue in grader/messages/*/program.po; do
  "$1" "$(basename "$(dirname "$catalogue")")"
done
