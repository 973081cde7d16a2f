"""Splits a sentence into clauses, and finds the one that counts in a span."""

from collections.abc import Sequence
from typing import NamedTuple

from dsense.core.document import Sentence, Span, Token, is_finite
from dsense.core.token_index import TokenIndex
from dsense.lang.profiles import Profile

_NOT_PREDICATES = ("PUNCT", "CCONJ", "SCONJ", "PART", "INTJ", "SYM")
_COORDINATE = ("conj", "parataxis")


class Clause(NamedTuple):
    sentence: Sentence
    predicate: int
    words: tuple[int, ...]
    """Like `predicate`, positions in the sentence's tokens."""


def clause_in(index: TokenIndex, span: Span, profile: Profile, last: bool) -> Clause | None:
    """Çetin's rule: the `last` clause of the earlier argument counts, and the first clause of the later one."""
    inside = sorted({at for run in index.runs(span) for at in run})
    for at in reversed(inside) if last else inside:
        if index.tokens[at].upos != "PUNCT":
            number = index.sentence(at)
            first, end = index.bounds[number : number + 2]
            words = [word - first for word in inside if first <= word < end]
            return _split(index.sentences[number], words, profile)[-1 if last else 0]
    return None


def clause_before(index: TokenIndex, clause: Clause, profile: Profile) -> Clause | None:
    """The finite clause that precedes this one in the text."""
    sentence, number = clause.sentence, index.sentence_at(clause.sentence.start)
    earlier = [other for other in finite_clauses(sentence, profile) if other.words[-1] < clause.words[0]]
    if not earlier and number:
        earlier = finite_clauses(index.sentences[number - 1], profile)
    return earlier[-1] if earlier else None


def finite_clauses(sentence: Sentence, profile: Profile) -> list[Clause]:
    """The sentence's main clauses in text order, each with its subordinate clauses inside it."""
    return _split(sentence, range(len(sentence.tokens)), profile)


def _split(sentence: Sentence, words: Sequence[int], profile: Profile) -> list[Clause]:
    return (_split_by_order if profile.head_final else _split_by_tree)(sentence, words, profile)


def _split_by_order(sentence: Sentence, words: Sequence[int], profile: Profile) -> list[Clause]:
    """Where the predicate ends its clause, word order is a surer guide than an automatic tree."""
    tokens = sentence.tokens
    clauses: list[Clause] = []
    begin = 0
    for place, word in enumerate(words):
        token = tokens[word]
        after = tokens[words[place + 1]] if place + 1 < len(words) else None
        if is_finite(token) or (token.lemma in profile.bare_predicates and token.upos != "VERB"):
            ends_clause = after is None or not (
                completes_predicate(after, profile)
                or _subordinated(token, tokens, words[place + 1 : place + 4], profile)
            )
        else:
            ends_clause = after is not None and after.form == ";" and place > begin + 1
        if ends_clause:
            own = words[begin : place + 1]
            if len(own) > 2 or not clauses or not completes_predicate(token, profile):  # a tag question is no clause
                clauses.append(Clause(sentence, _last_predicate(tokens, own, profile), tuple(own)))
                begin = place + 1
    rest = words[begin:]
    if not clauses or _stands_alone(tokens, rest, profile):
        return [*clauses, Clause(sentence, _last_predicate(tokens, rest, profile), tuple(rest))]
    return [*clauses[:-1], clauses[-1]._replace(words=(*clauses[-1].words, *rest))]


def completes_predicate(token: Token, profile: Profile) -> bool:
    return token.upos == "AUX" or token.lemma in profile.trailing_predicates


def _subordinated(token: Token, tokens: Sequence[Token], following: Sequence[int], profile: Profile) -> bool:
    """A conditional, or a clause that is quoted or compared, belongs to the predicate after it."""
    mood = token.feats.get("Mood", "")
    after = next((tokens[word] for word in following if tokens[word].upos != "PUNCT"), None)
    if after is None:
        return False
    return "Cnd" in mood or "Des" in mood or (after.lemma in profile.complementisers and after.upos != "CCONJ")


def _stands_alone(tokens: Sequence[Token], rest: Sequence[int], profile: Profile) -> bool:
    """Whether the words after the last finite predicate are a clause of their own, or were only moved behind it."""
    content = [tokens[word] for word in rest if tokens[word].upos not in _NOT_PREDICATES]
    if len(content) < 2 or tokens[rest[0]].upos not in ("PUNCT", "CCONJ") or completes_predicate(content[0], profile):
        return False
    last = content[-1]
    return last.upos in ("NOUN", "PROPN", "ADJ", "NUM", "VERB") and last.feats.get("Case", "Nom") in ("Nom", "Loc")


def _last_predicate(tokens: Sequence[Token], words: Sequence[int], profile: Profile) -> int:
    for word in reversed(words):
        token = tokens[word]
        if token.upos not in _NOT_PREDICATES and not completes_predicate(token, profile):
            governs_verb = token.upos == "ADP" and word - 1 in words and tokens[word - 1].upos == "VERB"
            if not governs_verb or is_finite(token):
                return word
    return next((word for word in words if tokens[word].upos != "PUNCT"), words[-1])


def _split_by_tree(sentence: Sentence, words: Sequence[int], profile: Profile) -> list[Clause]:
    tokens, inside = sentence.tokens, set(words)
    helped = {token.head - 1 for token in tokens if token.deprel.startswith(("cop", "aux", "nsubj"))}

    def predicative(word: int) -> bool:
        return tokens[word].upos == "VERB" or word in helped

    members: dict[int, list[int]] = {}
    for word in words:
        top = word
        for _ in words:  # bounded, because a user's tree may hold a cycle
            if tokens[top].head - 1 not in inside or (tokens[top].deprel.startswith(_COORDINATE) and predicative(top)):
                break
            top = tokens[top].head - 1
        members.setdefault(top, []).append(word)
    tops = sorted(filter(predicative, members))
    if not tops:
        return [Clause(sentence, max(members, key=lambda top: len(members[top])), tuple(words))]
    return [Clause(sentence, top, tuple(members[top])) for top in tops]
