"""Writes DISRPT's `.rels` for the official scorer: the same rows in order, with the prediction last."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dsense.atomic import encoded
from dsense.core import sense_paths
from dsense.core.document import Document, Relation
from dsense.core.token_index import TokenIndex
from dsense.errors import FormatError
from dsense.formats import relation_fields
from dsense.formats.conllu import writer as conllu_writer
from dsense.formats.disrpt.reader import GAP, HEADER
from dsense.formats.disrpt.row_notes import GENERATOR, RowNote, read_notes, with_notes
from dsense.formats.output import Output
from dsense.formats.source import Source

_COMPANION = f"{GENERATOR}\n"
_BREAKS = re.compile(r"[\t\r\n]")


class _Tokens(TokenIndex):
    """Describes a document's relations by the numbers of its tokens."""

    def __init__(self, document: Document) -> None:
        super().__init__(document.sentences or ())
        self._document = document

    def note(self, relation: Relation, row: dict[str, str]) -> RowNote:
        arg2_first = relation.arg1 != relation.arg2 and _numbers(self.runs(relation.arg2)) == row["unit1_toks"]
        connective, found = _numbers(self.runs(relation.connective)), relation.prediction
        guess, confidence = (row["label"], found.confidence) if found else (None, None)
        return RowNote(
            row["unit1_toks"], row["unit2_toks"], relation.type_name, connective, arg2_first, guess, confidence
        )

    def cells(self, relation: Relation) -> dict[str, str]:
        """For a relation that did not come from a `.rels` file."""
        arg1, arg2 = relation.arg1, relation.arg2
        arg2_first = arg2.precedes(arg1)
        cells = dict.fromkeys(HEADER, "_")
        for number, span in enumerate((arg2, arg1) if arg2_first else (arg1, arg2), 1):
            if runs := self.runs(span):
                around = [range(self.bounds[self.sentence(runs[0][0])], self.bounds[self.sentence(runs[-1][-1]) + 1])]
                cells[f"unit{number}_toks"], cells[f"s{number}_toks"] = _numbers(runs), _numbers(around)
                cells[f"unit{number}_txt"], cells[f"unit{number}_sent"] = self._words(runs), self._words(around)
                cells[f"u{number}_raw"] = f" {GAP} ".join([self._document.text[slice(*it)] for it in span.ranges])
        return cells | {
            "doc": self._document.id,
            "dir": "1>2" if arg2_first else "1<2",
            "rel_type": relation.type_name.lower(),
            "label": sense_paths.cut(relation.senses[0], 2).lower() if relation.senses else "_",
        }

    def _words(self, runs: Sequence[range]) -> str:
        return f" {GAP} ".join([" ".join([self.tokens[at].form for at in run]) for run in runs])


def _numbers(runs: Sequence[range]) -> str:
    return ",".join([f"{run.start + 1}-{run.stop}" if len(run) > 1 else str(run.stop) for run in runs])


def write(documents: Iterator[Document], output: Output) -> None:
    texts: dict[str, Document] = {}
    notes: dict[str, list[RowNote]] = defaultdict(list)
    rows, renumbered = [], False
    gold: set[str] = set()
    predicted: set[str] = set()
    for document in documents:
        origins = [relation_fields.origin_in("rels", relation) for relation in document.relations]
        if not all(origins):
            name = base = " ".join(document.id.split())
            while name in texts:
                name = f"{base}-{len(texts) + 1}" if name == base else name + "_"
            (document,) = conllu_writer.with_sentences([replace(document, id=name)])
            renumbered = True
        tokens, has_predictions = _Tokens(document), any(it.prediction for it in document.relations)
        if document.sentences:
            texts[document.id] = document
        for relation, origin in zip(document.relations, origins, strict=True):
            row = _row(origin.detail if origin else tokens.cells(relation), relation, origin) | {"doc": document.id}
            gold.update([relation.label] if relation.label else [])
            if relation.prediction:
                predicted.add(row["label"])
                output.cannot_hold("confidences", *["the gold `label`"] * (relation.label is not None))
            elif predicted or has_predictions:
                row["label"] = "_"  # a gold label among predictions would be scored as a right answer
            rows.append(row)
            notes[document.id].append(tokens.note(relation, row))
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
        _write_tokens([with_notes(text, notes[name]) for name, text in texts.items()], output, renumbered)


def _row(given: dict[str, str], relation: Relation, origin: relation_fields.Origin | None) -> dict[str, str]:
    cells = dict(given)
    for name, value in relation.columns.items():
        if name == "label" and not relation_fields.is_from_disrpt(relation.columns):
            cells["annotated_label"] = relation_fields.as_text(value)
        elif name not in relation_fields.PREDICTION and (origin or name not in HEADER):
            cells[name] = relation_fields.as_text(value)
    if relation_fields.own_spelling(origin, relation) is None:
        cells["orig_label"] = ";".join(relation.senses) or "_"
    if label := predicted_label(relation) or relation.label:
        cells["label"] = label
    return cells


def predicted_label(relation: Relation) -> str | None:
    """The scorer minds case, and the releases that have `rel_type` spell their level-2 senses in lower case."""
    found, origin = relation.prediction, relation_fields.origin_in("rels", relation)
    if found is None:
        return None
    is_lower = (origin is None or "rel_type" in origin.detail) and not found.is_label
    return found.sense.lower() if is_lower and found.sense not in sense_paths.CLASSES else found.sense


def _write_tokens(documents: list[Document], output: Output, needed: bool) -> None:
    """The `.conllu` of the same stem. One that dsense did not write for this purpose is never replaced."""
    if output.path is None:
        output.cannot_hold(*["the tokens"] * needed)
        return
    path = output.path.with_suffix(".conllu")
    text = "".join(conllu_writer.blocks(iter(documents), as_tok=False, named=True)).replace(_COMPANION, "")
    old = Source(path, documents[0].lang).data if path.exists() else None
    if old is None or ((_COMPANION.encode() in old or (needed and output.force)) and path not in documents[0].sources):
        first, _, rest = text.partition("\n")
        output.put(path, [first, "\n", _COMPANION, rest])
    elif needed and old != encoded(text):
        remedy = "Choose another output, or replace it with --force"
        raise FormatError(path, None, f"holds other tokens, and those of {output.path.name} must go there", remedy)
    elif any(it.guess for document in documents for it in read_notes(document)) and old != encoded(text):
        output.say(f"{path} is left as it is, so nothing marks the labels of {output.path.name} as predictions.")
