#!/usr/bin/env bash
# Says which tools were found, which are needed, and how to get the rest, and then
# grades with them. It is shell because it has to work when the compiler does not.
set -uo pipefail
# shellcheck source=grader/scripts/say/say.sh
source grader/scripts/say/say.sh

status=0
trouble=()
scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT

# padded TEXT COLUMNS: printf's %-12s counts bytes.
padded() {
  local width
  width=$(LC_ALL=C.UTF-8 wc -L <<<"$1")
  printf '%s%*s' "$1" $((width < $2 ? $2 - width : 0)) ''
}

# row MARK NAME FOUND NEEDED [FIX]
row() {
  echo "  $1 $(padded "$2" 14) $(padded "$3" 12) $(padded "$4" 12) ${5-}" | sed 's/ *$//'
}

# lacks NAME FOUND NEEDED FIX: only the lessons' own tools make doctor fail.
lacks() {
  complete=false
  if [[ $needed_for == lessons ]]; then
    status=1
    row '✗' "$@"
  else
    row '-' "$@"
  fi
}

# tool NAME OLDEST COMMAND...: COMMAND prints the version.
tool() {
  local name=$1 oldest=$2 found needed
  shift 2
  needed=$(say '{1} or later' "$oldest")
  found=$("$@" 2>&1 </dev/null | grep -oE '[0-9]+\.[0-9]+(\.[0-9]+)?|[0-9]{8}' | head -n 1)
  if ! command -v "$1" >/dev/null || [[ -z $found ]]; then
    lacks "$name" "$(say missing)" "$needed" "make setup $goal"
  elif ! printf '%s\n' "$oldest" "$found" | sort -CV; then
    lacks "$name" "$found" "$needed" "$(say 'upgrade, or use the dev container')"
  else
    row '✓' "$name" "$found" "$needed"
  fi
}

# trial NAME FIX COMMAND...
trial() {
  local name=$1 fix=$2
  shift 2
  if "$@" >/dev/null 2>&1; then
    row '✓' "$name" "$(say works)" ""
  else
    lacks "$name" "$(say fails)" "" "$fix"
  fi
}

# compiles HEADER FLAG...
compiles() {
  # shellcheck disable=SC2317 # trial calls it
  printf '#include <%s>\nint main(void) {}\n' "$1" | $CC -x c "${@:2}" - -o /dev/null
}

# rehearse HEADING COMMAND...: if the group has all its tools, tries the real thing.
rehearse() {
  $complete || return 0
  if "${@:2}" >"$scratch/said" 2>&1 </dev/null; then
    row '✓' "$(say grading)" "$(say works)" ""
  else
    lacks "$(say grading)" "$(say fails)" "" "$(say 'the cause is below')"
    trouble+=("$1" "$(tail -n 20 "$scratch/said" | sed 's/^/    /')")
  fi
}

# With none of the settings that were meant for other goals.
# shellcheck disable=SC2317 # rehearse calls these
{
  make_afresh() {
    env -i PATH="$PATH" HOME="${HOME-}" TMPDIR="${TMPDIR:-/tmp}" LANGUAGE="${LANGUAGE-}" \
      make -j2 CC="$CC" "$@"
  }

  # A handout has no solutions. Its skeletons must fail, and the grader must not.
  grade_a_lesson() {
    if [[ -d solutions ]]; then
      make_afresh "lesson-$number" FROM=solutions
    else
      local record=build/results/lesson-$number.json
      rm -f "$record"
      make_afresh "lesson-$number" FROM=grader/skeletons
      [[ -f $record ]] && ! grep -qE '"status": ?"error"' "$record"
    fi
  }

  grade_a_class() {
    mkdir "$scratch/class" && cp -R "solutions/$lesson" "$scratch/class/student" &&
      make_afresh grade SUBMISSIONS="$scratch/class" OUT="$scratch/graded" \
        LESSONS="$number" ISOLATION="${ISOLATION-}" || return
    ! grep -qE '"status": ?"(failed|error)"' "$scratch"/graded/students/*/result.json ||
      { cat "$scratch"/graded/students/*/report.txt && false; }
  }
}

# group NAME HEADING GOAL
group() {
  needed_for=$1 goal=$3 complete=true
  printf '\n%s %s %s\n' "$(padded "$2" 19)" "$(padded "$(say found)" 12)" "$(say needed)"
}

if [[ $(uname) != Linux ]]; then
  say 'The workbook needs valgrind, and so Linux. Use its dev container: see {docs/learners.md}'
  exit 1
fi

lessons=(grader/skeletons/*)
lesson=${lessons[0]##*/}
number=$((10#${lesson%%-*}))

group lessons "$(say 'For lessons')" lesson-1
tool make 4.0 make --version
tool "${CC%% *}" 14 "${CC%% *}" --version
tool binutils 2.30 ld --version
tool valgrind 3.18 valgrind --version
tool bats 1.2 bats --version
trial "$(say 'compiling ARC')" "$(say 'make setup lesson-1 (CC must be a clang)')" \
  compiles stdio.h -x objective-c -fblocks -fobjc-runtime=gnustep-1.8 -fobjc-arc -c
trial "$(say 'memory checks')" "$(say 'make setup lesson-1 (valgrind needs libc6-dbg)')" \
  bash -c 'ulimit -n 1024; valgrind -q true'
trial "$(say 'race checks')" "make setup lesson-12" compiles stdio.h -fsanitize=thread
rehearse "$(say 'Grading for lessons fails here:')" grade_a_lesson

group diagnoses "$(say 'For diagnoses')" run
trial "$(say sanitizer)" "make setup run" compiles stdio.h -fsanitize=address

group pictures "$(say 'For pictures')" trace-1
trial libdw "make setup trace-1" compiles elfutils/libdw.h

# A handout cannot grade a class.
if [[ -d solutions ]]; then
  group courses "$(say 'For courses')" grade
  [[ ${ISOLATION-} == user ]] || tool bubblewrap 0.4 bwrap --version
  tool parallel 20200101 parallel --version
  trial libarchive "make setup grade" compiles archive.h
  trial libcsv "make setup grade" compiles csv.h
  rehearse "$(say 'Grading for courses fails here:')" grade_a_class
fi

echo
((${#trouble[@]} == 0)) || printf '%s\n' "${trouble[@]}" ""
if ((status == 0)); then
  say 'The lessons have all that they need.'
else
  say 'The lessons cannot run yet. The fix is beside each ✗.'
fi
exit "$status"
