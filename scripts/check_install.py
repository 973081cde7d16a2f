"""Installs dsense as a user would, and runs every command: python scripts/check_install.py PYTHON [PYTHON ...]

Each interpreter gets four environments outside the source tree: a wheel and a git URL, each with the lowest and the
highest versions of the dependencies that have wheels for it. The wheel is built from the files as they are, by way of
the sdist, and the git URL gives the last commit. It needs git and uv (pip install uv), and exits with 1 on any failure.
"""

import argparse
import csv
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RESOLUTIONS = {"lowest": "lowest-direct", "highest": "highest"}
SENTENCE = "Köprü yıkıldığı için bekledik ama kimse gelmedi."
SENSES = [("için", "Contingency"), ("ama", "Comparison")]
_TIMEOUT = 600
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
_WORD_PARTS = {
    "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">'
    '<Default Extension="xml" ContentType="application/xml"/></Types>',
    "_rels/.rels": f'<Relationships xmlns="{_PACKAGE}/relationships"><Relationship Id="r1" '
    f'Type="{_OFFICE}/relationships/officeDocument" Target="word/document.xml"/></Relationships>',
    "word/document.xml": '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
    f"<w:body><w:p><w:r><w:t>{SENTENCE}</w:t></w:r></w:p></w:body></w:document>",
}
_LIBRARY = """
import dsense
from importlib.metadata import distribution
from sklearn.model_selection import cross_val_score

assert "site-packages" in dsense.__file__, dsense.__file__
installed = distribution("dsense")
(notice,) = installed.metadata.get_all("License-File")
assert "CC BY-SA 4.0" in installed.read_text(f"licenses/{notice}")
table = dsense.to_dataframe(dsense.read("corpus")).query("type == 'Explicit'")
classes = table["sense"].str.extract(r"(\\w+)")[0]
assert cross_val_score(dsense.SenseClassifier(), table, classes, cv=2, error_score="raise").mean() > 0.7
"""


class CheckError(Exception):
    pass


def expect(holds: object, what: str) -> None:
    if not holds:
        raise CheckError(f"expected {what}")


def run(folder: Path, *command: str | Path) -> subprocess.CompletedProcess[str]:
    # With PYTHONPATH, the source tree could stand in for a file that the wheel lacks.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"PYTHONUTF8": "1"}
    try:
        done = subprocess.run(
            command, cwd=folder, env=variables, capture_output=True, encoding="utf-8", timeout=_TIMEOUT
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CheckError(str(error)) from error
    if done.returncode:
        raise CheckError(f"{' '.join(map(str, command))} exited with {done.returncode}:\n{done.stderr[-2000:]}")
    return done


@dataclass
class Installation:
    programs: Path
    folder: Path
    """Holds the input, and takes the output."""

    def dsense(self, command: str, *more: str) -> str:
        done = run(self.folder, self.programs / "dsense", *command.split(), *more)
        noise = re.search(r"Traceback|\.py:\d+: \w*Warning", done.stderr)
        expect(not noise, f"no traceback or library's warning from {command}, but got\n{done.stderr[:2000]}")
        return done.stdout

    def result(self, command: str) -> Any:
        return json.loads(self.dsense(command, "--json"))

    def records(self, command: str, *more: str) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.dsense(command, *more, "-o", "-").splitlines()]

    def text(self, name: str) -> str:
        return (self.folder / name).read_text("utf-8-sig")


def write_input(folder: Path) -> None:
    for name in ("texts", "corpus"):
        (folder / name).mkdir(parents=True)
    for path in ROOT.glob("annotations/00000[123]01.*"):
        shutil.copy(path, folder / "corpus")
    shutil.copy(ROOT / "data/pronouns/tr/yeni-komsu.conllu", folder / "story.conllu")
    texts = folder / "texts"
    (texts / "plain.txt").write_text(SENTENCE, "utf-8")
    (texts / "windows.txt").write_text(SENTENCE, "cp1254")
    (texts / "page.html").write_text(f"<html><body><nav>Ev ve iş</nav><p>{SENTENCE}</p></body></html>", "utf-8")
    (texts / "film.srt").write_text(f"1\n00:00:01,000 --> 00:00:03,000\n<i>{SENTENCE}</i>\n", "utf-8")
    with zipfile.ZipFile(texts / "word.docx", "w") as archive:
        for name, content in _WORD_PARTS.items():
            archive.writestr(name, content)


def check_texts(it: Installation) -> None:
    it.dsense("parse texts --jobs 2 -o draft.xlsx")
    rows = it.records("convert draft.xlsx")
    for name in ("plain", "windows", "page", "film", "word"):
        found = [(row["connective"], row["predicted"]) for row in rows if row["doc"] == name]
        expect(found == SENSES, f"{SENSES} in {name}, but got {found}")
    expect("\tuyu\tVERB\t" in it.dsense("analyze", "Yorgundu ama uyumadı."), "the verb's lemma")
    it.dsense("view texts/word.docx -o view.html")
    expect("kimse gelmedi" in it.text("view.html") and "<script" in it.text("view.html"), "the text in the viewer")


