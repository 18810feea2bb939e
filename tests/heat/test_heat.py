"""The explanations of temperature, in the window."""

import unittest

from driver import WindowTest


class Heat(WindowTest):
    def test_the_slider_and_the_steps_agree(self):
        upstar = self.start("Cooling({5|1})")
        upstar.find("Explanation: With no tax*")
        x, y, width, height = upstar.box(upstar.find("Tax", ("slider",)))
        middle = y + height / 2

        upstar.drag((x + width / 4, middle), (x + width / 2, middle), (x + width + 40, middle))
        upstar.find("Tax: 3")
        upstar.find("Explanation: A tax of 3 is above the temperature, 2*")
        upstar.find("Step 4 of 4")

        upstar.press("Previous Step")
        upstar.find("Explanation: The walls meet at this tax, so the temperature is 2*")
        upstar.find("Tax", ("slider",)).queryValue().currentValue -= 4
        upstar.find("Tax: 3/2")
        upstar.find("Step 2 of 4")
        upstar.keys("Next")
        upstar.find("Tax: 2")
        upstar.quit()

    def test_an_option_opens_its_own_construction(self):
        upstar = self.start("BuildThermograph({6|2||1|-3})")
        upstar.find("Step 1 of 9")
        upstar.click_on(upstar.find("Figure: Building*"))
        upstar.keys("Right")
        upstar.find("Figure: Building a Thermograph, Left’s option A*")
        upstar.keys("Return")
        upstar.line_is("BuildThermograph({6|2})")
        upstar.press("Last Step")
        upstar.find("Explanation: With no tax the walls give the stops: 6 if Left starts, and 2*")
        upstar.quit()

    def test_playing_what_the_switch_leaves(self):
        upstar = self.start("ImaginedSwitch({6|2||1|-3})")
        upstar.press("Play the Difference")
        upstar.value("±2")
        upstar.find("Left to move")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
