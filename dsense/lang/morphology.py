"""The tense, aspect, modality, person and polarity of a clause's predicate."""

from collections.abc import Sequence
from typing import NamedTuple

from dsense.core.document import Token, is_finite
from dsense.lang.clauses import Clause, completes_predicate
from dsense.lang.profiles import Profile

_TENSES = {"Past": "Past", "Pqp": "Past", "Imp": "Past", "Pres": "Present", "Fut": "Future"}
_ASPECTS = {"Prog": "Progressive", "Imp": "Progressive", "Hab": "Habitual"}
_NUMBERS = {"Sing": "sg", "Plur": "pl", "Dual": "pl"}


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


def _helpers(clause: Clause, profile: Profile) -> list[Token]:
    """The auxiliaries, copulas and negation words that carry part of the predicate's morphology."""
    tokens, head = clause.sentence.tokens, clause.predicate
    if profile.head_final:
        end = head + 1
        while end < len(tokens) and completes_predicate(tokens[end], profile):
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
