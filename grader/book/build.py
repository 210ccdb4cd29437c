"""Makes the book in each language, from the programs that book.mk has run.

The pages go to build/book-parts/LANGUAGE/pages/, and MkDocs makes the site from
them, unless nothing has changed. English is at the top of build/book/, and each
other language is in a folder there.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import mkdocs
import yaml

from pages import IMAGES, Page, place_of
from sources import BOOK, Json, Sources, code_of, folder_of, words_in

PARTS = Path("build/book-parts")
SITE = Path("build/book")


def make_pages(sources: Sources, listed: list[Path]) -> dict[Path, bytes]:
    files: dict[Path, bytes] = {}
    wanted = list(listed)
    while wanted:
        path = wanted.pop()
        if place_of(path) in files:
            continue
        if path.suffix in IMAGES:
            files[place_of(path)] = sources.content(path)
            continue
        page = Page(sources, path)
        files[place_of(path)] = page.markdown(path in listed).encode()
        files |= page.traces
        wanted += page.linked
    return files


def make_project(sources: Sources) -> dict[Path, bytes]:
    """All that MkDocs reads: its settings, and the pages."""
    settings: Json = yaml.safe_load((BOOK / "mkdocs.yml").read_bytes())
    contents = {name: [path for pattern in patterns for path in sorted(Path().glob(pattern))]
                for section in settings["nav"] for name, patterns in section.items()}
    settings["nav"] = [
        {sources.words[name]: [{sources.title(path): str(place_of(path))} for path in paths]}
        for name, paths in contents.items()]
    settings["theme"] |= {"language": code_of(sources.language),
                          "custom_dir": str((BOOK / "theme").resolve())}
    settings |= {"site_name": sources.words["title"], "docs_dir": "pages",
                 "hooks": [str((BOOK / "hooks.py").resolve())]}
    settings["extra"] = {
        "words": sources.words,
        "repository": os.environ.get("REPOSITORY", ""),
        "languages": [{"code": code_of(other), "name": words_in(other)["language"],
                       "top": sources.top_of(other)}
                      for other in sources.languages if other != sources.language]}
    pages = make_pages(sources, [path for paths in contents.values() for path in paths])
    return {Path("mkdocs.yml"): yaml.safe_dump(settings).encode(),
            **{"pages" / place: content for place, content in pages.items()}}


def key_of(project: dict[Path, bytes]) -> str:
    theme = {path: path.read_bytes() for path in (BOOK / "hooks.py", *BOOK.glob("theme/*.*"))}
    digest = hashlib.sha256(mkdocs.__version__.encode())
    for path, content in sorted((project | theme).items()):
        digest.update(f"{path} {len(content)} ".encode() + content)
    return digest.hexdigest()


def run_mkdocs(project: dict[Path, bytes], parts: Path) -> None:
    shutil.rmtree(parts / "pages", ignore_errors=True)
    for path, content in project.items():
        (parts / path).parent.mkdir(parents=True, exist_ok=True)
        (parts / path).write_bytes(content)
    command = [sys.executable, "-B", "-m", "mkdocs", "build", "--quiet", "-f", parts / "mkdocs.yml"]
    if subprocess.run(command, check=False).returncode:
        sys.exit("MkDocs could not make the book.")


def make_site(language: str, languages: list[str], programs: list[Path]) -> Path:
    parts = PARTS / language
    project = make_project(Sources(language, languages, PARTS / "runs", programs))
    saved_key = parts / "site" / ".key"
    key = key_of(project)
    if not saved_key.exists() or saved_key.read_text() != key:
        print(f"Making the pages ({language})", flush=True)
        saved_key.unlink(missing_ok=True)
        run_mkdocs(project, parts)
        saved_key.write_text(key)
    return parts / "site"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", required=True, type=str.split, help="English is first")
    parser.add_argument("programs", nargs="*", type=Path)
    options = parser.parse_args()
    sites = {language: make_site(language, options.languages, options.programs)
             for language in options.languages}
    shutil.rmtree(SITE, ignore_errors=True)
    for language, site in sites.items():
        shutil.copytree(site, SITE / folder_of(language),
                        ignore=shutil.ignore_patterns(".key", "404.html", "*.map", "lunr", "sitemap.*"))


if __name__ == "__main__":
    main()
