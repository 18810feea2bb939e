"""Present: values stay hidden until they are revealed, and boards stay playable."""

import unittest

from driver import WindowTest


class Present(WindowTest):
    def assert_concealed(self, upstar):
        upstar.find("Value hidden")
        telling = ("Value: ", "Mean", "Outcome", "Temperature", "First player", "Left wins")
        self.assertEqual([name for name in upstar.names() if name.startswith(telling)], [])
        self.assertEqual(upstar.find("Board*").description, "?")

    def test_revealing_and_turning(self):
        upstar = self.start("Domineering(2,2)")
        upstar.press("Add Page")
        upstar.enter('Clobber("xxo")')
        upstar.press("Play")
        upstar.keys("Prior")
        upstar.value("±1")
        desk = upstar.size()

        upstar.keys("F5")
        self.assert_concealed(upstar)
        upstar.gone("Expression")
        upstar.gone("Main Menu")
        upstar.wait(lambda: upstar.size() == (1280, 800), "the full screen")
        upstar.keys("Next")
        upstar.value("±1")
        upstar.keys("Next")
        upstar.find("Board: Clobber*")
        self.assert_concealed(upstar)
        upstar.keys("Prior")
        upstar.value("±1")
        upstar.keys("Prior")
        self.assert_concealed(upstar)

        upstar.keys("Next", "Next", "Right", "Right", "space", "Right", "space")
        upstar.find("Right has no move. Left wins.")
        upstar.keys("Next")
        upstar.value("0")

        upstar.keys("Escape")
        upstar.line_is('Clobber("x.x")')
        upstar.wait(lambda: upstar.size() == desk, "the window's old size")
        upstar.quit()

    def test_an_empty_page_has_nothing_to_choose(self):
        upstar = self.start("Nim(1)")
        upstar.value("∗")
        upstar.keys("Delete", "F5")
        upstar.wait(lambda: upstar.size() == (1280, 800), "the full screen")
        upstar.click((640, 400))
        upstar.keys("Right", "space", "Escape", "ctrl+z")
        upstar.value("∗")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
