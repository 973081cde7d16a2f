"""Which clause of a span counts, its predicate, and that predicate's morphology."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from dsense.document import Sentence, Span, Token
from dsense.lang.profiles import Profile

_NOT_PREDICATES = ("PUNCT", "CCONJ", "SCONJ", "PART", "INTJ", "SYM")
_COORDINATE = ("conj", "parataxis")
_TENSES = {"Past": "Past", "Pqp": "Past", "Imp": "Past", "Pres": "Present", "Fut": "Future"}
_ASPECTS = {"Prog": "Progressive", "Imp": "Progressive", "Hab": "Habitual"}
_NUMBERS = {"Sing": "sg", "Plur": "pl", "Dual": "pl"}


class Clause(NamedTuple):
    sentence: Sentence
    predicate: int
    words: tuple[int, ...]
    """Like `predicate`, positions in the sentence's tokens."""


class Morphology(NamedTuple):
    """In the thesis's vocabulary, with None where a category does not apply."""

    predicate: str
    tense: str | None
    aspect: str | None
    modality: str | None
    person: str | None
    polarity: str
    form: str
    """`Fin`, or UD's name for the non-finite form."""
    mood: str
    lemma: str


class Located:
    """Finds the tokens under a span."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.sentences = sentences
        self._ends = [sentence.end for sentence in sentences]

    def number(self, offset: int) -> int:
        """The position of the sentence that holds, or else follows, the character."""
        return bisect_right(self._ends, offset)

    def words(self, span: Span, last: bool) -> tuple[Sentence, list[int]] | None:
        """The span's first or last sentence that has more than punctuation, and the span's tokens in it."""
        numbers = range(self.number(span.start), min(self.number(span.end - 1) + 1, len(self._ends))) if span else ()
        for number in reversed(numbers) if last else numbers:
            sentence = self.sentences[number]
            starts = [token.start for token in sentence.tokens]
            inside: set[int] = set()
            for start, end in span.ranges:
                first = max(bisect_right(starts, start) - 1, 0)
                inside.update(range(first + (sentence.tokens[first].end <= start), bisect_left(starts, end)))
            if any(sentence.tokens[word].upos != "PUNCT" for word in inside):
                return sentence, sorted(inside)
        return None

    def clause(self, span: Span, profile: Profile, last: bool) -> Clause | None:
        """Çetin's rule: the `last` clause of the earlier argument counts, and the first clause of the later one."""
        found = self.words(span, last)
        return None if found is None else _split(*found, profile)[-1 if last else 0]

    def clause_before(self, clause: Clause, profile: Profile) -> Clause | None:
        """The finite clause that precedes this one in the text."""
        sentence, number = clause.sentence, self.number(clause.sentence.start)
        earlier = [other for other in finite_clauses(sentence, profile) if other.words[-1] < clause.words[0]]
        if not earlier and number:
            earlier = finite_clauses(self.sentences[number - 1], profile)
        return earlier[-1] if earlier else None


def is_finite(token: Token) -> bool:
    feats = token.feats
    form = feats.get("VerbForm")
    return form == "Fin" if form else token.upos in ("VERB", "AUX") and ("Tense" in feats or "Mood" in feats)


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
        if after is not None and _completes(after, profile):
            continue
        if is_finite(token) or (token.lemma in profile.bare_predicates and token.upos != "VERB"):
            ends_clause = after is None or not _subordinated(token, tokens, words[place + 1 : place + 4], profile)
        else:
            ends_clause = after is not None and after.form == ";" and place > begin + 1
        if ends_clause:
            own = words[begin : place + 1]
            if len(own) > 2 or not clauses or not _completes(token, profile):  # a tag question is no clause
                clauses.append(Clause(sentence, _last_predicate(tokens, own, profile), tuple(own)))
                begin = place + 1
    rest = words[begin:]
    if not clauses or _stands_alone(tokens, rest, profile):
        return [*clauses, Clause(sentence, _last_predicate(tokens, rest, profile), tuple(rest))]
    return [*clauses[:-1], clauses[-1]._replace(words=(*clauses[-1].words, *rest))]


def _completes(token: Token, profile: Profile) -> bool:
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
    if len(content) < 2 or tokens[rest[0]].upos not in ("PUNCT", "CCONJ") or _completes(content[0], profile):
        return False
    last = content[-1]
    return last.upos in ("NOUN", "PROPN", "ADJ", "NUM", "VERB") and last.feats.get("Case", "Nom") in ("Nom", "Loc")


