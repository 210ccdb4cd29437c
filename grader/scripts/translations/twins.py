"""Finishes the pages that po4a has translated: twins.py FOLDER LANGUAGE

Each is written beside its English twin, as NAME.LANGUAGE.md. Its links then lead
to pages, headings and figures in its own language, wherever those exist.
"""

import argparse
import os
import re
import sys
from pathlib import Path

from listings import changed_listings
from sources import FENCE, anchors_of, name_in  # the book's

LINK = re.compile(r"(?<=\]\()([^)#\s:]*)(#[^)\s]*)?(?=\))")
TABLE = re.compile(r"^\|.*(?:\n.+)*", re.MULTILINE)
# Lines of prose, up to the next item of a list, table or tag.
PARAGRAPH = re.compile(r"^(?! {4}|[#|<>]).+(?:\n(?! *(?:[-*] |\d+\. |[|<>])).+)+", re.MULTILINE)
NOTICE = "Made by `make translations`. Edit grader/messages/{}/pages.po, not this file."

faults: list[str] = []


def in_rows(table: re.Match[str]) -> str:
    """po4a takes a table for a paragraph, and wraps it. This gives each row its line again."""
    cells = [" ".join(cell.split()) for cell in re.split(r"(?<!\\)\|", table[0])[1:]]
    # Each row has one cell too many: what lies between its last | and the next row.
    width = next((i for i, cell in enumerate(cells) if re.fullmatch(":?-{3,}:?", cell)), 0)
    if not width or len(cells) % width or any(cells[width - 1::width]):
        faults.append(f"The rows of this table do not all have the same cells:\n{table[0]}")
        return table[0]
    return "\n".join(f"| {' | '.join(cells[i:i + width - 1])} |" for i in range(0, len(cells), width))


def in_one_line(paragraph: re.Match[str]) -> str:
    """po4a wraps only at spaces, which leaves ragged lines in a language that has few."""
    return re.sub(r"\n *", " ", paragraph[0])


def twin_of(page: Path, translations: dict[Path, str], language: str) -> str:
    def relink(found: re.Match[str]) -> str:
        name, anchor = found[1], found[2] or ""
        target = Path(os.path.normpath(page.parent / name)) if name else page
        if target == name_in(page, language):  # the way from one twin to the other
            return page.name
        if anchor and target in translations:
            own = dict(zip(anchors_of(target.read_text("utf-8")), anchors_of(translations[target])))
            anchor = f"#{own.get(anchor[1:], anchor[1:])}"
        if name and (target in translations or name_in(target, language).is_file()):
            name = str(name_in(Path(name), language))
        return name + anchor

    notice = NOTICE.format(language)
    if page.suffix == ".yml":
        return f"# {notice}\n{translations[page]}"
    faults.extend(f"Only the comments of this listing in {page} may differ from the English:\n{listing}"
                  for listing in changed_listings(page.read_text("utf-8"), translations[page]))
    # The pieces are text and code in turn.
    pieces = FENCE.split(translations[page])
    pieces[::2] = [PARAGRAPH.sub(in_one_line, TABLE.sub(in_rows, LINK.sub(relink, text)))
                   for text in pieces[::2]]
    return f"<!-- {notice} -->\n\n{''.join(pieces)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("language")
    parser.add_argument("--check", action="store_true", help="write nothing, and name what differs")
    options = parser.parse_args()
    translations = {path.relative_to(options.folder): path.read_text("utf-8")
                    for path in options.folder.rglob("*") if path.is_file()}
    for page in sorted(translations):
        path, text = name_in(page, options.language), twin_of(page, translations, options.language)
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if options.check:
            faults.append(f"{path} is out of date.")
        else:
            path.write_text(text, "utf-8")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
