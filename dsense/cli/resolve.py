"""The command that links pronouns to their antecedents."""

from pathlib import Path

import click

from dsense.atomic import refuse_to_lose, refuse_to_replace
from dsense.cli import inputs, options, outputs
from dsense.errors import UsageError
from dsense.notes import collecting, note


@click.command()
@click.argument("texts", metavar="INPUT...", nargs=-1, required=True)
@options.short_texts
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
@click.option(
    "--min-confidence",
    type=float,
    metavar="P",
    help="Give no antecedent that is less sure.  [default: the ranker's own limit]",
)
@click.option("--score", is_flag=True, help="Score against the input's Entity= marks, beside two baselines.")
@click.option("--train", type=Path, metavar="FILE", help="Train a ranker on the input's marks, and save it here.")
@click.option("--search-orders", is_flag=True, help="Score all 5,040 salience orders on the input's marks.")
@options.as_json
@options.folds
@options.seed
@options.encoding
def resolve(
    texts: tuple[str, ...],
    text_column: str | None,
    id_column: str | None,
    lines: bool,
    lang: str | None,
    method: str | None,
    output: str | None,
    force: bool,
    centers: bool,
    salience: str | None,
    gazetteers: tuple[Path, ...],
    ranker: Path | None,
    min_confidence: float | None,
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
    from dsense.evaluation import pronouns
    from dsense.formats.source import Rows
    from dsense.lang import get
    from dsense.maxent.archive import unless_model
    from dsense.report.render import anaphors

    language = get(lang)
    resolving = output or score or ranker or salience or method or min_confidence is not None
    if (train or search_orders) and (resolving or (train and search_orders)):
        raise UsageError("--train and --search-orders each run alone: they take no method, ranker, order or output.")
    if score and output == "-":
        raise UsageError("--score prints to standard output, so give -o a file.")
    export.check_output(output or "-")
    chosen = pipeline.choose(method, language, ranker, salience, min_confidence)
    documents = list(inputs.read_texts(texts, language.code, encoding, rows=Rows.asked(text_column, id_column, lines)))
    sources = [*(source for document in documents for source in document.sources), *gazetteers, *filter(None, [ranker])]
    refuse_to_replace([Path(path) for path in (output, train) if path], sources)
    if train and not force:
        refuse_to_lose(train, unless_model)
    prepared = pipeline.prepare(documents, language.code, salience, gazetteers)

    def show(own: pronouns.Score, warnings: list[str]) -> None:
        baselines = pronouns.baseline_scores(prepared)
        if as_json:
            outputs.print_json(own.to_dict() | {"baselines": [it.to_dict() for it in baselines], "warnings": warnings})
        else:
            click.echo("\n".join(anaphors.score_lines([own, *baselines])))

    if train:
        if validated := pronouns.train_and_score(prepared, train, folds, seed, force):
            show(validated, [])
            note("The ranker's score is cross-validated by document.")
    elif search_orders and as_json:
        rows = [{"order": order, **tally.to_dict()} for order, tally in pronouns.search_orders(prepared)]
        outputs.print_json({"orders": rows, "warnings": []})
    elif search_orders:
        click.echo("\n".join(anaphors.order_lines(pronouns.search_orders(prepared))))
    else:
        resolutions = pipeline.run(prepared, chosen)
        if output or (as_json and not score):
            export.write(resolutions, output or "-", force)
        elif not score:
            for resolution in resolutions:
                click.echo("\n".join(anaphors.listing(resolution, centers or language.shows_centers)))
        if score:
            with collecting() as warnings:
                pronouns.note_seen(prepared, chosen)
            show(pronouns.score(resolutions), warnings)
