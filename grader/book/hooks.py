"""Runs inside MkDocs: puts the book's own HTML in each page, and writes the search index."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

# Chinese has no spaces, so a line may end in the middle of a word, and its
# punctuation has no space beside it. Code is matched so that it can be kept.
LETTER, PUNCTUATION = "[\u3040-\u9fff]", "[\u3000-\u303f\uff00-\uffef]"
UNSPACED_BREAK = re.compile(rf"(<pre.*?</pre>)|(?<={LETTER})\n *(?={LETTER})"
                            rf"|(?<={PUNCTUATION})\n *|\n *(?={PUNCTUATION})", re.DOTALL)

# For each section: its address, its page's title, its heading and its text.
index: list[list[str]] = []


def as_comment(html: str) -> str:
    """Carries HTML through Markdown untouched, even if it is only an opening tag."""
    return f"\n\n<!--html {html.encode().hex()}-->\n\n"


class Sections(HTMLParser):
    """Adds a page's text to the index, except what is in an element marked data-unsearched."""

    def __init__(self, url: str, title: str) -> None:
        super().__init__()
        self.url = url
        self.title = title
        self.is_in_heading = False
        self.skipped: list[str] = []  # the marked element's tag, once for each that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag in self.skipped or (not self.skipped and "data-unsearched" in attributes):
            self.skipped.append(tag)
        elif re.fullmatch("h[1-6]", tag):
            index.append([f"{self.url}#{attributes['id']}", self.title, "", ""])
            self.is_in_heading = True

    def handle_endtag(self, tag: str) -> None:
        if tag in self.skipped:
            self.skipped.pop()
        elif re.fullmatch("h[1-6]", tag):
            self.is_in_heading = False

    def handle_data(self, data: str) -> None:
        if index and not self.skipped:
            index[-1][2 if self.is_in_heading else 3] += data


def on_page_content(html: str, page: Any, **_: Any) -> str:
    html = re.sub("<!--html ([0-9a-f]*)-->", lambda found: bytes.fromhex(found[1]).decode(), html)
    html = UNSPACED_BREAK.sub(lambda found: found[1] or "", html)
    if page.meta["is_listed"]:
        Sections(page.file.url, page.title).feed(html)
    return html


def on_post_build(config: Any) -> None:
    """The index is a script, because a page that is a file may not fetch another."""
    sections = [[" ".join(text.split()) for text in section] for section in index]
    Path(config["site_dir"], "search-index.js").write_text(
        f"var searchIndex = {json.dumps(sections, ensure_ascii=False)};\n", "utf-8")
