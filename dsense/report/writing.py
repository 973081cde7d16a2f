"""Writes a report to a file, or in every format to a folder."""

import csv
import io
import json
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path

from dsense.atomic import is_sealed, write_texts
from dsense.counting.study import Counts
from dsense.errors import UsageError
from dsense.evaluation.results import Ablation, Evaluation
from dsense.formats.tables.csv import guarded
from dsense.keywords import documented
from dsense.notes import note
from dsense.report.contents import Report
from dsense.report.count_report import CountReport
from dsense.report.count_tables import concordance_table
from dsense.report.opening import Opening
from dsense.report.render import latex, markdown
from dsense.report.table import Table

AnyReport = Report | CountReport
_OPTIONAL = (
    "ablation",
    "ablation-f1",
    "ablation-classes",
    "parsing",
    "disrpt",
    "base",
    "differences",
    "weights",
    "comparison",
    "comparison-f1",
    "comparison-classes",
    "comparison-parsing",
)
"""The tables and plots that only some reports have."""


def _warned(table: Table, report: AnyReport) -> Table:
    """A table may be read, or put into a paper, without the rest of its report."""
    return table._replace(note=" ".join(filter(None, [table.note, *(f"Warning: {it}" for it in report.warnings)])))


def _csv(table: Table, report: AnyReport, signed: bool = False) -> str:
    columns = {"Signature": report.signature if signed else "", "Warnings": " ".join(report.warnings)}
    extra = {name: value for name, value in columns.items() if value}
    rows = [[*table.header, *extra], *([*row, *extra.values()] for row in table.rows)]
    stream = io.StringIO()
    csv.writer(stream).writerows(map(guarded, row) for row in rows)
    # Excel takes a file without the mark for the Windows code page.
    return "\ufeff" + stream.getvalue()


def _warned_opening(report: AnyReport) -> Opening:
    """A warning qualifies the finding, so it follows at once."""
    return report.opening._replace(finding=[*report.opening.finding, *(f"Warning: {it}" for it in report.warnings)])


_WHOLE: dict[str, Callable[[AnyReport], str]] = {
    ".html": lambda report: report.html(),
    ".tex": lambda report: latex.document(report.tables, report.signature, _warned_opening(report)),
    ".md": lambda report: markdown.report(report.title, _warned_opening(report), report.tables, report.signature),
    ".json": lambda report: json.dumps(report.result.to_dict(), ensure_ascii=False, indent=2) + "\n",
}
_MAIN_ONLY: dict[str, Callable[[AnyReport], str]] = {
    ".csv": lambda report: _csv(report.tables[0], report, signed=True),
    ".svg": lambda report: report.plots[0].svg,
}
_FORMATS = _WHOLE | _MAIN_ONLY


def _is_folder(path: Path) -> bool:
    return path.is_dir() or not (path.suffix or path.exists() or str(path) == "-")


def files_at_stake(path: Path) -> list[Path]:
    """The files that a report at this path may replace. Refuses a path that names no format."""
    if _is_folder(path):
        return [
            file for pattern in ("report.*", "tables/*", "plots/*") for file in path.glob(pattern) if file.is_file()
        ]
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f"cannot write a report as '{path}': end its name in {', '.join(_FORMATS)}, or name a folder")
    return [path]


def _every_file(report: AnyReport) -> Iterator[tuple[str, str]]:
    yield from ((f"report{suffix}", text_of(report)) for suffix, text_of in _WHOLE.items())
    for table in report.tables:
        yield f"tables/{table.name}.tex", latex.fragment(_warned(table, report), report.signature)
        yield f"tables/{table.name}.csv", _csv(table, report)
    if isinstance(report, CountReport):
        yield "tables/concordance.csv", _csv(concordance_table(report.result), report)
    yield from ((f"plots/{plot.name}.svg", plot.svg) for plot in report.plots)


@documented
def write_report(result: Evaluation | Ablation | Counts, path: str | PathLike[str], *, force: bool = False) -> None:
    """Write as .html, .tex, .md, .json, .csv (the main table) or .svg (the main plot). A folder gets everything.

    A file that a person wrote or edited is replaced only with `force`.
    """
    if not isinstance(result, Evaluation | Ablation | Counts):
        raise UsageError("a report needs the result of evaluate, cross_validate, ablate or count")
    write(CountReport(result) if isinstance(result, Counts) else Report(result), Path(path), force)


def write(report: AnyReport, path: Path, force: bool) -> None:
    sources, earlier = report.sources, files_at_stake(path)
    if _is_folder(path):
        texts = {path / name: text for name, text in _every_file(report)}
        ours = [it for it in earlier if is_sealed(it) or (it.stem in _OPTIONAL and it.suffix in _FORMATS)]
        write_texts(texts, sources, force, stale=[it for it in ours if it not in texts])
        return
    write_texts({path: _FORMATS[path.suffix.lower()](report)}, sources, force)
    if path.suffix.lower() in _MAIN_ONLY:
        note("%s holds only the main result. Name a folder to get them all.", path)


def write_concordance(result: Counts, path: Path, force: bool) -> None:
    report = CountReport(result)
    write_texts({path: _csv(concordance_table(result), report)}, report.sources, force)
