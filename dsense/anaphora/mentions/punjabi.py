"""Punjabi number, gender and animacy, read from endings, postpositions and agreeing words. FEATS are not needed."""

from typing import TYPE_CHECKING

from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.utterances import Utterance
from dsense.core.tree import Tree
from dsense.lang.agreement import UNKNOWN, Traits, agrees, filled
from dsense.lang.gazetteer import Gazetteer

if TYPE_CHECKING:
    from dsense.anaphora.discourse import CorpusStatistics

_ACTOR = Traits(animacy="Hum,Nhum,Org")
_LIFELESS = Traits(animacy="Inan,Place,Org")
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
# An inflected ending, the direct singular's, and the number. A masculine's -e is plural only with no postposition.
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


class Punjabi:
    def __init__(self, corpus: "CorpusStatistics") -> None:
        self.lexicon = corpus.lexicon

    def complete(self, utterance: Utterance, tree: Tree) -> list[Mention]:
        """The mentions with their traits filled in, and without the pronouns that are part of a connective."""
        words = Words(tree, self.lexicon)
        kept = [mention for mention in utterance.mentions if not words.in_connective(mention)]
        for mention in kept:
            if mention.form == "pronoun":
                mention.traits = filled(mention.traits, words.pronoun(mention))
            elif mention.form in ("noun", "name"):
                words.describe(mention)
            if mention.token.deprel.startswith("nmod") and words.is_marked(mention.word, "genitive"):
                mention.role = "possessor"
        for group in kept:
            if group.form == "group":
                first = next(mention for mention in kept if mention.word == group.word and mention is not group)
                group.traits = filled(group.traits, Traits(animacy=first.traits.animacy))
        return kept


