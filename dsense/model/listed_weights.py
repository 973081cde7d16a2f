"""Gives weights to the connectives that a user has listed, and that training never showed."""

from collections.abc import Mapping, Sequence

import numpy as np

from dsense.core import sense_paths
from dsense.core.document import ListedConnective
from dsense.lang.connectives import GAP, REMOVE
from dsense.lang.language import Language
from dsense.maxent.weights import Linear
from dsense.notes import note
from dsense.parser import PREFIX, USAGE
from dsense.senses.baseline import Counts
from dsense.senses.classifier import ROOT, weights_name

_SENSE, _USE = 6.0, 3.0
"""In log-odds: what the user's word counts for, beside the evidence of the sentence."""


def with_listed(weights: Mapping[str, Linear], counts: Counts, listed: Sequence[ListedConnective]) -> dict[str, Linear]:
    """`counts` are of the relations that have a connective."""
    changed = dict(weights)

    def set_odds(name: str, feature: str, answer: str, by: float) -> None:
        table = changed[name]
        earlier = table.weights[table.index[feature]] if feature in table.index else 0  # from an earlier list
        changed[name] = table.plus({feature: by * (np.array(table.classes) == answer) - earlier})

    for it in {it.form: it for it in listed if it.kind != REMOVE and it.form not in counts}.values():
        if PREFIX + USAGE in changed and f"{it.form}|" not in changed[PREFIX + USAGE].index:
            set_odds(PREFIX + USAGE, f"{it.form}|", "AltLex" if it.kind == "altlex" else "Explicit", _USE)
        if weights_name("marked") not in changed:
            continue
        path = list(dict.fromkeys(sense_paths.cut(it.sense, level) for level in sense_paths.LEVELS))
        for parent, child in zip([ROOT, *path], path, strict=False):
            node = changed.get(weights_name("marked", parent))
            if node is None or child not in node.classes:
                note(
                    "The model has no sense %s, so it cannot give it to “%s”. Train on examples of it.", child, it.form
                )
                break
            set_odds(weights_name("marked", parent), f"connective:form={it.form}", child, _SENSE)
    return changed


def note_no_effect(
    language: Language, listed: Sequence[ListedConnective], counts: Counts, learned: Sequence[str]
) -> None:
    for it in listed:
        folded, seen = language.fold(it.spelling), counts.get(it.form, {})
        if it.kind == REMOVE:
            is_ours = it.form in language.lexicon.suffixes or language.lexicon.entries(folded.replace(GAP, "").split())
            if not is_ours and folded not in learned:
                note(
                    "“%s” is listed for removal, but the model has no such connective. Check its spelling.", it.spelling
                )
        elif seen and not any(sense.startswith(it.sense) for sense in seen):
            note(
                "“%s” keeps the senses that it had in training. To change them, train on examples with --base.", it.form
            )