def check_annotations(it: Installation) -> None:
    expect(it.result("check corpus --folds 2")["documents"] == 3, "three documents")
    it.dsense("convert corpus -o pipes/")
    expect(it.result("agree corpus pipes")["levels"]["3"]["agreement"] == 1, "the same senses in pipe files")
    it.dsense("features corpus -o features.csv")
    with (it.folder / "features.csv").open(encoding="utf-8-sig", newline="") as stream:
        expect("Past" in {row["Tense1"] for row in csv.DictReader(stream)}, "a past tense")
    expect(len(it.result("count corpus --by doc -o study")["groups"]) == 3, "three groups")
    expect("<svg" in it.text("study/report.html"), "a plot in the HTML report")


def check_training(it: Installation) -> None:
    expect(it.result("train corpus --folds 2 --jobs 2 -o my.dsense")["accuracy"] > 0.7, "an accuracy above 0.7")
    expect("<table" in it.text("my.dsense.html"), "a table in the HTML report")
    rows = [row for row in it.records("predict corpus --model my.dsense") if row["type"] == "Explicit"]
    right = sum(row["predicted"] in row["sense"] for row in rows)
    expect(right > 0.9 * len(rows), "the saved model to know its training data")
    expect(it.result("evaluate corpus -o scores.tex")["accuracy"] > 0.9, "the bundled model to score above 0.9")
    expect(r"\toprule" in it.text("scores.tex"), "a table in the LaTeX report")
    expect(len(it.result("ablate corpus --folds 2 --features connective,tam")["rows"]) > 1, "several ablations")


def check_pronouns(it: Installation) -> None:
    links = it.records("resolve", "Ece geldi ve oturdu. Onu özlemiştik.")
    expect([link["referent"]["text"] for link in links] == ["Ece", "Ece"], "two links to Ece")
    expect(it.result("resolve story.conllu --score")["precision"] > 0.5, "most links to be right")


def check_library(it: Installation) -> None:
    run(it.folder, it.programs / "python", "-c", _LIBRARY)


CHECKS: tuple[Callable[[Installation], None], ...] = (
    check_texts,
    check_annotations,
    check_training,
    check_pronouns,
    check_library,
)


def dependencies() -> dict[str, str]:
    """Each requirement, by its package's name."""
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return {re.split(r"[^\w.-]", requirement)[0]: requirement for requirement in listed}


def try_out(uv: str, python: str, source: str, resolution: str, folder: Path) -> dict[str, str]:
    """The versions that were installed, and the outcome."""
    write_input(folder / "work")
    it = Installation(folder / "venv" / ("Scripts" if os.name == "nt" else "bin"), folder / "work")
    column, failures = {}, []
    try:
        run(folder, uv, "venv", "--python", python, "venv")
        column["Python"] = run(folder, it.programs / "python", "--version").stdout.split()[1]
        # uv lowers only what it is asked for by name, so the dependencies are named beside dsense.
        wanted = dependencies()
        options = ["--resolution", RESOLUTIONS[resolution], *(f"--only-binary={name}" for name in wanted)]
        # It settles them in order, and what html-text brings along would otherwise force a recent lxml.
        named = [wanted.pop("lxml"), *wanted.values()]
        run(folder, uv, "pip", "install", "--python", "venv", "--compile-bytecode", *options, *named, source)
        listed = json.loads(run(folder, uv, "pip", "list", "--python", "venv", "--format", "json").stdout)
        column |= {package["name"]: package["version"] for package in listed}
    except CheckError as error:
        print(error, file=sys.stderr)
        return column | {"Result": "FAILED: install"}
    for check in CHECKS:
        try:
            check(it)
        except (CheckError, LookupError, OSError, TypeError, ValueError) as error:
            print(f"{check.__name__}: {type(error).__name__}: {error}", file=sys.stderr)
            failures.append(check.__name__.removeprefix("check_"))
    return column | {"Result": f"FAILED: {', '.join(failures)}" if failures else "ok"}


def table(columns: list[dict[str, str]]) -> str:
    names = ["Python", "From", "Versions", *dependencies(), "Result"]
    rows = [[name, *(column.get(name, "") for column in columns)] for name in names]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="+", metavar="PYTHON", help="an interpreter's path or command")
    parser.add_argument("--uv", default="uv", help="uv's path, if it is not on PATH")
    arguments = parser.parse_args()

    def located(program: str) -> str:
        return str(Path(shutil.which(program) or parser.error(f"cannot find {program}")).absolute())

    uv, pythons = located(arguments.uv), list(map(located, arguments.pythons))
    columns = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        try:
            run(scratch, uv, "build", "--python", pythons[0], "--out-dir", scratch, ROOT)
            commit = run(ROOT, "git", "rev-parse", "HEAD").stdout.strip()
        except CheckError as error:
            raise SystemExit(str(error)) from error
        sources = {"wheel": str(next(scratch.glob("*.whl"))), "git": f"dsense @ git+{ROOT.as_uri()}@{commit}"}
        for python, resolution, source in product(pythons, RESOLUTIONS, sources):
            print(f"{python}, {source}, {resolution}", file=sys.stderr)
            with tempfile.TemporaryDirectory() as folder:
                found = try_out(uv, python, sources[source], resolution, Path(folder))
            columns.append({"From": source, "Versions": resolution} | found)
    print(table(columns))
    return int(any(column["Result"] != "ok" for column in columns))


if __name__ == "__main__":
    sys.exit(main())