class Words:
    def __init__(self, tree: Tree, lexicon: Gazetteer) -> None:
        self.tree, self.tokens, self.lexicon = tree, tree.tokens, lexicon
        self.forms = [lexicon.fold(token.form) for token in tree.tokens]

    def _dependents(self, word: int, *relations: str) -> list[int]:
        return [child for child in self.tree.children[word] if self.tokens[child].deprel.startswith(relations)]

    def _has(self, word: int, listed: str, *relations: str) -> bool:
        return any(self.forms[child] in self.lexicon.words(listed) for child in self._dependents(word, *relations))

    def is_marked(self, word: int, case: str) -> bool:
        """By a postposition, which a pronoun may be written together with."""
        joined = self.tokens[word].upos == "PRON" and self.forms[word].endswith(tuple(self.lexicon.words(case)))
        return joined or self._has(word, case, "case")

    def in_connective(self, mention: Mention) -> bool:
        if mention.form != "pronoun" or not self._has(mention.word, "connective-postpositions", "case", "fixed"):
            return False
        return self.forms[mention.word] in self.lexicon.words("proximals") and mention.traits.number != "Plur"

    def pronoun(self, mention: Mention) -> Traits:
        word = mention.word
        if self._dependents(word, "case"):
            traits = Traits(number="Sing")  # the plural has an oblique form of its own
        else:
            traits = UNKNOWN if mention.traits.number else self._agreement(mention)
        if self._has(word, "inessive", "case") and mention.traits.number != "Plur":  # the plural is *among them*
            return filled(traits, _LIFELESS)
        sex = "" if (traits.number, traits.gender) == ("Plur", "Masc") else traits.gender
        return filled(traits._replace(sex=sex), _ACTOR if self._acts(mention) else UNKNOWN)

    def _acts(self, mention: Mention) -> bool:
        speaks = mention.role == "subject" and self.forms[mention.governor] in self.lexicon.words("speech-verbs")
        return speaks or any(self._has(mention.word, case, "case") for case in ("ergative", "personal-postpositions"))

    def _agreement(self, mention: Mention) -> Traits:
        """What the verb shows. It agrees with a subject that has no postposition, else with such an object."""
        verb = mention.governor
        if mention.role not in ("subject", "object") or verb < 0 or self._dependents(mention.word, "case"):
            return UNKNOWN
        if mention.role == "object" and not any(self.is_marked(s, "ergative") for s in self._dependents(verb, "nsubj")):
            return UNKNOWN
        if self.tokens[mention.word].deprel == "conj" or self._dependents(mention.word, "conj"):
            return UNKNOWN
        helpers = [word for word in self._dependents(verb, "aux", "cop", "compound") if word > verb]
        parts = [word for word in (verb, *helpers) if self.tokens[word].upos in ("VERB", "AUX")]
        traits = UNKNOWN
        for word in reversed(parts):
            if self.forms[word] in self.lexicon.words("plural-auxiliaries"):
                traits = Traits(number="Plur")
            elif self.forms[word] in self.lexicon.words("singular-auxiliaries"):
                traits = Traits(number="Sing")
            elif self.forms[word] not in _UNINFLECTED and not self._is_subjunctive(word):
                return filled(traits, self._inflection(word))
        # Many adjectives in -i do not inflect, so only the other endings of a predicate tell.
        inflects = self.tokens[verb].upos == "ADJ" and not self.forms[verb].endswith(("ੀ", "ਈ"))
        return filled(traits, self._inflection(verb)) if inflects else traits

    def _is_subjunctive(self, word: int) -> bool:
        return self.forms[word].endswith("ਵੇ")

    def _inflection(self, word: int) -> Traits:
        return next((traits for ending, traits in _AGREEMENT if self.forms[word].endswith(ending)), UNKNOWN)

    def describe(self, noun: Mention) -> None:
        word, token = noun.word, noun.token
        shown = self._agreement(noun)
        citation, number = self._declined(word, shown)
        table = self.lexicon.tables["names" if token.upos == "PROPN" else "nouns"]
        listed = filled(table.get(self.forms[word], UNKNOWN), table.get(citation, UNKNOWN))
        if self._has(word, "plural-quantifiers", "nummod", "det", "amod"):
            number = "Plur"
        number = listed.number or token.feats.get("Number") or number
        traits = filled(noun.traits._replace(number=number), listed)
        if traits.number == "Plur":
            traits = filled(traits, Traits(gender=traits.sex))
        elif shown.number == "Sing" and not traits.sex:
            traits = filled(traits, Traits(gender=shown.gender, sex=shown.gender if noun.form == "name" else ""))
        traits = filled(traits, _ACTOR if self._acts(noun) else UNKNOWN)
        if noun.form == "noun":
            noun.key = citation + "+" * (traits.number == "Plur")
        # One respected person can take plural verbs and pronouns.
        if traits.number == "Sing" and (self._is_titled(word) or shown.number == "Plur") and agrees(traits, _ACTOR):
            traits = traits._replace(number="Sing,Plur", gender="")
        noun.traits = traits

    def _is_titled(self, word: int) -> bool:
        titled = self._has(word, "honorifics", "flat", "compound", "appos", "discourse")
        return titled or self.forms[word] in self.lexicon.words("honorifics")

    def _declined(self, word: int, shown: Traits) -> tuple[str, str]:
        """The noun's direct singular, and its number. `shown` is what a verb says of it."""
        token, form = self.tokens[word], self.forms[word]
        nouns, oblique = self.lexicon.tables["nouns"], bool(self._dependents(word, "case"))
        if token.upos == "PROPN":
            return form[:-1] + "ਾ" if oblique and form.endswith("ੇ") else form, "Sing"
        lemma = self.lexicon.fold(token.lemma)
        readings = [(form.removesuffix(end) + base, number) for end, base, number in _DECLENSION if form.endswith(end)]
        if readings and form != lemma and (form not in nouns or lemma != "_"):
            citation, number = next((r for r in readings if r[0] == lemma or r[0] in nouns), readings[0])
            direct = not oblique and token.deprel.startswith(("nsubj", "obj", "root", "conj"))
            return citation if lemma == "_" else lemma, number or ("Plur" if direct else "Sing")
        # Only a masculine that does not end in -a has one form for both numbers, and only with no postposition.
        feminine = "Fem" in nouns.get(form, UNKNOWN)
        unclear = not oblique and not feminine and not form.endswith(("ਾ", "ਆ"))
        return form, (shown.number if unclear and not self._is_titled(word) else "") or "Sing"
