"""Punjabi number and gender, read from endings, postpositions and agreeing words. FEATS are not needed."""

from dsense.core.tree import Tree
from dsense.lang.gazetteer import UNKNOWN, Gazetteer, Traits, filled

# A masculine plural also serves a mixed group, and a respected man or woman.
_AGREEMENT = (
    ("ੀਆਂ", Traits(number="Plur", gender="Fem")),
    ("ਈਆਂ", Traits(number="Plur", gender="Fem")),
    ("ਾ", Traits(number="Sing", gender="Masc")),
    ("ਆ", Traits(number="Sing", gender="Masc")),
    ("ੀ", Traits(number="Sing", gender="Fem")),
    ("ਈ", Traits(number="Sing", gender="Fem")),
    ("ੇ", Traits(number="Plur", gender="Masc")),
    ("ਏ", Traits(number="Plur", gender="Masc")),
)
# Each row has an inflected ending, the ending of the direct singular, and the number. The number is empty for the
# masculine -e, which is singular before a postposition and plural without one.
_DECLENSION = (
    ("ਿਆਂ", "ਾ", "Plur"),
    ("ਆਂ", "", "Plur"),
    ("ਆਂ", "ਆ", "Plur"),
    ("ਵਾਂ", "", "Plur"),
    ("ਵਾਂ", "ਂ", "Plur"),
    ("ਾਂ", "", "Plur"),
    ("ੇ", "ਾ", ""),
    ("ਏ", "ਆ", ""),
    ("ੋਂ", "", "Sing"),
    ("ਿਓਂ", "ਾ", "Sing"),
)
_UNINFLECTED = frozenset({"ਸੀ", "ਕੇ", "ਵੀ", "ਹੀ"})
_SUBJUNCTIVE = "ਵੇ"


class Inflection:
    """Reads one sentence. A `word` is a position in it."""

    def __init__(self, tree: Tree, gazetteer: Gazetteer) -> None:
        self.tree, self.tokens, self.gazetteer = tree, tree.tokens, gazetteer
        self.forms = [gazetteer.fold(token.form) for token in tree.tokens]

    def has(self, word: int, listed: str, *relations: str) -> bool:
        return any(self.forms[child] in self.gazetteer.words(listed) for child in self.tree.below(word, *relations))

    def is_marked(self, word: int, case: str) -> bool:
        """Whether the word has a postposition of this case. After a pronoun, it may be written without a space."""
        joined = self.tokens[word].upos == "PRON" and self.forms[word].endswith(tuple(self.gazetteer.words(case)))
        return joined or self.has(word, case, "case")

    def verb_agreement(self, word: int, function: str, verb: int) -> Traits:
        """What the verb shows of the word. It agrees with a subject that has no postposition, else such an object."""
        if function not in ("subject", "object") or verb < 0 or self.tree.below(word, "case"):
            return UNKNOWN
        if function == "object" and not any(self.is_marked(s, "ergative") for s in self.tree.below(verb, "nsubj")):
            return UNKNOWN
        if self.tokens[word].deprel == "conj" or self.tree.below(word, "conj"):
            return UNKNOWN
        helpers = [part for part in self.tree.below(verb, "aux", "cop", "compound") if part > verb]
        parts = [part for part in (verb, *helpers) if self.tokens[part].upos in ("VERB", "AUX")]
        traits = UNKNOWN
        for part in reversed(parts):
            if self.forms[part] in self.gazetteer.words("plural-auxiliaries"):
                traits = Traits(number="Plur")
            elif self.forms[part] in self.gazetteer.words("singular-auxiliaries"):
                traits = Traits(number="Sing")
            elif self.forms[part] not in _UNINFLECTED and not self.forms[part].endswith(_SUBJUNCTIVE):
                return filled(traits, self._inflection(part))
        # Many adjectives in -i do not inflect, so only a predicate adjective with another ending shows agreement.
        inflects = self.tokens[verb].upos == "ADJ" and not self.forms[verb].endswith(("ੀ", "ਈ"))
        return filled(traits, self._inflection(verb)) if inflects else traits

    def _inflection(self, word: int) -> Traits:
        return next((traits for ending, traits in _AGREEMENT if self.forms[word].endswith(ending)), UNKNOWN)

    def is_titled(self, word: int) -> bool:
        titled = self.has(word, "honorifics", "flat", "compound", "appos", "discourse")
        return titled or self.forms[word] in self.gazetteer.words("honorifics")

    def declined(self, word: int, shown: Traits) -> tuple[str, str]:
        """The noun's direct singular, and its number. `shown` is what a verb says of it."""
        token, form = self.tokens[word], self.forms[word]
        nouns, oblique = self.gazetteer.tables["nouns"], bool(self.tree.below(word, "case"))
        if token.upos == "PROPN":
            return form[:-1] + "ਾ" if oblique and form.endswith("ੇ") else form, "Sing"
        lemma = self.gazetteer.fold(token.lemma)
        readings = [(form.removesuffix(end) + base, number) for end, base, number in _DECLENSION if form.endswith(end)]
        if readings and form != lemma and (form not in nouns or lemma != "_"):
            citation, number = next((r for r in readings if r[0] == lemma or r[0] in nouns), readings[0])
            direct = not oblique and token.deprel.startswith(("nsubj", "obj", "root", "conj"))
            return citation if lemma == "_" else lemma, number or ("Plur" if direct else "Sing")
        # Only a masculine that does not end in -a has one form for both numbers, and only with no postposition.
        feminine = "Fem" in nouns.get(form, UNKNOWN)
        unclear = not oblique and not feminine and not form.endswith(("ਾ", "ਆ"))
        return form, (shown.number if unclear and not self.is_titled(word) else "") or "Sing"
