"""A text's words as columns of integers, from which the argument finder builds its features."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dsense.core.document import Token
from dsense.maxent.hashing import Indices, code
from dsense.parser.detection import FoundConnective
from dsense.parser.tokens import (
    BREAKS,
    CLOSER,
    COLON,
    COMMA,
    CONDITIONAL,
    CONJUNCTION,
    CONVERB,
    FINITE,
    OPENER,
    PARTICIPLE,
    PLAIN,
    PREDICATES,
    PUNCTUATION,
    QUESTION,
    STOP,
    SUBORDINATOR,
    WEAK_CONJUNCTION,
    TokenTable,
)

_PARTS_OF_A_PREDICATE = ("compound", "aux", "cop", "flat", "fixed")
_code = lru_cache(1 << 16)(code)


def codes_knowing(table: TokenTable, connectives: Iterable[FoundConnective]) -> str:
    """The clause codes once the connectives are known: *ve* between two nouns is then no break between clauses."""
    given = table.clause_codes
    codes = list(given.replace(CONJUNCTION, WEAK_CONJUNCTION).replace(CONVERB, PARTICIPLE))
    for connective in connectives:
        first, head, kind = connective.positions[0], connective.core.positions[-1], connective.core.kind
        before = given[first - 1] if first > table.bounds[table.sentence(first)] else STOP
        opens_clause = kind != "clitic" and before in BREAKS + FINITE
        is_phrase = connective.type == "Explicit" or len(connective.positions) > 1  # a question word is in its clause
        if kind == "converb":
            codes[head] = CONDITIONAL if given[head] == CONDITIONAL else CONVERB
        elif kind == "postposition":
            codes[head] = SUBORDINATOR
        elif given[head] == CONJUNCTION or (opens_clause and is_phrase):
            for at in connective.positions:
                codes[at] = CONJUNCTION
    return "".join(codes)


def _column(values: Iterable[str]) -> Indices:
    return np.fromiter(map(_code, values), np.intp)


class WordColumns:
    """Punctuation is no word here. It shows in `joint`, which says what stands between a word and the next."""

    def __init__(self, table: TokenTable, connectives: Sequence[FoundConnective]) -> None:
        codes = codes_knowing(table, connectives)
        kept = [at for at, it in enumerate(codes) if it not in PUNCTUATION]
        self.table, self.position = table, np.array(kept, np.intp)
        self.index = np.arange(len(kept))
        self.firsts = np.searchsorted(self.position, table.bounds)
        """The first word of each sentence, and lastly the number of words."""
        self.sentence = np.searchsorted(table.bounds, self.position, "right") - 1
        self.opening, self.closing = self.firsts[self.sentence], self.firsts[self.sentence + 1] - 1

        tokens, folded = [table.tokens[at] for at in kept], [table.folded[at] for at in kept]
        self.letters = np.cumsum([0, *(len(word) + 1 for word in folded)])
        self.codes = "".join([codes[at] for at in kept])
        self.code = np.frombuffer(self.codes.encode(), np.uint8).astype(np.intp)
        self.word, self.tail = _column(folded), _column(word[-2:] for word in folded)
        self.lemma, self.upos = _column(it.lemma for it in tokens), _column(it.upos for it in tokens)
        endings = (
            table.language.ending(word) if it in PREDICATES else "" for word, it in zip(folded, self.codes, strict=True)
        )
        self.tag = _column(table.tags[at] + codes[at] + ending for at, ending in zip(kept, endings, strict=True))
        self.suffixes = _column(it.xpos for it in tokens)
        cases = [it.feats.get("Case", "") for it in tokens]
        self.case = _column(case + "+" * ("Person[psor]" in it.feats) for case, it in zip(cases, tokens, strict=True))
        self.agreement = _column(map(_agreement, tokens))
        self.is_passive = np.array(["Pass" in it.feats.get("Voice", "") for it in tokens], bool)
        self.is_capital = np.array([it.form[0].isupper() for it in tokens], bool)
        nominal = np.isin(self.upos, _column(["NOUN", "PROPN", "PRON"]))
        self.is_nominative, self.is_genitive = (nominal & (_column(cases) == _code(it)) for it in ("Nom", "Gen"))

        gaps = [codes[at + 1 : after + 1] for at, after in zip(kept, [*kept[1:], len(codes)], strict=False)]
        self.joint = np.where(self.index == self.closing, 0, _column(map(_joint, gaps)))
        self.final = _column(gap[:1] for gap in gaps)
        self.has_comma = np.array([COMMA in gap for gap in gaps], bool)
        self.has_colon = np.array([COLON in gap or STOP in gap or QUESTION in gap for gap in gaps], bool)
        self.before_break = np.array([gap[:1] in BREAKS for gap in gaps], bool) | (self.index == self.closing)
        self.opens_paragraph = np.array(list(map(table.opens_paragraph, range(len(table.sentences)))), bool)
        self.enclosure, self.depth = (np.array(it, np.intp)[self.position] for it in _enclosures(codes, table))
        self.head, self.function = self._tree(tokens)

    def has_code(self, codes: str) -> NDArray[np.bool_]:
        wanted = np.zeros(128, bool)
        wanted[list(codes.encode())] = True
        return wanted[self.code]

    def at(self, positions: ArrayLike) -> Indices:
        """The words at these token positions, or else before them."""
        return np.maximum(np.searchsorted(self.position, positions, "right") - 1, 0)

    def _tree(self, tokens: Sequence[Token]) -> tuple[Indices, Indices]:
        """Each word's head, itself for a root, and its dependency relation.

        UD hangs a coordination or a compound verb on its first word. In a head-final language the last word is the one
        that ends the clause, so there it takes the first one's place.
        """
        starts = np.array(self.table.bounds)[self.sentence]
        given = np.array([it.head for it in tokens], np.intp)
        heads = np.where(given > 0, self.at(starts + given - 1), self.index).tolist()
        functions = [it.deprel.partition(":")[0] for it in tokens]
        if self.table.language.profile.head_final:
            ends = list(range(len(heads)))
            for word, head in enumerate(heads):
                if head < word and functions[word] in _PARTS_OF_A_PREDICATE and word - ends[head] == 1:
                    last, ends[head] = ends[head], word
                    heads[word], heads[last] = heads[last], word
                    functions[word], functions[last] = functions[last], functions[word]
            heads = [head if ends[word] == head and head != word else ends[head] for word, head in enumerate(heads)]
            latest: dict[int, int] = {}
            for word, head in enumerate(heads):
                if head < word and functions[word] in ("conj", "parataxis"):
                    last, latest[head] = latest.get(head, head), word
                    heads[word], heads[last] = word if heads[last] == last else heads[last], word
                    functions[word], functions[last] = functions[last], functions[word]
        return np.array(heads, np.intp), _column(functions)


def _agreement(token: Token) -> str:
    own = "[psor]" if token.feats.get("VerbForm") in ("Part", "Vnoun") else ""
    return token.feats.get("Person" + own, "") + token.feats.get("Number" + own, "")


@lru_cache(1 << 10)
def _joint(gap: str) -> str:
    """`gap` has the codes of the punctuation after a word, and of the next word."""
    return "".join([it for it in BREAKS if it in gap][:2]) or PLAIN


def _enclosures(codes: str, table: TokenTable) -> tuple[list[int], list[int]]:
    """For each token: where the innermost quotation or bracket round it opens (or -1), and how many there are."""
    enclosures, depths = [], []
    for first, end in zip(table.bounds, table.bounds[1:], strict=False):
        opened = [-1]
        for at in range(first, end):
            if codes[at] == OPENER:
                opened.append(at)
            elif codes[at] == CLOSER and len(opened) > 1:
                opened.pop()
            elif codes[at] == CLOSER:  # the quotation began in an earlier sentence
                opened = [at]
            enclosures.append(opened[-1])
            depths.append(len(opened) - 1)
    return enclosures, depths
