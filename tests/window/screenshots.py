"""Retakes the pictures of docs/images, from the top of the checkout:

    UPSTAR=$PWD/build/app/upstar tests/window/desktop /usr/bin/python3 tests/window/screenshots.py
"""

import os
import subprocess
from pathlib import Path

from driver import Upstar
from pixels import Picture, endless, grids

IMAGES = Path(__file__).resolve().parents[2] / "docs/images"
SUM = 'Domineering("...#.|...#.|####.") + Clobber("xxo")'
GAME = 'Domineering(3,4) + Amazons("x.#|...|#.o")'


def take(upstar, name, window=None, scale="60%"):
    frames = [None]

    def is_still():
        frames.append(Picture().data)
        return frames[-3:] == [frames[-1]] * 3

    upstar.wait(is_still, "the picture to settle")
    path = f"{IMAGES / name}.png"
    subprocess.run(["import", "-silent", "-window", window or upstar.window, path], check=True)
    subprocess.run(["convert", path, "-shave", "5x5", "+repage", "-resize", scale, "-strip",
                    "-depth", "8", "-quality", "95", f"PNG24:{path}"], check=True)


def gallery():
    upstar = Upstar()
    upstar.point((1270, 790))
    upstar.find("Choose a Game")
    take(upstar, "gallery")
    upstar.quit()


def hackenbush():
    upstar = Upstar()
    upstar.press("Hackenbush")
    upstar.point((1270, 790))
    upstar.find("Value: *")
    take(upstar, "hackenbush")
    upstar.quit()


def simplification():
    upstar = Upstar("Simplification(Domineering(2,3))")
    upstar.point((1270, 790))
    upstar.press("Next Step")
    upstar.find("Step 2 of*")
    take(upstar, "simplification", scale="80%")
    upstar.quit()


def layers():
    upstar = Upstar('Layers(ChessFromTree(Tree("((()())(()()))"), 3))')
    upstar.point((1270, 790))
    upstar.find("All Layers")
    take(upstar, "layers", scale="80%")
    upstar.quit()

    cli = Path(os.environ["UPSTAR"]).parent / "cli/upstar-cli"
    stairs = 'Layers(Example("evans-hamkins-17"))'
    for name, figures in {
        "layers-stairs": [(stairs, "--view", view) for view in ("stack", "flat", "side-by-side")],
        "layers-chomp": [("Layers(Chomp(3,4,3))", "--choose", "2,3,2 wins"),
                         ('Layers(Monoid("3,5", 1))',), ('Layers(Monoid("3,5", 2))',)],
    }.items():
        parts = [Path.home() / f"{name}-{i}.png" for i in range(len(figures))]
        for part, figure in zip(parts, figures):
            subprocess.run([cli, "export", *figure, "--no-sentences", "-o", part], check=True)
        subprocess.run(["montage", *parts, "-tile", "x1", "-geometry", "x400+20+6", "-strip",
                        "-depth", "8", f"PNG24:{IMAGES / name}.png"], check=True)


def pawns():
    upstar = Upstar('Example("elkies")')
    upstar.point((1270, 790))
    upstar.find("White can win, but not*")
    take(upstar, "pawns", scale="80%")
    upstar.quit()


def chess_value():
    upstar = Upstar('Example("evans-hamkins-3")')
    upstar.press("Moves")
    upstar.press("Basis")
    upstar.press("The ray Re7, Re8, …: sup ω")
    upstar.find("Re14 leaves*")
    upstar.point((1270, 790))
    take(upstar, "chess-value", scale="80%")
    upstar.quit()


def chess_countdown():
    upstar = Upstar('Example("evans-hamkins-9")')
    upstar.press("Play")
    upstar.press("Fast-Forward")
    upstar.value("ω²·4")
    upstar.press("Announce Rf9")
    upstar.find("White played*")
    upstar.find("Value: ω²·3*")
    upstar.point((1270, 790))
    take(upstar, "chess-countdown", scale="80%")
    upstar.quit()


def chess_gallery():
    upstar = Upstar('ChessFigures("6a")')
    upstar.point((1270, 790))
    upstar.find("Step 1 of*")
    take(upstar, "chess-figure", scale="80%")
    upstar.press("All")
    upstar.gone("Play It")
    take(upstar, "chess-gallery", scale="80%")
    upstar.quit()


def chess_climbs():
    upstar = Upstar('ChessClimb(Tree("(()(()())(()))"))')
    upstar.point((1270, 790))
    for _ in range(2):
        step = upstar.find("Explanation: *").name
        upstar.press("Next Choice")
        upstar.gone(step)
    take(upstar, "chess-climb", scale="80%")
    upstar.enter('ChessClimb(Tree("(()(()(()())...)(()...))"))')
    upstar.find("Explanation: As in Figures 16*")
    upstar.press("Next Choice")
    upstar.gone("Explanation: As in*")
    take(upstar, "chess-tubes", scale="80%")
    upstar.enter('ComputableClimb("kleene", "ahead1", 16)')
    upstar.find("Figure: White Against a Program*")
    take(upstar, "chess-kleene", scale="80%")
    upstar.quit()


