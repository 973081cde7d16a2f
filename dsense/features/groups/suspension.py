"""Suspended affixation: in *biliyor ve anlıyordu* the last predicate's affixes serve both."""

from dsense.core.document import Token
from dsense.features.relation_view import RelationView
from dsense.lang.clauses import Clause
from dsense.lang.morphology import Morphology
from dsense.lang.profiles import Profile


def restored(relation: RelationView) -> Morphology | None:
    """Arg1's morphology with the tense and person that it borrows from Arg2, or None if it borrows nothing."""
    (clause1, clause2), (first, second) = relation.clauses, relation.morphologies
    if clause1 is None or clause2 is None or first is None or second is None:
        return None
    if relation.arg2_first or relation.connective.form not in relation.profile.suspending_connectives:
        return None
    if clause1.sentence is not clause2.sentence or not _is_bare(clause1, first) or not _parallel(first, second):
        return None
    if second.tense == "Past" and _has_past_copula(clause2, second):
        return first._replace(tense="Past", person=second.person if _shares_subject(relation) else first.person)
    if second.person != first.person and _shares_subject(relation):
        return first._replace(person=second.person)
    return None


def _is_bare(clause: Clause, found: Morphology) -> bool:
    """Only a form that could stand alone, with no copula or person ending, can leave its affixes to the next."""
    feats = clause.sentence.tokens[clause.predicate].feats
    if found.form != "Fin" or found.person != "3sg" or found.mood != "Ind" or "Gen" in feats.get("Mood", ""):
        return False
    is_participial_past = found.aspect == "Perfective" and feats.get("Evident") == "Nfh" and feats["Tense"] == "Past"
    return found.tense != "Past" or is_participial_past


def _parallel(first: Morphology, second: Morphology) -> bool:
    if second.form != "Fin" or second.mood != "Ind" or first.predicate != second.predicate:
        return False
    return first.aspect == second.aspect


def _has_past_copula(clause: Clause, found: Morphology) -> bool:
    """*Anlıyordu* and *anlamıştı* have one; the simple past *anladı* does not."""
    return found.aspect != "Perfective" or clause.sentence.tokens[clause.predicate].feats.get("Tense") == "Pqp"


def _shares_subject(relation: RelationView) -> bool:
    """A person ending reaches back only if no subject rules it out: *Ali geliyor ve ben gidiyorum* shares nothing."""
    (clause1, clause2), second = relation.clauses, relation.morphologies[1]
    assert clause1 and clause2 and second
    if any(token.upos == "PRON" for token in _nominatives(clause2, relation.profile)):
        return False
    if second.person == "3pl":
        return True
    return all(token.feats.get("Person") in ("1", "2") for token in _nominatives(clause1, relation.profile))


def _nominatives(clause: Clause, profile: Profile) -> list[Token]:
    """Possible subjects: nominatives that neither modify the next word nor form a compound verb with it."""
    tokens = clause.sentence.tokens
    return [
        token
        for word in clause.words
        if word < clause.predicate
        and (token := tokens[word]).upos in ("NOUN", "PROPN", "PRON")
        and token.feats.get("Case") == "Nom"
        and token.lemma not in profile.adverbial_nouns
        and (after := tokens[word + 1]).upos != "ADP"
        and (token.upos == "PRON" or ("Person[psor]" not in after.feats and after.lemma not in profile.light_verbs))
    ]
