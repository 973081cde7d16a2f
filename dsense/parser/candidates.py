"""The words that may be a connective: phrases of the lexicon or of the training data, and converbs."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dsense.lang.connectives import GAP, Pieces, pieces_of
from dsense.lang.language import Language
from dsense.parser.tokens import NON_FINITE, PLAIN, TokenTable

LONGEST_GAP = 25
"""Tokens between two pieces of a paired connective."""
LONGEST_MODIFIER = 4


class Candidate(NamedTuple):
    positions: tuple[int, ...]
    form: str
    kind: str
    in_pair: bool = False
    """Whether it may be only a piece of a paired connective."""
    measure: int = 0
    """The number of words before it that may say how long: *tam on gün sonra*."""
    hosted: bool = False
    """Whether it is a clitic that is written as one word with its host, as *ise* is in *bense*."""


class _KnownPhrase(NamedTuple):
    pieces: Pieces
    form: str
    kind: str


def spelling(words: TokenTable, positions: Sequence[int]) -> str:
    """The phrase at these positions, as the lexicon would write it."""
    return " ".join(
        f"{GAP} {words.folded[at]}" if place and positions[place - 1] != at - 1 else words.folded[at]
        for place, at in enumerate(positions)
    )


def last_piece(positions: Sequence[int]) -> int:
    """Where the last unbroken run of the positions begins."""
    return max(at for at in positions if at - 1 not in positions)


class Inventory:
    """A language's lexicon together with the phrases that training met beyond it."""

    def __init__(self, language: Language, learned: Iterable[str] = ()) -> None:
        phrases = {
            pieces: _KnownPhrase(pieces, written, "learned") for written in learned if all(pieces := pieces_of(written))
        }
        for pieces, entries in language.lexicon.phrases.items():
            # *Sonra* is an adverbial and a postposition, which is a kind of its own.
            phrases[pieces] = _KnownPhrase(pieces, entries[-1].form, "/".join(dict.fromkeys(it.kind for it in entries)))
        self._unbroken: dict[str, list[_KnownPhrase]] = {}
        self._gapped: dict[str, list[_KnownPhrase]] = {}
        for phrase in sorted(phrases.values(), key=lambda it: -sum(map(len, it.pieces))):
            by_first_word = self._gapped if len(phrase.pieces) > 1 else self._unbroken
            by_first_word.setdefault(phrase.pieces[0][0], []).append(phrase)
        self._suffixes, self._removed = language.lexicon.suffixes, language.lexicon.removed

    def candidates(self, words: TokenTable) -> Iterator[Candidate]:
        """A removed phrase still takes its words, so that *da* is not found in *ya da*."""
        for it in self._matches(words):
            if not self._removed or self._removed.isdisjoint(
                [words.language.fold(it.form), spelling(words, it.positions)]
            ):
                yield it

    def _matches(self, words: TokenTable) -> Iterator[Candidate]:
        """In text order. Of unbroken phrases only the longest counts; gapped ones compete with their own pieces."""
        taken = 0
        in_pairs: set[int] = set()
        clitics = words.language.joined_clitics(words.tokens)
        for position, word in enumerate(words.folded):
            if position < taken:
                continue
            if word in self._gapped and (found := _first_match(words, position, self._gapped[word])):
                in_pairs.update(found.positions if found.kind == "paired" else ())
                yield found
            if (
                word in self._unbroken
                and not _is_conditional(words, position)
                and (found := _first_match(words, position, self._unbroken[word]))
            ):
                taken = found.positions[-1] + 1
                yield found._replace(in_pair=True) if position in in_pairs else found
            elif position in clitics:
                yield Candidate((position,), clitics[position], "clitic", hosted=True)
            elif self._suffixes and words.is_verbal(position) and (found := self._converb(words, position)):
                yield found

    def _converb(self, words: TokenTable, position: int) -> Candidate | None:
        word, before = words.folded[position], words.folded[position - 1] if position else ""
        if word[:2] == before[:2]:  # two words on one stem: *gelir gelmez*
            found = words.language.normalise(f"{before} {word}", True)
            if found.kind == "converb" and not found.modifier and not found.particle:
                return Candidate((position - 1, position), found.form, found.kind)
        suffix = words.language.ending(word)
        return Candidate((position,), suffix, "converb") if suffix in self._suffixes else None


def _is_conditional(words: TokenTable, position: int) -> bool:
    """Then *ise* means *if* and not *as for*, and *yoksa* means *if there is none* and not *otherwise*."""
    token = words.tokens[position]
    is_bare_predicate = token.lemma in words.language.profile.bare_predicates
    return token.deprel == "cop" or (is_bare_predicate and token.feats.get("Mood") == "Cnd")


def _first_match(words: TokenTable, position: int, phrases: Sequence[_KnownPhrase]) -> Candidate | None:
    limit = words.bounds[words.sentence(position) + 1]
    for pieces, form, kind in phrases:
        if positions := _match(words.folded, position, limit, pieces):
            measure = _measure(words, position) if "/postposition" in kind else 0
            if "/postposition" in kind and _governs(words, position - measure):
                kind = "postposition"
            return Candidate(positions, form, kind, measure=measure)
    return None


def _measure(words: TokenTable, position: int) -> int:
    """The length of a caseless noun phrase that reaches back to a verb or a break; else 0."""
    opening = words.bounds[words.sentence(position)]
    for start in range(position, max(position - LONGEST_MODIFIER, opening) - 1, -1):
        if start == opening or words.clause_codes[start - 1] != PLAIN:
            return position - start
        word = words.tokens[start - 1]
        if word.feats.get("Case", "Nom") != "Nom" or (start < position and word.upos in ("NOUN", "PROPN", "PRON")):
            break
    return 0


def _governs(words: TokenTable, position: int) -> bool:
    """Whether the word before is a verb form that a postposition takes: *geldikten*, *gelmesinin*, *gelmeden*."""
    if not position or words.clause_codes[position - 1] not in NON_FINITE:
        return False
    feats = words.tokens[position - 1].feats
    return "Case" in feats or feats.get("Polarity") == "Neg"


def _match(folded: list[str], position: int, limit: int, pieces: Pieces) -> tuple[int, ...]:
    found: list[int] = []
    for piece in pieces:
        size = len(piece)
        starts = range(found[-1] + 2, found[-1] + LONGEST_GAP) if found else (position,)
        for start in starts:
            if start + size <= limit and folded[start] == piece[0] and tuple(folded[start : start + size]) == piece:
                found += range(start, start + size)
                break
        else:
            return ()
    return tuple(found)
