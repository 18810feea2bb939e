"""The README's commands, on pretend systems whose only programs are stand-ins."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BASH = shutil.which("bash")


class Scripts(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp(prefix="with space ")).resolve()
        self.addCleanup(shutil.rmtree, self.scratch)
        for folder in ("bin", "build/app", "build/meson-logs"):
            (self.scratch / folder).mkdir(parents=True)
        for name in ("dirname", "env", "grep", "realpath", "rm"):
            (self.scratch / "bin" / name).symlink_to(shutil.which(name))
        for name in ("meson", "ninja"):
            self.stand_in(f"bin/{name}", ":")
        self.stand_in("build/app/upstar", 'echo "$PWD: $1"')

    def stand_in(self, name, script):
        path = self.scratch / name
        path.write_text(f"#!{BASH}\n{script}\n")
        path.chmod(0o755)

    def debian(self, missing="nothing"):
        self.stand_in("bin/dpkg-query", f"[[ $3 != {missing} ]] && echo installed")
        self.stand_in("bin/apt-get", 'echo "apt-get $DEBIAN_FRONTEND $*"')
        self.stand_in("bin/sudo", 'echo sudo; exec "$@"')

    def run_script(self, name, *arguments):
        environment = {"PATH": self.scratch / "bin", "UPSTAR_BUILD_DIR": self.scratch / "build"}
        command = [BASH, ROOT / "build-aux" / name, *arguments]
        return subprocess.run(
            command, cwd=self.scratch, env=environment, capture_output=True, encoding="utf-8"
        )

    def test_run_keeps_the_directory_and_the_argument(self):
        self.debian()
        done = self.run_script("run", "1 + *")
        self.assertEqual((done.stdout, done.stderr), (f"{self.scratch}: 1 + *\n", ""))

    def test_only_missing_packages_are_installed(self):
        self.debian(missing="libgmp-dev")
        done = self.run_script("run")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(
            done.stderr, r"(?s)update\n.*noninteractive .* --no-install-recommends libgmp-dev\n"
        )
        self.assertEqual("sudo" in done.stderr, os.geteuid() != 0)

    def test_other_systems_are_told_what_to_install(self):
        self.stand_in("bin/pkg-config", "[[ $2 != gtk4* ]]")
        done = self.run_script("run")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("the library gtk4 >= 4.8", done.stderr)
        self.assertIn("the program msgfmt", done.stderr)
        self.assertNotIn("gmp", done.stderr)

    def test_the_last_line_counts_the_tests(self):
        self.debian()
        results = """printf '{"result": "%s"}\\n' OK FAIL SKIP OK TIMEOUT OK"""
        log = "build/meson-logs/testlog.json"
        self.stand_in("bin/meson", f"[[ $1 == test ]] || exit 0; {results} >{log}; exit 2")
        done = self.run_script("test")
        self.assertEqual((done.returncode, done.stdout), (2, "3 passed, 2 failed\n"))


if __name__ == "__main__":
    unittest.main()
