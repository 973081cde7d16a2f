"""Brennan, Friedman and Pollard's (1987) Centering algorithm, on Kameyama's utterances."""

from functools import partial

from dsense.anaphora.centering import Centers, advance, by_function
from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse, Utterance
from dsense.anaphora.mentions.mention import Mention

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
        cf = sorted(utterance.mentions, key=by_function)
        centers = advance(cf, previous, chains, partial(_candidates, previous, discourse, chains))
        latest[utterance] = latest[parent] = centers
        if parent is not None and utterance.level == "embedded":
            above = latest[parent.parent]
            latest[parent.parent] = above._replace(cf=[*above.cf, *cf], entities=[*above.entities, *centers.entities])

    for utterance in discourse.utterances:
        if utterance not in latest:
            process(utterance)
    return chains


def _candidates(previous: Centers, discourse: Discourse, chains: Chains, anaphor: Mention) -> list[Mention]:
    """The previous Cf. BFP gives up when nothing there agrees; we then go on by sentence and function."""
    found = [mention for mention in previous.cf if chains.allows(anaphor, mention)]
    earlier = (m for m in discourse.preceding(anaphor, _SENTENCES_BACK) if chains.allows(anaphor, m))
    return found or sorted(earlier, key=lambda mention: (-mention.sentence, by_function(mention)))
