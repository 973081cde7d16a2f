"""The command that links pronouns to their antecedents."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dsense.atomic import refuse_to_replace
from dsense.cli import inputs, options, outputs
from dsense.errors import UsageError
from dsense.notes import collecting, note

if TYPE_CHECKING:
    from dsense.anaphora.pipeline import Prepared
    from dsense.evaluation.pronouns import Score

_BASELINES = ("nearest", "subject")
_ORDERS_SHOWN = 10


@click.command()
@click.argument("texts", metavar="INPUT...", nargs=-1, required=True)
@options.lang
@click.option(
    "--method",
    metavar="M",
    help="centering, bfp, slist, deixis, animacy, salience, collocation, ranker, nearest or subject.  "
    "[default: the best for the language]",
)
@options.output
@options.force
@click.option("--centers", is_flag=True, help="Show Cb, Cf, Cp and the transition.  [default: for Turkish]")
@click.option("--salience", metavar="ORDER", help="Centering's order.  [default: sub,abl,acc,gen,loc,nom,dat]")
@click.option("--gazetteer", "gazetteers", type=Path, metavar="FILE", multiple=True, help="Add a word list.")
@click.option("--ranker", type=Path, metavar="FILE", help="Use a ranker that --train made.")
@click.option("--score", is_flag=True, help="Score against the input's Entity= marks, beside two baselines.")
@click.option("--train", type=Path, metavar="FILE", help="Train a ranker on the input's marks, and save it here.")
@click.option("--search-orders", is_flag=True, help="Score all 5,040 salience orders on the input's marks.")
@options.as_json
@options.folds
@options.seed
@options.encoding
def resolve(
    texts: tuple[str, ...],
    lang: str | None,
    method: str | None,
    output: str | None,
    force: bool,
    centers: bool,
    salience: str | None,
    gazetteers: tuple[Path, ...],
    ranker: Path | None,
    score: bool,
    train: Path | None,
    search_orders: bool,
    as_json: bool,
    folds: int,
    seed: int,
    encoding: str | None,
) -> None:
    """Link pronouns and null subjects to their antecedents.

    INPUT is CoNLL-U in any language, or Turkish text: files, folders, `-` or a quoted passage. OUT is .jsonl,
    .conllu (CorefUD) or `-` (JSON Lines); without -o the links are shown for reading.
    """
    from dsense.anaphora import export, pipeline
    from dsense.lang import get

    lang = get(lang).code
    if (train or search_orders) and (output or score or ranker or salience or method or (train and search_orders)):
        raise UsageError("--train and --search-orders each run alone: they take no method, ranker, order or output.")
    if score and output == "-":
        raise UsageError("--score prints to standard output, so give -o a file.")
    export.check_output(output or "-")
    name, resolver = pipeline.choose(method, lang, ranker, salience)
    documents = list(inputs.read_texts(texts, lang, encoding))
    sources = [*(source for document in documents for source in document.sources), *gazetteers, *filter(None, [ranker])]
    refuse_to_replace([Path(path) for path in (output, train) if path], sources)
    prepared = pipeline.prepare(documents, lang, salience, gazetteers)
    if train:
        return _train(prepared, train, folds, seed, as_json, force)
    if search_orders:
        return _search(prepared, as_json)
    resolutions = pipeline.run(prepared, name, resolver)
    if output or (as_json and not score):
        export.write(resolutions, output or "-", force)
    if score:
        from dsense.evaluation import pronouns as scoring

        with collecting() as warnings:
            if name == "ranker":
                _note_seen(prepared, ranker, lang)
        _print_scores(scoring.score(resolutions), prepared, as_json, warnings)
    elif not output and not as_json:
        from dsense.report.render.anaphors import listing

        for resolution in resolutions:
            click.echo("\n".join(listing(resolution, centers or lang == "tr")))


def _print_scores(own: "Score", prepared: "Sequence[Prepared]", as_json: bool, warnings: Sequence[str] = ()) -> None:
    from dsense.anaphora.pipeline import run
    from dsense.anaphora.resolvers import RESOLVERS
    from dsense.evaluation.pronouns import score
    from dsense.report.render.anaphors import score_lines

    baselines = [score(run(prepared, name, RESOLVERS[name])) for name in _BASELINES]
    if as_json:
        outputs.print_json(
            own.to_dict() | {"baselines": [baseline.to_dict() for baseline in baselines], "warnings": list(warnings)}
        )
    else:
        click.echo("\n".join(score_lines([own, *baselines])))


def _note_seen(prepared: "Sequence[Prepared]", path: Path | None, lang: str) -> None:
    from dsense.anaphora.resolvers.ranker import Ranker, bundled_ranker
    from dsense.core.copies import fingerprint

    seen = (Ranker.load(path) if path else bundled_ranker(lang)).seen
    if count := sum(fingerprint(item.document) in seen for item in prepared):
        warning = "The ranker was trained on %d of these documents, so its score is too high. --train cross-validates."
        note(warning, count)


def _train(prepared: "Sequence[Prepared]", path: Path, folds: int, seed: int, as_json: bool, force: bool) -> None:
    from dsense.errors import DataError
    from dsense.evaluation.pronouns import cross_validate
    from dsense.training.pronoun_ranker import train_prepared

    train_prepared(prepared).save(path, force=force)
    note("Saved the ranker as %s.", path)
    try:
        _print_scores(cross_validate(prepared, folds, seed), prepared, as_json)
        note("The ranker's score is cross-validated by document.")
    except DataError as error:
        note("It was not scored. %s", error)


def _search(prepared: "Sequence[Prepared]", as_json: bool) -> None:
    from dsense.anaphora.salience import AYKAC_ORDER
    from dsense.evaluation.pronouns import search_orders
    from dsense.report.render.anaphors import order_lines

    orders = search_orders(prepared)
    if as_json:
        rows = [{"order": order, **tally._asdict(), "accuracy": tally.accuracy} for order, tally in orders]
        outputs.print_json({"orders": rows, "warnings": []})
        return
    tied = sum(tally == orders[0][1] for _, tally in orders)
    (default,) = order_lines([row for row in orders if row[0] == AYKAC_ORDER])
    click.echo("\n".join(order_lines(orders[:_ORDERS_SHOWN])))
    click.echo(f"\n{tied} of {len(orders)} orders share the best score. The default:\n{default}")
