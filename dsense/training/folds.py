"""Folds that keep each text, with its copies and translations, on one side."""

import hashlib
import re
from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

from dsense.document import Document

Indices = NDArray[np.intp]

# TED-MDB names its files talk_1927_tr, talk_1927_pt_tok, talk_1927_en_inter: one talk under several names.
_VARIANT = re.compile(r"(?:(?<=\d)_[a-z]{2})?(?:_(?:tok|inter|intra))*$", re.IGNORECASE)


def fingerprint(document: Document) -> str:
    return hashlib.sha256("".join(document.text.split()).lstrip("\ufeff").encode(errors="replace")).hexdigest()[:12]


def text_numbers(documents: Sequence[Document]) -> list[int]:
    """A number per document, shared by those that have the same name or the same text."""
    parent = list(range(len(documents)))

    def root(number: int) -> int:
        while parent[number] != number:
            number = parent[number]
        return number

    first: dict[tuple[str, str], int] = {}
    for number, document in enumerate(documents):
        keys = [("name", _VARIANT.sub("", document.id))]
        if document.extent != "rows":
            keys.append(("text", fingerprint(document)))
        for key in keys:
            one, other = sorted((root(number), root(first.setdefault(key, number))))
            parent[other] = one
    return [root(number) for number in range(len(documents))]


def numbered(keys: Sequence[Hashable]) -> Indices:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def split(units: Indices, folds: int, seed: int) -> list[tuple[Indices, Indices]]:
    """(training, test) positions for folds of similar size. Rows of one unit are never parted."""
    _, unit_of, sizes = np.unique(units, return_inverse=True, return_counts=True)
    loads = [0] * min(folds, len(sizes))
    fold_of = np.zeros(len(sizes), np.intp)
    for unit in np.random.RandomState(seed).permutation(len(sizes)):
        fold_of[unit] = lightest = loads.index(min(loads))
        loads[lightest] += sizes[unit]
    row_folds = fold_of[unit_of]
    return [(np.flatnonzero(row_folds != fold), np.flatnonzero(row_folds == fold)) for fold in range(len(loads))]
