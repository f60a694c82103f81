#!/usr/bin/env python3
"""Shows that the check of include directions can fail."""

import tempfile
import unittest
from pathlib import Path

from check_layers import faults_in


def faults(name: str, include: str) -> list[str]:
    with tempfile.TemporaryDirectory() as source:
        file = Path(source, name)
        file.parent.mkdir(parents=True)
        file.write_text(f"#pragma once\n#include {include}\n", encoding="utf-8")
        return list(faults_in(Path(source)))


class CheckLayersTest(unittest.TestCase):
    def test_allows_includes_that_point_down(self) -> None:
        for include in ('"base/text.hpp"', '"ui/theme.hpp"', "<imgui.h>", "<vector>"):
            self.assertEqual(faults("ui/panel.cpp", include), [])

    def test_names_an_include_that_points_up(self) -> None:
        self.assertEqual(
            faults("rules/board.hpp", '"ai/player.hpp"'),
            ["rules/board.hpp:2: rules may not include ai/player.hpp, since ai is above it"],
        )

    def test_refuses_other_ways_up(self) -> None:
        for include in ("<ui/theme.hpp>", '"../ui/a.hpp"', '"base/../ui/a.hpp"', '"theme.hpp"'):
            self.assertEqual(len(faults("app/inner/state.cpp", include)), 1, include)

    def test_keeps_graphics_out_of_lower_layers(self) -> None:
        for include in ("<imgui.h>", "<imgui/imgui_internal.h>", '"imgui.h"'):
            self.assertEqual(len(faults("app/state.cpp", include)), 1, include)
        self.assertEqual(len(faults("ui/panel.cpp", "<GLFW/glfw3.h>")), 1)

    def test_keeps_threads_in_the_executor(self) -> None:
        self.assertEqual(faults("app/work/executor.hpp", "<thread>"), [])
        for file in ("app/lab/trials.cpp", "ui/files/preview.cpp"):
            self.assertIn("goes through a Query", faults(file, "<mutex>")[0])

    def test_keeps_the_session_from_the_panels(self) -> None:
        self.assertEqual(faults("ui/workspace.cpp", '"app/session.hpp"'), [])
        self.assertIn("only the part", faults("ui/lab/panels.hpp", '"app/session.hpp"')[0])

    def test_refuses_an_unknown_layer(self) -> None:
        self.assertIn("extras is no layer", faults("extras/a.cpp", "<vector>")[0])


if __name__ == "__main__":
    unittest.main()
