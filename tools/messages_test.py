#!/usr/bin/env python3
"""Shows that the check of messages can fail, and what the pseudo-language keeps."""

import tempfile
import unittest
from pathlib import Path

from messages import faults_in, pseudo_language, template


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


if __name__ == "__main__":
    unittest.main()
