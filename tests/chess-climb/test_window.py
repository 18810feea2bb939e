"""Trees as chess, in the window."""

import unittest

from driver import WindowTest

FLAT_SIZE = (650, 309)  # of the figure, in points, with one row of chips
MARGIN = 14


def says(upstar, words):
    upstar.wait(lambda: words in upstar.find("Explanation: *").name, repr(words))


def click_in_figure(upstar, x, y):
    left, top, width, height = upstar.box(upstar.find("Figure: A Tree as Chess*"))
    scale = min((width - 2 * MARGIN) / FLAT_SIZE[0], (height - 2 * MARGIN) / FLAT_SIZE[1])
    upstar.click((round(left + width / 2 + (x - FLAT_SIZE[0] / 2) * scale),
                  round(top + height / 2 + (y - FLAT_SIZE[1] / 2) * scale)))


class Climbing(WindowTest):
    def test_from_the_tree_editor_to_a_board(self):
        upstar = self.start('Tree("(()(()))")')
        upstar.press("To Chess")
        says(upstar, "As in Figure 13")
        upstar.press("Next Choice")
        says(upstar, "Black is at a fork")
        click_in_figure(upstar, 486, 132)
        says(upstar, "mated in a leaf at level 1.")
        upstar.keys("ctrl+z")
        says(upstar, "Black is at a fork")
        click_in_figure(upstar, 98, 10)
        says(upstar, "As in Figure 12")
        upstar.press("Open as a Board")
        upstar.find("White mates in*")
        upstar.quit()

    def test_the_gallery_leads_to_a_climb_in_space(self):
        upstar = self.start('ChessFigures("15")')
        upstar.press("Climb It")
        says(upstar, "As in Figures 16 to 19")
        upstar.press("Next Choice")
        says(upstar, "the bishop must make way")
        upstar.press("Last Step")
        says(upstar, "mated in a leaf at level 5.")
        upstar.quit()

    def test_a_surviving_strategy_gets_more_levels(self):
        upstar = self.start('ComputableClimb("kleene", "ahead1", 8)')
        says(upstar, "survives the 8 levels")
        upstar.press("Build More Levels")
        says(upstar, "mated in a dead end. Machine ")
        upstar.press("First Step")
        says(upstar, "Every move of White’s is a check.")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
