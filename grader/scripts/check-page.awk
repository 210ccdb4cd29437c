# Checks Markdown pages: every relative link leads somewhere, and every listing
# is cut from the file named above it by <!-- from: PATH -->.
#
# Indentation is ignored, and a line of "// ..." or "..." stands for a gap. Only
# commands (sh) and samples of a format (ini, json, csv, sed, bash) may go
# unmarked. A translated page has its own comments, and its reports are left to
# tests/check_quotes.py.

function complain(message) {
  printf "%s:%d: %s\n", FILENAME, FNR, message
  problems++
}

function bare(line) {
  if (is_translated) sub(/\/\/ [^.].*/, "//", line)
  gsub(/^[ \t]+|[ \t]+$/, "", line)
  return line
}

function read_whole(path,    line, text) {
  # A learner may have edited the exercise.
  if (path ~ /^lessons\/[^\/]*\/[^\/]*\.[chm]$/) sub(/^lessons/, "grader/skeletons", path)
  text = "\n"
  while ((getline line < path) > 0) text = text bare(line) "\n"
  close(path)
  return text
}

function end_piece(    at) {
  if (piece == "") return
  at = index(rest, "\n" piece)
  if (at) rest = substr(rest, at + length(piece))
  else complain("this listing is not in " source)
  piece = ""
}

function exists(path,    quoted) {
  quoted = path
  gsub(/'/, "", quoted)
  return system("test -e '" quoted "'") == 0
}

function has_heading(path, anchor,    line, found) {
  while ((getline line < path) > 0) {
    if (line !~ /^#+ /) continue
    line = tolower(line)
    sub(/^#+ /, "", line)
    # Punctuation goes, and the letters of every language stay.
    gsub(/[]!-,.\/:-@[\\^`{-~]|，|。|、|：|；|？|！|（|）|《|》|“|”|‘|’|…|—|·|→/, "", line)
    gsub(/ /, "-", line)
    found = found || line == anchor
  }
  close(path)
  return found
}

function check_link(target,    parts, folder, path) {
  if (target ~ /^[a-z]+:/) return
  split(target, parts, "#")
  folder = FILENAME
  sub(/[^\/]*$/, "", folder)
  path = parts[1] == "" ? "./" FILENAME : "./" folder parts[1]
  if (!exists(path) || (parts[2] != "" && !has_heading(path, parts[2])))
    complain("broken link: " target)
}

FNR == 1 { is_translated = /^<!-- Made by `make translations`/ }

/^ *```/ {
  if (in_listing) {
    end_piece()
    source = ""
  } else if (source != "") {
    rest = read_whole(source)
  } else if ($0 !~ /```(sh|ini|json|csv|sed|bash)$/) {
    complain("this listing does not say which file it is from")
  }
  in_listing = !in_listing
  next
}

in_listing {
  if (source == "" || (is_translated && source ~ /\.err$/)) next
  if (bare($0) ~ /^(\/\/ )?\.\.\.$/) end_piece()
  else piece = piece bare($0) "\n"
  next
}

/^ *<!-- from: .* -->$/ {
  source = $3
  next
}

{
  text = $0
  gsub(/`[^`]*`/, "", text)
  while (match(text, /\]\([^) ]+\)/)) {
    target = substr(text, RSTART + 2, RLENGTH - 3)
    text = substr(text, RSTART + RLENGTH)
    check_link(target)
  }
}

END { exit problems > 0 }
