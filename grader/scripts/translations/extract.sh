#!/usr/bin/env bash
# Prints the template of program.po: all the English that is translated as the
# workbook runs. Each function below prints that of one kind of source.
set -euo pipefail

# extract LANGUAGE OPTION...: from the files whose names are on stdin.
extract() {
  LC_ALL=C sort | xgettext --language="$1" --from-code=UTF-8 --keyword= "${@:2}" \
    --add-comments=TRANSLATORS --add-location=file --force-po --files-from=- --output=- |
    sed '0,/charset=CHARSET/s//charset=UTF-8/'
}

tools() {
  find grader/lib grader/commands -name '*.[ch]' |
    extract C --keyword=_ --keyword=N_ --keyword=MESSAGE:1c,2
}

# The workbook's own code says what a paragraph of comments is.
comments() {
  "${CC:-clang}" -D_GNU_SOURCE -Igrader/lib -o "$parts/list-comments" \
    grader/scripts/translations/list_comments.c \
    grader/lib/base/{comments,digest,files,map,saved_text,source_text,text,translate,wrap}.c
  find grader/skeletons solutions -name '*.[chm]' | LC_ALL=C sort |
    xargs "$parts/list-comments" | msguniq
}

parts=$(mktemp -d)
trap 'rm -rf "$parts"' EXIT
for kind in tools comments; do
  "$kind" >"$parts/$kind.pot"
done
msgcat --use-first --add-location=file "$parts"/*.pot
