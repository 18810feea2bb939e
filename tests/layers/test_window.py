"""The layer view in the real window: its orbit is steered and saved, and Chomp is played in it."""

import unittest
from pathlib import Path

from driver import WindowTest, xdotool
from pixels import Picture


def is_golden(red, green, blue):
    return red > 230 and 160 < green < 200 and blue < 40


def is_cube_top(red, green, blue):
    return (red, green, blue) == (0x9D, 0x67, 0x42)


def centre(bounds):
    return (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2


class Layers(WindowTest):
    def test_orbit_is_saved(self):
        path = Path.home() / "stairs.upstar"
        upstar = self.start('Layers(Example("evans-hamkins-17"))')
        upstar.find("All Layers")
        x, y, width, height = upstar.box(upstar.find("Figure: Layers*"))
        middle = (x + width // 2, y + height // 2)
        upstar.drag(middle, (middle[0] + 100, middle[1] - 200))
        xdotool("click", 4)
        upstar.keys("Prior", "Prior")
        upstar.find("Layer β")
        upstar.press("Layer Above")
        upstar.find("Layer γ")
        upstar.keys("ctrl+s")
        upstar.choose_file("Save", path)
        upstar.wait(path.exists, "the file")
        self.assertRegex(path.read_text(), r"View=turn=-32 tilt=-44 layer=2 span=\S+ centre=")
        upstar.quit()

        upstar = self.start(path)
        upstar.find("Layer γ")
        upstar.press("Side by Side")
        upstar.press("Layer γ")
        upstar.find("All Layers")
        self.assertTrue(upstar.is_pressed("Side by Side"))
        self.assertEqual(upstar.errors(), "")

    def test_chomp(self):
        upstar = self.start("Layers(Chomp(2,2,2))")
        upstar.press("Show Winning Moves")
        upstar.find("Hide Winning Moves")
        canvas = upstar.box(upstar.find("Figure: Layers*"))
        upstar.click(centre(upstar.wait(lambda: Picture().blobs(canvas, is_golden), "a hint")[0]))
        upstar.find("Explanation: It is the second player’s turn, and no bite wins.")
        upstar.press("Take Back")
        upstar.find("Explanation: It is the first player’s turn, and the golden bites win.")
        upstar.quit()

    def test_stack_on_the_board(self):
        """It carves away the back right cube of the upper layer."""
        upstar = self.start("Chomp(2,2,2)")
        canvas = upstar.box(upstar.find("Board*"))
        tops = upstar.wait(lambda: Picture().blobs(canvas, is_cube_top), "the cubes")
        right = max(top[2] for top in tops)
        upstar.click(centre(min((top for top in tops if top[2] > right - 6), key=lambda t: t[1])))
        upstar.line_is('Chomp("2,2|1,1")')


if __name__ == "__main__":
    unittest.main()
