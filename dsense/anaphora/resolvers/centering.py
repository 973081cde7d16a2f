"""Aykaç's (2005) Centering resolver: agreeing candidates from the previous utterance, best transition wins.

He looks one sentence back. Where that leaves an anaphor without a candidate, we go on to the ones before.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from dsense.anaphora.centering import Centers, Rank, advance
from dsense.anaphora.chains import Chains
from dsense.anaphora.mentions.mention import Mention
from dsense.lang.agreement import agrees

if TYPE_CHECKING:
    from dsense.anaphora.discourse import Discourse

_UTTERANCES_BACK = 8


def step(mentions: Sequence[Mention], history: Sequence[Centers], chains: Chains, rank: Rank) -> Centers:
    """Resolve one utterance, given the centers of those before it."""
    cf = sorted(mentions, key=rank)

    def candidates(anaphor: Mention) -> Iterator[Mention]:
        if history and (shared := _coordinated_subject(anaphor, history[-1], chains)):
            yield shared
            return
        # The other pronouns of the utterance may use up as many candidates as there are of them.
        wanted = sum(mention.is_anaphor for mention in cf)
        for centers in history[: -_UTTERANCES_BACK - 1 : -1]:
            found = [m for m in centers.cf if chains.allows(anaphor, m)]
            yield from found
            wanted -= len(found)
            if wanted <= 0:
                return
        yield from (m for m in cf if m.word < anaphor.word and not m.is_anaphor and chains.allows(anaphor, m))

    return advance(cf, history[-1] if history else Centers(), chains, candidates)


def _coordinated_subject(anaphor: Mention, previous: Centers, chains: Chains) -> Mention | None:
    """Clauses of one sentence share their subject, whose plural the second verb need not repeat."""
    if anaphor.form == "null" and anaphor.role == "subject":
        for mention in previous.cf:
            if mention.role == "subject" and mention.sentence == anaphor.sentence:
                optional = mention.traits.number == "Plur" and not mention.hosted
                wanted = anaphor.traits._replace(number="") if optional else anaphor.traits
                return mention if agrees(wanted, chains.traits(mention)) else None
    return None


def resolve(discourse: "Discourse") -> Chains:
    chains = discourse.new_chains()
    history: list[Centers] = []
    for utterance in discourse.utterances:
        history.append(step(utterance.mentions, history, chains, discourse.rank))
    return chains
