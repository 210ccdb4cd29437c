# Prints the lines of makefiles that start with ##, in the user's language.
#
# A line at the margin is a heading. An indented one has a command, whose
# description starts after 32 columns and may go on in the lines below. With
# -v lists=1 it prints each heading and description as C, for xgettext.

function finish_item(    shown) {
  if (lists && text != "") {
    gsub(/["\\]/, "\\\\&", text)
    gsub(/\n/, "\\n", text)
    printf "#line 1 \"%s\"\n", file
    print "// TRANSLATORS: in the list that `make` prints. A description has lines of 48 columns."
    printf "_(\"%s\");\n", text
  } else if (!lists && has_item) {
    shown = translate(text)
    gsub(/\n/, "\n" MARGIN, shown)
    print command shown
  }
}

BEGIN { MARGIN = sprintf("%32s", "") }

!sub(/^## ?/, "") { next }

index($0, MARGIN) == 1 {
  if (text == "")
    command = command "\n" MARGIN
  text = text (text == "" ? "" : "\n") substr($0, length(MARGIN) + 1)
  next
}

{
  finish_item()
  has_item = 1
  file = FILENAME
  command = !/^ / ? "" : match($0, /[^ ]   */) ? substr($0, 1, RSTART + RLENGTH - 1) : $0
  text = substr($0, length(command) + 1)
}

END { finish_item() }
