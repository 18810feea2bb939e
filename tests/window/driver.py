"""Drives the real window: xdotool types and clicks, and AT-SPI reads what is shown.

Run it inside the `desktop` script, with UPSTAR naming the program. Each step waits for a state,
so a slow machine only makes the tests slower.
"""

import functools
import fnmatch
import itertools
import os
import subprocess
import tempfile
import time
import unittest
import warnings
from pathlib import Path

import pyatspi
from gi.repository import GLib

PATIENCE = 60

# GTK shows a button as down for 250 ms before it acts. Any reply after that comes after the click.
CLICK_DELAY = 0.26

NOTICE_NODES = 32

BUTTONS = ("push button", "toggle button", "menu item", "check menu item", "radio menu item")
NAMED = (*BUTTONS, "label", "image", "text", "list item", "spin button")
LEAVES = ("label", "image", "scroll bar", "separator", "text")


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True)
    return done.stdout


def children(node):
    return [child for child in map(node.getChildAtIndex, range(node.childCount)) if child]


@functools.cache
def role_of(node):
    return node.getRoleName()


def descend(node, order=iter):
    """The node and all that is in it. What vanishes on the way is left out."""
    try:
        inside = [] if role_of(node) in LEAVES else children(node)
    except GLib.Error:
        return
    yield node
    for child in order(inside):
        yield from descend(child, order)


def text_of(node):
    text = node.queryText()
    return text.getText(0, text.characterCount)


def has_state(node, state):
    return node.getState().contains(state)


