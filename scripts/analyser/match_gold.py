"""Scores how near a reading is to a treebank's analysis, allowing for each treebank's conventions and slips."""

from dsense.lang.tr.analyser.candidates import Reading, spelling
from scripts.analyser.treebanks import ROOT_LEMMA_STYLES, Word

_ROLES = {"NOUN": ("Vnoun", "Part"), "ADJ": ("Part",), "ADV": ("Conv",)}
_DEFAULTS = {"Case": "Nom", "Person[psor]": "", "Polarity": "Pos"}
_IF_GIVEN = ("Number", "Number[psor]", "Person")
_EXISTENTIALS = {"var", "vardı", "vardır", "varmış", "varsa", "varken"}


def _corrected(word: Word) -> tuple[str, dict[str, str]]:
    """UPOS and features, trusting the tree where it contradicts them."""
    upos, feats, form = word.upos, word.feats | (word.copula or {}), spelling(word.form)
    if word.deprel == "det":
        return "DET", {}
    if form.startswith("değil"):
        return "AUX", {"Polarity": "Neg"}
    if form in _EXISTENTIALS and (form != "vardı" or upos != "VERB" or not word.has_dative):
        return "ADJ", {}
    # The treebanks often mistake the accusative -I for the possessive, and the reverse. An owned noun would have both.
    case, is_owned = feats.get("Case", "Nom"), word.has_possessor or word.ends_compound
    if word.role == "obj" and case == "Nom" and feats.get("Person[psor]") == "3" and not is_owned:
        feats = {name: value for name, value in feats.items() if "psor" not in name} | {"Case": "Acc"}
    elif case == "Acc" and "Person[psor]" not in feats and (word.role == "nsubj" or (is_owned and word.role != "obj")):
        feats |= {"Case": "Nom", "Person[psor]": "3"}
    elif feats.get("Person[psor]") == "2" and feats.get("Number[psor]") == "Sing" and word.has_possessor:
        feats["Person[psor]"] = "3"
    return upos, feats


def agreement(reading: Reading, word: Word, style: int) -> int:
    lemma, _, ending = reading
    upos, feats, form = ending.upos, ending.feats, ending.feats.get("VerbForm")
    gold_upos, gold = _corrected(word)
    lemma, gold_lemma, rooted = spelling(lemma), spelling(word.lemma), style in ROOT_LEMMA_STYLES
    related = lemma.startswith(gold_lemma) or gold_lemma.startswith(lemma)
    # Where lemmas are roots, a longer verb stem is as right as the root.
    score = 3 if lemma == gold_lemma or (rooted and upos == "VERB" and related) else related
    copular = "+Cop" in ending.xpos
    if upos == "AUX" and gold_upos in ("VERB", "AUX"):
        score += 8
    elif upos == "VERB" and gold_upos in ("VERB", "AUX"):
        score += 2 * (form == ("Fin" if word.is_predicate or word.copula else gold.get("VerbForm", "Fin")))
        score += 4 - 2 * (copular and word.copula is None)
        if "Aspect" in gold and gold.get("Tense") == "Past":
            score -= 3 * (feats["Aspect"] == "Hab" and gold["Aspect"] == "Perf")
    elif upos == "VERB":
        score += 4 * (related and form in _ROLES.get(gold_upos, ()) and spelling(word.form) != gold_lemma)
    elif copular and gold_upos == "VERB" and rooted:
        score += 6 * related
    else:
        score += 4 * (upos == gold_upos) + 2 * (gold_upos != "VERB" and upos != gold_upos)
    if gold_upos != "VERB" and spelling(word.form) not in _EXISTENTIALS:
        score -= 3 * (copular != (word.copula is not None))
    # The treebanks with root lemmas leave out the case of pronouns.
    if gold_upos != "PRON" or not rooted:
        score += sum(feats.get(name, default) == gold.get(name, default) for name, default in _DEFAULTS.items())
    return score - sum(name in feats and feats[name] != gold[name] for name in _IF_GIVEN if name in gold)
