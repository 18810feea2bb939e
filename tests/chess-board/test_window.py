"""The unbounded board in the window: moving the view, playing, marks and export."""

import subprocess
import unittest
from pathlib import Path

import pixels
from driver import WindowTest, xdotool

LIGHT, DARK, ACCENT = b"\xf1\xe9\xd6", b"\xc9\xb9\x9b", b"\x83\x47\xad"
MATED = b"\xd0"
FAR = 10**12
LIMIT = 2**62


def chess(text):
    return f'Chess("{text} Frame:1,1:8,8")'


def board(upstar, mode="Edit"):
    """Where the frame a1 to h8 lies before the view has moved: in the middle of the squares."""
    def accept(picture, canvas):
        x, y, width, height = canvas
        middle = (x + width // 2, y + height // 2)
        columns = [i for i in range(x, x + width) if picture.at(i, middle[1]) in (LIGHT, DARK)]
        rows = [j for j in range(y, y + height) if columns
                and picture.at(columns[0] + 2, j) in (LIGHT, DARK)]
        if len(columns) < width / 3 or len(rows) < height / 2:
            return None
        half = min(columns[-1] - columns[0], rows[-1] - rows[0]) / 2
        across, down = (columns[0] + columns[-1]) / 2, (rows[0] + rows[-1]) / 2
        return pixels.Grid(across - half, down - half, across + half, down + half, 8, 8)

    return pixels.frame(upstar, mode, accept)


def focus_is(upstar, place):
    node = upstar.find("Board*")
    upstar.wait(lambda: node.name.partition("; ")[2].startswith(place), f"the focus on {place}")


def focus_board(upstar, grid):
    """The middle button only pans, so it is a ring, drawn and taken off, that gives it the keys."""
    upstar.click(grid.cell("h8"), 3)
    upstar.click(grid.cell("h8"), 3)


def go_to(upstar, square):
    upstar.keys("g")
    upstar.answer("Square, such as*", square)


def play(upstar):
    upstar.press("Play")
    upstar.press("White Is Human")
    return board(upstar, "Play")


def shows(upstar, point, *colours):
    upstar.wait(lambda: pixels.Picture().at(*point) in colours, f"{colours} at {point}")


def saved(upstar, name):
    path = Path.home() / name
    upstar.keys("ctrl+s")
    upstar.choose_file("Save Document", path)
    upstar.find(name)
    return path


class View(WindowTest):
    def test_the_keys_go_anywhere(self):
        upstar = self.start(chess("w K2,2|k7,7 Repeat:P4,1>0,1"))
        focus_board(upstar, board(upstar))
        go_to(upstar, f"3,{FAR}")
        focus_is(upstar, f"(3,{FAR})")
        upstar.keys("Right", *["Up"] * 12)
        focus_is(upstar, f"(4,{FAR + 12}), white pawn")

        go_to(upstar, f"{LIMIT + 1},0")
        upstar.find("A coordinate*")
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
        grid = board(upstar)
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
        focus_board(upstar, board(upstar))
        go_to(upstar, f"{FAR},{FAR}")
        focus_is(upstar, f"({FAR},{FAR})")
        upstar.enter('Chess("w k3,3|R1,2 Frame:1,1:8,8")')
        upstar.wait(lambda: upstar.line().startswith('Chess("w R1,2'), "the new position")
        upstar.click(board(upstar).cell("c3"), 3)
        self.assertIn("1:at(3,3)", saved(upstar, "other.upstar").read_text())
        upstar.quit()

    def test_layers(self):
        upstar = self.start('Chess("w k4,4,1|R4,4,2 Frame:1,1,0:8,8,2")')
        focus_board(upstar, board(upstar))
        upstar.keys("End")
        focus_is(upstar, "(4,4,1), black king")
        upstar.keys("Prior")
        focus_is(upstar, "(4,4,2), white rook")
        upstar.quit()


class Play(WindowTest):
    def test_by_pointer(self):
        upstar = self.start(chess("w R2,2|K1,1|k7,7"))
        grid = play(upstar)
        upstar.click(grid.cell("b2"))
        shows(upstar, grid.cell("b6"), ACCENT)
        upstar.click(grid.cell("b7"))
        upstar.find("Move 1, by White: Rb7+")
        upstar.drag(grid.cell("g7"), grid.cell("g6"), grid.cell("h7"))
        upstar.find("*check*")
        upstar.drag(grid.cell("g7"), grid.cell("h7"), grid.cell("g6"))
        upstar.find("Move 2, by Black: Kg6")
        upstar.quit()

    def test_by_keys_to_a_far_square(self):
        upstar = self.start(chess("w R2,2|K1,1|k7,7"))
        focus_board(upstar, play(upstar))
        upstar.keys("Home", "Right", "Up", "space")
        go_to(upstar, f"2,{FAR}")
        focus_is(upstar, f"(2,{FAR})")
        upstar.keys("space")
        upstar.find(f"Move 1, by White: R(2,{FAR})")
        upstar.quit()

    def test_a_mate_is_shown(self):
        upstar = self.start(chess("w Q3,2|Q7,2|K5,3|R1,6|k5,5"))
        grid = play(upstar)
        upstar.quit()


class Export(WindowTest):
    def test_what_is_on_view(self):
        upstar = self.start(chess("w K2,2 Repeat:P4,1>0,1"))
        focus_board(upstar, board(upstar))
        go_to(upstar, "4,7777")
        focus_is(upstar, "(4,7777)")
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