class Upstar:
    """One run of the program."""

    def __init__(self, *arguments, **variables):
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [os.environ["UPSTAR"], *map(str, arguments)],
            env={**os.environ, "G_DEBUG": "fatal-warnings", **variables},
            cwd=Path.home(),
            stderr=self.log,
        )
        self.root = self.wait(self._find_root, "the window")
        self.window = self.wait(self._find_window, "the window on the screen")
        self.take_keys()

    def _find_root(self):
        for application in children(pyatspi.Registry.getDesktop(0)):
            if application.get_process_id() == self.process.pid and application.childCount:
                application.set_cache_mask(0)
                return application
        return None

    def _find_window(self, title="Upstar$"):
        try:
            words = ["--all", "--onlyvisible", "--pid", self.process.pid, "--name", title]
            return xdotool("search", *words).split()[0]
        except subprocess.CalledProcessError:
            return None

    def errors(self):
        self.log.seek(0)
        return self.log.read()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.log.close()

    def wait_for_exit(self):
        assert self.process.wait(PATIENCE) == 0, self.errors()

    def quit(self):
        """Leaves as a user would, so that a fault on the way out shows too."""
        modified = self.title().startswith("•")
        self.take_keys()
        self.keys("ctrl+q")
        if modified:
            self.press("Discard")
        self.wait_for_exit()

    # Reading

    def wait(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while True:
            assert self.process.poll() is None, f"upstar ended:\n{self.errors()}"
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                result = condition()
            except GLib.Error:
                result = None
            if result:
                return result
            if time.monotonic() > deadline:
                shown = self.names() if hasattr(self, "root") else None
                raise AssertionError(f"gave up waiting for {what}; the window has {shown}")
            time.sleep(0.02)

    def nodes(self):
        """Dialogs come first."""
        for window in reversed(children(self.root)):
            yield from descend(window)

    def names(self):
        return [node.name for node in self.nodes() if node.name]

    def look(self, name, roles=None):
        """A node by its name, which may end in * for any ending; or None."""
        for node in self.nodes():
            if role_of(node) in (roles or NAMED):
                own = node.name
                if own.startswith(name[:-1]) if name.endswith("*") else own == name:
                    return node
        return None

    def find(self, name, roles=None):
        return self.wait(lambda: [node for node in [self.look(name, roles)] if node is not None],
                         repr(name))[0]

    def notice(self, name):
        """A notice soon goes. It lies over all else, so a short search from the end finds it."""
        def is_shown():
            last = itertools.islice(descend(self.root[0], reversed), NOTICE_NODES)
            return any(node.name.startswith(name) for node in last)

        self.wait(is_shown, f"the notice {name!r}")

    def gone(self, name):
        self.wait(lambda: self.look(name) is None, f"{name!r} to go")

    def value(self, text):
        self.find(f"Value: {text}")

    def title(self):
        return xdotool("getwindowname", self.window).strip()

    def size(self):
        words = xdotool("getwindowgeometry", "--shell", self.window).split()
        geometry = dict(word.split("=") for word in words)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def is_pressed(self, name):
        return has_state(self.find(name, BUTTONS), pyatspi.STATE_PRESSED)

    def entry(self, name="Expression"):
        return self.find(name, ("text", "entry"))

    def line(self):
        return text_of(self.entry())

    def line_is(self, text):
        entry = self.entry()
        self.wait(lambda: text_of(entry) == text, f"the line to read {text!r}")

    def box(self, node):
        """The node's place on the screen, once it has one. It is in the main window."""
        component = node.queryComponent()
        self.wait(lambda: component.getExtents(pyatspi.WINDOW_COORDS).width > 0, "a layout")
        x, y, width, height = component.getExtents(pyatspi.WINDOW_COORDS)
        frame = self.root[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        border = (self.size()[0] - frame.width) // 2
        return x + border, y + border, width, height

    # Acting

    def take_keys(self, title=None):
        """With no window manager, nothing else hands the keyboard to a window."""
        window = self.wait(lambda: self._find_window(title), title) if title else self.window
        xdotool("windowfocus", "--sync", window)
        return window

    def keys(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--delay", 3, "--", text)

    def answer(self, question, text):
        entry = self.entry(question)
        self.wait(lambda: has_state(entry, pyatspi.STATE_FOCUSED), f"the focus in {question!r}")
        self.type(text)
        self.wait(lambda: text_of(entry) == text, f"{text!r} to be typed")
        self.keys("Return")

    def enter(self, text):
        self.keys("ctrl+l")
        self.answer("Expression", text)

    def type_move(self, move):
        self.click_on(self.entry("Move"))
        self.keys("ctrl+a")
        self.answer("Move", move)

    def choose_file(self, title, path):
        self.take_keys(title)
        if title.startswith("Open"):
            self.keys("ctrl+l")

        def focused_entry():
            return [node for node in descend(children(self.root)[-1])
                    if role_of(node) == "text" and has_state(node, pyatspi.STATE_FOCUSED)]

        entry = self.wait(focused_entry, "the chooser's entry")[0]
        entry.queryEditableText().setTextContents(str(path))

        def accepted():
            """The chooser ignores Return until it has read the folder."""
            if self._find_window(title) is None:
                return True
            self.keys("Return")
            time.sleep(0.5)
            return False

        self.wait(accepted, "the chooser to close")
        self.take_keys()

    def _enabled(self, name):
        buttons = (node for node in self.nodes() if role_of(node) in BUTTONS
                   and node.name == name and has_state(node, pyatspi.STATE_SENSITIVE)
                   and "Action" in node.get_interfaces() and node.queryAction().nActions)
        return list(itertools.islice(buttons, 1))

    def _activate(self, button):
        action = button.queryAction()
        try:
            action.doAction(0)
            time.sleep(CLICK_DELAY)
            self.root.childCount
        except GLib.Error:
            self.process.wait(PATIENCE)

    def press(self, name):
        self._activate(self.wait(lambda: self._enabled(name), f"the button {name!r}")[0])

    def press_until(self, name, shown):
        """For a button that the computer's own move may disable in the middle of a click."""
        def is_shown():
            buttons = self._enabled(name)
            if any(fnmatch.fnmatchcase(each, shown) for each in self.names()):
                return True
            if buttons:
                self._activate(buttons[0])
            return False

        self.wait(is_shown, f"{shown!r} after {name!r}")

    def click(self, point, button=1):
        xdotool("mousemove", *map(round, point), "click", button)

    def click_on(self, node):
        x, y, width, height = self.box(node)
        self.click((x + width / 2, y + height / 2))

    def point(self, point):
        xdotool("mousemove", *map(round, point))

    def hold_notices(self):
        """A notice stays for as long as the pointer is on it, so a busy machine cannot miss it."""
        self.point((self.size()[0] / 2, self.box(self.entry())[1] - 55))

    def drag(self, start, *steps):
        """Each step is a point to go to, or a function that waits with the button held."""
        self.point(start)
        xdotool("mousedown", 1)
        for step in steps:
            if callable(step):
                step()
            else:
                self.point(step)
        xdotool("mouseup", 1)


class WindowTest(unittest.TestCase):
    def start(self, *arguments, **variables):
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="pyatspi")
        upstar = Upstar(*arguments, **variables)
        self.addCleanup(upstar.kill)
        return upstar
