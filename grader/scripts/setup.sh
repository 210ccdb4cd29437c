#!/usr/bin/env bash
# Installs those of the named Debian or Ubuntu packages that are missing, and
# the sanitizer library that goes with $CC.
set -euo pipefail
# shellcheck source=grader/scripts/say/say.sh
source grader/scripts/say/say.sh

is_installed() {
  [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    say 'Installing needs root, and there is no sudo. As root, type:' >&2
    echo "  apt-get install ${missing[*]}" >&2
    exit 1
  fi
}

install_missing() {
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say 'Installing {1}' "${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Debian packages it apart from clang; older Ubuntus have no such package.
install_sanitizers() {
  local version package
  version=$($CC -dumpversion)
  package="libclang-rt-${version%%.*}-dev"
  if ! $CC -fsanitize=address -x c - -o /dev/null <<<'int main(void) {}' 2>/dev/null; then
    install_missing "$package"
  fi
}

if ! command -v apt-get >/dev/null; then
  say "make setup knows only Debian and Ubuntu. Elsewhere, use the dev container
(see {docs/learners.md}), or install these yourself and leave out 'setup':" >&2
  echo "  $*" >&2
  exit 1
fi
# stdout belongs to the goal that comes next.
install_missing "$@" >&2
install_sanitizers >&2
