"""Groups beyond the thesis that look at the two predicates."""

from dsense.features.relation_view import RelationView


def pairs(relation: RelationView) -> list[str]:
    """The connective together with the morphology of both predicates."""
    first, second = relation.morphologies
    if first is None or second is None:
        return []
    return [
        f"pairs:tenses={first.tense} and {second.tense}",
        f"pairs:aspects={first.aspect} and {second.aspect}",
        f"pairs:polarities={first.polarity} and {second.polarity}",
        f"pairs:predicates={first.predicate} and {second.predicate}",
        f"pairs:persons={first.person} and {second.person}",
        f"pairs:forms={first.form} and {second.form}",
        f"pairs:mood1={first.modality or first.mood}",
        f"pairs:mood2={second.modality or second.mood}",
    ]


def lemmas(relation: RelationView) -> list[str]:
    first, second = relation.morphologies
    if first is None or second is None:
        return []
    return [
        f"lemmas:lemma1={first.lemma}",
        f"lemmas:lemma2={second.lemma}",
        f"lemmas:same={first.lemma == second.lemma}",
    ]


def syntax(relation: RelationView) -> list[str]:
    """How each clause hangs in its tree, and what its subject is."""
    first, second = relation.clauses
    if first is None or second is None:
        return []
    features = [f"syntax:together={first.sentence is second.sentence}"]
    for number, clause, other in ((1, first, second), (2, second, first)):
        tokens = clause.sentence.tokens
        head = tokens[clause.predicate]
        features.append(f"syntax:role{number}={head.upos} {head.deprel.partition(':')[0]}")
        if clause.sentence is other.sentence and head.head - 1 in other.words:
            features.append(f"syntax:depends{number}={head.deprel}")
        subjects = (it for it in tokens if it.head == clause.predicate + 1 and it.deprel.startswith(("nsubj", "expl")))
        subject = next((it.lemma.lower() if it.upos == "PRON" else it.upos for it in subjects), "absent")
        features.append(f"syntax:subject{number}={subject}")
    return features


DESCRIPTIONS = {
    "pairs:tenses": "the tenses are {}",
    "pairs:aspects": "the aspects are {}",
    "pairs:polarities": "the polarities are {}",
    "pairs:predicates": "the predicates are {}",
    "pairs:persons": "the persons are {}",
    "pairs:forms": "the verb forms are {}",
    "pairs:mood#": "the mood of Arg# is {}",
    "lemmas:lemma#": "the predicate of Arg# is “{}”",
    "lemmas:same": "the predicates are [the same word|different words]",
    "syntax:together": "the clauses are in [one sentence|different sentences]",
    "syntax:role#": "the predicate of Arg# is: {}",
    "syntax:depends#": "Arg# depends on the other argument as {}",
    "syntax:subject#": "the subject of Arg# is: {}",
}
