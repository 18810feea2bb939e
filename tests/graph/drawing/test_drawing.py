"""Graphs in the window: drawing with the pointer and the keys, and cutting edges."""

import tempfile
import unittest
from pathlib import Path

from driver import WindowTest, xdotool
from sheets import BLUE, RED, bounds_of, sheet


def centre(bounds):
    left, top, right, bottom = bounds
    return (left + right) / 2, (top + bottom) / 2


class Drawing(WindowTest):
    def test_pointer_and_undo(self):
        upstar = self.start('Hackenbush("")')
        upstar.value("0")
        at = sheet(upstar)

        def previewed():
            upstar.wait(lambda: bounds_of(upstar, BLUE), "the edge's preview")
            self.assertEqual(upstar.line(), 'Hackenbush("")')

        upstar.drag(at(0.1, 0), at(1, 2), at(0.1, 1.1), previewed)
        upstar.line_is('Hackenbush("L")')
        upstar.press("Red edge")
        upstar.drag(at(0, 1), at(0, 2))
        upstar.value("½")
        self.assertEqual(sheet(upstar), at)

        def drawn_out():
            upstar.wait(lambda: bounds_of(upstar, RED)[2] > at(0.5, 0)[0], "the edge to go out")

        upstar.drag(at(0, 2), at(1, 3), drawn_out, at(0, 2))
        upstar.value("¼")
        upstar.drag(at(0, 2), at(1, 1), at(2, -0.2))
        upstar.find("Board: Hackenbush with 4 edges")
        upstar.keys("ctrl+z", "ctrl+z")
        upstar.line_is('Hackenbush("LR")')

        upstar.press("Green edge")
        upstar.click(at(0, 1.5))
        upstar.line_is('Hackenbush("LE")')
        upstar.drag(at(2, 2), at(2, 3))
        upstar.drag(at(0, 2), at(1, 3), lambda: upstar.keys("Escape"))
        xdotool("keydown", "shift")
        upstar.drag(at(0, 2), at(0.5, 2), at(1, 2))
        xdotool("keyup", "shift")
        upstar.line_is('Hackenbush("0(0,0) L 1(0,1) E 2(1,2)")')

        upstar.press("Erase")
        upstar.click(at(0, 0.5))
        upstar.line_is('Hackenbush("")')
        upstar.keys("ctrl+z")
        upstar.value("1∗")
        upstar.press("Tidy")
        upstar.line_is('Hackenbush("LE")')
        upstar.press("Clear")
        upstar.line_is('Hackenbush("")')
        upstar.quit()

    def test_stones(self):
        upstar = self.start('SnortGraph("")')
        at = sheet(upstar, bottom=-2.5)
        upstar.click(at(0, 0))
        upstar.value("∗")
        upstar.drag(at(0, 0), at(1, 0))
        upstar.value("±1")
        upstar.press("Left’s stone")
        upstar.click(at(0, 0))
        upstar.line_is('SnortGraph("1(0,0)=L-2(1,0)")')
        upstar.value("1")

        upstar.keys("ctrl+p", "n")
        upstar.find("Board: Snort on a Graph with 2 vertices; 2, Empty, only Left may play here*")
        upstar.keys("space")
        upstar.value("0")
        upstar.quit()

    def test_keyboard(self):
        upstar = self.start('Hackenbush("L")')
        upstar.value("1")
        upstar.keys("n")
        upstar.find("Board: Hackenbush with 1 edge; 1, *")
        upstar.keys("p")
        upstar.find("Board: Hackenbush with 1 edge; 0, On the ground, 1 edge")
        upstar.keys("Up")
        upstar.find("Board: Hackenbush with 1 edge; 0-1, Blue edge")
        upstar.keys("Up", "2", "Return", "Up", "Up")
        upstar.find("Board: Hackenbush with 1 edge; Drawing to Free, 0 across, 2 up")
        upstar.keys("Return")
        upstar.line_is('Hackenbush("LR")')

        upstar.keys("space", "Right", "Escape", "Down", "3", "space")
        upstar.line_is('Hackenbush("LE")')
        upstar.keys("4", "Up", "Return", "Left", "Left", "Return")
        upstar.line_is('Hackenbush("0(0,0) L 1(0,1) E 2(-1,2)")')
        upstar.keys("1", "Return", "n", "Return")
        upstar.find("Board: Hackenbush with 3 edges; 0, On the ground, 2 edges")
        upstar.keys("5", "p", "space", "p", "ctrl+z", "ctrl+z", "ctrl+z")
        upstar.line_is('Hackenbush("LE")')
        upstar.quit()

    def cut_a_stalk(self, **variables):
        upstar = self.start('Hackenbush("ELR")', **variables)
        upstar.point((1, 1))
        sheet(upstar)
        drawn = bounds_of(upstar, BLUE)
        upstar.keys("ctrl+p")
        upstar.find("Left to move")
        blue = upstar.wait(lambda: (now := bounds_of(upstar, BLUE)) != drawn and now, "play")

        upstar.point(centre(blue))
        upstar.wait(lambda: bounds_of(upstar, RED) is None, "what would fall to fade")
        upstar.point((1, 1))
        upstar.wait(lambda: bounds_of(upstar, RED), "it to come back")
        upstar.click(centre(blue))
        upstar.find("Board: Hackenbush with 0 edges")
        upstar.wait(lambda: bounds_of(upstar, RED) is None, "the edges to have fallen")
        upstar.keys("ctrl+z")
        upstar.point((1, 1))
        upstar.wait(lambda: bounds_of(upstar, BLUE) == blue, "the edge in its old place")
        upstar.click(centre(blue))
        upstar.quit()

    def test_play(self):
        self.cut_a_stalk()

    def test_play_with_animations(self):
        with tempfile.TemporaryDirectory() as config:
            settings = Path(config, "gtk-4.0", "settings.ini")
            settings.parent.mkdir()
            settings.write_text("[Settings]\ngtk-enable-animations=1\n")
            self.cut_a_stalk(XDG_CONFIG_HOME=config)


if __name__ == "__main__":
    unittest.main()
