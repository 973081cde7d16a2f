import csv
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree, html
from markdown_it import MarkdownIt

import dsense
from dsense.report.render import latex, markdown
from dsense.report.table import Table

AWKWARD = ["<script>alert(1)</script>", "=1+1", "50% & \\x", "[a]_{b}^#$~|*`", "İığŞ − – … “ ” -- عربي 😀"]


@pytest.fixture(scope="module")
def awkward():
    """Each awkward text is a connective and an argument of a relation that the model gets wrong."""
    senses = {"ama": "Comparison", "ve": "Expansion", "ki": "<b>Own&sense"}
    usual = [(connective, f"a {number}", sense) for connective, sense in senses.items() for number in range(20)]
    odd = [("ama", text, "Expansion") for text in AWKWARD] + [(text, "a", "Expansion") for text in AWKWARD]
    records = [dict(zip(("connective", "arg1", "sense"), row, strict=True), arg2="b") for row in usual + odd]
    return dsense.ablate(dsense.from_records(records), features="connective,lexicon", folds=3)


@pytest.fixture(scope="module")
def folder(awkward, tmp_path_factory):
    path = tmp_path_factory.mktemp("report")
    dsense.write_report(awkward, path)
    return path


def grid(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


def compiled(source):
    if not shutil.which("pdflatex"):
        pytest.skip("install pdflatex to test the LaTeX")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", source.name]
    done = subprocess.run(command, cwd=source.parent, capture_output=True, encoding="latin-1")
    assert done.returncode == 0, done.stdout[-2000:]
    return source.with_suffix(".log").read_text("latin-1")


def test_every_format_has_the_results_own_figures(awkward, folder):
    rows = grid(folder / "tables" / "ablation.csv")[1:-1]
    assert [row[:2] for row in rows] == [[it.name, f"{100 * it.scores.accuracy:.1f}"] for it in awkward.rows]
    by_class = grid(folder / "tables" / "ablation-classes.csv")[1:]
    assert [row[5] for row in by_class] == [
        f"{100 * own.f1:.1f}" for it in awkward.rows for own in it.scores.per_class.values()
    ]
    page = html.parse(folder / "report.html")
    for path in (folder / "tables").glob("*.csv"):
        if path.stem != "errors":
            shown = [[cell.text_content() for cell in row] for row in page.xpath(f"//*[@id='{path.stem}']//tr")]
            assert shown == [[cell.removeprefix("'") for cell in row[: len(shown[0])]] for row in grid(path)]
    assert json.loads((folder / "report.json").read_text("utf-8")) == awkward.to_dict()
    for name in ("report.html", "report.md", "tables/ablation.tex", "plots/ablation.svg"):
        assert awkward.provenance.signature in (folder / name).read_text("utf-8")


def test_plots_are_svg_files_and_a_row_far_below_is_a_number(awkward, folder):
    plots = {path.stem: etree.parse(path) for path in (folder / "plots").iterdir()}
    assert set(plots) == {"ablation", "confusion", "calibration", "coverage"}
    *near, far = [f"{100 * it.scores.accuracy:.1f}" for it in awkward.rows]
    assert [it.text for it in plots["ablation"].iterfind(".//{*}g/{*}title")][: len(near)] == near
    assert any(it.text.startswith(f"{far} (") for it in plots["ablation"].iterfind(".//{*}text"))


def test_weights_are_in_words(folder):
    strongest = {row[0]: row[1] for row in reversed(grid(folder / "tables" / "weights.csv"))}
    assert strongest["<b>own&sense"] == "the connective is “ki”"


def test_awkward_text_is_no_formula_and_reads_back(folder):
    errors = folder / "tables" / "errors.csv"
    assert not [cell for row in grid(errors) for cell in row if cell.startswith("=")]
    assert set(AWKWARD) <= set(dsense.to_dataframe(dsense.read(errors))["arg1"])


@pytest.mark.parametrize("width", [1200, 360])
def test_the_page_shows_awkward_text_and_fits(show, folder, width):
    browser = show(folder / "report.html", width)
    assert all(text in browser.find_element("id", "errors").text for text in AWKWARD)
    assert not browser.find_elements("css selector", "script, b, [src], link")
    assert browser.execute_script("return document.documentElement.scrollWidth") <= width


def test_the_latex_report_compiles(folder):
    assert "Missing character" not in compiled(folder / "report.tex")
    assert r"50\% \& \textbackslash{}x" in (folder / "report.tex").read_text("utf-8")


def test_any_character_compiles(tmp_path):
    letters = "".join(map(chr, [*range(0x250), *range(0x2000, 0x2230)]))
    rows = [[letters[first : first + 7], "1"] for first in range(0, len(letters), 7)]
    (tmp_path / "all.tex").write_text(latex.document([Table("all", "All", ["a", "n"], rows)], "x"), "utf-8")
    assert "Missing character" not in compiled(tmp_path / "all.tex")


@given(st.text("ab<>&;\\|*_`[]()!#~$ğ", min_size=1))
def test_markdown_keeps_text_as_text(text):
    source = markdown.document("Title", [Table("t", "T", ["a"], [[text]])], "x")
    assert html.fromstring(MarkdownIt("gfm-like", {"linkify": False}).render(source)).find(".//td").text == text


@pytest.mark.parametrize("suffix", [".html", ".tex", ".md", ".csv", ".svg", ".json"])
def test_the_extension_picks_the_format(run, annotations, suffix):
    signs = {".html": "<!doctype", ".tex": "\\documentclass", ".md": "# Eval", ".csv": "System,", ".svg": "<svg"}
    run("evaluate", annotations / "00000101.xml", "-o", f"scores{suffix}")
    written = Path(f"scores{suffix}").read_text("utf-8-sig").lstrip()
    assert written.startswith(signs.get(suffix, "{"))
    assert "level:1" in written


def test_a_bad_path_is_refused_before_the_work(run):
    assert ".html, .tex" in run("ablate", "absent.csv", "-o", "scores.pdf", code=2).stderr
    Path("out/tables").mkdir(parents=True)
    Path("out/tables/errors.csv").write_text("connective,arg1,arg2,sense\nve,a,b,Expansion\n", "utf-8")
    for output in ("out", "out/tables/errors.csv"):
        assert "never replaced" in run("evaluate", "out/tables/errors.csv", "-o", output, code=1).stderr


def test_results_display_in_a_notebook(awkward):
    documents = awkward.full.dataset.documents
    reversed_rows = dsense.from_records(dsense.to_dataframe(documents)[::-1])
    expected = [
        (awkward, "connective only"),
        (awkward.full, "<b>own&sense"),
        (dsense.load().predict(reversed_rows), AWKWARD[0]),
        (dsense.check(documents, disputes=False), "unknown sense"),
        (dsense.agree(documents, documents), "Kappa"),
    ]
    for result, text in expected:
        cell = html.fromstring(result._repr_html_())
        assert text in cell.text_content()
        assert not cell.xpath("//script | //b")
