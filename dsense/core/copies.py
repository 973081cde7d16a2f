"""Recognises one text, or one relation, under another name and in another format."""

import hashlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain

from dsense.core.document import Document, Relation

# TED-MDB names its files talk_1927_tr, talk_1927_pt_tok, talk_1927_en_inter: one talk under several names.
_VARIANT = re.compile(r"(?:(?<=\d)_[a-z]{2})?(?:_(?:tok|inter|intra))*$", re.IGNORECASE)
_FILE_OF_ORIGIN = re.compile(r" \(.*\)$")
"""What a reader adds to a document's name when an earlier file has used that name."""
_NOT_WORD = re.compile(r"[\W_]+")
SHORT_WORDING, LONG_WORDING = 40, 80
"""In letters. A short relation may recur by chance, and a long one cannot."""
MOST_COPIES = 5
"""A relation that recurs more often than this, and is not long, is a stock phrase."""
FEWEST_TO_RECOGNISE = 3


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def fingerprint(document: Document) -> str:
    return _checksum("".join(document.text.split()).lstrip("\ufeff"))


def wording(document: Document, relation: Relation) -> str:
    """The letters of a relation, which are the same in every format and under every name."""
    text = " ".join(document.texts(relation))
    return _NOT_WORD.sub("", unicodedata.normalize("NFC", text).casefold())


def wording_checksum(document: Document, relation: Relation) -> str:
    return _checksum(wording(document, relation))[:10]


def _name(document: Document) -> str:
    name = _FILE_OF_ORIGIN.sub("", document.id)
    plain = _VARIANT.sub("", name)
    return name if plain == name else plain.rpartition("/")[2]


def _copies(documents: Sequence[Document]) -> Iterator[tuple[int, int]]:
    """Pairs of documents with one name or one text, or that share a relation where half of either's recur elsewhere.

    The copies of a document's rows may be spread over many others, as when a table was shuffled and named anew.
    """
    wordings = [[wording(document, it) for it in document.relations] for document in documents]
    times = Counter(chain.from_iterable(wordings))
    telling = {it for it in times if times[it] <= MOST_COPIES or len(it) >= LONG_WORDING}
    first: dict[Hashable, int] = {}
    holders: dict[str, list[int]] = defaultdict(list)
    sets = [frozenset(filter(None, own)) for own in wordings]
    for number, own in enumerate(sets):
        for it in own & telling:
            holders[it].append(number)
    for number, (document, own) in enumerate(zip(documents, sets, strict=True)):
        keys: list[Hashable] = [_name(document), *[own] * (len(own) >= FEWEST_TO_RECOGNISE)]
        keys += [("text", fingerprint(document))] if document.extent != "rows" else []
        yield from ((number, first.setdefault(key, number)) for key in keys)
        recurring = [holders[it] for it in own & telling if len(holders[it]) > 1]
        if 2 * len(recurring) >= len(own):
            yield from ((number, other) for others in recurring for other in others[: MOST_COPIES + 1])


def text_numbers(documents: Sequence[Document]) -> list[int]:
    """A number per document, shared by the copies of one text."""
    if len(documents) < 2:
        return [0] * len(documents)
    from scipy.sparse import coo_matrix, csgraph

    ones, others = zip(*_copies(documents), strict=True)
    links = coo_matrix(([1.0] * len(ones), (ones, others)), shape=(len(documents), len(documents)))
    first: dict[int, int] = {}
    return [
        first.setdefault(text, at) for at, text in enumerate(csgraph.connected_components(links, directed=False)[1])
    ]
