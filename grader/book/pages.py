"""Makes MkDocs' pages from the workbook's Markdown.

Whatever a page links to becomes a page too, so no link leaves the book.
"""

import os
import re
from pathlib import Path

import jinja2
import yaml

from hooks import as_comment
from sources import BOOK, FENCE, HEADING, LISTING, PINNED_OUTPUT, Sources, example_of, text_in
from tasks import hints_of, program_of, task_of

IMAGES = (".svg", ".png")
LEXERS = {".c": "c", ".h": "objc", ".m": "objc", ".bash": "bash", ".sh": "bash"}
RENAMED = {BOOK / "index.md": Path("index.md"), Path("README.md"): Path("about.md")}

# It hides the rest of its section. "output" says that the reader is to give the
# next listing word for word.
PREDICT = re.compile(r"<!-- predict(: output)? -->")
# In these pages, each output is hidden by itself.
QUIZZES = (Path("docs/interview.md"),)
# Code is matched too, because what looks like a link inside it is not one.
LINK_OR_CODE = re.compile(r"(!?\[(?:`[^`]*`|[^][`])*\])\(([^) ]+)\)|`([^`]+)`")

TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(BOOK), autoescape=True,
                               undefined=jinja2.StrictUndefined)


def place_of(path: Path) -> Path:
    """Where a file of the workbook is in MkDocs' folder, which may have no hidden names."""
    place = RENAMED.get(path) or Path(*(part.lstrip(".") for part in path.parts))
    if place.name == "README.md":
        return place.with_name("index.md")
    return place if place.suffix in (".md", *IMAGES) else Path(f"{place}.md")


def fenced(text: str, lexer: str) -> str:
    return f"\n\n````{lexer}\n{text.rstrip()}\n````\n\n"


