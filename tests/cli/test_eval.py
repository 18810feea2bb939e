"""upstar-cli as scripts see it: its output, its streams and its exit status."""

import json
import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["UPSTAR_CLI"]
DOCS = Path(__file__).resolve().parents[2] / "docs"
HARD = "Domineering(9,9)"


def run(*arguments, stdin=b"", **variables):
    done = subprocess.run(
        [PROGRAM, *arguments], input=stdin, capture_output=True, env=os.environ | variables
    )
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


class Arguments(unittest.TestCase):
    def test_one_line_for_each_expression(self):
        self.assertEqual(run("eval", "G := {1|0}", "G + G"), (0, ["{1|0}", "1"], ""))

    def test_expressions_may_start_with_a_minus(self):
        found = run("eval", "-1/2", "-^", "-v", "--1", "-{1|0}", "--", "--up")
        self.assertEqual(found, (0, ["-1/2", "v", "^", "1", "{0|-1}", "^"], ""))

    def test_options_go_anywhere(self):
        found = run("--threads", "2", "--format=unicode", "eval", "-1/2", "--memory", "5G")
        self.assertEqual(found, (0, ["−½"], ""))

    def test_output_is_the_same_in_an_ascii_locale(self):
        self.assertEqual(run("eval", "--format", "unicode", "↑*", LC_ALL="C"), (0, ["↑∗"], ""))

    def test_an_error_goes_to_standard_error(self):
        status, lines, errors = run("eval", "1", "{1|0}}", "2")
        self.assertEqual((status, lines), (1, ["1", "2"]))
        self.assertRegex(errors, r"\Aerror: column 6: .*\n\Z")

    def test_a_result_beyond_a_limit_has_a_column(self):
        self.assertRegex(run("eval", "G := Nim(99999999999)")[2], r"\Aerror: column 1: .*limit")

    def test_export_reports_an_error_once(self):
        status, _, errors = run("export", "{", "-o", "unwritten.svg")
        self.assertEqual((status, len(errors.splitlines())), (1, 1))

    def test_wrong_usage(self):
        for line in [
            "",
            "1+1",
            "nonsense eval 1",
            "eval",
            "eval 1 --file -",
            "eval --nonsense 1",
            "eval 1 --threads",
            "eval --threads 0 1",
            "eval --threads -1 1",
            "eval --memory lots 1",
            "eval --memory 0 1",
            "eval --time-limit 0 1",
            "eval --time-limit nan 1",
            "eval --time-limit 1s 1",
            "eval --format braille 1",
            "list 1",
        ]:
            with self.subTest(line):
                status, lines, errors = run(*line.split())
                self.assertEqual((status, lines), (2, []))
                self.assertIn("--help", errors)

    def test_help_and_version(self):
        for line, word in [("--help", "eval"), ("eval -h", "--file"), ("--version", "upstar-cli")]:
            status, lines, errors = run(*line.split())
            self.assertEqual((status, errors), (0, ""))
            self.assertIn(word, "\n".join(lines))

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run([PROGRAM, "eval", "1"], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"cannot write", done.stderr)


