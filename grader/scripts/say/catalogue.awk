# Reads program.po for what runs before there is a compiler, by the rules of
# grader/lib/base/translate.c. Give it -v messages=FOLDER -v language=NAME.

function translate(english) {
  return english in translations ? translations[english] : english
}

# The text between a line's quotes, with its escapes read.
function quoted_text(line,    text, at, escaped) {
  sub(/^[^"]*"/, "", line)
  sub(/"[^"]*$/, "", line)
  while ((at = index(line, "\\"))) {
    escaped = substr(line, at + 1, 1)
    text = text substr(line, 1, at - 1) (escaped == "n" ? "\n" : escaped == "t" ? "\t" : escaped)
    line = substr(line, at + 2)
  }
  return text line
}

function finish_entry() {
  if (!("msgstr" in entry))
    return
  if (!is_stale && !("msgctxt" in entry) && entry["msgid"] != "" && entry["msgstr"] != "")
    translations[entry["msgid"]] = entry["msgstr"]
  split("", entry)
  is_stale = 0
}

function load_catalogue(path,    line, field) {
  while ((getline line < path) > 0) {
    sub(/^(\357\273\277)?[ \t]*/, "", line) # a byte-order mark, and the margin
    if (line !~ /^"/)
      finish_entry()
    if (line ~ /^#[,~]/) # an entry that is out of use takes its flags with it
      is_stale = line ~ /^#,.*fuzzy/
    if (match(line, /^msg(ctxt|id|str)/))
      field = substr(line, 1, RLENGTH)
    if (line ~ /^("|msg)/)
      entry[field] = entry[field] quoted_text(line)
  }
  finish_entry()
}

BEGIN { load_catalogue(messages "/" language "/program.po") }
