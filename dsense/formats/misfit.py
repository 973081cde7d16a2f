"""Finds where offsets stop fitting a text that they do not quote. The only sign is spans that cut words."""

from bisect import bisect_left
from collections.abc import Sequence

from dsense.core.document import Relation
from dsense.lang.language import Language

# Shifted offsets put about 60% of their edges inside a word, and careful annotators 2%. These are the log odds that
# follow from that, for an edge that cuts a word and for one that does not.
_CUT, _CLEAN = 3.4, -0.9
_ENOUGH_AT_AN_END, _ENOUGH_INSIDE = 7, 14
"""One edit shifts everything up to an end of the text. A stretch in the middle takes two edits, and more evidence."""
_FEWEST_TO_CONFIRM = 12


def cuts_word(text: str, edge: int) -> bool:
    pair = text[edge - 1 : edge + 1] if edge else ""
    # Thai, Lao, and the scripts from Myanmar's and from Chinese on, are written without spaces.
    unspaced = "\u0e00" <= pair < "\u10a0" or "\u1780" <= pair < "\u1800" or pair >= "\u2e80"
    return len(pair) == 2 and pair.isalpha() and not unspaced


def _edges(relations: Sequence[Relation]) -> list[int]:
    spans = (span for it in relations for span in it.spans)
    return sorted({edge for span in spans for piece in span.ranges for edge in piece})


def _suffix_edges(relations: Sequence[Relation], text: str, language: Language) -> set[int]:
    """A converb or a clitic may be marked without its host, which rightly cuts a word.

    So may a suffix that others follow, like the -sa of yapsak. Its host alone must then be no connective.
    """

    def is_connective(words: str) -> bool:
        return bool(language.normalise(words, closes_arg2=True).kind)

    edges: set[int] = set()
    for start, end in (piece for relation in relations for piece in relation.connective.ranges):
        if cuts_word(text, start):
            host, suffix = language.host_before(text, start), text[start:end]
            is_inner = cuts_word(text, end)
            if is_connective(host + suffix) and not (is_inner and (not suffix.isalpha() or is_connective(host))):
                edges |= {start, end}
    return edges


def first_misfit(relations: Sequence[Relation], text: str, language: Language) -> int | None:
    """The offset at which a run of spans that miss their words begins, if there is one."""
    edges, suffixes = _edges(relations), _suffix_edges(relations, text, language)
    inside = bisect_left(edges, len(text) + 1)
    evidence, begin = 0.0, 0
    for number, edge in enumerate(edges[:inside]):
        if evidence <= 0:
            evidence, begin = 0, number
        evidence += _CUT if cuts_word(text, edge) and edge not in suffixes else _CLEAN
        if evidence >= (_ENOUGH_AT_AN_END if begin < 3 or number == inside - 1 else _ENOUGH_INSIDE):
            return edges[begin]
    if inside < len(edges):
        return edges[begin if evidence > 0 else inside]
    return None


def fits_closely(relations: Sequence[Relation], text: str, language: Language) -> bool:
    """A stricter test, for a guess about the text: no run of misfits, and hardly a span with a blank at its edge."""
    pieces = [text[slice(*piece)] for it in relations for piece in (*it.arg1.ranges, *it.arg2.ranges)]
    loose = sum(piece != piece.strip() for piece in pieces)
    return first_misfit(relations, text, language) is None and loose <= len(pieces) / 4


def _opens_word(text: str, edge: int) -> bool:
    return not cuts_word(text, edge) and not text[edge : edge + 1].isspace()


def confirms(relations: Sequence[Relation], text: str, found: str, language: Language) -> bool:
    """Whether `text`, a guess at what the `found` text once was, fits so many spans that it is no accident."""
    edges = _edges(relations)
    if len(edges) < _FEWEST_TO_CONFIRM:
        return False
    # A BOM would also make up for a character deleted early in the text, but it would shift the spans before that.
    spoils_first = _opens_word(found, edges[0]) and not _opens_word(text, edges[0])
    return not spoils_first and fits_closely(relations, text, language)
