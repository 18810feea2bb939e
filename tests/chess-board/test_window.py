"""The unbounded board in the window: moving the view, playing, marks and export."""

import subprocess
import unittest
from pathlib import Path

from driver import WindowTest, xdotool
from pixels import Picture, endless

FAR = 10**12
LIMIT = 2**62


def chess(text):
    return f'Chess("{text} Frame:1,1:8,8")'


def focus_is(upstar, place):
    node = upstar.find("Board*")
    upstar.wait(lambda: node.name.partition("; ")[2].startswith(place), f"the focus on {place}")


def focus_board(upstar, grid):
    """A ring that is drawn and taken off again gives it the keys, and changes nothing."""
    upstar.click(grid.cell("h8"), 3)
    upstar.click(grid.cell("h8"), 3)


def go_to(upstar, square):
    upstar.keys("g")
    upstar.answer("Square, such as*", square)


def game(text):
    """A document in which two people play."""
    path = Path.home() / "game.upstar"
    path.write_text("[Upstar]\nVersion=5\nPages=1\nCurrentPage=1\n[Page 1]\nBlocks=1\n"
                    f"[Page 1 Block 1]\nKind=sum\nTerms=1\nTerm1={chess(text)}\nMode=play\n"
                    "Left=human\nRight=human\n[End]\n")
    return path


def is_red(red, green, blue):
    return red > max(green, blue) + 80


def is_purple(red, green, blue):
    return min(red, blue) > green + 20


def shows(upstar, point, wanted):
    upstar.wait(lambda: wanted(*Picture().at(*point)), f"{wanted.__name__} at {point}")


def saved(upstar, name):
    path = Path.home() / name
    upstar.keys("ctrl+s")
    upstar.choose_file("Save Document", path)
    upstar.find(name)
    return path


class View(WindowTest):
    def test_the_keys_go_anywhere(self):
        upstar = self.start(chess("w K2,2|k7,7 Repeat:P4,1>0,1"))
        focus_board(upstar, endless(upstar))
        go_to(upstar, f"3,{FAR}")
        focus_is(upstar, f"(3,{FAR})")
        upstar.keys("Right", *["Up"] * 12)
        focus_is(upstar, f"(4,{FAR + 12}), white pawn")

        go_to(upstar, f"{LIMIT + 1},0")
        upstar.wait(lambda: any("limit" in name for name in upstar.names()), "the refusal")
        upstar.keys("ctrl+a")
        upstar.answer("Square, such as*", f"{LIMIT},{-LIMIT}")
        focus_is(upstar, f"({LIMIT},{-LIMIT})")
        upstar.keys("Right", "Down", "Left")
        focus_is(upstar, f"({LIMIT - 1},{-LIMIT})")

        upstar.keys(*["minus"] * 12, "End")
        focus_is(upstar, "g7, black king")
        upstar.keys("Home")
        focus_is(upstar, "b2, white king")
        upstar.quit()

    def test_the_pointer_pans_and_zooms_without_editing(self):
        text = chess("w K2,2|k7,7")
        upstar = self.start(text)
        grid = endless(upstar)
        upstar.drag(grid.cell("d4"), grid.cell("e4"), grid.cell("f5"))
        xdotool("keydown", "ctrl", "click", "--repeat", 3, 5, "keyup", "ctrl")
        upstar.click(grid.cell("f5"), 3)
        upstar.line_is(text)

        document = saved(upstar, "moved.upstar").read_text()
        self.assertIn("Mark1=0 green 1:at(4,4)", document)
        window = document.partition("Window=")[2].split()[0]
        self.assertAlmostEqual(min(map(float, window.split(","))), 8 * 1.25**3, places=2)
        upstar.quit()

    def test_another_position_is_shown_in_its_own_frame(self):
        upstar = self.start(chess("w K2,2"))
        focus_board(upstar, endless(upstar))
        go_to(upstar, f"{FAR},{FAR}")
        focus_is(upstar, f"({FAR},{FAR})")
        upstar.enter(chess("b R1,2|k3,3"))
        upstar.find("Board: Infinite Chess, Black to move*")
        upstar.click(endless(upstar).cell("c3"), 3)
        self.assertIn("1:at(3,3)", saved(upstar, "other.upstar").read_text())
        upstar.quit()

    def test_layers(self):
        upstar = self.start('Chess("w k4,4,1|R4,4,2 Frame:1,1,0:8,8,2")')
        upstar.find("Stack")
        upstar.keys("ctrl+b")
        upstar.keys("End")
        focus_is(upstar, "(4,4,1), black king")
        upstar.keys("Prior")
        focus_is(upstar, "(4,4,2), white rook")
        upstar.quit()


class Play(WindowTest):
    def test_by_pointer(self):
        upstar = self.start(game("w R2,2|K1,1|k7,7"))
        grid = endless(upstar, "Play")
        upstar.press("Legal Moves")
        shows(upstar, grid.cell("h2", dx=0.5), is_purple)
        shows(upstar, grid.cell("a2"), is_purple)
        upstar.press("Legal Moves")
        upstar.click(grid.cell("b2"))
        shows(upstar, grid.cell("b6", dy=0.5), is_purple)
        upstar.click(grid.cell("b7"))
        upstar.find("Rb7+")
        upstar.drag(grid.cell("g7"), grid.cell("g6"), grid.cell("h7"))
        upstar.drag(grid.cell("g7"), grid.cell("h7"), grid.cell("g6"))
        upstar.find("Kg6")
        upstar.quit()

    def test_by_keys_to_a_far_square(self):
        upstar = self.start(game("w R2,2|K1,1|k7,7"))
        focus_board(upstar, endless(upstar, "Play"))
        upstar.keys("Home", "Right", "Up", "space")
        go_to(upstar, f"2,{FAR}")
        focus_is(upstar, f"(2,{FAR})")
        upstar.keys("space")
        upstar.find(f"R(2,{FAR})")
        upstar.quit()

    def test_a_mate_is_shown_and_presented(self):
        upstar = self.start(game("w R1,4|R1,6|R2,1|K8,1|k5,5"))
        grid = endless(upstar, "Play")
        upstar.drag(grid.cell("b1"), grid.cell("b3"), grid.cell("b5"))
        upstar.find("Rb5#")
        shows(upstar, grid.cell("e5", 0.44, 0.44), is_red)

        upstar.keys("F5")
        upstar.wait(lambda: upstar.size() == (1280, 800), "the full screen")

        def is_larger():
            found = Picture().blobs((0, 0, 1280, 800), is_red)
            return any(right - left > 1.2 * grid.step for left, _, right, _ in found)

        upstar.wait(is_larger, "a larger board")
        upstar.quit()


class Export(WindowTest):
    def test_what_is_on_view(self):
        upstar = self.start(chess("w K2,2 Repeat:P4,1>0,1"))
        focus_board(upstar, endless(upstar))
        go_to(upstar, "4,7777")
        focus_is(upstar, "d7777")
        upstar.press("Export")
        upstar.press("What Is on View")
        upstar.find("Preview")
        upstar.press("Export…")
        path = Path.home() / "view.pdf"
        upstar.choose_file("Export to a File", path)
        upstar.find("Exported “view.pdf”")
        words = subprocess.run(["pdftotext", path, "-"], check=True, capture_output=True).stdout
        self.assertIn(b"7777", words)
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
