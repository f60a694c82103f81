#!/usr/bin/env python3
"""Shows that the analyzer sees into a batch of sources."""

import tempfile
import unittest
from pathlib import Path

from tidy import ROOT, Unit, run_tidy


class TidyTest(unittest.TestCase):
    def test_finds_a_null_dereference_in_a_batch(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            member, other = Path(folder, "src", "member.cpp"), Path(folder, "src", "other.cpp")
            member.parent.mkdir()
            member.write_text("int first(const int* all) { return all == nullptr ? *all : 0; }\n", encoding="utf-8")
            other.touch()
            result = run_tidy(Unit((member, other), ("-std=c++20",)), ROOT / ".clang-tidy")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("clang-analyzer-core.NullDereference", result.stdout)


if __name__ == "__main__":
    unittest.main()
