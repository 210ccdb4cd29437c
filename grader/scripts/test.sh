#!/usr/bin/env bash
# Runs the project's own tests, several files at once: test.sh [BATS-FLAG...] FILE.bats...
set -uo pipefail

# The tests type make themselves, and must not inherit what this make was told.
unset MAKEFLAGS MAKELEVEL MFLAGS TESTS FROM MODE SEED FORMAT FILE LESSON DIR
# The tests are written in UTF-8 and expect English, whatever the locale is.
export LANGUAGE=en LC_ALL=C.UTF-8
log=build/results/test.tap
mkdir -p "${log%/*}"
# More than the cores, since some tests mostly wait.
jobs=$(($(nproc) + 2))

bats --tap --timing --print-output-on-failure --jobs "$jobs" \
  --no-parallelize-within-files "$@" </dev/null | tee "$log"
status=$?

skipped=$(grep -c '^ok .*# skip' "$log")
summary="$(($(grep -c '^ok ' "$log") - skipped)) passed, $(grep -c '^not ok ' "$log") failed"
((skipped == 0)) || summary+=", $skipped skipped"
printf '%s\n' "$summary" | tee build/results/test.summary
exit "$status"
