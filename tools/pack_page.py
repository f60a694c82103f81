#!/usr/bin/env python3
"""Puts the program, its scripts and its licenses into one HTML file."""

import argparse
import base64
import gzip
import html
import re
from pathlib import Path

# A script after each moves the progress bar while the rest is still on its way.
PARTS = 20


def program_parts(wasm: bytes) -> str:
    packed = gzip.compress(wasm, mtime=0)
    size = -(-len(packed) // PARTS)
    parts = (base64.b64encode(packed[size * i : size * (i + 1)]).decode() for i in range(PARTS))
    return "\n".join(
        f'<script class="own part" type="text/plain">{part}</script>'
        f'<script class="own">document.querySelector("progress").value = {number / PARTS}</script>'
        for number, part in enumerate(parts, start=1)
    )


def inline_script(files: list[Path]) -> str:
    code = "\n".join(file.read_text(encoding="utf-8") for file in files)
    if re.search("</script|<!--", code, re.IGNORECASE):
        raise SystemExit("a script has text that would end its element")
    return code


def license_texts(entries: list[str]) -> str:
    named = (entry.split("=", 1) for entry in entries)
    return "".join(
        f"<h2>{html.escape(name)}</h2><pre>{html.escape(Path(file).read_text(encoding='utf-8'))}</pre>\n"
        for name, file in named
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("template", "icon", "wasm", "out"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--scripts", type=Path, nargs="+", required=True)
    parser.add_argument("--licenses", nargs="+", required=True, metavar="NAME=FILE")
    arguments = parser.parse_args()
    fields = {
        "icon": base64.b64encode(arguments.icon.read_bytes()).decode(),
        "program": program_parts(arguments.wasm.read_bytes()),
        "script": inline_script(arguments.scripts),
        "licenses": license_texts(arguments.licenses),
    }
    template = arguments.template.read_text(encoding="utf-8")
    arguments.out.write_text(re.sub(r"\{\{(\w+)\}\}", lambda field: fields[field[1]], template), encoding="utf-8")


if __name__ == "__main__":
    main()
