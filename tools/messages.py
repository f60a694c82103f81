#!/usr/bin/env python3
"""Collects the texts of src and saves into stonelens.pot, and makes pseudo.mo for the tests.

Usage: tools/messages.py [FOLDER], where the folder for both files is build unless given.
"""

import json
import re
import string
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = ("tr:1", "trn:1,2", "msgn:1,2", "msg:1,1t", "msg:1c,2,2t")
# How many of a call's first arguments are texts, at most.
TEXTS = {"tr": 1, "trn": 2, "msg": 2, "msgn": 2}
RESULTS = ("string", "Message", "Phrase")

TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|\w[\w']*|'(?:\\.|[^'])*'|\S"""
)
FIELD = re.compile(r"\{\{|\}\}|\{([^{}:]*)[^{}]*\}")

# The properties that formats/examples.cpp translates, and one value of theirs.
VALUE = r"\[((?:\\.|[^\\\]])*)\]"
PROPERTY = re.compile(rf"([A-Z]+)((?:\s*{VALUE})+)", re.DOTALL)
LESSON_TEXTS = ("GN", "C", "SLPAGE", "SLASK", "SLRIGHT", "SLWRONG", "SLCHOICE")

LETTERS = "áвçđéфğĥíĵķĺмñóþяŕšťúцŵжýž"
PSEUDO = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())
PSEUDO_HEADER = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"
"""


def arguments(tokens: list[str]) -> list[list[str]]:
    """Of the call whose opening bracket stands before the tokens, less what is nested in them."""
    found: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth < 0:
            break
        if depth == 0 and token == ",":
            found.append([])
        elif depth == 0:
            found[-1].append(token)
    return found


def is_literal(token: str) -> bool:
    return token.startswith(('"', 'R"'))


def fault(keyword: str, given: list[list[str]]) -> str | None:
    """Why no translator could use the call."""
    if keyword == "tr" and len(given) == 1 and not any(map(is_literal, given[0])):
        return None  # A Message, which a call of msg has made.
    for text in given[: TEXTS[keyword]]:
        if not all(map(is_literal, text)):
            return f"xgettext cannot see the text of this {keyword}; put a literal in the call"
        for field in FIELD.finditer("".join(text)):
            if field[1] is not None and not field[1].isidentifier():
                return f"{field[0]} has no name, so a translator cannot tell what it is"
    return None


def faults_in(source: str) -> Iterator[tuple[int, str]]:
    """Each with its line."""
    matches = [each for each in TOKEN.finditer(source) if not each[0].startswith(("//", "/*"))]
    tokens = [each[0] for each in matches]
    for at, token in enumerate(tokens[:-1]):
        # In a definition, the type of the result comes first.
        is_call = token in TEXTS and tokens[at + 1] == "(" and tokens[at - 1] not in RESULTS
        if is_call and (reason := fault(token, arguments(tokens[at + 2 :]))):
            yield source.count("\n", 0, matches[at].start()) + 1, reason


def run(*command: str, given: str | None = None) -> str:
    return subprocess.run(
        command, cwd=ROOT, input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def template(files: list[str]) -> str:
    text = run(
        *("xgettext", "--output=-", "--language=C++", "--from-code=UTF-8", "--keyword"),
        *(f"--keyword={keyword}" for keyword in KEYWORDS),
        *("--add-comments=Translators:", "--package-name=Stonelens", "--no-wrap", *files),
    )
    # xgettext takes "62%, a" for a printf format.
    return text.replace("charset=CHARSET", "charset=UTF-8").replace("#, c-format\n", "")


def lesson_texts(sgf: str) -> Iterator[str]:
    """Without the number that may end them, or the sign that begins an option."""
    for name, values, _last in PROPERTY.findall(sgf):
        for value in re.findall(VALUE, values, re.DOTALL) if name in LESSON_TEXTS else []:
            text = re.sub(r"\\(.)", r"\1", value[name == "SLCHOICE" :], flags=re.DOTALL)
            yield re.sub(r" \d+\Z", "", text)


def lesson_template(files: list[Path]) -> str:
    texts = {
        text: file.relative_to(ROOT)
        for file in files
        for text in lesson_texts(file.read_text(encoding="utf-8"))
        if re.search("[A-Za-z]", text)
    }
    return "".join(
        f'\n#: {file}\nmsgctxt "lesson"\nmsgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n'
        for text, file in texts.items()
    )


def disguised(text: str) -> str:
    """With no English letter but in arguments and escapes."""
    return re.sub(
        r"\{\{|\{[^{}]*\}|\\.|([A-Za-z]+)",
        lambda part: part[1].translate(PSEUDO) if part[1] else part[0],
        text,
    )


def pseudo_language(pot: str) -> str:
    _header, entries = run("msgen", "--no-wrap", "-", given=pot).split("\n\n", 1)
    forms = re.compile(r'(?m)^(msgstr\S* )((?:".*"\n)+)')
    return PSEUDO_HEADER + forms.sub(lambda form: form[1] + disguised(form[2]), entries)


def main() -> int:
    folder = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "build"
    files = sorted(str(file.relative_to(ROOT)) for file in ROOT.glob("src/**/*.[ch]pp"))
    faults = [
        f"{file}:{line}: error: {reason}"
        for file in files
        for line, reason in faults_in((ROOT / file).read_text(encoding="utf-8"))
    ]
    if faults:
        print("\n".join(faults), file=sys.stderr)
        return 1
    pot = template(files)
    whole = pot + lesson_template(sorted(ROOT.glob("saves/**/*.sgf")))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "stonelens.pot").write_text(whole, encoding="utf-8")
    run("msgfmt", f"--output-file={folder / 'pseudo.mo'}", "-", given=pseudo_language(pot))
    return 0


if __name__ == "__main__":
    sys.exit(main())
