"""What the word that governs an anaphor selects, as far as that tells people from things."""

from dsense.anaphora.mentions.mention import Mention
from dsense.core.tree import Tree
from dsense.lang.gazetteer import Gazetteer

_MINDFUL = ("speech-verbs", "attitude-verbs", "sentient-verbs", "transitive-verbs")
_OBJECT_CLASSES = ("contact-verbs", "social-verbs")


def selection(anaphor: Mention, tree: Tree, lexicon: Gazetteer) -> str:
    head = tree.tokens[anaphor.governor]
    if anaphor.role != "subject":
        if lexicon.follows("case-salience"):
            # The predicate of the whole clause is its governor there, but the next verb is what selects it.
            head = next((token for token in tree.tokens[anaphor.word :] if token.upos == "VERB"), head)
        listed = [name for name in _OBJECT_CLASSES if lexicon.lists_word(name, head.lemma)]
        case = anaphor.token.feats.get("Case") if lexicon.follows("case-salience") else anaphor.role
        return " ".join([str(case), *listed])
    if head.upos != "VERB":
        return "described"
    if "Pass" in head.feats.get("Voice", ""):
        return "undergoer"
    return "mindful" if any(lexicon.lists_word(name, head.lemma) for name in _MINDFUL) else "actor"
