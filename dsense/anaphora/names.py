"""Finds the names in a document that are one name, and pools what the document shows about its bearer."""

from collections.abc import Sequence

from dsense.anaphora.mentions.mention import Mention
from dsense.core.tree import Tree
from dsense.lang.agreement import UNKNOWN, Traits, filled
from dsense.lang.gazetteer import Gazetteer

_SPEAKER = Traits(animacy="Hum,Org")


def unify_names(mentions: Sequence[Mention], trees: Sequence[Tree], lexicon: Gazetteer) -> None:
    """Give a surname or a first name the key of the latest full name that holds it."""
    names = [mention for mention in mentions if mention.form == "name"]
    full_names: dict[str, str] = {}
    for name in names:
        first, *rest = name.key.split() or [name.key]
        if rest:
            full_names[first] = full_names[rest[-1]] = name.key
        else:
            name.key = full_names.get(first, first)
    pooled: dict[str, Traits] = {}
    for name in names:
        known = Traits(sex=name.traits.sex, animacy=name.traits.animacy)
        pooled[name.key] = filled(pooled.get(name.key, UNKNOWN), known)
    for name in names:
        verb = trees[name.sentence].tokens[name.governor]
        if name.role == "subject" and lexicon.lists_word("speech-verbs", verb.lemma):
            pooled[name.key] = filled(pooled[name.key], _SPEAKER)
    for name in names:
        name.traits = filled(name.traits, pooled[name.key])
