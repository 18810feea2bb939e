"""Benchmark: 180,000 pieces of infinite chess in the window, with the cairo renderer.

It times the opening of their ICN file, and then frames of a pan at each zoom: from the pointer's
motion to the new pixels. "CPU" is the window's thread alone, and so leaves out the wait for the
next frame and for a busy machine.
"""

import random
import statistics
import time
from pathlib import Path

from driver import Upstar, xdotool
from latency import Screen

FILES, RANKS = 450, 400
FRAMES = 16
BLACK_MAN = b"\x2b\x26\x24"  # as the X server orders it
ZOOM_STEP = 1.5  # of one key
ZOOMS = (*range(12, -2, -1), -3, -6, -30, -90)  # in keys, from the whole position
SMALLEST_SEEN = -6


def write_position():
    """A full block, which is the most that a view can hold."""
    chance = random.Random(1)
    men = [f"{chance.choice('PPPPppppBbRrNnQq')}{x},{y}"
           for y in range(RANKS) for x in range(FILES)]
    path = Path.home() / "large.icn"
    path.write_text("w " + "|".join(men))
    return path


def cpu_seconds(upstar):
    return int(Path(f"/proc/{upstar.process.pid}/schedstat").read_text().split()[0]) / 1e9


def total_cpu_seconds(upstar):
    threads = Path(f"/proc/{upstar.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def settle(upstar, screen, strip):
    while True:
        shown, used = screen.pixels(strip), cpu_seconds(upstar)
        time.sleep(0.3)
        if shown == screen.pixels(strip) and cpu_seconds(upstar) - used < 0.05:
            return


def time_frame(upstar, screen, strip, point):
    shown = screen.pixels(strip)
    start = time.monotonic()
    screen.move(point)
    while screen.pixels(strip) == shown:
        assert time.monotonic() - start < 10, f"the view did not move:\n{upstar.errors()}"
        time.sleep(0.001)
    return (time.monotonic() - start) * 1000


def time_pan(upstar, screen, strip, middle):
    """To and fro, with the middle button."""
    screen.move(middle)
    settle(upstar, screen, strip)
    xdotool("mousedown", 2)
    used = cpu_seconds(upstar)
    delays = [time_frame(upstar, screen, strip, (middle[0] + 13 * min(i, FRAMES - i), middle[1]))
              for i in range(1, FRAMES + 1)]
    used = cpu_seconds(upstar) - used
    xdotool("mouseup", 2)
    return statistics.median(delays), max(delays), used / FRAMES * 1000


def main():
    path, screen = write_position(), Screen()
    start = time.monotonic()
    upstar = Upstar(path)
    board = upstar.find("Board: Infinite*")
    x, y, width, height = canvas = upstar.box(board)
    middle = (x + width // 2, y + height // 2)
    strip = (middle[0] - 150, middle[1] - 50, 300, 100)
    upstar.wait(lambda: BLACK_MAN in screen.pixels(strip), "the pieces")
    print(f"{FILES * RANKS:,} pieces in {path.stat().st_size / 1e6:.1f} MB open in "
          f"{time.monotonic() - start:.2f} s; all threads' CPU {total_cpu_seconds(upstar):.2f} s")

    upstar.click(middle, 3)
    upstar.keys("Escape")
    print(f"{'Zoom':>9} {'Median ms':>10} {'Slowest':>8} {'CPU':>6}")
    zoom = 0
    for wanted in ZOOMS:
        shown = screen.pixels(canvas)
        upstar.keys(*(["plus"] * (wanted - zoom) + ["minus"] * (zoom - wanted)))
        upstar.wait(lambda shown=shown: screen.pixels(canvas) != shown, "the zoom")
        zoom = wanted
        median, slowest, cpu = time_pan(upstar, screen, strip, middle)
        assert zoom < SMALLEST_SEEN or BLACK_MAN in screen.pixels(canvas), "no piece is on view"
        print(f"{ZOOM_STEP ** zoom:9.3g} {median:10.0f} {slowest:8.0f} {cpu:6.1f}", flush=True)
    upstar.quit()


if __name__ == "__main__":
    main()
