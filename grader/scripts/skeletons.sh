#!/usr/bin/env bash
# Copies each lesson's exercises and headers into the folder named, replacing
# what it held.
set -euo pipefail
shopt -s nullglob

# See grader/lib/grading/handed_out.h.
if grep -l '^// i18n: ' lessons/[0-9][0-9]-*/*.[chm] </dev/null >&2; then
  echo "These files are translations, and only English may be recorded or committed." >&2
  echo "make progress LANGUAGE=en puts back those that you have not edited." >&2
  exit 1
fi

destination=$1
rm -rf "$destination"
for lesson in lessons/[0-9][0-9]-*/; do
  mkdir -p "$destination/${lesson#lessons/}"
  cp "$lesson"*.[chm] "$destination/${lesson#lessons/}"
done
