#!/usr/bin/env python3
"""Checks that each translation has every text of a template, and keeps what the program needs.

Usage: tools/check_translations.py TEMPLATE.pot [TRANSLATION.po...]; default: all of translations.
"""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from messages import FIELD, ROOT, run

LINE = re.compile(r'(?m)^(msg\S+) ((?:".*"\n)+)')
FIGURE = re.compile(r"```board.*\n([^`]*)```")
LINK = re.compile(r"\]\((#[^)]*)\)")


@dataclass(frozen=True)
class Text:
    context: str
    forms: tuple[str, ...]


def translations_in(catalog: str) -> dict[Text, list[str]]:
    """Less those that are marked as fuzzy, which the program does not use."""
    found = {}
    for entry in (run("msgcat", "--no-wrap", "-", given=catalog) + "\n").split("\n\n")[1:]:
        parts = {name: ast.literal_eval(f"({text})") for name, text in LINE.findall(entry + "\n")}
        if parts and not re.search(r"(?m)^#,.*fuzzy", entry):
            english = tuple(text for name, text in parts.items() if name.startswith("msgid"))
            forms = [text for name, text in parts.items() if name.startswith("msgstr")]
            found[Text(parts.get("msgctxt", ""), english)] = forms
    return found


def fields(text: str) -> set[str]:
    return {field[0] for field in FIELD.finditer(text) if field[1] is not None}


def fault(english: Text, forms: list[str]) -> str | None:
    if not forms or not all(forms):
        return "is not translated"
    if english.context == "lesson":
        changed = any(part.findall(forms[0]) != part.findall(english.forms[0]) for part in (FIGURE, LINK))
        return "has other figures or links" if changed else None
    one, many = fields(english.forms[0]), fields(english.forms[-1])
    allowed = one | many | ({"{n}"} if len(english.forms) > 1 else set())
    for index, form in enumerate(forms, 1):
        if re.search("[{}]", FIELD.sub("", form)):
            return "has a lone brace"
        if unknown := fields(form) - allowed:
            return f"has the unknown argument {min(unknown)}"
        if missing := (many if index == len(forms) else one & many) - fields(form):
            return f"lacks the argument {min(missing)}"
    return None


def faults_of(translation: str, template: str) -> Iterator[str]:
    wanted, given = translations_in(template), translations_in(translation)
    for text in wanted | given:
        if reason := fault(text, given.get(text, [])) if text in wanted else "is no longer used":
            yield f"{text.forms[0][:70]!r} {reason}"


def main() -> int:
    template, *named = map(Path, sys.argv[1:])
    faults = [
        f"{file}: {reason}"
        for file in named or sorted(ROOT.glob("translations/*.po"))
        for reason in faults_of(file.read_text(encoding="utf-8"), template.read_text(encoding="utf-8"))
    ]
    print("\n".join(faults), file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
