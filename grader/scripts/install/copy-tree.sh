#!/usr/bin/env bash
# Copies this workbook to a folder as it is handed out, with none of the answers,
# progress or builds that have gathered here: copy-tree.sh FOLDER
set -euo pipefail
shopt -s nullglob

destination=$1
mkdir -p "$destination"
for name in Makefile README{,.*}.md LICENSE docs grader runtime solutions .ci .clang* \
  .devcontainer .editorconfig .gitattributes .github .gitignore .shellcheckrc; do
  [[ ! -e $name ]] || cp -R "$name" "$destination"
done
for lesson in grader/skeletons/*/; do
  name=$(basename "$lesson")
  mkdir -p "$destination/lessons/$name"
  cp -R "$lesson"* "lessons/$name"/{{README,hints}{,.*}.md,figures} "$destination/lessons/$name"
done
chmod -R u+w "$destination"
