#!/usr/bin/env bash
# Prints a sentence in the language that make has put in LANGUAGE, with no
# compiler: say.sh ENGLISH ARGUMENT... A script sources this file, and calls say.

say_folder=${BASH_SOURCE[0]%/*}

say() {
  LC_ALL=C awk -v messages="$say_folder/../../messages" -v language="${LANGUAGE:-en}" \
    -f "$say_folder/catalogue.awk" -f "$say_folder/say.awk" -- "$@"
}

[[ ${BASH_SOURCE[0]} != "$0" ]] || say "$@"
