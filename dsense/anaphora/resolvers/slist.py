"""Strube's (1998) S-list: hearer-old entities before mediated ones before new ones, then recency, then position."""

from collections.abc import Callable

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention

Decide = Callable[[Mention, Mention | None], Mention | None]
"""Given an anaphor and the S-list's antecedent for it, the antecedent to take."""

OLD, MEDIATED, NEW = range(3)
_SENTENCES_BACK = 4


def resolve(discourse: Discourse, decide: Decide = lambda anaphor, found: found) -> Chains:
    chains = discourse.new_chains()
    salient: dict[Mention, tuple[tuple[int, int, int], Mention]] = {}
    evoked: set[Mention] = set()
    sentence = 0
    for mention in discourse.mentions:
        if mention.sentence != sentence:
            # Strube's utterance is the sentence: when one ends, entities that it did not mention leave the list.
            salient = {entity: entry for entity, entry in salient.items() if entry[1].sentence == sentence}
            sentence = mention.sentence
        if mention.is_anaphor:
            ranked = [entry[1] for entry in sorted(salient.values(), key=lambda entry: entry[0])]
            # Strube gives up at the end of the list; we go on to the nearest mention that has left it.
            tried = (*ranked, *discourse.preceding(mention, _SENTENCES_BACK))
            chains.link(mention, decide(mention, next((m for m in tried if chains.allows(mention, m)), None)))
        entity = chains.entity(mention)
        rank = (OLD if entity in evoked else _familiarity(mention, discourse), -sentence, mention.word)
        salient[entity] = min(rank, salient.get(entity, (rank,))[0]), mention
        evoked.add(entity)
    return chains


def _familiarity(mention: Mention, discourse: Discourse) -> int:
    """Prince's scale for a first mention: a name is old to the hearer, and a possessed noun is mediated."""
    if mention.form not in ("noun", "group"):
        return OLD
    anchored = discourse.trees[mention.sentence].child(mention.word, "nmod:poss", "det:poss") is not None
    return MEDIATED if anchored or "Person[psor]" in mention.token.feats else NEW