def chess_editing():
    upstar = Upstar('Chess("w K8,2|k8,6|r2,8|P1,1|p1,2|B2,1 Frame:1,1:8,8")')
    grid = endless(upstar)
    upstar.keys("ctrl+b", "s")
    upstar.drag(grid.cell("a1"), grid.cell("b1"), grid.cell("b2"))
    upstar.press("Repeat Without End")
    upstar.press("Up")
    upstar.press("Up and Right")
    upstar.press("Left")
    upstar.point((1270, 790))
    take(upstar, "chess-editing", scale="80%")
    upstar.quit()


def chess_board():
    upstar = Upstar('Chess("b Rows:3,6:r1r1r/2k/3R/1Q2P Frame:1,1:9,11")')
    upstar.press("Play")
    upstar.value("ω")
    upstar.click(endless(upstar, "Play").cell("d4", dx=0.5, dy=-0.5))
    upstar.point((1270, 790))
    upstar.gone("Stop")
    take(upstar, "chess-board", scale="80%")
    upstar.quit()


def chess_space():
    upstar = Upstar('Example("evans-hamkins-17")')
    upstar.find("Stack")
    upstar.point((1270, 790))
    upstar.value("unknown")
    take(upstar, "chess-space", scale="80%")
    upstar.enter('ChessFromTree(Tree("(()(()))"), 3)')
    upstar.value("at most 32")
    upstar.press("Play")
    upstar.press("Follow the King")
    moves = ["K(4,7,3)", "K(4,8,4)", "K(4,9,5)", "K(4,10,6)", "B(18,24,6)", "K(5,11,6)",
             "K(6,12,6)", "K(7,13,6)", "K(8,14,6)"]
    for number, move in enumerate(moves, 1):
        upstar.find(f"{number}.(*")
        upstar.type_move(move)
    upstar.find("10.(*")
    upstar.keys("ctrl+b", "End", "Return")
    upstar.point((1270, 790))
    upstar.gone("Stop")
    take(upstar, "chess-space-play", scale="80%")
    upstar.quit()


def climbing():
    upstar = Upstar('Example("evans-hamkins-15b")')
    upstar.press("Play")
    for number, move in enumerate(["1", "1", "1", "n=2"], 1):
        upstar.type_move(move)
        upstar.find(f"Move {2 * number}, by White: OK")
    upstar.point((1270, 790))
    take(upstar, "climbing", scale="80%")
    upstar.quit()


def monoid():
    upstar = Upstar('Monoid("3,5", 2)')
    upstar.press("Play")
    upstar.press("Right Is Human")
    upstar.type_move("w*6+3")
    upstar.type_move("w*8+5")
    upstar.press("Winning Moves")
    upstar.find("There*")
    upstar.point((1270, 790))
    take(upstar, "monoid", scale="80%")
    upstar.quit()


def lecture():
    upstar = Upstar(GAME)
    upstar.press("Play")
    board, _ = grids(upstar, (3, 4), (3, 3), mode="Play")
    upstar.click(board.cell("a3", dy=0.3))
    upstar.point((1270, 790))
    upstar.find("Move 2*")
    upstar.press("Legal Moves")
    take(upstar, "play")

    upstar.press("Add Page")
    upstar.enter("Nim(3,4,5)")
    upstar.find("Board: Nim")
    upstar.press("Add Page")
    upstar.enter(SUM)
    upstar.press("Regions")
    upstar.keys("F2")
    upstar.answer("Page title", "A sum of games")
    upstar.gone("Page title")
    upstar.keys("ctrl+s")
    upstar.choose_file("Save Document", Path.home() / "Sums.upstar")
    upstar.find("Sums.upstar")
    x, y, _, _ = upstar.box(upstar.find("Board*"))
    upstar.click((x + 8, y + 8))
    take(upstar, "window", scale="100%")

    upstar.press("Export")
    upstar.find("Preview")
    take(upstar, "export", upstar.take_keys("^Export$"), scale="80%")
    upstar.press("Cancel")
    upstar.take_keys()

    upstar.keys("F5", "Next")
    upstar.wait(lambda: upstar.size() == (1280, 800), "the full screen")
    take(upstar, "present")
    upstar.quit()


if __name__ == "__main__":
    gallery()
    hackenbush()
    simplification()
    layers()
    pawns()
    chess_board()
    chess_value()
    chess_countdown()
    chess_gallery()
    chess_climbs()
    chess_editing()
    chess_space()
    climbing()
    monoid()
    lecture()
