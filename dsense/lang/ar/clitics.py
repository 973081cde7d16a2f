"""Finds the Arabic enclitic pronouns that the input has left on their carriers."""

from collections.abc import Iterable

from dsense.core.document import Token
from dsense.core.tree import Tree
from dsense.lang.gazetteer import Gazetteer

_ARTICLES = ("ال", "وال", "فال", "بال", "كال", "لل", "ولل", "وبال")
_NEVER_CARRY = ("PROPN", "PUNCT", "X", "SYM", "INTJ")
_GRAMMATICAL = ("PRON", "CCONJ", "SCONJ", "PART")
_SHORTEST_STEM = 2


def has_article(word: str) -> bool:
    return word.startswith(_ARTICLES) and len(word) > len("الم")


def without_article(word: str) -> str:
    return next(word.removeprefix(a) for a in _ARTICLES if word.startswith(a)) if has_article(word) else word


class Clitics:
    def __init__(self, trees: Iterable[Tree], lexicon: Gazetteer) -> None:
        self.lexicon, self._pronouns = lexicon, lexicon.tables["pronouns"]
        self._enclitics = tuple(sorted(lexicon.words("enclitics"), key=len, reverse=True))
        forms = {lexicon.fold(token.form) for tree in trees for token in tree.tokens}
        # A word that takes the article anywhere in the corpus owns its last letters wherever it stands.
        self._whole = lexicon.words("false-clitics") | {without_article(form) for form in forms if has_article(form)}

    def split(self, tree: Tree, word: int) -> tuple[str, str] | None:
        """The word's carrier and its pronoun, both folded, if it ends in one."""
        token, lexicon = tree.tokens[word], self.lexicon
        form = lexicon.fold(token.form)
        if token.upos in _GRAMMATICAL and form[:1] in lexicon.words("conjunctions") and form[1:] in self._pronouns:
            return form[0], form[1:]
        if not form.endswith(self._enclitics) or token.upos in _NEVER_CARRY or form in self._pronouns:
            return None
        after = tree.tokens[word + 1 : word + 2]
        if after and after[0].upos == "PRON" and after[0].start == token.end:
            return None  # the input has split this word already
        enclitic = next(ending for ending in self._enclitics if form.endswith(ending))
        carrier = form.removesuffix(enclitic)
        if token.upos not in ("NOUN", "ADJ", "VERB") and self.is_listed(carrier, "carriers"):
            return carrier, enclitic
        if len(carrier) < _SHORTEST_STEM or self._is_definite(token, carrier):
            return None
        return None if self._owns(token, form, enclitic) else (carrier, enclitic)

    def is_listed(self, form: str, name: str) -> bool:
        return not self.lexicon.words(name).isdisjoint(self._stems(form))

    def _stems(self, form: str) -> list[str]:
        return [form, *(form.removeprefix(p) for p in self.lexicon.words("proclitics") if form.startswith(p))]

    def _is_definite(self, token: Token, carrier: str) -> bool:
        """The paper's check: the article and a pronoun both make a word definite, and it can have only one."""
        if token.upos == "VERB" or token.form.startswith(("أ", "إ", "آ")) or not carrier.startswith(_ARTICLES):
            return False
        # The letters may open the stem itself, as in the words for *father* and *commitment*.
        return carrier != self.lexicon.fold(token.lemma) and carrier not in self.lexicon.tables["nouns"]

    def _owns(self, token: Token, form: str, enclitic: str) -> bool:
        """Whether the letters are the word's own: its lemma says so, or else our list or the corpus does."""
        lemma = self.lexicon.fold(token.lemma)
        if lemma.endswith("ة") and form == lemma[:-1] + "ه":
            return token.feats.get("Number") != "Plur"  # a feminine ending typed without its dots
        lemmatised = token.lemma not in ("_", token.form)
        if lemmatised and "ه" in lemma[-2:]:
            # The lemma's own *h* is the last or last but one letter, and the carrier would have lost it.
            return "ه" not in form.removesuffix(enclitic)[-4:]
        stems = [form] if lemmatised else self._stems(form)
        return not self._whole.isdisjoint([*stems, form.removesuffix("ا")])  # an accusative adds an alif
