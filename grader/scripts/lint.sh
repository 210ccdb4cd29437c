#!/usr/bin/env bash
# Every static check, on all of the code: lint.sh [FOLDER...]
set -uo pipefail

(($#)) || set -- .ci docs grader lessons runtime solutions
folders=("$@")
failed=()

# files_named PATTERN...: the copies in grader/skeletons are left to the drift check.
files_named() {
  local pattern
  for pattern in "$@"; do
    find "${folders[@]}" -type f -name "$pattern" -not -path 'grader/skeletons/*' -print0
  done
}

check() {
  printf 'lint: %s\n' "$1"
  "$1" || failed+=("$1")
}

c_format() {
  files_named '*.[chm]' '*.cc' '*.cpp' | xargs -0r clang-format --dry-run --Werror
}

c_tidy() {
  files_named '*.[cm]' '*.cc' '*.cpp' | xargs -0r -n 1 -P "$(nproc)" bash grader/scripts/tidy.sh
}

shell_files() {
  files_named '*.sh' '*.bash' '*.bats' run run_autograder blocks-workbook
}

shell_format() {
  shell_files | xargs -0r shfmt --diff
}

shell_check() {
  shell_files | xargs -0r -n 8 -P "$(nproc)" shellcheck --shell=bash
}

skeleton_drift() {
  bash grader/scripts/skeletons.sh build/lint/skeletons || return
  diff -r grader/skeletons build/lint/skeletons && return
  echo "lessons/ differs from grader/skeletons/. If the change is meant, run make skeletons."
  return 1
}

translations() {
  bash grader/scripts/translations/translations.sh check
}

check c_format

check shell_format
check shell_check
check skeleton_drift
check translations
check c_tidy
if ((${#failed[@]})); then
  printf 'lint failed: %s\n' "${failed[*]}"
  exit 1
fi
