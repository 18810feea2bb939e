"""The game tree explorer, in the window."""

import unittest

from driver import WindowTest


class Explorer(WindowTest):
    def test_clicking_and_stepping(self):
        upstar = self.start("GameTree(Domineering(2,3), 0)")
        upstar.find("Explanation: The position, before any move.")
        upstar.click_on(upstar.find("Figure: Game Tree"))
        upstar.find("Explanation: Part of the game tree, with 8 nodes.*")

        upstar.keys("Down")
        upstar.find("Figure: Game Tree, Domineering*")
        upstar.keys("ctrl+z")
        upstar.find("Explanation: The position, before any move.")
        upstar.click_on(upstar.find("Figure: Game Tree*"))
        upstar.find("Explanation: Part of the game tree, with 8 nodes.*")
        upstar.press("Last Step")
        upstar.find("Explanation: The whole game tree, with 18 nodes.*")
        upstar.quit()

    def test_unticking_a_box_takes_its_feature_away(self):
        upstar = self.start("GameTree(Domineering(2,2))")
        upstar.find("Explanation: The whole game tree, with 6 nodes. Dominated*")
        upstar.click_on(upstar.find("Dimming"))
        upstar.find("Explanation: The whole game tree, with 6 nodes.")
        upstar.click_on(upstar.find("Sharing"))
        upstar.find("Explanation: The whole game tree, with 9 nodes.")
        upstar.quit()

    def test_ten_thousand_nodes(self):
        upstar = self.start("GameTree(Domineering(4,5), 4)")
        upstar.find("Explanation: Part of the game tree, with 11517 nodes.*")
        x, y, _, _ = upstar.box(upstar.find("Figure: Game Tree"))
        upstar.click((x + 4, y + 4))
        upstar.keys("Up", "Up", "Up", "Up", "Up")
        upstar.find("Figure: Game Tree, Domineering(4,5), expanded*")
        upstar.keys("Return")
        upstar.find("Explanation: The position, before any move.*")
        upstar.keys("Return")
        upstar.find("Explanation: Part of the game tree, with 11517 nodes.*")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
