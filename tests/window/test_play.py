"""Play mode: moves of each shape, the computer, hints and the move list."""

import unittest

from driver import WindowTest
from pixels import grids, heaps

HUGE = 123456789012345678901234567890


class Play(WindowTest):
    def test_pieces_and_variations(self):
        upstar = self.start('Amazons("x..|...|..o")')
        upstar.press("Play")
        upstar.press("Right Is Human")
        [board] = grids(upstar, (3, 3), mode="Play")

        for cell in ("a3", "b3", "a3"):
            upstar.click(board.cell(cell))
        upstar.find("Move 1, by Left: a3-b3/a3")
        upstar.drag(board.cell("c1"), board.cell("a1"))
        upstar.click(board.cell("b2"))
        upstar.line_is('Amazons("#x.|.#.|o..")')

        upstar.press("Start of the Game")
        upstar.line_is('Amazons("x..|...|..o")')
        upstar.type_move("a3-c1/a1")
        upstar.wait(lambda: any("legal" in name for name in upstar.names()), "a refusal")
        upstar.type_move("a3-a2/a1")
        upstar.gone("Move 2*")
        upstar.press("Previous Move")
        upstar.press("a3-b3/a3")
        upstar.press("Move 2, by Right: c1-a1/b2")
        upstar.line_is('Amazons("#x.|.#.|o..")')
        upstar.quit()

    def test_a_heap_of_thirty_digits(self):
        upstar = self.start(f"Nim({HUGE}, 3)")
        upstar.value(f"∗{HUGE ^ 3}")
        upstar.press("Play")
        upstar.press("Winning Moves")
        upstar.find("There is 1 winning move.")

        upstar.keys("Down", "Return")
        upstar.answer("Counters to leave", str(HUGE - 1))
        upstar.find("Move 2, by Right: h1=3")
        upstar.find("There is no winning move.")
        upstar.press("Start of the Game")
        upstar.type_move(f"h1={HUGE - 1}")
        upstar.line_is("Nim(3,3)")
        upstar.keys("ctrl+z")
        upstar.line_is(f"Nim({HUGE},3)")

        upstar.type_move("h1=3")
        upstar.find("Move 2*")
        upstar.press("Left Is the Computer")
        upstar.find("Right has no move. Left wins.")
        upstar.quit()

    def test_a_huge_heap_beside_a_partizan_board(self):
        upstar = self.start(f"Nim({HUGE}) + Domineering(2,3)")
        upstar.find("First player wins")
        self.assertIsNone(upstar.look("Try Again"))
        upstar.press("Play")
        upstar.press("Right Is Human")
        upstar.type_move("2:b1-b2")
        upstar.find("Left wins")
        upstar.type_move("1:h1=0")
        upstar.value("2")
        upstar.quit()

    def test_the_verdict_names_the_player_to_move(self):
        upstar = self.start("Nim(1,2)")
        upstar.press("Play")
        upstar.press("Right Is Human")
        upstar.find("Left moves next, so Left can win.")
        upstar.type_move("h2=1")
        upstar.find("Right moves next, so Left can win.")
        upstar.quit()

    def test_counters_and_options(self):
        upstar = self.start("Nim(3)")
        upstar.press("Play")
        [(left, top, right, bottom)] = heaps(upstar, "Play")
        upstar.click(((left + right) / 2, (top + bottom) / 2))
        upstar.find("Move 1, by Left: h1=1")
        upstar.find("Left has no move. Right wins.")

        upstar.enter("{-1, 0 | 5}")
        upstar.value("1")
        upstar.press("Play")
        upstar.keys("ctrl+b", "Right", "Right", "space")
        upstar.find("Move 1, by Left: L2")
        upstar.find("Right has no move. Left wins.")
        upstar.quit()

    def test_too_large_for_perfect_play(self):
        upstar = self.start("Domineering(14,14)")
        upstar.press("Play")
        upstar.press("Right Starts")
        upstar.find("This position is too large for perfect play*")
        upstar.press("Think Longer")
        upstar.find("Right is thinking…")
        upstar.press("Stop")
        upstar.press("Play a Plausible Move")
        upstar.find("The last move was only a plausible one.")
        self.assertIn("only a plausible move", upstar.find("Move 1*").name)
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
