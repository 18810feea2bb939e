"""The includes keep the layers of docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Each may include itself and those before it.
LAYERS = [
    "engine/base",
    "engine/values",
    "engine/ordinals",
    "engine/rules",
    "engine/search",
    "engine/chess",
    "engine/games",
    "engine/explain",
    "engine/language",
    "engine/document",
    "engine/batch",
    "widgets/figures",
    "app/cli",
    "widgets",
    "app",
]

# The first layer that may include each library.
LIBRARIES = {
    r"cairo|pango|librsvg|gdk-pixbuf": "widgets/figures",
    r"gtk|gdk/|gsk|adwaita": "widgets",
}


def rank(path):
    """The index of the innermost layer that holds a path."""
    layers = [layer for layer in LAYERS if path.startswith(layer + "/")]
    return LAYERS.index(max(layers, key=len)) if layers else None


def faults(path, text):
    own = rank(path)
    if own is None:
        yield "is in no layer"
        return
    for bracket, name in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', text, re.MULTILINE):
        other = rank(name)
        if ".." in name or name.startswith("tests/"):
            yield f"includes {name}, which is outside the layers"
        elif other is not None and other > own:
            yield f"includes {name}, from a later layer"
        elif path.startswith("widgets/") and name.startswith("app/"):
            yield f"includes {name}, from a program"
        elif bracket == "<":
            for pattern, layer in LIBRARIES.items():
                if re.match(pattern, name) and own < LAYERS.index(layer):
                    yield f"includes <{name}>, which starts at {layer}"


class Layers(unittest.TestCase):
    def test_sources(self):
        sources = [
            path for top in ("engine", "widgets", "app") for path in (ROOT / top).rglob("*.[ch]")
        ]
        self.assertTrue(sources)
        found = [
            f"{path} {fault}"
            for path in sources
            for fault in faults(path.relative_to(ROOT).as_posix(), path.read_text("utf-8"))
        ]
        self.assertEqual(found, [])

    def test_each_kind_of_fault_is_seen(self):
        for path, name in [
            ("engine/values/a.c", '"engine/rules/sum.h"'),
            ("engine/values/a.c", '"../rules/sum.h"'),
            ("engine/document/a.c", "<cairo.h>"),
            ("engine/unknown/a.c", "<glib.h>"),
            ("widgets/figures/a.c", "<gtk/gtk.h>"),
            ("widgets/figures/a.c", '"widgets/canvas.h"'),
            ("widgets/a.c", '"app/cli/options.h"'),
            ("app/cli/a.c", "<adwaita.h>"),
            ("app/cli/a.c", '"app/window.h"'),
        ]:
            with self.subTest(path=path, name=name):
                self.assertEqual(len(list(faults(path, f"#include {name}\n"))), 1)


if __name__ == "__main__":
    unittest.main()
