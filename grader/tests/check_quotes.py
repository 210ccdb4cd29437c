"""Names each listing that is not what the workbook prints: check_quotes.py LANGUAGE PAGE...

Each example is run once. How the lines are wrapped does not matter.
"""

import functools
import os
import re
import subprocess
import sys
from pathlib import Path

from listings import listings_of
from sources import example_of


def unwrapped(text: str) -> str:
    return "".join(text.split())


@functools.cache
def printed(origin: str, language: str) -> str:
    is_report = origin.endswith(".err")
    program, mode = example_of(origin) if is_report else (Path(origin).with_suffix(".c"), "")
    tools = Path(os.environ["OUT_DIR"], "bin")
    settings = {"LANGUAGE": language, "FILE": str(program), "MODE": mode.lower(), "RERUN": ""}
    run = subprocess.run([tools / "workbook", "run"] if is_report else [tools / "explain"],
                         env=os.environ | settings, input=b"", capture_output=True, check=False)
    return (run.stderr if is_report else run.stdout).decode()


def main() -> None:
    language, *pages = sys.argv[1:]
    quotes = [(page, listing) for page in pages for listing in listings_of(Path(page).read_text("utf-8"))
              if listing.origin.endswith((".err", ".explained"))]
    faults = [] if quotes else ["These pages quote nothing."]
    for page, listing in quotes:
        pieces = re.split(r"(?m)^ *(?:// )?\.\.\.$", listing.text)
        output = printed(listing.origin, language)
        if not re.search(".*".join(re.escape(unwrapped(piece)) for piece in pieces), unwrapped(output)):
            faults.append(f"{page} quotes:\n{listing.text}\nBut the workbook prints:\n{output}")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
