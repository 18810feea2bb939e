"""The window fits a projector's screen, and a board can be looked at closely."""

import unittest

from driver import WindowTest, xdotool
from pixels import grids

PROJECTOR = (1024, 768)


class Fit(WindowTest):
    def test_a_projector_holds_the_tools_and_the_facts(self):
        upstar = self.start("Nim(1)")
        xdotool("windowsize", "--sync", upstar.window, *PROJECTOR)
        for text, tool in (("Col(12,12)", "12 × 12"), ('SnortGraph("a-b")', "Clear"),
                           ('SkiJumps("L..|..R")', "2 × 3"), ('Poset("a<b")', "Poison"),
                           ("Chomp(2,10)", "2 × 10"), ("Wythoff(7,5)", "Overlays")):
            upstar.enter(text)
            upstar.box(upstar.find(tool))
            _, y, _, height = upstar.box(upstar.find("Birthday: *"))
            self.assertLess(y + height, upstar.box(upstar.entry())[1], text)
            self.assertEqual(upstar.size(), PROJECTOR, text)
        upstar.quit()

    def test_a_board_is_zoomed(self):
        upstar = self.start("Domineering(2,8)")

        def cell_size():
            return grids(upstar, (2, 8))[0].step

        fitted = cell_size()
        upstar.keys("plus")
        upstar.wait(lambda: cell_size() > 1.15 * fitted, "larger cells")
        upstar.keys("0")
        upstar.wait(lambda: cell_size() == fitted, "the board to fit again")

        [board] = grids(upstar, (2, 8))
        upstar.point(board.cell("a1"))
        xdotool("mousemove_relative", 1, 0, "keydown", "ctrl", "click", "--repeat", 4, 4)
        xdotool("keyup", "ctrl")
        upstar.click(board.cell("a1", dx=0.8))
        upstar.line_is('Domineering("........|#.......")')
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
