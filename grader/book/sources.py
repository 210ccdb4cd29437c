"""Finds what the book is made from, in one language: texts, words and runs.

A path is from the top of the workbook, and always names the English file.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]

BOOK = Path("grader/book")
FENCE = re.compile(r"^(```.*?^```)$", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^(#{1,6}) (.*)$", re.MULTILINE)
LISTING = re.compile(r"<!--\s+from:\s+(\S+)\s+-->\s*$")
PINNED_OUTPUT = re.compile(r"(.*?)(?:\.(mrc|arc))?\.(?:out|err)")


def code_of(language: str) -> str:
    return language.partition("_")[0]


def folder_of(language: str) -> str:
    """Where a language is in the site."""
    return "" if language == "en" else f"{code_of(language)}/"


def name_in(path: Path, language: str) -> Path:
    """NAME.LANGUAGE.md for NAME.md, and so for any kind of file."""
    return path.parent / f"{path.stem}.{language}{path.suffix}"


def translated(path: Path, language: str) -> Path:
    beside = name_in(path, language)
    return beside if beside.exists() else path


def words_in(language: str) -> dict[str, str]:
    english = BOOK / "words.yml"
    return {key: text for path in (english, translated(english, language))
            for key, text in yaml.safe_load(path.read_bytes()).items()}


def headings_of(text: str) -> list[str]:
    return [title for _, title in HEADING.findall(FENCE.sub("", text))]


def anchors_of(text: str) -> Iterator[str]:
    """Names the headings as GitHub does, since the links are written for it."""
    seen: list[str] = []
    for title in headings_of(text):
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        yield f"{anchor}-{seen.count(anchor)}" if anchor in seen else anchor
        seen.append(anchor)


def text_in(listing: str) -> str:
    return "\n".join(listing.splitlines()[1:-1])


def example_of(quoted: str) -> tuple[Path, str]:
    """The program that a listing is cut from or was printed by, and its mode if it names one."""
    output = PINNED_OUTPUT.fullmatch(quoted)
    if not output:
        return Path(quoted), ""
    program = Path(f"{output[1]}.c")
    return program if program.exists() else program.with_suffix(".m"), (output[2] or "").upper()


class Sources:
    def __init__(self, language: str, languages: list[str], runs: Path, programs: list[Path]) -> None:
        self.language = language
        self.languages = languages
        self.words = words_in(language)
        self.runs_folder = runs
        self.runs: dict[Path, Json] = {
            path: json.loads(translated(runs / f"{path}.json", language).read_bytes()) for path in programs}

    def top_of(self, other: str) -> str:
        """The way from the top of this language's site to that of another's."""
        return ("../" if folder_of(self.language) else "") + folder_of(other)

    def original(self, path: Path) -> tuple[Path, str]:
        """The English file that a file may be the translation of, and its own language."""
        stem, _, language = path.stem.rpartition(".")
        return (path.with_stem(stem), language) if stem and language in self.languages else (path, "en")

    @staticmethod
    def untouched(path: Path) -> Path:
        """The book never shows what a learner has written in lessons/."""
        if path.parts[0] == "lessons" and path.suffix in (".c", ".h", ".m"):
            return Path("grader/skeletons", *path.parts[1:])
        return path

    def run(self, path: Path) -> Json:
        """What commands/book wrote for a program. It is empty if that was not run."""
        return self.runs.get(self.untouched(path), {})

    def trace(self, path: Path) -> bytes:
        return translated(self.runs_folder / f"{self.untouched(path)}.html", self.language).read_bytes()

    def content(self, path: Path) -> bytes:
        return translated(self.untouched(path), self.language).read_bytes()

    def text(self, path: Path) -> str:
        return self.run(path).get("text") or self.content(path).decode()

    def title(self, path: Path) -> str:
        return headings_of(self.text(path))[0].replace("`", "")

    def anchors(self, path: Path) -> dict[str, str]:
        """Gives each heading its English anchor, so a place is the same in all languages."""
        own, english = list(anchors_of(self.text(path))), list(anchors_of(path.read_text("utf-8")))
        if len(own) != len(english):
            raise SystemExit(f"{translated(path, self.language)} has {len(own)} headings, "
                             f"and {path} has {len(english)}. Update the translation.")
        return dict(zip(own, english))
