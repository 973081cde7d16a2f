"""Writes a report to a file, or in every format to a folder."""

import csv
import io
import json
import logging
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path

from dsense.atomic import refuse_to_replace, write_text
from dsense.errors import UsageError
from dsense.evaluation.results import Ablation, Evaluation
from dsense.formats.delimited import guarded
from dsense.report import latex, markdown
from dsense.report.contents import Report
from dsense.report.tables import Table


def _csv(table: Table) -> str:
    stream = io.StringIO()
    csv.writer(stream).writerows([guarded(cell) for cell in row] for row in (table.header, *table.rows))
    # Excel takes a file without the mark for the Windows code page.
    return "\ufeff" + stream.getvalue()


def _main_csv(report: Report) -> str:
    main = report.tables[0]
    signed = [[*row, report.signature] for row in main.rows]
    return _csv(main._replace(header=[*main.header, "Signature"], rows=signed))


_WHOLE: dict[str, Callable[[Report], str]] = {
    ".html": Report.html,
    ".tex": lambda report: latex.document(report.tables, report.signature),
    ".md": lambda report: markdown.document(report.title, report.tables, report.signature),
    ".json": lambda report: json.dumps(report.result.to_dict(), ensure_ascii=False, indent=2) + "\n",
}
_MAIN_ONLY: dict[str, Callable[[Report], str]] = {".csv": _main_csv, ".svg": lambda report: report.plots[0].svg}
_FORMATS = _WHOLE | _MAIN_ONLY


def _is_folder(path: Path) -> bool:
    return path.is_dir() or not (path.suffix or path.exists() or str(path) == "-")


def files_at_stake(path: Path) -> list[Path]:
    """The files that a report at this path could replace. Refuses a path that names no format."""
    if _is_folder(path):
        return [file for pattern in ("report.*", "tables/*", "plots/*") for file in path.glob(pattern)]
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f"cannot write a report as '{path}': end its name in {', '.join(_FORMATS)}, or name a folder")
    return [path]


def _every_file(report: Report) -> Iterator[tuple[str, str]]:
    yield from ((f"report{suffix}", write(report)) for suffix, write in _WHOLE.items())
    for table in report.tables:
        yield f"tables/{table.name}.tex", latex.fragment(table, report.signature)
        yield f"tables/{table.name}.csv", _csv(table)
    yield from ((f"plots/{plot.name}.svg", plot.svg) for plot in report.plots)


def write_report(result: Evaluation | Ablation, path: str | PathLike[str]) -> None:
    """Write as .html, .tex, .md, .json, .csv (the main table) or .svg (the main plot). A folder gets everything."""
    if not isinstance(result, Evaluation | Ablation):
        raise UsageError("a report needs the result of evaluate, cross_validate or ablate")
    path, report = Path(path), Report(result)
    sources = {source for document in report.detail.dataset.documents for source in document.sources}
    refuse_to_replace(files_at_stake(path), sources)
    if _is_folder(path):
        for name, text in list(_every_file(report)):
            write_text(path / name, text)
        return
    write_text(path, _FORMATS[path.suffix.lower()](report))
    if path.suffix.lower() in _MAIN_ONLY:
        logging.getLogger("dsense").warning("%s holds only the main result. Name a folder to get them all.", path)