def _last_predicate(tokens: Sequence[Token], words: Sequence[int], profile: Profile) -> int:
    for word in reversed(words):
        token = tokens[word]
        if token.upos not in _NOT_PREDICATES and not _completes(token, profile):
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


def _helpers(clause: Clause, profile: Profile) -> list[Token]:
    """The auxiliaries, copulas and negation words that carry part of the predicate's morphology."""
    tokens, head = clause.sentence.tokens, clause.predicate
    if profile.head_final:
        end = head + 1
        while end < len(tokens) and _completes(tokens[end], profile):
            end += 1
        return list(tokens[head + 1 : end])
    return [
        token
        for token in tokens
        if token.head == head + 1 and (token.deprel.startswith(("aux", "cop")) or _negates(token, profile))
    ]


def _negates(token: Token, profile: Profile) -> bool:
    return token.feats.get("Polarity") == "Neg" or token.lemma in profile.negations


def person_of(token: Token, suffix: str = "") -> str | None:
    """`3sg` and the like, from a word's own features or, with `[psor]`, its possessor's."""
    person = token.feats.get("Person" + suffix)
    return person + _NUMBERS.get(token.feats.get("Number" + suffix, ""), "sg") if person in ("1", "2", "3") else None


def morphology(clause: Clause, profile: Profile) -> Morphology:
    head = clause.sentence.tokens[clause.predicate]
    helpers = _helpers(clause, profile)
    parts = [head, *helpers]
    verbal = head.upos == "VERB"
    finite = [part for part in parts if is_finite(part)]
    # *Gelmesiydi* is a verbal noun made finite by its copula; *idiyken* is a converb whatever precedes it.
    form = "Fin" if finite or not verbal else head.feats.get("VerbForm", "Fin")
    if parts[-1].feats.get("VerbForm") == "Conv":
        form = "Conv"
    moods = "".join(part.feats.get("Mood", "") for part in parts)
    tense = _tense(finite or parts, helpers, profile) or ("Present" if form == "Fin" else None)
    modal = next((profile.modals[part.lemma] for part in parts if part.lemma in profile.modals), None)
    return Morphology(
        predicate="Verbal" if verbal else "Nominal",
        tense=tense if form in ("Fin", "Part") else None,
        aspect=_aspect(head, helpers, tense if form == "Fin" else None, profile) if verbal else None,
        modality="Necessity" if "Nec" in moods else "Ability" if "Pot" in moods or "Abil" in moods else modal,
        person=_person(clause, finite, form, profile),
        polarity="Negative" if sum(_negates(part, profile) for part in parts) % 2 else "Positive",
        form=form,
        mood=next((mood for mood in ("Cnd", "Des", "Imp", "Opt", "Sub") if mood in moods), "Ind"),
        lemma=head.lemma,
    )


def _tense(carriers: Sequence[Token], helpers: Sequence[Token], profile: Profile) -> str | None:
    if any(helper.lemma in profile.future_auxiliaries for helper in helpers):
        return "Future"
    tenses = [_TENSES.get(part.feats.get("Tense", "").rpartition(",")[2]) for part in carriers]
    return next((tense for tense in ("Past", "Future", "Present") if tense in tenses), None)


def _aspect(head: Token, helpers: Sequence[Token], tense: str | None, profile: Profile) -> str | None:
    feats = head.feats
    if aspect := _ASPECTS.get(feats.get("Aspect", "")):
        return aspect
    form = feats.get("VerbForm")
    if not profile.head_final and any(helper.deprel == "aux" for helper in helpers) and form in ("Ger", "Part"):
        return "Progressive" if form == "Ger" or feats.get("Tense") == "Pres" else "Perfective"
    if feats.get("Tense") == "Imp":
        return "Progressive"
    return "Perfective" if tense == "Past" and feats.get("Aspect") != "Prosp" else None


def _person(clause: Clause, finite: Sequence[Token], form: str, profile: Profile) -> str | None:
    tokens = clause.sentence.tokens
    if form != "Fin":
        return person_of(tokens[clause.predicate], "[psor]")
    marked = [person for part in finite if (person := person_of(part))]
    if marked or profile.head_final:
        # Only one part of a split predicate carries the agreement; the others look like third person singular.
        return next((person for person in marked if person != "3sg"), "3sg")
    for token in tokens:
        if token.head == clause.predicate + 1 and token.deprel.startswith("nsubj"):
            return person_of(token) or "3" + _NUMBERS.get(token.feats.get("Number", ""), "sg")
    return None
