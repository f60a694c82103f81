#!/usr/bin/env python3
"""Runs clang-tidy on the given files, or on all of them, and remembers those that pass.

A pass is kept under a hash of the file, the project headers that it includes, its compiler flags,
the configuration and the tool's version. No path of the checkout is in it, so clones share passes.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("src", "tests", "bench", "fuzz", "tools")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stonelens" / "tidy"
# The build's warning flags are chosen for its own compiler.
TIDY = ("clang-tidy-19", "--quiet", "--extra-arg=-w")
# Code in a folder of such a name is only in that system's build.
PORTS = ("web", "windows", "macos")
INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    members: tuple[Path, ...]
    flags: tuple[str, ...]

    def project_files(self) -> set[Path]:
        """The sources and every project header that they reach."""
        folders = [Path(flag[2:]) for flag in self.flags if flag.startswith("-I")]
        found, waiting = set(self.members), list(self.members)
        while waiting:
            file = waiting.pop()
            for name in included_names(file):
                candidates = (folder / name for folder in [file.parent, *folders])
                header = next((path.resolve() for path in candidates if path.is_file()), None)
                if header and header.is_relative_to(ROOT) and header not in found:
                    found.add(header)
                    waiting.append(header)
        return found

    def config(self) -> Path:
        configs = (folder / ".clang-tidy" for folder in self.members[0].parents)
        return next(config for config in configs if config.exists())

    def fingerprint(self, build: Path) -> str:
        files = {file for file in self.project_files() if not file.is_relative_to(build)}
        files |= {ROOT / ".clang-tidy", self.config()}
        flags = [
            flag.replace(str(build), "BUILD").replace(str(ROOT), "ROOT")
            for flag in self.flags
            if not flag.startswith("-W")
        ]
        contents = {str(file.relative_to(ROOT)): digest(file) for file in sorted(files)}
        return hashlib.sha256(json.dumps([tidy_version(), TIDY, flags, contents]).encode()).hexdigest()


@functools.cache
def included_names(file: Path) -> list[str]:
    return INCLUDE.findall(file.read_text(encoding="utf-8"))


@functools.cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@functools.cache
def tidy_version() -> str:
    # Later lines name the host's processor.
    return subprocess.check_output([TIDY[0], "--version"], text=True).splitlines()[0]


@functools.cache
def target_flags(compiler: str) -> tuple[str, ...]:
    """What Clang must be told to read code as a cross compiler does."""
    if compiler.endswith("em++"):
        return tuple(shlex.split(subprocess.check_output([compiler, "--cflags"], text=True)))
    if "mingw" not in compiler:
        return ()
    headers = Path(subprocess.check_output([compiler, "-print-file-name=include"], text=True).strip(), "c++")
    target = "x86_64-w64-mingw32"
    return (f"--target={target}", f"-isystem{headers}", f"-isystem{headers / target}")


def port_of(file: Path) -> str | None:
    parts = file.relative_to(ROOT).parts if file.is_relative_to(ROOT) else ()
    return next((part for part in parts if part in PORTS), None)


def load_units(build: Path) -> dict[Path, Unit]:
    database = build / "compile_commands.json"
    if not database.exists():
        sys.exit(f"{database} is missing; run ./run test first")
    targets: dict[tuple[str, str | None, tuple[str, ...]], list[Path]] = {}
    for entry in json.loads(database.read_text(encoding="utf-8")):
        source = Path(entry["file"]).resolve()
        if source.suffix not in (".cpp", ".cxx"):
            continue
        # The last four are "-o OBJECT -c SOURCE".
        compiler, *words = shlex.split(entry["command"])
        flags = (*target_flags(compiler), *words[:-4])
        # Most of the time goes to the same headers, so all the files of a target are linted as one.
        target = words[-3].partition(".dir/")[0]
        members = [Path(name).resolve() for name in included_names(source)] if source.suffix == ".cxx" else [source]
        for member in members:
            targets.setdefault((target, port_of(member), flags), []).append(member)
    units = (Unit(tuple(sorted(members)), flags) for (*_, flags), members in targets.items())
    return {member: unit for unit in units for member in unit.members}


def select(paths: list[Path], units: dict[Path, Unit], port: str | None) -> list[Unit]:
    """A folder stands for the sources in it, and a header for one source that includes it."""
    chosen: set[Unit] = set()
    for path in (path.resolve() for path in paths):
        for file in (file for file in path.rglob("*.cpp") if port_of(file) == port) if path.is_dir() else [path]:
            unit = units.get(file) or units.get(file.with_suffix(".cpp"))
            unit = unit or next((u for u in units.values() if file in u.project_files()), None)
            if not unit:
                sys.exit(f"{file} is not part of the build, so it cannot be checked")
            chosen.add(unit)
    return sorted(chosen, key=lambda unit: (-len(unit.members), unit.members))


def run_tidy(unit: Unit, config: Path) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        source = unit.members[0]
        if len(unit.members) > 1:
            # Under any other name, the analyzer passes over all that the file includes.
            source = Path(folder, "UnifiedSource.cpp")
            source.write_text("".join(f'#include "{member}"\n' for member in unit.members), encoding="utf-8")
        command = [*TIDY, f"--config-file={config}", str(source), "--", *unit.flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)


def check(unit: Unit, record: Path) -> bool:
    result = run_tidy(unit, unit.config())
    if result.returncode == 0:
        record.touch()
    else:
        print(result.stdout or result.stderr, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="files or folders; default: everything")
    parser.add_argument("--port", choices=PORTS, help="only that system's own files, from build/PORT")
    parser.add_argument("--build", type=Path, help="a configured CMake tree; default: build")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    arguments = parser.parse_args()

    build = (arguments.build or ROOT / "build" / (arguments.port or "")).resolve()
    paths = arguments.paths or [ROOT / name for name in FOLDERS if (ROOT / name).is_dir()]
    records = {unit: CACHE / unit.fingerprint(build) for unit in select(paths, load_units(build), arguments.port)}
    unchecked = [unit for unit, record in records.items() if not record.exists()]
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        failures = list(pool.map(lambda unit: check(unit, records[unit]), unchecked)).count(False)
    print(f"clang-tidy: {len(records)} units, {len(records) - len(unchecked)} cached, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
