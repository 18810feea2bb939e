"""The number tree and the census, in the window."""

import unittest

from driver import WindowTest


class Census(WindowTest):
    def explanation(self, upstar, words):
        def said():
            return [name for name in upstar.names()
                    if name.startswith("Explanation: ") and words in name]

        return upstar.wait(said, f"an explanation with {words!r}")[0]

    def test_from_a_cell_of_the_grid_to_its_simplification(self):
        upstar = self.start("FormGrid()")
        self.explanation(upstar, "only 22 values")

        # The forms of ±1 fill the quarter of the grid at the bottom right.
        x, y, width, height = upstar.box(upstar.find("Figure: Forms Born by Day 2"))
        upstar.click((x + 0.72 * width, y + 0.66 * height))
        said = self.explanation(upstar, "64 have the value ±1")
        form = said[said.index("{"):said.index("}") + 1]

        upstar.press(f"Simplify {form}")
        typed = form.translate(str.maketrans("−∗", "-*", " "))
        upstar.line_is(f"Simplification({typed})")
        upstar.press("Last Step")
        self.explanation(upstar, "±1")
        upstar.quit()

    def test_from_the_table_towards_a_third(self):
        upstar = self.start("Census()")
        self.explanation(upstar, "9604 forms have 1474 values")
        upstar.press("Number Tree")
        self.explanation(upstar, "15 in all")
        upstar.press("Previous Step")
        self.explanation(upstar, "7 in all")
        upstar.press("Towards 1/3")
        self.explanation(upstar, "is at 21/64")
        upstar.press("Next Step")
        self.explanation(upstar, "is at 43/128")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
