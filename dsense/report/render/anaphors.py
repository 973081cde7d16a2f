"""Resolved pronouns and their scores, for reading on a terminal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import click

from dsense.anaphora.centering import AYKAC_ORDER
from dsense.anaphora.resolution import Anaphor, Resolution
from dsense.evaluation.pronouns import Score, Tally
from dsense.plurals import counted
from dsense.report.excerpts import trimmed

_ORDERS_SHOWN = 10


def listing(resolution: Resolution, centers: bool) -> Iterator[str]:
    """Each sentence with its anaphors under it. With `centers`, every sentence, and its utterances' centers too."""
    notes: dict[int, list[str]] = defaultdict(list)
    for anaphor in resolution.anaphors:
        notes[anaphor.anaphor.sentence].append(_link(anaphor, resolution))
    for utterance in resolution.utterances if centers else ():
        state = f"Cb: {utterance.cb or '-'} | Cf: {', '.join(utterance.cf) or '-'} | Cp: {utterance.cp or '-'}"
        notes[utterance.sentence].append(click.style(trimmed(f"{state} | {utterance.transition or 'no Cb'}"), dim=True))
    yield click.style(trimmed(resolution.document.id), bold=True) + f"  (method: {resolution.method})"
    for number in sorted(notes):
        sentence = resolution.sentences[number]
        yield f"{number:>4}  {trimmed(resolution.document.text[sentence.start : sentence.end])}"
        yield from (f"        {note}" for note in notes[number])
    if not resolution.anaphors:
        yield "      No third-person pronoun."


def _link(found: Anaphor, resolution: Resolution) -> str:
    anaphor, target = found.anaphor, found.referent or found.antecedent
    host = resolution.sentences[anaphor.sentence].tokens[anaphor.word - 1].form
    shown = click.style(
        trimmed(anaphor.text if anaphor.text == host else f"{anaphor.text} ({host})"), "cyan", bold=True
    )
    if target is None:
        return f"{shown}: {found.kind if found.confidence is None else 'no sure antecedent'}"
    sure = "" if found.confidence is None else f", confidence {found.confidence:.2f}"
    kind = ", abstract" if found.kind == "abstract" else ""
    return f"{shown} → {click.style(trimmed(target.text), 'green')}  (sentence {target.sentence}{kind}{sure})"


def _share(tally: Tally) -> str:
    return "-" if tally.accuracy is None else f"{100 * tally.accuracy:.1f}% ({tally.right}/{tally.n})"


def score_lines(scores: Sequence[Score]) -> Iterator[str]:
    rows = [["Method", "Precision", "Recall", "Of individuals", "Of abstract ones"]]
    rows += [
        [score.method, *map(_share, (score.links, score.all, score.individual, score.abstract))] for score in scores
    ]
    return ("".join(f"{cell:19}" for cell in row).rstrip() for row in rows)


def order_lines(orders: Sequence[tuple[tuple[str, ...], Tally]]) -> list[str]:
    """The best salience orders, then the default one."""
    lines = {order: f"{' > '.join(order)}   {_share(tally)}" for order, tally in orders}
    tied = sum(tally == orders[0][1] for _, tally in orders)
    summary = f"Of {len(orders)} orders, {counted(tied, 'has', 'share')} the best score. The default:"
    return [*list(lines.values())[:_ORDERS_SHOWN], "", summary, lines[AYKAC_ORDER]]
