"""Groups beyond the thesis that look at the two predicates."""

from dsense.features.pair import Pair


def pairs(pair: Pair) -> list[str]:
    """The connective together with the morphology of both predicates."""
    first, second = pair.morphologies
    if first is None or second is None:
        return []
    features = [
        f"pairs:tenses={first.tense} and {second.tense}",
        f"pairs:aspects={first.aspect} and {second.aspect}",
        f"pairs:polarities={first.polarity} and {second.polarity}",
        f"pairs:predicates={first.predicate} and {second.predicate}",
        f"pairs:persons={first.person} and {second.person}",
        f"pairs:forms={first.form} and {second.form}",
        f"pairs:mood1={first.modality or first.mood}",
        f"pairs:mood2={second.modality or second.mood}",
    ]
    return pair.tied(features)


def lemmas(pair: Pair) -> list[str]:
    first, second = pair.morphologies
    if first is None or second is None:
        return []
    features = [
        f"lemmas:lemma1={first.lemma}",
        f"lemmas:lemma2={second.lemma}",
        f"lemmas:same={first.lemma == second.lemma}",
    ]
    return pair.tied(features)
