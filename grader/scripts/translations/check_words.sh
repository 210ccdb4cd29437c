#!/usr/bin/env bash
# Prints a template of all that checks can say: check_words.sh FILE...
#
# That is each check's name, and each literal in double quotes that has two words
# or more. It fails at prose that could not be translated, because the shell puts
# it together or because it is in single quotes, which are for expressions.
set -euo pipefail

# shellcheck disable=SC2016 # the $ are jq's
program='
  def has_two_words: test("[A-Za-z,] [A-Za-z_]");
  def refuse(why): "\($file):\(.Pos.Line): \(why)\n" | halt_error(1);
  def name: capture("^\\w+: (?<name>.*) \\([a-z]+ [0-9]+\\)$").name;
  def words:
    if .Type == "SglQuoted" and (.Value // "" | test("\\w \\w+ \\w")) then
      refuse("Put a sentence in double quotes.")
    elif .Type != "DblQuoted" or (any(.Parts[]?.Value // ""; has_two_words) | not) then empty
    elif (.Parts | length) > 1 then
      refuse("Write this as one literal. In a remark, {1} stands for an argument.")
    else .Parts[0].Value | gsub("\\\\(?<c>[$`\"\\\\])"; .c) | name // .
    end;
  .. | objects | words | "#: \($file)\nmsgid \(@json)\nmsgstr \"\"\n"'

{
  printf 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
  for file; do
    tree=$(shfmt --language-dialect bats --to-json <"$file")
    jq --raw-output --arg file "$file" "$program" <<<"$tree"
  done
} | msguniq
