"""Benchmark: the time from a click on a 4×4 Domineering board to the new value's pixels.

It talks to the X server directly, because starting xdotool would cost more than what is measured.
"""

import ctypes
import random
import statistics
import time

from driver import Upstar
from pixels import grids

EDITS = 60
WATCH_SECONDS = 0.25
Z_PIXMAP = 2


class ImageHead(ctypes.Structure):
    _fields_ = [(name, ctypes.c_int) for name in ("width", "height", "xoffset", "format")]
    _fields_ += [("data", ctypes.c_void_p)]


class Screen:
    def __init__(self):
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.x11.XDefaultRootWindow.restype = ctypes.c_ulong
        self.x11.XGetImage.restype = ctypes.POINTER(ImageHead)
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        self.root = ctypes.c_ulong(self.x11.XDefaultRootWindow(self.display))

    def pixels(self, box):
        image = self.x11.XGetImage(self.display, self.root, *box, ctypes.c_ulong(-1), Z_PIXMAP)
        data = ctypes.string_at(image.contents.data, box[2] * box[3] * 4)
        self.x11.XDestroyImage(image)
        return data

    def move(self, point):
        self.xtest.XTestFakeMotionEvent(self.display, -1, *point, ctypes.c_ulong(0))
        self.x11.XFlush(self.display)

    def click(self):
        for pressed in (1, 0):
            self.xtest.XTestFakeButtonEvent(self.display, 1, pressed, ctypes.c_ulong(0))
        self.x11.XFlush(self.display)


def time_click(screen, box):
    """Milliseconds until the last change in the box, or None if the value stayed the same."""
    shown, delay = screen.pixels(box), None
    start = time.monotonic()
    screen.click()
    while time.monotonic() - start < WATCH_SECONDS:
        latest = screen.pixels(box)
        if latest != shown:
            shown, delay = latest, (time.monotonic() - start) * 1000
        time.sleep(0.001)
    return delay


def main():
    upstar = Upstar("Domineering(4,4)")
    [board] = grids(upstar, (4, 4))
    box = upstar.box(upstar.find("Value: *"))
    screen, chance, delays = Screen(), random.Random(1), []

    for _ in range(EDITS // 2):
        upstar.point(board.cell(chance.choice("abcd") + chance.choice("1234")))
        time.sleep(WATCH_SECONDS)
        delays += filter(None, [time_click(screen, box), time_click(screen, box)])
    upstar.quit()
    print(f"{len(delays)} edits: median {statistics.median(delays):.0f} ms, "
          f"slowest {max(delays):.0f} ms")


if __name__ == "__main__":
    main()
