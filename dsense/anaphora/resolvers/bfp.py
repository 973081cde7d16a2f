"""Brennan, Friedman and Pollard's (1987) Centering algorithm, on Kameyama's utterances."""

from collections.abc import Iterator
from functools import partial

from dsense.anaphora.centering import Centers, advance
from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.salience import by_role
from dsense.anaphora.utterances import Utterance

_SENTENCES_BACK = 4


def resolve(discourse: Discourse) -> Chains:
    chains = discourse.new_chains()
    latest: dict[Utterance | None, Centers] = {None: Centers()}
    """The last centers at the main level, and inside each utterance that embeds others."""

    def process(utterance: Utterance) -> None:
        parent = utterance.parent
        if parent is not None and parent not in latest:
            process(parent)
        previous = latest[parent]
        cf = sorted(utterance.mentions, key=by_role)
        centers = advance(cf, previous, chains, partial(_candidates, previous, discourse, chains))
        latest[utterance] = latest[parent] = centers
        if parent is not None and utterance.level == "embedded":
            above = latest[parent.parent]
            latest[parent.parent] = above._replace(cf=[*above.cf, *cf], entities=[*above.entities, *centers.entities])

    for utterance in discourse.utterances:
        if utterance not in latest:
            process(utterance)
    return chains


def _candidates(previous: Centers, discourse: Discourse, chains: Chains, anaphor: Mention) -> Iterator[Mention]:
    """The previous Cf. BFP gives up when nothing there agrees; we then go on by sentence and role."""
    found = [mention for mention in previous.cf if chains.allows(anaphor, mention)]
    if not found:
        earlier = [m for m in discourse.preceding(anaphor, _SENTENCES_BACK) if chains.allows(anaphor, m)]
        found = sorted(earlier, key=lambda mention: (-mention.sentence, by_role(mention)))
    return iter(found)
