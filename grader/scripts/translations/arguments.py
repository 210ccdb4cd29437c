"""Names each translation that has lost or gained an argument: arguments.py PO...

msgfmt does so for printf's arguments. These are {1}, {name}, a drill's $v, and a
page's links.
"""

import re
import sys

import polib

ARGUMENT = re.compile(r"\{(?:[aA] |`)?(\w+|docs/[\w.-]+)\}|\]\(([^)\s]+)\)|((?<![0-9])\$\w)")


def arguments_of(text: str) -> set[str]:
    return {f"{{{name}}}" if name else link or letter for name, link, letter in ARGUMENT.findall(text)}


def main() -> None:
    faults = [f"{path}:{entry.linenum}: only one language has {', '.join(sorted(differing))}"
              for path in sys.argv[1:] for entry in polib.pofile(path).translated_entries()
              if (differing := arguments_of(entry.msgid) ^ arguments_of(entry.msgstr))]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
