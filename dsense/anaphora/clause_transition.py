"""How one clause follows another: the Centering transition, and whether the subject stays the same."""

from dsense.anaphora import same_subject
from collections.abc import Sequence
from typing import NamedTuple

from dsense.anaphora.centering import Centers, Transition, resolve_utterance, salience_rank
from dsense.anaphora.chains import Chains
from dsense.anaphora.mentions.finder import MentionFinder
from dsense.anaphora.mentions.mention import Mention
from dsense.core.document import is_finite
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import Gazetteer, agrees, bundled_gazetteer
from dsense.lang.language import Language


class Link(NamedTuple):
    transition: Transition
    same_subject: bool


def link(earlier: Clause, later: Clause, before: Clause | None, language: Language) -> Link:
    """The transition into `later`. `before` is the clause that precedes `earlier`, if it is known.

    Centering leaves two cases open, and Çetin's annotators always chose one of the four transitions:
    - `earlier` has no backward-looking center: its preferred center stands in.
    - `later` has none, as the clauses share no entity: Smooth-Shift if it puts an overt subject forward as the
      new center, and Rough-Shift if it does not.
    """
    gazetteer = bundled_gazetteer(language)
    rank, chains = salience_rank(gazetteer), Chains()
    first, second, one, other = _mentions_and_subjects(earlier, later, gazetteer)
    if weights := same_subject.bundled_weights(language.code):
        (shares,) = weights.probabilities([same_subject.features(earlier, later, one, other, gazetteer)])
        first, second, one, other = _as_decided(first, second, one, other, shares[1] > shares[0])
    elif one and other and later.sentence is earlier.sentence:
        _share_subject(one, other, earlier, later, chains, gazetteer)
    history: list[Centers] = []
    if before is not None:
        opening = _mentions(before, -(before.sentence is not earlier.sentence), gazetteer)
        history.append(resolve_utterance(opening, history, chains, rank))
    previous = resolve_utterance(first, history, chains, rank)
    history.append(previous if previous.cb else previous._replace(cb=previous.cp))
    found = resolve_utterance(second, history, chains, rank).transition
    same = one is not None and other is not None and chains.entity(one) is chains.entity(other)
    return Link(found or ("Smooth-Shift" if other and not other.hosted else "Rough-Shift"), same)


def same_subject_features(earlier: Clause, later: Clause, language: Language) -> list[str]:
    """For training."""
    gazetteer = bundled_gazetteer(language)
    return same_subject.features(earlier, later, *_mentions_and_subjects(earlier, later, gazetteer)[2:], gazetteer)


def _mentions_and_subjects(
    earlier: Clause, later: Clause, gazetteer: Gazetteer
) -> tuple[list[Mention], list[Mention], Mention | None, Mention | None]:
    first = _mentions(earlier, 0, gazetteer)
    second = _mentions(later, int(later.sentence is not earlier.sentence), gazetteer)
    return first, second, _subject(first, earlier), _subject(second, later)


def _as_decided(first, second, one, other, same):
    return first, second, one, other


def _mentions(clause: Clause, number: int, gazetteer: Gazetteer) -> list[Mention]:
    return MentionFinder(clause, number, gazetteer).find(null_subject=True)


def _subject(mentions: Sequence[Mention], clause: Clause) -> Mention | None:
    return next((m for m in mentions if m.is_subject_of(clause.predicate) and m.token.deprel != "expl"), None)


def _share_subject(
    one: Mention, other: Mention, earlier: Clause, later: Clause, chains: Chains, gazetteer: Gazetteer
) -> None:
    """Within a sentence, grammar can give a subjectless clause the other's subject before Centering is asked."""
    if other.form == "null" and other.is_anaphor and not other.traits.person:
        chains.link(other, one)
    elif one.form == "null" and one.is_anaphor:
        dependent = one.token.upos == "VERB" and not is_finite(one.token)
        postposed = gazetteer.language.profile.head_final and other.word > later.predicate
        agreeing = agrees(one.traits, other.traits)
        if (dependent or postposed) if agreeing else _suspends_person(one, other, earlier, gazetteer):
            one.traits = other.traits
            one.key = other.key = other.key or "shared subject"


def _suspends_person(one: Mention, other: Mention, earlier: Clause, gazetteer: Gazetteer) -> bool:
    """A bare tense form before *and* leaves its person ending to the second predicate."""
    following = earlier.sentence.tokens[earlier.predicate + 1 : earlier.predicate + 2]
    bare = one.traits.number == "Sing" and one.token.feats.get("Tense") != "Past"
    return bare and other.hosted and any(gazetteer.lists(token.form, "and") for token in following)
