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
    def __init__(self, trees: Iterable[Tree], gazetteer: Gazetteer) -> None:
        self.gazetteer, self._pronouns = gazetteer, gazetteer.tables["pronouns"]
        self._enclitics = tuple(sorted(gazetteer.words("enclitics"), key=len, reverse=True))
        forms = {gazetteer.fold(token.form) for tree in trees for token in tree.tokens}
        # If a word takes the article anywhere in the corpus, its last letters are never an enclitic.
        self._whole = gazetteer.words("false-clitics") | {without_article(form) for form in forms if has_article(form)}

    def split(self, tree: Tree, word: int) -> tuple[str, str] | None:
        """The word's carrier and its pronoun, both folded, if it ends in one."""
        token, gazetteer = tree.tokens[word], self.gazetteer
        form = gazetteer.fold(token.form)
        if token.upos in _GRAMMATICAL and form[:1] in gazetteer.words("conjunctions") and form[1:] in self._pronouns:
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
        return not self.gazetteer.words(name).isdisjoint(self._stems(form))

    def _stems(self, form: str) -> list[str]:
        return [form, *(form.removeprefix(p) for p in self.gazetteer.words("proclitics") if form.startswith(p))]

    def _is_definite(self, token: Token, carrier: str) -> bool:
        """Whether the word has the article, which never occurs together with an enclitic pronoun."""
        if token.upos == "VERB" or token.form.startswith(("أ", "إ", "آ")) or not carrier.startswith(_ARTICLES):
            return False
        # The letters may open the stem itself, as in the words for *father* and *commitment*.
        return carrier != self.gazetteer.fold(token.lemma) and carrier not in self.gazetteer.tables["nouns"]

    def _owns(self, token: Token, form: str, enclitic: str) -> bool:
        """Whether the last letters belong to the word itself, judged by its lemma, our list or the corpus."""
        lemma = self.gazetteer.fold(token.lemma)
        if lemma.endswith("ة") and form == lemma[:-1] + "ه":
            return token.feats.get("Number") != "Plur"  # a feminine ending typed without its dots
        lemmatised = token.lemma not in ("_", token.form)
        if lemmatised and "ه" in lemma[-2:]:
            # The lemma has an *h* at or near its end. If splitting would take that away, there is no enclitic.
            return "ه" not in form.removesuffix(enclitic)[-4:]
        stems = [form] if lemmatised else self._stems(form)
        return not self._whole.isdisjoint([*stems, form.removesuffix("ا")])  # an accusative adds an alif
