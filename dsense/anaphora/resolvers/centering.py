"""Aykaç's (2005) Centering resolver: agreeing candidates from the previous utterance, best transition wins.

He looks one sentence back. Where that leaves an anaphor without a candidate, we go on to the ones before.
The rules are in `anaphora.centering`, because the sense features use them too.
"""

from dsense.anaphora.centering import Centers, resolve_utterance
from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse


def resolve(discourse: Discourse) -> Chains:
    chains = discourse.new_chains()
    history: list[Centers] = []
    for utterance in discourse.utterances:
        history.append(resolve_utterance(utterance.mentions, history, chains, discourse.rank))
    return chains
