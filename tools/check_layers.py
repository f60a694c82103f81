#!/usr/bin/env python3
"""Checks that every file in src includes only its own layer and lower ones."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Lowest first. This is the one place that gives the order.
LAYERS = (
    "base",
    "os",
    "rules",
    "engine",
    "solver",
    "ai",
    "explain",
    "study",
    "formats",
    "print",
    "protocol",
    "coach",
    "store",
    "app",
    "ui",
    "platform",
    "programs",
)

# The lowest layer that may include a library, by a pattern for its headers.
LIBRARIES = {r"sqlite3\.h": "store", r"(.*/)?imgui.*": "ui", r"(GLFW|glad|GL)/.*": "platform"}

# Headers that only some files of a layer may include: the header, where it is barred, and why.
BARRED = (
    (r"thread|future|mutex|condition_variable", r"(app(?!/work/)|ui)/.*", "background work goes through a Query"),
    (
        r"app/(session|app)\.hpp",
        r"ui/((explain|analyze|lab|learn|edit)/.*|widgets/.*|context\.hpp)",
        "a panel gets only the part that it draws",
    ),
)

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)[">]')


def fault(layer: str, header: str, is_quoted: bool) -> str | None:
    """Why a file of the layer may not include the header."""
    for pattern, lowest in LIBRARIES.items():
        if re.fullmatch(pattern, header):
            too_low = LAYERS.index(layer) < LAYERS.index(lowest)
            return f"{header} is for {lowest} and above, not for {layer}" if too_low else None
    parts = header.split("/")
    if ".." in parts or (is_quoted and parts[0] not in LAYERS):
        return f"{header} must be named from src, starting with its layer"
    if parts[0] in LAYERS[LAYERS.index(layer) + 1 :]:
        return f"{layer} may not include {header}, since {parts[0]} is above it"
    return None


def barred(file: Path, header: str) -> str | None:
    """Why this file may not include the header, though its layer may."""
    for pattern, files, reason in BARRED:
        if re.fullmatch(pattern, header) and re.fullmatch(files, file.as_posix()):
            return f"{header} is not for this file: {reason}"
    return None


def faults_in(source: Path) -> Iterator[str]:
    for file in sorted(source.rglob("*.[ch]pp")):
        name = file.relative_to(source)
        layer = name.parts[0]
        if layer not in LAYERS:
            yield f"{name}: {layer} is no layer; add it to LAYERS in tools/check_layers.py"
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
            include = INCLUDE.match(line)
            if include and (reason := fault(layer, include[2], include[1] == '"') or barred(name, include[2])):
                yield f"{name}:{number}: {reason}"


def main() -> int:
    faults = list(faults_in(Path(__file__).resolve().parent.parent / "src"))
    print("\n".join(faults) or "layers: every include points down")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
