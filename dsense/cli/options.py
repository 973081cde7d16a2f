"""Arguments and options that are spelt alike on every command."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

_DEFAULT: dict[str, Any] = {"show_default": True}


def _groups(context: click.Context, parameter: click.Parameter, value: str | None) -> tuple[str, ...] | None:
    if value is None:
        return None
    from dsense.features.registry import checked

    return checked(value)


def _language(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    from dsense import lang

    return lang.checked(value)


def _choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


data = click.argument("data", nargs=-1, required=True)
output = click.option("-o", "--output", metavar="OUT", help="Where to write; the extension picks the format.")
report = click.option(
    "-o",
    "--output",
    "report",
    type=Path,
    metavar="REPORT",
    callback=lambda context, parameter, path: None if str(path) == "-" else path,
    help="Also write a report: .html, .tex, .md, .csv, .svg, .json, or a folder for them all.",
)
force = click.option("--force", is_flag=True, help="Replace an output that holds a person's work, or is read-only.")
model = click.option("--model", "model_path", metavar="MODEL", help="A model file.  [default: the bundled model]")
base = click.option("--base", metavar="bundled|MODEL", help="Start from this model, and not from nothing.")
connectives = click.option("--connectives", metavar="FILE", help="A list of connectives to add or remove.")
level = click.option("--level", type=click.IntRange(1, 3), default=1, help="Class, type or subtype.", **_DEFAULT)
lang = click.option("--lang", metavar="XX", callback=_language, help="The text's language.  [default: tr]")
model_lang = click.option(
    "--lang", metavar="XX", callback=_language, help="The text's language.  [default: the model's]"
)
encoding = click.option("--encoding", metavar="NAME", help="The input's encoding.  [default: detected]")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
explain = click.option("--explain", is_flag=True, help="Give the features that decided each sense.")
implicit = click.option("--implicit", is_flag=True, help="Also label the adjacent sentences that no connective joins.")
features = click.option(
    "--features", metavar="G,G", callback=_groups, help="Feature groups, thesis, all, or column:NAME."
)
labels = click.option(
    "--labels", type=_choice("senses", "disrpt"), help="Learn senses, or a .rels file's labels.  [default: senses]"
)
attributes = click.option(
    "--attributes",
    type=_choice("derived", "annotated"),
    help="Derive the thesis's attributes from the text, or read the file's own.  [default: derived, or the model's]",
)
relation_type = click.option(
    "--type",
    type=_choice("explicit", "implicit", "altlex", "all"),
    help="Which relations to score.  [default: explicit; all for DISRPT labels]",
)
folds = click.option("--folds", type=click.IntRange(min=2), default=5, help="Folds of cross-validation.", **_DEFAULT)
repeats = click.option("--repeats", type=click.IntRange(min=1), default=1, help="Times to repeat it.", **_DEFAULT)
seed = click.option("--seed", type=click.IntRange(0, 2**31 - 1), default=0, help="Fixes every split.", **_DEFAULT)
jobs = click.option("--jobs", "-j", type=int, default=1, help="Worker processes; -1 for all cores.", **_DEFAULT)

Command = TypeVar("Command", bound=Callable[..., None])


def experiment(command: Command) -> Command:
    """The fields of an `Experiment`."""
    for option in reversed(
        (base, connectives, level, relation_type, features, labels, attributes, folds, repeats, seed, jobs)
    ):
        command = option(command)
    return command


def short_texts(command: Command) -> Command:
    """The arguments of `Rows.asked`."""
    for option in (
        click.option("--lines", is_flag=True, help="Take each line as a text of its own."),
        click.option("--id-column", metavar="NAME", help="The column that names each text.  [default: FILE:LINE]"),
        click.option("--text-column", metavar="NAME", help="Take each row of a table as a text, from this column."),
    ):
        command = option(command)
    return command


def given(settings: dict[str, Any]) -> dict[str, Any]:
    """Without the options that the user left out, so that the library's defaults apply."""
    return {name: value for name, value in settings.items() if value is not None}
