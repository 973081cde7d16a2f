"""Joins the enclitic pronouns of an Arabic treebank to their carriers, and measures how well dsense finds them again.

python benchmarks/clitics.py FILE.conllu...
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from dsense import __version__, resolve
from dsense.core.document import Document, Sentence, Token
from dsense.formats import read_texts
from dsense.lang import get
from dsense.lang.gazetteer import bundled_gazetteer
from dsense.report.render import markdown
from dsense.report.table import Table, percent

_HEADER = ["Input", "Enclitics", "Precision (%)", "Recall (%)", "Same antecedent as when split (%)"]
Place = tuple[int, int, int]
"""Document, sentence and word."""


def joined(sentence: Sentence, bare: bool) -> tuple[Sentence, list[int]]:
    """The sentence with no word for an enclitic, and each old word's new position. `bare` drops lemmas and FEATS."""
    tokens: list[Token] = []
    places: list[int] = []
    for word, token in enumerate(sentence.tokens):
        if word and token.upos == "PRON" and bundled_gazetteer(get("ar")).lists(token.form, "enclitics"):
            carrier = tokens[-1]
            if carrier.start < token.end and token.start <= carrier.end:
                source = token if carrier.head == word + 1 else carrier
                form = carrier.form + token.form
                tokens[-1] = carrier._replace(form=form, end=token.end, head=source.head, deprel=source.deprel)
                places.append(len(tokens) - 1)
                continue
        places.append(len(tokens))
        tokens.append(token)
    tokens = [token._replace(head=token.head and places[token.head - 1] + 1) for token in tokens]
    return Sentence(tuple(token._replace(lemma="_", feats={}) if bare else token for token in tokens)), places


def links(documents: list[Document]) -> Iterator[tuple[Place, bool, Place | None]]:
    """Each pronoun, whether it is unsplit, and its antecedent."""
    for number, found in enumerate(resolve(documents)):
        for mention in found.mentions:
            antecedent = found.chains.overt_antecedent(mention)
            yield (number, *mention.place), mention.hosted, (number, *antecedent.place) if antecedent else None


def measure(documents: list[Document], bare: bool) -> list[str]:
    texts = [[joined(sentence, bare) for sentence in document.sentences or ()] for document in documents]

    def moved(place: Place) -> Place:
        return place[0], place[1], texts[place[0]][place[1]][1][place[2]]

    wanted = {
        moved(place): antecedent and moved(antecedent)
        for place, _, antecedent in links(documents)
        if place[2] and moved(place) == moved((place[0], place[1], place[2] - 1))
    }
    rejoined = [replace(d, sentences=tuple(s for s, _ in text)) for d, text in zip(documents, texts, strict=True)]
    found = {place: antecedent for place, unsplit, antecedent in links(rejoined) if unsplit}
    both = wanted.keys() & found.keys()
    same = sum(wanted[place] == found[place] for place in both)
    shares = len(both) / len(found), len(both) / len(wanted), same / len(both)
    return ["Unsplit, with no lemmas or FEATS" if bare else "Unsplit", str(len(wanted)), *map(percent, shares)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    tables = []
    for path in parser.parse_args().files:
        documents = list(read_texts([path], lang="ar"))
        tables.append(Table(path.stem, path.name, _HEADER, [measure(documents, bare) for bare in (False, True)]))
    print(markdown.document("Arabic enclitics", tables, f"dsense {__version__}"))


if __name__ == "__main__":
    main()
