#!/usr/bin/env bats
# Classes, messages and Foundation.

load helpers

# build_with_foundation COMPILER FILE...: makes $PROGRAM. The files are in objc/,
# and are linked, and so loaded, in this order.
build_with_foundation() {
  local compiler=$1 teaching foundation file dialect command objects=()
  teaching=$(runtime_for "$compiler" teaching)
  foundation=$(runtime_for "$compiler" foundation)
  for file in "${@:2}"; do
    case $file in
    manual.m | traps.m) dialect=mrc ;;
    *.m) dialect=arc ;;
    *) dialect=c ;;
    esac
    read -ra command <<<"$compiler $(dialect_flags "$dialect")"
    [[ $dialect == c ]] ||
      command+=(-Xclang -fobjc-exceptions -Xclang -fobjc-dispatch-method=legacy
        -fconstant-string-class=NSConstantString)
    objects+=("$BATS_TEST_TMPDIR/${file##*/}.o")
    "${command[@]}" -fblocks -gdwarf-4 -Wall -Wextra -Werror -Wno-unused-parameter \
      -Iruntime/include -Iruntime/objc/include -c "$TESTS/objc/$file" -o "${objects[-1]}"
  done
  read -ra command <<<"$compiler"
  "${command[@]}" "${objects[@]}" "$teaching" "$foundation" -pthread -lm -o "$PROGRAM"
}

# build_suite COMPILER FILE...: the files that are named load first. The last
# file's selectors are the ones that can be compared with ==.
build_suite() {
  build_with_foundation "$@" values.m later.m threads.m manual.m observing.m forwarding.m plain.c ../check.c
}

# reason_for ID ARGUMENT...: the catalogue's sentence, or that of the id's family.
reason_for() {
  local catalogue text number
  catalogue=$(cat grader/lib/messages/*.c | tr -d '\n' | sed 's/"  *"//g; s/\\"/"/g; s/MESSAGE( */\n/g')
  text=$(grep "^\"$1.why\"" <<<"$catalogue" || grep "^\"${1%.*}.why\"" <<<"$catalogue")

  for ((number = 2; number <= $#; number++)); do
    text=${text//"{$((number - 1))}"/${!number}}
  done
  printf '%s\n' "$text"
}

@test "where Apple's runtime or Foundation stops, ours does, and has Apple's words for it" {
  local number reported
  build_with_foundation "$CC" traps.m
  ulimit -c 0
  for ((number = 0; number < $(grep -c '^  TRAP(' "$TESTS/objc/traps.m"); number++)); do
    run -134 --separate-stderr bounded "$PROGRAM" "$number"
    # shellcheck disable=SC2154 # run sets $stderr
    IFS=$'\t' read -ra reported <<<"${stderr#Objective-C runtime: }"
    echo "$number: $output: $stderr"
    [[ ${reported[0]} == "${lines[0]}" ]]
    [[ $(reason_for "${reported[@]}") == *"${lines[1]}"* ]]
  done
  run -0 bounded "$PROGRAM" "$number"
  [[ -z $output ]]
}

@test "Foundation passes its suite, and leaves nothing for valgrind" {
  build_suite "$CC" witness.m classes.m
  memcheck "$PROGRAM"
}

# bats test_tags=slow
@test "a subclass and a category may load before the class that they extend" {
  build_suite "$CC" classes.m witness.m
  memcheck "$PROGRAM"
}

# bats test_tags=slow
@test "Foundation is clean under ASan and UBSan, with both clangs" {
  for compiler in "$CC" clang-19; do
    # A message calls every method through one type of pointer.
    build_suite "$compiler -fsanitize=address,undefined -fno-sanitize=function -fno-sanitize-recover=all" \
      witness.m classes.m
    bounded "$PROGRAM"
  done
}

# bats test_tags=slow
@test "aarch64: Foundation passes its suite" {
  export LD=aarch64-linux-gnu-ld OBJCOPY=aarch64-linux-gnu-objcopy
  build_suite "$CC --target=aarch64-linux-gnu -idirafter /usr/include" witness.m classes.m
  bounded qemu-aarch64 -L /usr/aarch64-linux-gnu "$PROGRAM"
}
