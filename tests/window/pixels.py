"""Finds boards on the screen by their colour, as an eye would. It needs the light theme."""

import subprocess
from collections import Counter
from dataclasses import dataclass

WHITE = b"\xff\xff\xff"
LIGHT, DARK = b"\xf1\xe9\xd6", b"\xc9\xb9\x9b"  # chess squares
LEAST_GAP = 24  # between two boards
LEAST_BLOB = 20  # samples


class Picture:
    def __init__(self):
        data = subprocess.run(["import", "-silent", "-window", "root", "-depth", "8", "ppm:-"],
                              check=True, capture_output=True).stdout
        _, size, _, self.data = data.split(b"\n", 3)
        self.width = int(size.split()[0])

    def at(self, x, y):
        start = 3 * (int(y) * self.width + int(x))
        return self.data[start:start + 3]

    def patches(self, box, wanted=None):
        """From left to right, the bounds of what has the commonest colour after white."""
        x, y, width, height = box
        points = [(i, j) for j in range(y + 4, y + height - 4, 2)
                  for i in range(x + 4, x + width - 4, 2) if self.at(i, j) != WHITE]
        tints = Counter(tint for tint in (self.at(*point) for point in points)
                        if (wanted or self.wanted)(tint))
        if not tints:
            return []
        colour = tints.most_common(1)[0][0]
        groups = []
        for point in sorted(point for point in points if self.at(*point) == colour):
            if not groups or point[0] - groups[-1][-1][0] > LEAST_GAP:
                groups.append([])
            groups[-1].append(point)
        return [(group[0][0], min(j for _, j in group), group[-1][0], max(j for _, j in group))
                for group in groups if len(group) > 50]

    def blobs(self, box, wanted, least=LEAST_BLOB):
        """The bounds of each connected shape whose colours are wanted, from left to right."""
        x, y, width, height = box
        unseen = {(i, j) for j in range(y + 4, y + height - 4, 2)
                  for i in range(x + 4, x + width - 4, 2) if wanted(*self.at(i, j))}
        found = []
        while unseen:
            shape = [unseen.pop()]
            for i, j in shape:
                near = unseen & {(i + di, j + dj) for di in (-2, 0, 2) for dj in (-2, 0, 2)}
                unseen -= near
                shape.extend(near)
            if len(shape) >= least:
                columns, rows = zip(*shape)
                found.append((min(columns), min(rows), max(columns), max(rows)))
        return sorted(found)

    @staticmethod
    def wanted(tint):
        """Cells are cream and counters green; pieces, ink and blocked cells are neither."""
        return tint[1] > tint[2] + 5


@dataclass
class Grid:
    left: int
    top: int
    right: int
    bottom: int
    rows: int
    columns: int

    @property
    def step(self):
        return (self.right - self.left) / self.columns

    def is_square(self):
        return abs((self.bottom - self.top) / self.rows / self.step - 1) < 0.15

    def cell(self, name, dx=0.0, dy=0.0):
        """The centre of a cell such as b2, or a point that many cells from it."""
        column, row = ord(name[0]) - ord("a"), self.rows - int(name[1:])
        return (self.left + (column + 0.5 + dx) * self.step,
                self.top + (row + 0.5 + dy) * (self.bottom - self.top) / self.rows)


def frame(upstar, mode, accept):
    """Waits for a frame that was drawn in `mode`, and passes `accept(picture, canvas)`."""
    def look():
        x, y, _, height = upstar.box(upstar.find(mode))
        canvas = upstar.box(upstar.find("Board*"))
        picture = Picture()
        red, _, blue = picture.at(x + 8, y + height / 2)
        return blue > red + 80 and accept(picture, canvas)

    return upstar.wait(look, "the boards to be drawn")


def patches(upstar, mode, accept):
    return frame(upstar, mode, lambda picture, canvas: accept(picture.patches(canvas)))


def heaps(upstar, mode):
    """The bounds of the counters, without the tinted columns of the nim-sum beside them."""
    def is_green(tint):
        return tint[1] > max(tint[0], tint[2]) + 15

    return frame(upstar, mode, lambda picture, canvas: picture.patches(canvas, is_green))


def blobs(upstar, mode, wanted, count):
    """Waits for so many shapes whose colours pass `wanted(red, green, blue)`."""
    def accept(picture, canvas):
        found = picture.blobs(canvas, wanted)
        return len(found) == count and found

    return frame(upstar, mode, accept)


def grids(upstar, *shapes, mode="Edit"):
    """The boards on the canvas, given their rows and columns. They lie in one row."""
    def accept(found):
        boards = [Grid(*bounds, *shape) for bounds, shape in zip(found, shapes)]
        return len(found) == len(shapes) and all(map(Grid.is_square, boards)) and boards

    return patches(upstar, mode, accept)


def endless(upstar, mode="Edit"):
    """Where an unbounded board's frame a1 to h8 lies before the view has moved."""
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
        return Grid(across - half, down - half, across + half, down + half, 8, 8)

    return frame(upstar, mode, accept)
