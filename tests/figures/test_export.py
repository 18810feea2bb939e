"""upstar-cli export, with its files read back by poppler, librsvg and LaTeX."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["UPSTAR_CLI"]
FORMATS = ["svg", "pdf", "png", "tex"]
SUM = 'Amazons("x.|#o") + ToadsAndFrogs("t.f") + Nim(2, 30) + Tiny(1/2)'
TOWERS = 'Example("evans-hamkins-10")'
TITLE = r"50% <b>&amp;</b> \bye {$x_1^2$} #~"

DOCUMENT = r"""[Upstar]
Version=1
Pages=2
CurrentPage=2
[Page 1]
Title=Too large
Blocks=1
[Page 1 Block 1]
Kind=sum
Terms=1
Term1=Domineering(8,8)
[Page 2]
Title=50% <b>&amp;</b> \\bye {$x_1^2$} #~
Blocks=2
[Page 2 Block 1]
Kind=text
Text=Élan, "quoted" -- ↑∗\n\nИгра ♞
[Page 2 Block 2]
Kind=sum
Terms=2
Term1=Domineering(2,3)
Term2=Clobber("xxo")
[End]
"""


def needs(*programs):
    missing = [name for name in programs if shutil.which(name) is None]
    return unittest.skipIf(missing, f"needs {missing}")


class Export(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "pages.upstar").write_text(DOCUMENT, encoding="utf-8")

    def run_program(self, *command, status=0, env=None):
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, env={**os.environ, **(env or {})}
        )
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr)
        return done

    def export(self, what, name, *options, env=None):
        done = self.run_program(CLI, "export", what, "-o", name, *options, env=env)
        self.assertEqual(done.stdout + done.stderr, b"")
        return (self.folder / name).read_bytes()

    def text_of(self, name):
        return self.run_program("pdftotext", name, "-").stdout.decode()

    def latex(self, name):
        self.run_program("pdflatex", "-interaction=nonstopmode", "-halt-on-error", name)
        self.assertRegex(self.run_program("pdfinfo", name + ".pdf").stdout, rb"Pages: +1\n")

    def pixels(self, name, size):
        """The picture's red, green and blue bytes, on a square of `size` pixels."""
        if name.endswith(".svg"):
            self.run_program("rsvg-convert", "-f", "pdf", "-o", name + ".pdf", name)
        elif name.endswith(".tex"):
            self.latex(name[:-4])
        pdf = {"svg": name + ".pdf", "tex": name[:-4] + ".pdf", "pdf": name}[name[-3:]]
        scale = ["-scale-to-x", str(size), "-scale-to-y", str(size)]
        return self.run_program("pdftoppm", *scale, pdf).stdout[-3 * size * size:]

    @needs("pdfimages")
    def test_is_vector(self):
        self.assertNotIn(b"<image", self.export(SUM, "a.svg", "--values"))
        self.assertNotIn(b"/Subtype /Image", self.export(SUM, "a.pdf", "--values"))
        listing = self.run_program("pdfimages", "-list", "a.pdf").stdout
        self.assertEqual(len(listing.splitlines()), 2)

    def test_an_endless_position_is_a_small_vector(self):
        pdf = self.export(TOWERS, "a.pdf")
        self.assertLess(len(pdf), 300_000)
        self.assertNotIn(b"/Subtype /Image", pdf)
        self.assertNotIn(b"<image", self.export(TOWERS, "a.svg", "--window", "-5,-5:60,60"))

    @needs("pdftotext")
    def test_any_window_of_an_unbounded_board(self):
        self.export(TOWERS, "towers.upstar")
        for what in [TOWERS, "towers.upstar"]:
            self.export(what, "a.pdf", "--window", "5,1000000000000:12,1000000000003")
            self.assertIn("1000000000003", self.text_of("a.pdf").replace(" ", ""))

    @needs("pdftotext")
    def test_a_chess_value_has_its_basis(self):
        self.export('Example("evans-hamkins-2-final")', "a.pdf", "--values")
        answer = self.run_program(CLI, "eval", 'GameValue(Example("evans-hamkins-2-final"))').stdout
        basis = answer.decode().partition("(")[2].rstrip(")\n")
        self.assertIn(basis.split()[-1] + ".", self.text_of("a.pdf"))

    def test_a_bad_window_is_refused(self):
        for what, window, name, status, cause in [
            (TOWERS, "a1:h8", "a.svg", 1, "is not a box"),
            (TOWERS, "1,1:1,4611686018427387905", "a.svg", 1, "limit"),
            (TOWERS, "1,1:8,8", "a.upstar", 2, "is for a picture"),
            ('Chess("K1,1,1")', "1,1,1:8,8,2", "a.svg", 1, "one layer"),
            ("Nim(3)", "1,1:8,8", "a.svg", 1, "infinite chess"),
            ("Thermograph(1)", "1,1:8,8", "a.svg", 1, "infinite chess"),
        ]:
            done = self.run_program(CLI, "export", what, "-o", name, "--window", window,
                                    status=status)
            self.assertIn(cause, done.stderr.decode())
            self.assertFalse((self.folder / name).exists())

    @needs("pdflatex", "pdftoppm", "rsvg-convert")
    def test_is_the_right_way_up(self):
        for suffix in ["svg", "pdf", "tex"]:
            self.export('Clobber("x.|.o")', f"{suffix}.{suffix}")
            picture = self.pixels(f"{suffix}.{suffix}", 40)
            top_left, top_right, bottom_right = (
                picture[3 * (40 * y + x):][:3] for x, y in [(10, 10), (30, 10), (30, 30)]
            )
            self.assertGreater(top_left[2], top_left[0] + 80, suffix)
            self.assertEqual(top_right, b"\xff\xff\xff", suffix)
            self.assertGreater(bottom_right[0], bottom_right[2] + 30, suffix)

    @needs("pdflatex", "pdftoppm")
    def test_tikz_matches_pdf(self):
        for what in [SUM, "Thermograph({6|2||1|-3})", "pages.upstar"]:
            self.export(what, "cairo.pdf", "--values")
            self.export(what, "tikz.tex", "--values")
            cairo, tikz = self.pixels("cairo.pdf", 300), self.pixels("tikz.tex", 300)
            ink = sum(255 - byte for byte in cairo)
            difference = sum(abs(a - b) for a, b in zip(cairo, tikz))
            self.assertLess(difference, 0.6 * ink, what)

    @needs("pdflatex", "pdftotext")
    def test_tikz_can_be_input(self):
        self.export(SUM, "a.tex", "--greyscale")
        (self.folder / "paper.tex").write_text(
            r"\documentclass{article}\usepackage{tikz}\usetikzlibrary{svg.path}"
            r"\begin{document}\begin{center}\input{a}\end{center}\input{a} Afterwards\end{document}"
        )
        self.latex("paper")
        self.assertIn("Afterwards", self.text_of("paper.pdf"))

    @needs("localedef")
    def test_is_the_same_in_every_locale(self):
        source = self.folder / "comma"
        source.write_text(
            'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'
        )
        # It complains of the missing categories, and writes the locale all the same.
        subprocess.run(["localedef", "-c", "-i", source, self.folder / "xx"], capture_output=True)
        self.assertTrue((self.folder / "xx" / "LC_NUMERIC").exists())
        comma = {"LOCPATH": str(self.folder), "LC_ALL": "", "LC_NUMERIC": "xx", "LANGUAGE": "ja"}
        for suffix in FORMATS:
            expected = self.export("pages.upstar", "a." + suffix)
            for env in [comma, {"LC_ALL": "C", "TZ": "Asia/Tokyo"}]:
                self.assertEqual(self.export("pages.upstar", "b." + suffix, env=env), expected)

    @needs("pdftotext")
    def test_page_keeps_its_text(self):
        self.export("pages.upstar", "a.pdf")
        self.assertIn(TITLE, self.text_of("a.pdf"))
        self.assertIn("wins", self.text_of("a.pdf"))
        self.export("pages.upstar", "b.pdf", "--page", "1", "--no-values")
        self.assertEqual(self.text_of("b.pdf").strip(), "Too large")

    def test_board_too_large_to_solve(self):
        board = self.export("Domineering(8,8)", "a.svg")
        budget = ["--time-limit", "0.05"]
        command = [CLI, "export", "Domineering(8,8)", "-o", "b.svg", "--values", *budget]
        self.assertIn(b"unknown: ", self.run_program(*command, status=3).stderr)
        self.assertEqual((self.folder / "b.svg").read_bytes(), board)
        self.run_program(CLI, "export", "pages.upstar", "--page", "1", "-o", "c.svg", *budget)
        self.assertTrue((self.folder / "c.svg").exists())

    @needs("pdfinfo")
    def test_longest_board_is_scaled(self):
        self.export('Clobber("%s")' % ("xo" * 512), "a.pdf")
        self.assertRegex(self.run_program("pdfinfo", "a.pdf").stdout, rb"Page size: +14000 x ")

    def test_document_reads_back(self):
        self.export(SUM, "sum.upstar")
        values = self.run_program(CLI, "eval", SUM, 'Open("sum.upstar")').stdout.splitlines()
        self.assertEqual(values[0], values[1])

    @needs("pdftotext")
    def test_steps(self):
        def words(*options):
            self.export("Simplification({0,*,-1|1,^})", "a.pdf", *options)
            return self.text_of("a.pdf")

        self.assertEqual(sorted(re.findall(r"(?m)^(\d)\. ", words())), list("12345"))
        self.assertEqual(words("--step", "all"), words())
        self.assertIn("Strike", words("--step", "2"))
        self.assertNotIn("Strike", words("--step", "1") + words("--step", "2", "--no-sentences"))
        self.assertEqual(words("--step", "last"), words("--step", "99"))

    def test_an_assumption_is_never_left_out(self):
        for name in ("Simplification", "Thermograph", "Moves", "Cooling", "Compose"):
            for options in ((), ("--no-sentences",)):
                self.export(f'{name}(Example("wu-yu-landry-6.1"))', "a.pdf", *options)
                self.assertEqual(self.text_of("a.pdf").count("Assuming that the trebuchet"), 1,
                                 (name, options))

    def test_figure_in_a_document(self):
        figure = "Cooling({6|2||1|-3})"
        options = ["--dial", "9/4", "--switch", "flipped"]
        self.export(figure, "cool.upstar", *options)
        saved = self.export("cool.upstar", "a.svg")
        self.assertEqual(saved, self.export(figure, "b.svg", *options))
        self.assertNotEqual(saved, self.export(figure, "b.svg"))
        done = self.run_program(CLI, "eval", 'Open("cool.upstar")')
        self.assertEqual(done.stdout, b"{6|2||1|-3}\n")

    @needs("pdflatex")
    def test_explanations_compile(self):
        for what in [
            "GameTree(Domineering(2,3))",
            "Simplification({0,Tiny(1)|1,^})",
            'Moves(Hackenbush("LRE") + {2|0})',
        ]:
            self.export(what, "a.tex")
            self.latex("a")

    def test_failure_leaves_the_old_file(self):
        old = self.export("-1/2", "a.svg")
        for status, arguments in [
            (1, ['Clobber("x?")']),
            (1, ["Outcome(*)"]),
            (1, ["missing.upstar"]),
            (1, ["pages.upstar", "--page", "3"]),
            (2, ["pages.upstar", "--page", "0"]),
            (2, ["*", "*2"]),
            (2, ["*", "--step", "1"]),
            (2, ["GameTree(*)", "--step", "0"]),
            (1, ["GameTree(*)", "--switch", "nothing"]),
            (2, ["GameTree(*)", "--dial", "1"]),
            (1, ["Cooling(*)", "--dial", "^"]),
            (1, ["HasseDiagram(9)"]),
            (3, ["Simplification(Domineering(8,8))", "--time-limit", "0.05"]),
            (3, ["Thermograph(Domineering(8,8))", "--time-limit", "0.05"]),
        ]:
            done = self.run_program(CLI, "export", *arguments, "-o", "a.svg", status=status)
            self.assertNotEqual(done.stderr, b"")
            self.assertEqual((self.folder / "a.svg").read_bytes(), old)
        self.run_program(CLI, "export", "*", status=2)
        self.run_program(CLI, "export", "*", "-o", "a.gif", status=2)
        self.run_program(CLI, "export", "*", "-o", "nowhere/a.svg", status=1)
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"a.svg", "pages.upstar"})


if __name__ == "__main__":
    unittest.main()
