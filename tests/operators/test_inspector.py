"""The inspector's folds: Why?, Moves and Operators."""

import unittest

from driver import BUTTONS, WindowTest
from pixels import Picture, grids

HINT = "A move in a number is never needed, but it may still win."


def point_at(upstar, name):
    x, y, width, height = upstar.box(upstar.find(name, BUTTONS))
    upstar.point((x + width / 2, y + height / 2))


class Why(WindowTest):
    def test_explanations_open_on_new_pages(self):
        upstar = self.start("{2|0} + {1|-1}")
        upstar.press("Why?")
        upstar.press("Tabulate Every Move")
        upstar.find("Figure: Moves*")
        upstar.keys("ctrl+z")
        upstar.press("Plot Each Term’s Thermograph")
        upstar.line_is("Thermographs({2|0}, {1|-1})")
        upstar.keys("ctrl+z")
        upstar.press("Compare It With…")
        upstar.answer("Value or position to compare with", "1/2")
        upstar.line_is("Comparison({2|0} + {1|-1}, 1/2)")
        upstar.quit()


class Moves(WindowTest):
    def test_the_hottest_move_beside_the_best(self):
        upstar = self.start("{4||1|0} + {-1|-4}")
        upstar.press("Moves")
        upstar.find("The hottest move, 1:L1, loses, but 2:L1 wins.")
        upstar.find("Temperature of term 1: 7/4")
        upstar.press("Right’s Moves")
        upstar.find("Right has 2 moves*")

        upstar.keys("F5")
        upstar.find("Value hidden")
        telling = ("Right has", "Left’s move", "Right’s move", "The hottest", "Temperature")
        self.assertEqual([name for name in upstar.names() if name.startswith(telling)], [])
        upstar.keys("Next")
        upstar.find("Right has 2 moves*")
        upstar.keys("Escape")
        upstar.quit()

    def test_pointing_shows_a_move_and_a_click_plays_it(self):
        upstar = self.start("Domineering(2,2) + 1/2")
        upstar.press("Play")
        upstar.press("Right Is Human")
        upstar.press("Moves")
        upstar.find("Left has 3 moves, of which 2 win.")
        point_at(upstar, "Left’s move 2:L1, loses*")
        upstar.find(HINT)
        point_at(upstar, "Left’s move 1:a2-a1, wins*")
        upstar.gone(HINT)
        upstar.click_on(upstar.find("Left’s move 1:a2-a1, wins*", BUTTONS))
        upstar.find("Move 1, by Left: 1:a2-a1")
        upstar.find("Right has 1 move, and it loses.")
        upstar.quit()

    def test_a_ghost_in_edit_mode(self):
        upstar = self.start("Domineering(2,2)")
        [board] = grids(upstar, (2, 2))

        def has_names():
            picture = Picture()
            x, y = board.cell("a1", dy=0.65)
            return any(max(picture.at(x + i, y + j)) < 128
                       for i in range(-15, 15) for j in range(30))

        self.assertFalse(has_names())
        upstar.press("Moves")
        upstar.find("Left has 2 moves, and all win.")
        upstar.wait(has_names, "the name of the first column")
        point_at(upstar, "Left’s move b2-b1*")

        def is_blue():
            red, _, blue = Picture().at(*board.cell("b2"))
            return blue > red + 20

        upstar.wait(is_blue, "the ghost of the domino")
        upstar.point((5, 5))
        upstar.wait(lambda: not is_blue(), "the ghost to go")
        upstar.quit()

    def test_huge_heaps_and_unknown_values(self):
        upstar = self.start("Nim(100000000000000000000, 70000)")
        upstar.press("Moves")
        upstar.find("Left’s move h1=70000, wins, leaves 0*")
        upstar.press("Later Rows")
        upstar.find("7 to 12 of 4097")

        upstar.enter("Domineering(8,8) + 100")
        upstar.find("Left has 57 moves.")
        upstar.press("Stop")
        upstar.press("Find Just the Winning Moves")
        upstar.find("Left has 57 moves, and all win.")
        upstar.value("unknown")
        upstar.quit()


class Operators(WindowTest):
    def test_results_follow_the_value_and_the_parameter(self):
        upstar = self.start("{4|0}")
        upstar.value("{4 | 0}")
        self.assertIsNone(upstar.look("Frozen*"))
        upstar.press("Operators")
        upstar.find("Cooled: {3 | 1}")
        upstar.find("Frozen: 2∗")
        upstar.find("Switch: yes")
        upstar.find("Only an infinitesimal can have an atomic weight.")

        upstar.entry("Cool by").queryEditableText().setTextContents("-1")
        upstar.find("The temperature must be above -1.")
        upstar.entry("Cool by").queryEditableText().setTextContents("1/2")
        upstar.press("Copy or Open: Frozen")
        upstar.press("Open on a New Page")
        upstar.value("2∗")

        upstar.enter("^^ - ^<2>")
        upstar.press("Operators")
        upstar.find("Atomic weight: 2")
        upstar.find("Uptimal notation: 0.21⁻")
        upstar.find("All-small: yes")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
