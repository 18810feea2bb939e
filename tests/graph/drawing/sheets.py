"""Finds a drawn graph on the screen. Points are given in the graph's own units, with y up."""

from dataclasses import dataclass

from pixels import Picture, patches

BORDER = 9 / 26  # round the points of a sheet that can be drawn at
BLUE, RED = b"\x1c\x5f\xc4", b"\xc9\x25\x2d"


@dataclass
class Frame:
    """The pixel of the origin, and the pixels in a unit."""

    x: float
    y: float
    unit: float

    def __call__(self, x, y):
        return self.x + x * self.unit, self.y - y * self.unit


def sheet(upstar, left=-3.5, bottom=0.0, width=7, height=5):
    """The frame of the one sheet on the canvas, given the points that it has room for."""
    def accept(found):
        if len(found) != 1:
            return None
        x0, y0, x1, y1 = found[0]
        unit = (x1 - x0 + 3) / (width + 2 * BORDER)
        if abs((y1 - y0) / unit - height - 2 * BORDER) > 0.2:
            return None
        return Frame((x0 + x1) / 2 - (left + width / 2) * unit,
                     (y0 + y1) / 2 + (bottom + height / 2) * unit, unit)

    return patches(upstar, "Edit", accept)


def bounds_of(upstar, colour):
    """The left, top, right and bottom of what has a colour on the canvas; or None."""
    x, y, width, height = upstar.box(upstar.find("Board*"))
    picture = Picture()
    points = [(i, j) for j in range(y, y + height, 2) for i in range(x, x + width, 2)
              if picture.at(i, j) == colour]
    if not points:
        return None
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)
