"""Writes DISRPT's `.rels` for the official scorer: the same rows in order, with the prediction last."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from dsense import senses
from dsense.document import Document, Relation
from dsense.errors import FormatError
from dsense.formats import conllu_writer, fields
from dsense.formats.marks import Positions
from dsense.formats.output import Output, encoded
from dsense.formats.rels_reader import GAP, HEADER
from dsense.formats.source import Source

_COMPANION = "# generator = dsense, for the .rels file of the same stem\n"
_BREAKS = re.compile(r"[\t\r\n]")


class _Tokens:
    """The cells of a row for a relation that did not come from a `.rels` file."""

    def __init__(self, document: Document) -> None:
        sentences = document.sentences or ()
        self._document = document
        self._tokens = [token for sentence in sentences for token in sentence.tokens]
        self._bounds = list(accumulate((len(sentence.tokens) for sentence in sentences), initial=0))
        self._positions = Positions(self._tokens)

    def cells(self, relation: Relation) -> dict[str, str]:
        arg1, arg2 = relation.arg1, relation.arg2
        arg2_first = bool(arg1 and arg2) and arg2.start < arg1.start
        cells = dict.fromkeys(HEADER, "_")
        for number, span in enumerate((arg2, arg1) if arg2_first else (arg1, arg2), 1):
            if runs := self._positions.under(span):
                first, last = (bisect_right(self._bounds, at) for at in (runs[0][0], runs[-1][-1]))
                around = [range(self._bounds[first - 1], self._bounds[last])]
                cells[f"unit{number}_toks"], cells[f"s{number}_toks"] = _numbers(runs), _numbers(around)
                cells[f"unit{number}_txt"], cells[f"unit{number}_sent"] = self._words(runs), self._words(around)
                cells[f"u{number}_raw"] = f" {GAP} ".join([self._document.text[slice(*it)] for it in span.ranges])
        return cells | {
            "doc": self._document.id,
            "dir": "1>2" if arg2_first else "1<2",
            "rel_type": relation.type.lower(),
            "label": senses.cut(relation.senses[0], 2).lower() if relation.senses else "_",
        }

    def _words(self, runs: Sequence[range]) -> str:
        return f" {GAP} ".join([" ".join([self._tokens[at].form for at in run]) for run in runs])


def _numbers(runs: Sequence[range]) -> str:
    return ",".join([f"{run.start + 1}-{run.stop}" if len(run) > 1 else str(run.stop) for run in runs])


def write(documents: Iterator[Document], output: Output) -> None:
    texts: dict[str, Document] = {}
    rows, renumbered = [], False
    gold: set[str] = set()
    predicted: set[str] = set()
    for document in documents:
        origins = [fields.origin_in("rels", relation) for relation in document.relations]
        tokens = None
        if not all(origins):
            name = base = " ".join(document.id.split())
            while name in texts:
                name = f"{base}-{len(texts) + 1}" if name == base else name + "_"
            document = replace(document, id=name, sentences=conllu_writer.sentences_for(document, output))
            tokens, renumbered = _Tokens(document), True
            output.cannot_hold("which marked connective is whose")
        if document.sentences:
            texts[document.id] = document
        for relation, origin in zip(document.relations, origins, strict=True):
            rows.append(_row(origin.detail if origin else tokens.cells(relation) if tokens else {}, relation, origin))
            gold.update([relation.label] if relation.label else [])
            if relation.prediction:
                predicted.add(rows[-1]["label"])
                output.cannot_hold("confidences", *["the gold `label`"] * (relation.label is not None))
    if gold and predicted and len(predicted & gold) * 2 < len(predicted):
        output.say(
            f"Predictions such as {min(predicted - gold)!r} are not among the input's labels, such as {max(gold)!r}, "
            "so DISRPT's scorer will count them as wrong. Train with --labels disrpt, or use --level 2 for PDTB senses."
        )
    header = [*dict.fromkeys(name for row in rows or [dict.fromkeys(HEADER, "")] for name in row if name != "label")]
    header.append("label")
    lines = [header, *([row.get(name, "_") for name in header] for row in rows)]
    output.put(output.path, ("\t".join([_BREAKS.sub(" ", cell) for cell in line]) + "\n" for line in lines))
    if texts:
        _write_tokens(list(texts.values()), output, renumbered)


def _row(given: dict[str, str], relation: Relation, origin: fields.Origin | None) -> dict[str, str]:
    cells = dict(given)
    for name, value in relation.columns.items():
        if name not in fields.PREDICTION and (origin or name not in HEADER):
            cells[name] = fields.as_text(value)
    if fields.own_spelling(origin, relation) is None:
        cells["orig_label"] = ";".join(relation.senses) or "_"
    if found := relation.prediction:
        # The scorer minds case, and the releases that have `rel_type` spell their level-2 senses in lower case.
        lower = "rel_type" in cells and not found.is_label and "." in found.sense
        cells["label"] = found.sense.lower() if lower else found.sense
    elif relation.label:
        cells["label"] = relation.label
    return cells


def _write_tokens(documents: list[Document], output: Output, needed: bool) -> None:
    """The `.conllu` of the same stem. One that dsense did not write for this purpose is never replaced."""
    if output.path is None:
        output.cannot_hold(*["the tokens"] * needed)
        return
    path = output.path.with_suffix(".conllu")
    text = "".join(conllu_writer.blocks(iter(documents), output, as_tok=False, named=True)).replace(_COMPANION, "")
    old = Source(path, documents[0].lang).data if path.exists() else None
    if old is None or (_COMPANION.encode() in old and path not in documents[0].sources):
        first, _, rest = text.partition("\n")
        output.put(path, [first, "\n", _COMPANION, rest])
    elif needed and old != encoded(text):
        remedy = "Move it, or choose another output name"
        raise FormatError(path, None, f"holds other tokens, and those of {output.path.name} must go there", remedy)
