"""Benchmark: turning a position of 3D chess in the window, with the cairo renderer.

It times frames of a drag under several views, as large_board.py does, and fails if a frame costs
33 ms of the window's thread.
"""

import statistics

from driver import Upstar, xdotool
from large_board import cpu_seconds, settle, time_frame
from latency import Screen

FRAMES = 40
MOST_MS = 33
TREE = 'ChessFromTree(Tree("((()())(()()))"), 3)'
BLOCK = 'Chess("w ' + " ".join(
    f"Rows:1,20,{z}:" + "/".join("PpRbQ"[(y + z) % 5] * 20 for y in range(20))
    for z in range(5)) + '")'
VIEWS = (("whole", ()), ("one layer singled out", ("Prior",) * 3), ("nearer", ("plus",) * 5))


def time_orbit(upstar, screen, canvas):
    x, y, width, height = canvas
    middle = (x + width // 2, y + height // 2)
    strip = (x, middle[1] - 40, width, 80)
    screen.move(middle)
    settle(upstar, screen, strip)
    xdotool("mousedown", 1)
    used = cpu_seconds(upstar)
    steps = [min(i, FRAMES - i) for i in range(1, FRAMES + 1)]
    delays = [time_frame(upstar, screen, strip, (middle[0] + 13 * i, middle[1] + 2 * i))
              for i in steps]
    used = cpu_seconds(upstar) - used
    xdotool("mouseup", 1)
    return statistics.median(delays), max(delays), used / FRAMES * 1000


def main():
    screen, costs = Screen(), []
    print(f"{'Position':8} {'View':22} {'Median ms':>10} {'Slowest':>8} {'CPU':>6}")
    for name, position in (("tree", TREE), ("block", BLOCK)):
        upstar = Upstar(f"Layers({position})")
        upstar.find("Reset View")
        canvas = upstar.box(upstar.find("Figure: Layers*"))
        upstar.click((canvas[0] + canvas[2] - 5, canvas[1] + 5))
        for view, keys in VIEWS:
            if keys:
                upstar.keys(*keys)
            median, slowest, cpu = time_orbit(upstar, screen, canvas)
            costs.append(cpu)
            print(f"{name:8} {view:22} {median:10.0f} {slowest:8.0f} {cpu:6.1f}", flush=True)
        upstar.quit()
    assert max(costs) < MOST_MS, f"a frame costs {max(costs):.1f} ms"


if __name__ == "__main__":
    main()