class Page:
    """`markdown()` fills `linked` and `traces` with the other files that the page needs."""

    def __init__(self, sources: Sources, path: Path) -> None:
        self.sources = sources
        self.path = path
        self.linked: list[Path] = []
        self.traces: dict[Path, bytes] = {}
        self.questions = 0

    def markdown(self, is_listed: bool) -> str:
        is_text = self.path.suffix == ".md"
        title = self.sources.title(self.path) if is_text else self.path.name
        body = self.prose() if is_text else self.folder() if self.path.is_dir() else self.code()
        return f"---\n{yaml.safe_dump({'title': title, 'is_listed': is_listed})}---\n{body}"

    def part(self, name: str, /, **values: object) -> str:
        """Some HTML from parts.html."""
        parts = TEMPLATES.get_template("parts.html").make_module({"words": self.sources.words})
        return as_comment(getattr(parts, name)(**values))

    def relative(self, place: Path) -> str:
        return os.path.relpath(place, place_of(self.path).parent)

    def url(self, path: Path) -> str:
        if not self.sources.untouched(path).exists() or path.parts[0] == "..":
            raise SystemExit(f"{self.path} links to {path}, which is not in the workbook.")
        self.linked.append(path)
        return re.sub(r"\.md$", ".html", self.relative(place_of(path)))

    def trace_url(self, program: Path) -> str:
        place = Path("traces", f"{program}.html")
        self.traces[place] = self.sources.trace(program)
        return f"{self.relative(place)}#program={program.name}"

    def tools(self, program: Path, mode: str = "") -> str:
        """The buttons under an example."""
        run = self.sources.run(program)
        modes = run.get("modes")
        if not modes:
            return ""
        if mode not in modes:
            mode = modes[-1] if program.suffix == ".m" else modes[0]
        url = self.url(program)
        return self.part("example", name=program.name, url=url if program != self.path else "",
                         trace=f"{self.trace_url(program)}&mode={mode}&step=1",
                         plain_c=f"{url}#plain-c-{mode.lower()}" if mode in run["plain_c"] else "")

    def code(self) -> str:
        lexer = LEXERS.get(self.path.suffix, "text")
        text = f"# `{self.path.name}`\n\n`{self.path}`\n"
        text += self.tools(self.path) + fenced(self.sources.text(self.path), lexer)
        for mode, plain_c in self.sources.run(self.path).get("plain_c", {}).items():
            heading = self.sources.words["plain_c_under"].format(mode=mode)
            text += f"## {heading} {{#plain-c-{mode.lower()}}}{fenced(plain_c, lexer)}"
        return text

    def folder(self) -> str:
        return f"# `{self.path}/`\n\n" + "".join(
            f"- [`{path.name}`]({self.url(path)})\n" for path in sorted(self.path.iterdir())
            if self.sources.original(path)[0] == path)

    def link(self, found: re.Match[str]) -> str:
        label, target, code = found.groups()
        if code:
            return self.link_to_file(code)
        if re.match("[a-z]+:", target):
            return found[0]
        name, mark, anchor = target.partition("#")
        path, language = self.sources.original(Path(os.path.normpath(self.path.parent / name)) if name else self.path)
        if name and path == self.path and language != self.sources.language:
            twin = Path(self.sources.top_of(language), place_of(path).with_suffix(".html"))
            return f"{label}({'../' * (len(place_of(path).parts) - 1)}{twin})"
        if anchor and path.suffix == ".md":
            anchor = self.sources.anchors(path).get(anchor, anchor)
        return f"{label}({self.url(path)}{mark}{anchor})"

    def link_to_file(self, code: str) -> str:
        """A lesson names its examples, exercises and headers without linking to them."""
        folder = self.path.parent
        if folder.parent.name == "lessons" and re.fullmatch(r"\w+\.[chm]", code):
            if self.path.name == "README.md" and "lesson" in self.sources.run(folder / code):
                return f"[`{code}`](#exercise-{Path(code).stem})"
            for path in (Path("docs/examples", folder.name, code), folder / code):
                if self.sources.untouched(path).exists():
                    return f"[`{code}`]({self.url(path)})"
        return f"`{code}`"

    def question(self, printed: str = "") -> str:
        """With `printed`, the page itself can mark the reader's guess."""
        self.questions += 1
        return self.part("question", number=self.questions, printed=printed)

    def paragraphs(self, text: str, next_listing: str) -> str:
        """Markdown that has no listing."""
        text = LINK_OR_CODE.sub(self.link, LISTING.sub("", text))
        text = re.sub(r"^!\[(?:.+\n)*?.*\]\(\S+\)$", lambda image: self.part("figure") + image[0]
                      + self.part("end_figure"), text, flags=re.MULTILINE)
        text = PREDICT.sub(lambda found: self.question(text_in(next_listing) if found[1] else ""), text)
        text = re.sub(r"(?s)<details>\s*<summary>.*?</summary>", lambda _: self.question(), text)
        return text.replace("</details>", self.part("end_question"))

    def section(self, text: str) -> str:
        """The text between two headings. Each example in it gets its buttons once."""
        pieces = FENCE.split(text)  # the listings are at the odd places
        origins = {index + 1: found[1] for index in range(0, len(pieces) - 1, 2)
                   if (found := LISTING.search(pieces[index]))}
        quoted = {index: example_of(origin) for index, origin in origins.items()}
        hidden = {index: text_in(pieces[index]) if origin.endswith(".out") else ""
                  for index, origin in origins.items()
                  if self.path in QUIZZES and PINNED_OUTPUT.fullmatch(origin)}
        answer = next((index for index, piece in enumerate(pieces) if PREDICT.search(piece)), 0)
        pieces[::2] = map(self.paragraphs, pieces[::2], [*pieces[1::2], ""])
        for program in dict.fromkeys(program for program, _ in quoted.values()):
            places = [index for index in quoted if quoted[index][0] == program]
            modes = [mode for index in places if (mode := quoted[index][1])]
            # A trace would give the answer away, so its button is hidden with it.
            place = next((index for index in places if index in hidden or (not hidden and index > answer)),
                         places[0])
            pieces[place] += self.tools(program, modes[0] if modes else "")
        for index, printed in hidden.items():
            pieces[index] = self.question(printed) + pieces[index] + self.part("end_question")
        if PREDICT.search(text):
            pieces.append(self.part("end_question"))
        if self.path.name == "README.md":
            names = re.findall(r"^\| `(\w+\.[cm])` \|", text, re.MULTILINE)
            pieces += [self.exercise(self.path.parent / name) for name in names]
        return "".join(pieces)

    def exercise(self, path: Path) -> str:
        run = self.sources.run(path)
        if not run:
            return ""
        text = self.part("exercise", name=path.name, stem=path.stem, url=self.url(path),
                         task=task_of(run["text"]), todos=run["todos"])
        if "predictions" in run:
            text += fenced(program_of(run["text"]), LEXERS[path.suffix])
            text += self.part("predictions", name=path.name, stem=path.stem,
                              labels=run["predictions"], trace=self.trace_url(path))
        for title, hint in hints_of(self.sources.text(path.with_name("hints.md")), path.name):
            text += self.part("hint", title=title) + hint + self.part("end_hint")
        return text + self.part("end_exercise", lesson=run["lesson"],
                                is_predict="predictions" in run)

    def prose(self) -> str:
        text = self.sources.text(self.path)
        # A comment in a listing may look like a heading.
        outside = FENCE.sub(lambda listing: " " * len(listing[0]), text)
        headings = list(HEADING.finditer(outside))
        ends = [heading.start() for heading in headings[1:]] + [len(text)]
        return "".join(
            f"\n\n{heading[0]} {{#{anchor}}}\n{self.section(text[heading.end():end])}"
            for heading, end, anchor in zip(headings, ends, self.sources.anchors(self.path).values()))
