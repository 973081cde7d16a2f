"""Joins the labels in data/labels/ with the real text that they point into, which is not in the repository.

python -m scripts.real_text DATA OUT writes them as pipe files with their raw text, by part and genre.
"""

import argparse
import csv
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import cast

import dsense
from dsense.core.document import Document, Relation, RelationType, Span
from dsense.formats.offsets import parse_ranges

ROOT = Path(__file__).resolve().parent.parent
LABELS = ROOT / "data" / "labels"
DOCUMENT_SETS = ("news", "encyclopedia", "stories", "imst")
SENTENCE_SETS = ("boun", "kenet", "penn", "pud", "wikipedia")
SENTENCES_PER_DOCUMENT = 40
Row = dict[str, str]

_OWN_TEXTS = {"corpus": "annotations", "prose": "data/prose"}
_TREEBANKS = {
    "boun": "learnable/tr_boun-ud-dev.conllu",
    "kenet": "learnable/tr_kenet-ud-{}.conllu",
    "penn": "learnable/tr_penn-ud-{}.conllu",
    "pud": "learnable/tr_pud-ud-test.conllu",
    "imst": "score-only/tr_imst-ud-dev.conllu",
}


@cache
def _sentences(path: Path) -> dict[str, str]:
    """By `sent_id` in a treebank, and by line number in plain text."""
    text = path.read_text("utf-8")
    if path.suffix == ".txt":
        return {str(number): line for number, line in enumerate(text.split("\n"), 1)}
    ids, texts = (re.findall(rf"^# {name} = *(.*?) *$", text, re.MULTILINE) for name in ("sent_id", "text"))
    return dict(zip(ids, texts, strict=True))


def _text(data: Path, genre: str, name: str) -> str:
    if genre in _OWN_TEXTS:
        return (ROOT / _OWN_TEXTS[genre] / f"{name}.txt").read_text("utf-8")
    if genre == "cases":
        return _sentences(ROOT / "data" / "pronouns" / "cases.txt")[name]
    if genre == "wikipedia":
        return _sentences(data / "turkish-text" / "wikipedia-sentences.txt")[name]
    if genre not in _TREEBANKS:
        return (data / "turkish-text" / genre / f"{name}.txt").read_text("utf-8")
    file, _, name = name.rpartition("/")
    sentences = _sentences(data / "ud-turkish" / _TREEBANKS[genre].format(file))
    first, _, last = name.partition(" to ")
    if not last:
        return sentences[first]
    ids = list(sentences)
    return "\n".join(map(sentences.__getitem__, ids[ids.index(first) : ids.index(last) + 1]))


def labelled_rows(data: Path, genre: str, part: str | None, folder: Path) -> Iterator[tuple[Document, list[Row]]]:
    """Each labelled document or sentence of one part, or of all, with its rows."""
    with (folder / f"{genre}.tsv").open(encoding="utf-8") as stream:
        rows = [row for row in csv.DictReader(stream, delimiter="\t") if part in (None, row["part"])]
    for (name, checksum), own in groupby(rows, lambda row: (row["text"], row["checksum"])):
        text = _text(data, genre, name)
        if f"{zlib.crc32(text.encode()):08x}" != checksum:
            raise SystemExit(f"{genre} {name} is not the text that was labelled. See data/labels/README.md.")
        yield Document(f"{genre}/{name.replace('/', '-')}", text), list(own)


def texts(data: Path, genre: str, part: str | None = None, folder: Path = LABELS) -> Iterator[Document]:
    """The texts with their relations."""
    for document, own in labelled_rows(data, genre, part, folder):
        relations = [
            Relation(
                cast(RelationType, row["type"]),
                Span.merged(parse_ranges(row["connective"])),
                Span.merged(parse_ranges(row["arg1"])),
                Span.merged(parse_ranges(row["arg2"])),
                tuple(row["sense"].split(";")),
            )
            for row in own
            if row["type"]
        ]
        yield replace(document, relations=tuple(relations))


def in_paragraphs(name: str, sentences: Sequence[Document]) -> Iterator[Document]:
    """Unrelated sentences, joined into documents so that those without a relation are learned from too."""
    count = -(-len(sentences) // SENTENCES_PER_DOCUMENT)
    for number in range(count):
        text, relations = "", list[Relation]()
        for sentence in sentences[number::count]:
            for it in sentence.relations:
                connective, arg1, arg2 = (span.moved(len(text)) for span in it.spans)
                relations.append(replace(it, connective=connective, arg1=arg1, arg2=arg2))
            text += sentence.text + "\n\n"
        yield Document(f"{name}-{number + 1}", text, tuple(relations))


def documents(data: Path, part: str, genres: Sequence[str] = DOCUMENT_SETS + SENTENCE_SETS) -> list[Document]:
    """For scoring, a sentence whose connective points outside it is left out, since its Arg1 cannot be found."""
    found = []
    for genre in genres:
        own = list(texts(data, genre, part))
        if genre in SENTENCE_SETS:
            own = [it for it in own if part == "train" or all(relation.arg1 for relation in it.relations)]
            own = list(in_paragraphs(f"{genre}/{part}", own))
        found += own
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of outside corpora")
    parser.add_argument("out", type=Path)
    given = parser.parse_args()
    for part in ("train", "test"):
        dsense.write(documents(given.data, part), given.out / part)
