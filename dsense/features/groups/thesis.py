"""The attributes of Çetin's section 3.2, derived from the text or read from a user's annotations."""

from collections.abc import Collection

from dsense.features.groups.suspension import restored
from dsense.features.relation_view import RelationView

Attributes = dict[str, str]

BY_GROUP = {
    "centering": ("trans",),
    "tam": (
        *("Tense1", "Tense2", "SameTense"),
        *("Aspect1", "Aspect2", "SameAspect"),
        *("Modality1", "Modality2", "SameModality"),
    ),
    "predicate": ("Pred1", "Pred2", "SamePred"),
    "person": ("Person1", "Person2", "SameSubject"),
    "polarity": ("Polarity1", "Polarity2", "SamePolarity"),
    "suspension": ("SuspendedAffixation",),
}
NAMES = (*(name for names in BY_GROUP.values() for name in names), "TensedClause")
NONE = "None"

_FIELDS = {
    "Pred": "predicate",
    "Tense": "tense",
    "Aspect": "aspect",
    "Modality": "modality",
    "Person": "person",
    "Polarity": "polarity",
}


def derive(relation: RelationView, names: Collection[str] = NAMES) -> Attributes:
    """Every attribute; `trans` and `SameSubject`, which need syntax, only if among `names`."""
    first, second = relation.morphologies
    borrowed = restored(relation)
    first = borrowed or first
    found = {"SuspendedAffixation": str(borrowed is not None)}
    for name, field in _FIELDS.items():
        found[name + "1"] = getattr(first, field, None) or NONE
        found[name + "2"] = getattr(second, field, None) or NONE
    found.update(relation.profile.fixed_polarities.get(relation.connective.form, {}))
    tensed = first is not None and second is not None and first.form == second.form == "Fin"
    found["TensedClause"] = str(tensed and not relation.subordinate)
    if "trans" in names or "SameSubject" in names:
        link = relation.link
        found["trans"] = link.transition if link else NONE
        found["SameSubject"] = str(link.same_subject) if link else NONE
    return with_comparisons(found)


def with_comparisons(found: Attributes) -> Attributes:
    for name in ("Pred", "Tense", "Aspect", "Modality", "Polarity"):
        first, second = found.get(name + "1", NONE), found.get(name + "2", NONE)
        if found.get("Same" + name, NONE) == NONE:
            found["Same" + name] = NONE if first == second == NONE else str(first == second)
    return found


DESCRIPTIONS = {
    "centering:trans": "the Centering transition is {}",
    "tam:Tense#": "the tense of Arg# is {}",
    "tam:Aspect#": "the aspect of Arg# is {}",
    "tam:Modality#": "the modality of Arg# is {}",
    "tam:SameTense": "the tenses [match|differ|do not apply]",
    "tam:SameAspect": "the aspects [match|differ|do not apply]",
    "tam:SameModality": "the modalities [match|differ|are unmarked]",
    "predicate:Pred#": "the predicate of Arg# is {}",
    "predicate:SamePred": "the predicate types [match|differ|are unknown]",
    "person:Person#": "the person of Arg# is {}",
    "person:SameSubject": "the subjects [are the same|differ|are unknown]",
    "polarity:Polarity#": "Arg# is {}",
    "polarity:SamePolarity": "the polarities [match|differ|are unknown]",
    "suspension:SuspendedAffixation": "[an|no|no] affix is suspended",
}
