"""A new user's first ten minutes, from the gallery to a figure for a paper."""

import subprocess
import unittest
from pathlib import Path

from driver import WindowTest
from pixels import grids


class Story(WindowTest):
    def test_from_the_gallery_to_a_pdf(self):
        upstar = self.start()
        upstar.click_on(upstar.find("Domineering"))
        upstar.value("±{0, {{2 | 0}, 2⧾₂ | {2 | 0}, ⧿₂}}")

        [board] = grids(upstar, (4, 4))
        x, y, width, height = upstar.box(upstar.find("Board*"))
        self.assertAlmostEqual((board.left + board.right) / 2, x + width / 2, delta=4)
        self.assertAlmostEqual((board.top + board.bottom) / 2, y + height / 2, delta=4)

        upstar.drag(board.cell("a2"), board.cell("d2"))
        upstar.line_is('Domineering("....|....|####|....")')
        upstar.click(board.cell("d4"))
        upstar.click(board.cell("d3"))
        upstar.line_is('Domineering("...#|...#|####|....")')
        upstar.value("{0 | −5/2}")
        upstar.find("Temperature: 5/4")
        upstar.find("First player wins")

        upstar.press("Add…")
        upstar.press("Clobber")
        upstar.line_is('Domineering("...#|...#|####|....") + Clobber("xxoxo")')
        upstar.value("{∗ | −5/2∗}")
        upstar.find("Right wins")

        upstar.press("Play")
        self.lose(upstar)

        upstar.press("Edit")
        target = Path.home() / "figure.pdf"
        upstar.press("Export")
        upstar.find("Preview")
        upstar.press("Export…")
        upstar.choose_file("Export to a File", target)
        upstar.find("Exported “figure.pdf”")
        text = subprocess.check_output(["pdftotext", target, "-"], text=True)
        self.assertIn("Right wins", text)
        self.assertNotIn(b"/Subtype /Image", target.read_bytes())
        upstar.quit()

    def lose(self, upstar):
        """Lays a domino with the pointer, and then types whatever move is legal."""
        board, _ = grids(upstar, (4, 4), (1, 5), mode="Play")
        upstar.click(board.cell("a4", dy=0.3))
        upstar.find("Move 1, by Left: 1:a4-a3")
        for ply in range(2, 20, 2):
            upstar.find(f"Move {ply}, by Right*")
            if upstar.look("Left has no move. Right wins."):
                return
            upstar.type_move(first_move(upstar.line()))
        self.fail("the game did not end")


def first_move(position):
    """One of Left's moves, worked out from the line's text."""
    _, dominoes, _, stones, _ = position.split('"')
    top, below = dominoes.split("|")[:2]
    for i, letter in enumerate("abcd"):
        if top[i] == below[i] == ".":
            return f"1:{letter}4-{letter}3"
    start, step = (stones.find("xo"), 1) if "xo" in stones else (stones.find("ox") + 1, -1)
    return f"2:{'abcde'[start]}1-{'abcde'[start + step]}1"


if __name__ == "__main__":
    unittest.main()
