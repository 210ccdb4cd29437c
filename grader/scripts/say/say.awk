# Prints a sentence in the user's language: ENGLISH ARGUMENT...
# {1}, {2}… become the arguments, and {docs/NAME.md} that page in the language.

function translated_page(path,    twin, line) {
  twin = substr(path, 1, length(path) - length("md")) language ".md"
  return (getline line < twin) >= 0 ? twin : path
}

BEGIN {
  rest = translate(ARGV[1])
  while (match(rest, /[{]([1-9]|docs\/[^}]*)[}]/)) {
    name = substr(rest, RSTART + 1, RLENGTH - 2)
    printf "%s%s", substr(rest, 1, RSTART - 1), (name ~ /^docs/ ? translated_page(name) : ARGV[name + 1])
    rest = substr(rest, RSTART + RLENGTH)
  }
  print rest
}