class Files(unittest.TestCase):
    def test_each_line_has_its_line(self):
        text = b"\xef\xbb\xbf# note\r\n\r\n  \nG := 1\r\n{\n1\xff\n1\x002\nG + G"
        status, lines, errors = run("eval", "--file", "-", stdin=text)
        self.assertEqual((status, errors), (1, ""))
        self.assertRegex(
            "\n".join(lines),
            r"\A1\nerror: column 2.*\nerror: column 2.*UTF-8\nerror: column 2.*NUL.*\n2\Z",
        )

    def test_a_carriage_return_ends_a_line(self):
        self.assertEqual(run("eval", "--file", "-", stdin=b"# note\r1\r-1\r"), (0, ["1", "-1"], ""))

    def test_a_line_beyond_the_limit(self):
        status, lines, _ = run("eval", "--file", "-", stdin=b"1" + b" " * (33 << 20) + b"1\n2\n")
        self.assertEqual((status, lines[1:]), (1, ["2"]))
        self.assertRegex(lines[0], "^error: .*limit")

    def test_answers_come_before_the_input_ends(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with subprocess.Popen([PROGRAM, "eval", "--file", "-"], **pipes) as process:
            for number in range(3):
                process.stdin.write(b"%d + 1\n" % number)
                self.assertEqual(int(process.stdout.readline()), number + 1)
        self.assertEqual(process.returncode, 0)

    def test_named_files(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "lines"
            path.write_text("1+1\n")
            self.assertEqual(run("eval", "--file", path), (0, ["2"], ""))
            for unreadable in [folder, f"{path}.missing"]:
                status, lines, errors = run("eval", "--file", unreadable)
                self.assertEqual((status, lines), (1, []))
                self.assertIn(unreadable, errors)

    def test_open(self):
        example = re.search(r"```ini\n(.*?)```", (DOCS / "file-format.md").read_text(), re.S)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "a.upstar"
            path.write_text(example[1])
            status, lines, errors = run("eval", f'G := Open("{path}")', "G - G")
            self.assertEqual((status, lines[1:], errors), (0, ["0"], ""))
            path.write_text("junk")
            status, _, errors = run("eval", f'1 + Open("{path}")')
            self.assertEqual(status, 1)
            self.assertIn(f"column 5: {path}", errors)


class ChessFiles(unittest.TestCase):
    def test_a_pattern_is_written_only_with_a_cut_off(self):
        position = 'Chess("b k5,5 Repeat:P1,1>0,1")'
        with tempfile.TemporaryDirectory() as folder:
            icn, fen = Path(folder) / "a.icn", Path(folder) / "a.fen"
            status, _, errors = run("export", position, "-o", icn)
            self.assertEqual((status, icn.exists()), (1, False))
            self.assertRegex(errors, "--window: .* give a box")
            found = run("export", position, "-o", icn, "--window", "1,4:5,5")
            self.assertEqual(found, (0, [], "note: cut off at the box 1,4:5,5\n"))
            self.assertEqual(icn.read_text(), "b 1 P1,4|P1,5|k5,5\n")
            self.assertEqual(run("export", icn, "-o", fen), (0, [], ""))
            self.assertEqual(fen.read_text(), "P3k/P4/5/5/5 b - - 0 1\n")
            self.assertEqual(run("export", "Nim(3)", "-o", icn)[0], 2)

    def test_other_rules_are_named(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "a.icn"
            path.write_text("w K1,1|P2,2+|k5,5")
            status, _, errors = run("eval", f'Status(Open("{path}"))')
            self.assertEqual(status, 1)
            self.assertIn("double step", errors)
            status, _, errors = run("export", path, "-o", path.with_suffix(".upstar"))
            self.assertEqual(status, 0)
            self.assertRegex(errors, "note: .*double step")


class Budgets(unittest.TestCase):
    def test_each_budget_is_named_and_the_next_line_works(self):
        for option, budget in [("--time-limit=0.3", "time"), ("--memory=8M", "memory")]:
            status, lines, errors = run("eval", option, HARD, "Domineering(2,2)")
            self.assertEqual((status, lines[1:], errors), (3, ["+-1"], ""))
            self.assertRegex(lines[0], f"^unknown: .*{budget}")

    def test_the_time_limit_is_quoted_as_given(self):
        _, lines, _ = run("eval", "--time-limit=0.25", f"G := {HARD}")
        self.assertIn(" 0.25 s ", lines[0])

    def test_an_address_limit_is_respected(self):
        deep = "{0|" * 10000 + "-1" + "}" * 10000
        text = f"{deep} > 0\nSize(LeftOptions(*1000000))\n1 + 1\n"
        for kilobytes in [250000, 400000]:
            script = f'ulimit -v {kilobytes} && ulimit -s 2048 && exec "$0" eval --file -'
            done = subprocess.run(
                ["sh", "-c", script, PROGRAM], input=text, capture_output=True, text=True
            )
            self.assertEqual((done.returncode, done.stderr), (3, ""))
            self.assertRegex(done.stdout, r"\Atrue\nunknown: .*memory.*\n2\n\Z")

    def test_bad_input_outranks_unknown(self):
        self.assertEqual(run("eval", "--time-limit=0.05", "{", HARD)[0], 1)

    def test_an_unsolved_position_keeps_its_name(self):
        _, lines, _ = run("eval", "--memory=8M", "G := 1", f"G := {HARD}", "Thermograph(G)")
        self.assertEqual(lines[2], f"Thermograph({HARD})")

    def test_progress_shows_on_a_terminal(self):
        screen, terminal = pty.openpty()
        command = [PROGRAM, "eval", HARD]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal) as process:
            os.close(terminal)
            shown = b""
            while b"positions" not in shown:
                shown += os.read(screen, 100)
            process.terminate()
        os.close(screen)
        self.assertRegex(shown, rb"\d+ positions")


class Formats(unittest.TestCase):
    def test_json(self):
        text = f'{{2|-1/2}}\nWalls(+-1, 0)\n1 + "\\\n{HARD}\n'.encode()
        _, lines, _ = run("eval", "--format=json", "--memory=8M", "--file=-", stdin=text)
        value, walls, error, unknown = map(json.loads, lines)
        self.assertEqual(
            value,
            {
                "status": "ok",
                "kind": "value",
                "ascii": "{2|-1/2}",
                "unicode": "{2 | −½}",
                "latex": r"\{2 \mid -\frac{1}{2}\}",
                "basis": "exact",
            },
        )
        self.assertEqual(walls["items"], ["1", "-1"])
        self.assertEqual((error["status"], error["column"]), ("error", 5))
        self.assertEqual((unknown["status"], unknown["budget"]), ("unknown", "memory"))

    def test_latex_compiles(self):
        expressions = [
            "{5/4^3*2,-1/2v<2>*||^[2],1Miny(1/2)|+-(1*)|||-7Tiny(12)}",
            "[^^, vv*, v[3], ^<2>, +-{1,1*}, Tiny({2|1}), Compare(*, 0), Outcome(1), true]",
            '["#$%&_{}\\^~", WinningMoves(Nim(1, 2))]',
            'Thermograph(Domineering("..|.#"))',
        ]
        status, lines, _ = run("eval", "--format=latex", *expressions)
        self.assertEqual(status, 0)
        body = "".join(f"\\[{line}\\]\n" for line in lines)
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "values.tex").write_text(
                "\\documentclass{article}\\usepackage{amsmath}\n"
                f"\\begin{{document}}\n{body}\\end{{document}}\n"
            )
            command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "values.tex"]
            done = subprocess.run(command, cwd=folder, capture_output=True)
        self.assertEqual(done.returncode, 0, done.stdout)


class Manual(unittest.TestCase):
    def test_all_that_is_listed_is_documented(self):
        status, lines, _ = run("list")
        names = re.findall(r"^  (\w+)\(", "\n".join(lines), re.M)
        self.assertEqual(status, 0)
        self.assertLessEqual({"Domineering", "Nim", "Outcome", "Example"}, set(names))
        for name in names:
            self.assertIn(f"`{name}(", (DOCS / "language.md").read_text())


if __name__ == "__main__":
    unittest.main()
