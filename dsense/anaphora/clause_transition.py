"""How one clause follows another: the Centering transition, and whether the subject stays the same."""

from collections.abc import Sequence
from typing import NamedTuple

from dsense.anaphora.centering import Centers, Transition
from dsense.anaphora.chains import Chains
from dsense.anaphora.mentions.finder import find_mentions
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers.centering import step
from dsense.anaphora.salience import ranking
from dsense.core.document import is_finite
from dsense.lang.agreement import agrees
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import Gazetteer, load_gazetteer
from dsense.lang.tr.repair import mended


class Link(NamedTuple):
    transition: Transition
    same_subject: bool


def link(earlier: Clause, later: Clause, before: Clause | None, lang: str) -> Link:
    """The transition into `later`. `before` is the clause that precedes `earlier`, if it is known.

    Centering leaves two cases open, and Çetin's annotators always chose one of the four transitions:
    - `earlier` has no backward-looking center: its preferred center stands in.
    - `later` has none, as the clauses share no entity: Smooth-Shift if it puts an overt subject forward as the
      new center, and Rough-Shift if it does not.
    """
    lexicon = load_gazetteer(lang)
    rank, chains = ranking(lexicon), Chains()
    number = int(later.sentence is not earlier.sentence)
    first, second = _mentions(earlier, 0, lexicon), _mentions(later, number, lexicon)
    one, other = _subject(first, earlier), _subject(second, later)
    if one and other and not number:
        _share_subject(one, other, earlier, later, chains, lexicon)
    history: list[Centers] = []
    if before is not None:
        opening = _mentions(before, -(before.sentence is not earlier.sentence), lexicon)
        history.append(step(opening, history, chains, rank))
    previous = step(first, history, chains, rank)
    history.append(previous if previous.cb else previous._replace(cb=previous.cp))
    found = step(second, history, chains, rank).transition
    same = one is not None and other is not None and chains.entity(one) is chains.entity(other)
    return Link(found or ("Smooth-Shift" if other and not other.hosted else "Rough-Shift"), same)


def _mentions(clause: Clause, number: int, lexicon: Gazetteer) -> list[Mention]:
    sentence = mended(clause.sentence, lexicon)
    return find_mentions(Clause(sentence, clause.predicate, clause.words), number, lexicon, null_subject=True)


def _subject(mentions: Sequence[Mention], clause: Clause) -> Mention | None:
    for mention in mentions:
        if mention.role == "subject" and mention.governor == clause.predicate and mention.token.deprel != "expl":
            return mention
    return None


def _share_subject(
    one: Mention, other: Mention, earlier: Clause, later: Clause, chains: Chains, lexicon: Gazetteer
) -> None:
    """Within a sentence, grammar can give a subjectless clause the other's subject before Centering is asked."""
    if other.form == "null" and other.is_anaphor and not other.traits.person:
        chains.link(other, one)
    elif one.form == "null" and one.is_anaphor:
        predicate = one.token
        dependent = predicate.upos == "VERB" and not is_finite(predicate)
        postposed = lexicon.profile.head_final and other.word > later.predicate
        agreeing = agrees(one.traits, other.traits)
        if (agreeing and (dependent or postposed)) or (not agreeing and _suspends_person(one, other, earlier, lexicon)):
            one.traits, one.key = other.traits, other.key
            if not one.key:
                one.key = other.key = "shared subject"


def _suspends_person(one: Mention, other: Mention, earlier: Clause, lexicon: Gazetteer) -> bool:
    """A bare tense form before *and* leaves its person ending to the second predicate."""
    following = earlier.sentence.tokens[earlier.predicate + 1 : earlier.predicate + 2]
    bare = one.traits.number == "Sing" and one.token.feats.get("Tense") != "Past"
    return bare and other.hosted and any(lexicon.lists_word("and", token.form) for token in following)
