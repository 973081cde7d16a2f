"""Lakhmani et al.'s resolver for Punjabi: the nearest noun, unless the animacy gazetteers or agreement forbid it."""

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse

_SENTENCES_BACK = 3


def resolve(discourse: Discourse) -> Chains:
    chains = discourse.new_chains()
    for anaphor in discourse.anaphors:
        nouns = [m for m in discourse.preceding(anaphor, _SENTENCES_BACK) if m.form in ("noun", "name", "group")]
        agreeing = [noun for noun in nouns if chains.allows(anaphor, noun)]
        # If the pronoun's animacy is known, prefer a noun whose animacy is known too.
        listed = [noun for noun in agreeing if anaphor.traits.animacy and chains.traits(noun).animacy]
        chains.link(anaphor, next(iter(listed or agreeing), None))
    return chains
