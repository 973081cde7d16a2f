"""The two simple rules that every resolver is measured against."""

from collections.abc import Callable

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention

_SENTENCES_BACK = 20


def nearest_noun(discourse: Discourse) -> Chains:
    return _nearest(discourse, lambda mention: mention.form in ("noun", "name"))


def previous_subject(discourse: Discourse) -> Chains:
    return _nearest(discourse, lambda mention: mention.function == "subject")


def _nearest(discourse: Discourse, eligible: Callable[[Mention], bool]) -> Chains:
    chains = discourse.new_chains()
    for anaphor in discourse.anaphors:
        earlier = discourse.preceding(anaphor, _SENTENCES_BACK)
        chains.link(anaphor, next((m for m in earlier if eligible(m) and chains.allows(anaphor, m)), None))
    return chains
