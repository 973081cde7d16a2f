"""Joins the enclitic pronouns of an Arabic treebank to their carriers, and measures how well dsense finds them again.

python benchmarks/clitics.py FILE.conllu...
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from dsense import resolve
from dsense.core.document import Document, Sentence, Token
from dsense.formats import read_texts
from dsense.lang import get
from dsense.lang.gazetteer import bundled_gazetteer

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


def measure(documents: list[Document], bare: bool) -> str:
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
    return (
        f"{len(wanted)} enclitics, precision {len(both) / len(found):.1%}, recall {len(both) / len(wanted):.1%}, "
        f"same antecedent as when split {same / len(both):.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    for path in parser.parse_args().files:
        documents = list(read_texts([path], lang="ar"))
        print(f"{path.name}: {measure(documents, bare=False)}")
        print(f"{path.name}, no lemmas or FEATS: {measure(documents, bare=True)}")


if __name__ == "__main__":
    main()
