"""How many flipped class labels `dsense check` ranks in the top tenth of its list."""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

import dsense
from dsense.annotation.disputed_labels import INSERTED
from dsense.core import sense_paths
from dsense.core.document import Document, Relation
from dsense.training.dataset import TYPES

FLIPPED = 0.05
TOP = 0.1


def _narrowed(documents: Sequence[Document], types: Sequence[str], inserted: bool) -> list[Document]:
    def kept(relation: Relation) -> Relation:
        return replace(relation, columns={k: v for k, v in relation.columns.items() if inserted or k != INSERTED})

    return [
        replace(document, relations=tuple(kept(it) for it in document.relations if it.type in types and it.senses))
        for document in documents
    ]


def share_found(documents: Sequence[Document], seed: int) -> float:
    """A flipped relation gets one of the four classes that it did not have, at random."""
    chance = random.Random(seed)
    everything = [relation for document in documents for relation in document.relations]
    flipped = {}
    for relation in chance.sample(everything, round(FLIPPED * len(everything))):
        own = {sense_paths.cut(sense, 1) for sense in relation.senses}
        flipped[id(relation)] = replace(
            relation, senses=(chance.choice([c for c in sense_paths.CLASSES if c not in own]),)
        )
    noisy = [replace(it, relations=tuple(flipped.get(id(own), own) for own in it.relations)) for it in documents]
    ranking = dsense.check(noisy).disputes
    top = {id(dispute.located.relation) for dispute in ranking[: round(TOP * len(ranking))]}
    return mean(id(relation) in top for relation in flipped.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="annotated files, such as annotations/")
    parser.add_argument("--seeds", type=int, default=2)
    arguments = parser.parse_args()
    documents = dsense.read(arguments.data)
    for name, type, inserted in [
        ("explicit", "explicit", True),
        ("all types", "all", True),
        ("all types, inserted connectives erased", "all", False),
    ]:
        narrowed = _narrowed(documents, TYPES[type], inserted)
        shares = [share_found(narrowed, seed) for seed in range(arguments.seeds)]
        size = sum(len(document.relations) for document in narrowed)
        print(f"{name} ({size} relations): {mean(shares):.1%} ({min(shares):.1%} to {max(shares):.1%})", flush=True)


if __name__ == "__main__":
    main()
