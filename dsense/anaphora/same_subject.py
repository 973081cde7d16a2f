"""Whether two clauses have the same subject, for a language that has weights for it."""

from functools import cache

from dsense.anaphora.mentions.mention import Mention
from dsense.core.document import Token, is_finite
from dsense.core.tree import case_of
from dsense.lang import subject_remarks
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import Gazetteer, agrees
from dsense.lang.morphology import morphology
from dsense.maxent.archive import Archive, bundled_path
from dsense.maxent.weights import Linear

KIND = "same subject"


@cache
def bundled_weights(lang: str) -> Linear | None:
    """Its classes are `False` and `True`."""
    path = bundled_path(f"same-subject-{lang}.zip")
    return Archive(path, KIND)["weights"] if path.exists() else None


def features(
    earlier: Clause, later: Clause, one: Mention | None, other: Mention | None, gazetteer: Gazetteer
) -> list[str]:
    """`one` and `other` are the clauses' subjects, overt or null. A subject that is a clause counts as none."""
    first, second = _described(earlier, one, later, gazetteer), _described(later, other, earlier, gazetteer)
    together = earlier.sentence is later.sentence
    both = {"together": together, "same noun": bool(one and other and set(one.key.split()) & set(other.key.split()))}
    both["agree"] = bool(one and other and agrees(one.traits._replace(number=""), other.traits._replace(number="")))
    subjects = f"{first['subject']} {second['subject']}"
    row = [f"{name}={value}" for name, value in both.items()]
    row += [f"{subjects} {name}={value}" for name, value in both.items()]
    for name in first:
        row += [f"{name}={first[name]} {second[name]}", f"{name}1={first[name]}", f"{name}2={second[name]}"]
        row += [f"{subjects} {name}1={first[name]}", f"{subjects} {name}2={second[name]}"]
        row += [f"{first['form']} {name}1={first[name]}", f"{first['form']} {name}2={second[name]}"]
    return row


def _described(clause: Clause, subject: Mention | None, other: Clause, gazetteer: Gazetteer) -> dict[str, object]:
    tokens, marked = clause.sentence.tokens, morphology(clause, gazetteer.language.profile)
    predicate, remark = tokens[clause.predicate], subject_remarks.read(tokens[clause.predicate])
    overt = subject if subject and not subject.hosted else None
    inside = [tokens[word] for word in clause.words if word != clause.predicate]
    return {
        "subject": "clause" if subject is None else "null" if overt is None else overt.word in clause.words,
        "form": "Fin"
        if is_finite(predicate)
        else gazetteer.language.ending(gazetteer.fold(predicate.form)) or marked.form,
        "verb form": (predicate.feats.get("VerbForm"), "Person[psor]" in predicate.feats),
        "person": marked.person,
        "voice": predicate.feats.get("Voice"),
        "verb": gazetteer.verb_class(predicate),
        "lemma": predicate.lemma,
        "remark": remark and (remark.kind, round(remark.confidence * 3)),
        "noun": overt and (overt.form, case_of(overt.token), "Person[psor]" in overt.token.feats),
        "animacy": overt and overt.traits.animacy,
        "comma": overt and "," in [it.form for it in tokens[overt.word + 1 : overt.word + 2]],
        "in other": overt
        and other.sentence is clause.sentence
        and (overt.word in other.words, overt.word < other.predicate),
        "nominatives": min(sum(map(_may_be_subject, inside)), 2),
        "subjects inside": min(sum("subj" in it.deprel for it in inside), 2),
        "genitive": any(case_of(it) == "Gen" for it in inside),
        "object": any(case_of(it) == "Acc" for it in inside),
        "opens": clause.words[0] == 0,
    }


def _may_be_subject(token: Token) -> bool:
    return (
        token.upos in ("NOUN", "PROPN", "PRON") and case_of(token) == "Nom" and token.deprel in ("nsubj", "obj", "obl")
    )
