#!/usr/bin/env python3
"""Shows that the check of messages can fail, and what the pseudo-language keeps."""

import tempfile
import unittest
from pathlib import Path

from check_translations import faults_of
from messages import faults_in, lesson_texts, pseudo_language, template

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


class MessagesTest(unittest.TestCase):
    def test_allows_whole_messages(self) -> None:
        for call in (
            'tr("{side} wins, "\n"at {rate:.0f} {{}}", "side"_a = f(a, "{}"))',
            'trn("one", "{n} more", 1\'000)',
            'msg("board", "point")',
            "tr(names[1])",
            'tr(yes ? msg("a") : msg("b"))',
            '// tr(text, 1)\nf(\'"\', "msg(text)", str(a, b))',
        ):
            self.assertEqual(list(faults_in(call)), [], call)

    def test_refuses_an_argument_without_a_name(self) -> None:
        for call in ('tr("{} wins", a)', 'trn("a", "{0}", n)', 'msg("c", "{:>4}")'):
            [(line, reason)] = faults_in("\n" + call)
            self.assertEqual(line, 2)
            self.assertIn("has no name", reason)

    def test_refuses_a_text_that_xgettext_cannot_see(self) -> None:
        for call in (
            "msg(name)",
            'msg("context", name)',
            'tr(kText, "a"_a = 1)',
            'tr(yes ? "a" : "b")',
            'tr("version " VERSION)',
            'trn("one", many, n)',
        ):
            [(_, reason)] = faults_in(call)
            self.assertIn("cannot see", reason)

    def test_collects_contexts_plurals_and_comments(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "a.cpp")
            file.write_text(
                '// Translators: a noun.\nmsg("board", "point"); trn("{n} α", "{n} ab\\nc", n);',
                encoding="utf-8",
            )
            pot = template([str(file)])
        self.assertIn("#. Translators: a noun.", pot)
        pseudo = pseudo_language(pot)
        self.assertIn('msgctxt "board"\nmsgid "point"\nmsgstr "þóíñť"', pseudo)
        self.assertIn('msgstr[0] "{n} α"\nmsgstr[1] ""\n"{n} áв\\n"\n"ç"', pseudo)

    def test_collects_the_texts_of_a_lesson(self) -> None:
        sgf = "(;GN[Fouls]AB[aa][bb]SLPAGE[Find it 12]\nC[See [it\\]: C[x\\]]SLCHOICE[~No][=Yes])"
        self.assertEqual(list(lesson_texts(sgf)), ["Fouls", "Find it", "See [it]: C[x]", "No", "Yes"])

    def test_refuses_a_translation_that_lacks_or_changes_something(self) -> None:
        def faults(english: str, translated: str) -> str:
            return " ".join(faults_of(HEADER + translated + "\n", HEADER + english + '\nmsgstr ""\n'))

        wins = 'msgid "{side} wins {rate:.0f}"'
        self.assertEqual(faults(wins, wins + '\nmsgstr "{rate:.0f} {side}"'), "")
        for text, reason in (
            ("", "is not translated"),
            ("{side}", "lacks the argument {rate:.0f}"),
            ("{side} {rate}", "unknown argument {rate}"),
            ("{side} {rate:.0f} {", "lone brace"),
        ):
            self.assertIn(reason, faults(wins, f'{wins}\nmsgstr "{text}"'))
        self.assertIn("is not translated", faults(wins, f'#, fuzzy\n{wins}\nmsgstr "{{side}}{{rate:.0f}}"'))
        self.assertRegex(faults(wins, 'msgid "old"\nmsgstr "x"'), "not translated.*no longer used")
        page = 'msgctxt "lesson"\nmsgid "[Go](#lab)"'
        self.assertIn("other figures or links", faults(page, page + '\nmsgstr "[x](#play)"'))


if __name__ == "__main__":
    unittest.main()
