"""How one clause follows another: the Centering transition, and whether the subject stays the same."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dsense.anaphora import same_subject
from dsense.anaphora.centering import Centers, Transition, resolve_utterance, salience_rank, transition
from dsense.anaphora.chains import Chains
from dsense.anaphora.mentions.finder import MentionFinder
from dsense.anaphora.mentions.mention import Mention
from dsense.core.document import is_finite
from dsense.lang import subject_remarks
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import Gazetteer, agrees, bundled_gazetteer, filled
from dsense.lang.language import Language
from dsense.lang.subject_remarks import Remark
from dsense.maxent.weights import Linear

_SURE = 0.8
Before = Callable[[], Clause | None]
"""Gives the clause that precedes the earlier one, if it is known. It is seldom needed."""


class Link(NamedTuple):
    transition: Transition
    same_subject: bool


class _Pair(NamedTuple):
    """Two clauses, then the mentions of each, then the subject of each."""

    earlier: Clause
    later: Clause
    first: list[Mention]
    second: list[Mention]
    one: Mention | None
    other: Mention | None
    gazetteer: Gazetteer

    @classmethod
    def of(cls, earlier: Clause, later: Clause, gazetteer: Gazetteer) -> "_Pair":
        first = _mentions(earlier, 0, gazetteer)
        second = _mentions(later, int(later.sentence is not earlier.sentence), gazetteer)
        return cls(earlier, later, first, second, _subject(first, earlier), _subject(second, later), gazetteer)

    def features(self) -> list[str]:
        return same_subject.features(self.earlier, self.later, self.one, self.other, self.gazetteer)

    def centered(self, before: Clause | None, chains: Chains) -> tuple[Centers, Transition | None]:
        """The earlier clause's centers and the transition into the later one. The links are made in `chains`."""
        rank = salience_rank(self.gazetteer)
        history: list[Centers] = []
        if before is not None:
            opening = _mentions(before, -(before.sentence is not self.earlier.sentence), self.gazetteer)
            history.append(resolve_utterance(opening, history, chains, rank))
        previous = resolve_utterance(self.first, history, chains, rank)
        history.append(previous if previous.cb else previous._replace(cb=previous.cp))
        return history[-1], resolve_utterance(self.second, history, chains, rank).transition


def link(earlier: Clause, later: Clause, before: Before, language: Language) -> Link:
    """The transition into `later`.

    Centering leaves two cases open, and Çetin's annotators always chose one of the four transitions:
    - `earlier` has no backward-looking center: its preferred center stands in.
    - `later` has none, as the clauses share no entity: Smooth-Shift if it has a subject to put forward as the new
      center, and Rough-Shift if that is dropped.
    """
    pair = _Pair.of(earlier, later, bundled_gazetteer(language))
    weights = same_subject.bundled_weights(language.code)
    return _learned_link(pair, before, weights) if weights else _link_by_rules(pair, before)


def same_subject_features(earlier: Clause, later: Clause, language: Language) -> list[str]:
    """For training."""
    return _Pair.of(earlier, later, bundled_gazetteer(language)).features()


def _link_by_rules(pair: _Pair, before: Before) -> Link:
    """Centering resolves the pronouns, and the subjects are the same if they end up as one entity."""
    one, other, chains = pair.one, pair.other, Chains()
    if one and other and pair.later.sentence is pair.earlier.sentence:
        _share_subject(one, other, pair.later, chains, pair.gazetteer)
    _, found = pair.centered(before(), chains)
    same = one is not None and other is not None and chains.entity(one) is chains.entity(other)
    return Link(found or ("Smooth-Shift" if other and not other.hosted else "Rough-Shift"), same)


def _learned_link(pair: _Pair, before: Before, weights: Linear) -> Link:
    """The weights decide whether the subjects are the same, and Centering must then agree with them."""
    one, other = pair.one, pair.other
    same = bool(weights.scores([pair.features()]).argmax())
    if one and other:
        same = _surely_same(one, other) or (same and not _surely_differ(one, other))
        _join_or_part(one, other, same, pair.first)
    # Only an overt pronoun is sure enough a sign that the center lies further back.
    looks_back = any(mention.form == "pronoun" for mention in pair.first)
    previous, found = pair.centered(before() if looks_back else None, Chains())
    if same:  # the subject is the preferred center of both clauses, even if the tree hides it in one
        found = transition(previous.cb, previous.cp, previous.cp) or "Continue"
    return Link(found or ("Rough-Shift" if other and _is_surely_dropped(other) else "Smooth-Shift"), same)


def _surely_same(one: Mention, other: Mention) -> bool:
    """They are one word, one name or one speaker."""
    return one.address == other.address or (one.form == other.form != "noun" and one.key == other.key != "")


def _surely_differ(one: Mention, other: Mention) -> bool:
    """Two finite verbs have other endings. A bare first one may still share the second's, as in *gelir ve otururuz*."""
    dropped = all(it.form == "null" and is_finite(it.token) for it in (one, other))
    return dropped and one.traits[:2] not in (("3", "Sing"), other.traits[:2])


def _is_surely_dropped(subject: Mention) -> bool:
    """A third-person subject that a tree lacks is often one that the parser has missed."""
    if not subject.hosted or subject.traits.person in ("1", "2"):
        return subject.hosted
    remark = subject_remarks.read(subject.token) or Remark(subject_remarks.NULL, is_finite(subject.token))
    return remark.kind == subject_remarks.IMPERSONAL or (
        remark.kind == subject_remarks.NULL and remark.confidence > _SURE
    )


def _join_or_part(one: Mention, other: Mention, same: bool, earlier: Sequence[Mention]) -> None:
    """Make two subjects one entity, or else two that no pronoun rule can join."""
    if same:
        one.key = other.key = (other.key if one.hosted else one.key) or "shared subject"
        one.traits = other.traits = filled(one.traits, other.traits)
        return
    if other.form == "null" and other.is_anaphor and is_finite(other.token):
        # A dropped subject that is not the last one takes up someone else, as in *Onu çağırdılar ama gelmedi.*
        people = (it for it in earlier if it is not one and it.form in ("pronoun", "name"))
        if person := next((it for it in people if agrees(it.traits, other.traits)), None):
            person.key = other.key = person.key or "taken up"
    for subject in (one, other):
        if subject.form == "null" and subject.is_anaphor:
            subject.key = f"subject {subject.place}"
    if one.key and one.key == other.key:
        other.key += " again"


def _mentions(clause: Clause, number: int, gazetteer: Gazetteer) -> list[Mention]:
    return MentionFinder(clause, number, gazetteer).find(null_subject=True)


def _subject(mentions: Sequence[Mention], clause: Clause) -> Mention | None:
    return next((m for m in mentions if m.is_subject_of(clause.predicate) and m.token.deprel != "expl"), None)


def _share_subject(one: Mention, other: Mention, later: Clause, chains: Chains, gazetteer: Gazetteer) -> None:
    """Within a sentence, grammar can give a subjectless clause the other's subject before Centering is asked."""
    if other.form == "null" and other.is_anaphor and not other.traits.person:
        chains.link(other, one)
    elif one.form == "null" and one.is_anaphor and agrees(one.traits, other.traits):
        dependent = one.token.upos == "VERB" and not is_finite(one.token)
        if dependent or (gazetteer.language.profile.head_final and other.word > later.predicate):
            one.traits = other.traits
            one.key = other.key = other.key or "shared subject"
