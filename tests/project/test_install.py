"""What `meson install` puts in a prefix is complete and valid, and runs from there."""

import configparser
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
APP_ID = os.environ["UPSTAR_APP_ID"]
MIME_TYPE = "application/x-upstar"


def run(*command, check=True, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    if check and done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.scratch)
        run("meson", "install", "-C", os.environ["UPSTAR_BUILD_ROOT"], "--destdir", cls.scratch)
        cls.bin = cls.scratch / os.environ["UPSTAR_BIN_DIR"].lstrip("/")
        cls.data = cls.scratch / os.environ["UPSTAR_DATA_DIR"].lstrip("/")

    def run_bare(self, program, *arguments):
        return run(self.bin / program, *arguments, env={}, cwd=self.scratch)

    def test_programs_run_with_no_variable_set(self):
        self.assertEqual(self.run_bare("upstar-cli", "eval", "Domineering(2,2)"), "+-1\n")
        self.run_bare("upstar-cli", "export", 'Amazons("x.|.o")', "-o", "board.pdf")
        self.assertTrue((self.scratch / "board.pdf").read_bytes().startswith(b"%PDF"))
        self.assertIn("Usage", self.run_bare("upstar", "--help"))

    def test_command_line_links_no_gtk(self):
        libraries = run("ldd", self.bin / "upstar-cli")
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, "libgtk|libadwaita")

    def test_desktop_entry(self):
        path = self.data / "applications" / f"{APP_ID}.desktop"
        self.assertEqual(run("desktop-file-validate", path), "")
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(path, encoding="utf-8")
        entry = parser["Desktop Entry"]
        self.assertEqual(entry["Icon"], APP_ID)
        self.assertIn(MIME_TYPE, entry["MimeType"].split(";"))
        self.assertTrue((self.bin / entry["Exec"].split()[0]).is_file())

    def test_icons(self):
        for name in (f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg"):
            picture = run("rsvg-convert", "--format=svg", self.data / "icons/hicolor" / name)
            self.assertIn("<path", picture)

    def test_appstream(self):
        path = self.data / "metainfo" / f"{APP_ID}.metainfo.xml"
        report = run("appstreamcli", "validate", "--no-net", "--no-color", path, check=False)
        self.assertIn("Validation", report)
        # Later releases of AppStream ask for a home page, and the project has none.
        issues = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE))
        self.assertLessEqual(issues, {"url-homepage-missing"}, report)

    def test_mime_type_by_name_and_by_content(self):
        run("update-mime-database", self.data / "mime")
        environment = dict(os.environ, XDG_DATA_DIRS=str(self.data), GIO_USE_VFS="local")
        for name in ("lesson.upstar", "lesson"):
            path = shutil.copy(ROOT / "tests/document/version-1.upstar", self.scratch / name)
            info = run("gio", "info", "--attributes=standard::content-type", path, env=environment)
            self.assertIn(MIME_TYPE, info)


if __name__ == "__main__":
    unittest.main()
