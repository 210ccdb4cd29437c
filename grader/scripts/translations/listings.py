"""Says which listings are translated: listings.py TEMPLATE

It prints po4a's template without the others, and without the comments that say
where a listing comes from.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polib

from sources import FENCE, LISTING, text_in  # the book's


@dataclass
class Listing:
    origin: str
    lexer: str
    text: str

    def is_report(self) -> bool:
        """What `make run` says about an example, which is translated as a whole."""
        return self.origin.endswith(".err")

    def without_comments(self) -> str:
        """A comment that is a gap, a mark for the linter or a statement counts as code."""
        mark = {"c": "//", "objc": "//", "sh": "#"}.get(self.lexer)
        if not mark:
            return self.text
        return re.sub(rf"(?m)(?<!\S){mark} (?!\.\.\.$|NOLINT|.*;$).*", mark, self.text)


def listings_of(page: str) -> Iterator[Listing]:
    pieces = FENCE.split(page)
    for before, fenced in zip(pieces[::2], pieces[1::2]):
        origin = LISTING.search(before)
        yield Listing(origin[1] if origin else "", fenced.partition("\n")[0].strip("`"), text_in(fenced))


def changed_listings(english: str, translation: str) -> list[str]:
    """Those that differ from the English where they may not."""
    return [own.text for first, own in zip(listings_of(english), listings_of(translation))
            if not first.is_report() and first.without_comments() != own.without_comments()]


def main() -> None:
    template = polib.pofile(sys.argv[1])
    pages = {Path(name) for entry in template for name, _ in entry.occurrences}
    wanted = {f"{listing.text}\n" for page in pages for listing in listings_of(page.read_text("utf-8"))
              if listing.is_report() or listing.without_comments() != listing.text}
    template[:] = [entry for entry in template if not re.fullmatch(r"<!--[^>]*-->\s*", entry.msgid)
                   and ("Fenced code block" not in entry.comment or entry.msgid in wanted)]
    sys.stdout.buffer.write(str(template).encode())


if __name__ == "__main__":
    main()
