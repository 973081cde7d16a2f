"""Turkish."""

import re
from collections.abc import Sequence

from dsense.core.document import Document, Relation, Token, is_finite
from dsense.lang.connectives import Connective
from dsense.lang.language import Analyser, Language
from dsense.lang.profiles import Profile
from dsense.lang.tr import connectives, letters

_PROFILE = Profile(
    "tr",
    "cp1254",
    name="Turkish",
    pro_drop=True,
    head_final=True,
    negations=frozenset({"değil", "yok"}),
    modals=dict.fromkeys(["gerek", "lazım", "zorunda", "şart"], "Necessity"),
    bare_predicates=frozenset({"var", "yok", "değil", "lazım"}),
    trailing_predicates=frozenset({"değil", "mi", "mı", "mu", "mü", "i"}),
    complementisers=frozenset({"diye", "gibi", "de"}),
    focus_particles=frozenset({"de", "da", "bile", "dahi", "ise"}),
    light_verbs=frozenset({"et", "yap", "ol", "ver", "al", "kıl"}),
    adverbial_nouns=frozenset({"gün", "sabah", "akşam", "gece", "hafta", "ay", "yıl", "yaz", "kış", "zaman", "kez"}),
    fixed_polarities={
        "ne … ne": {"Polarity1": "Negative", "Polarity2": "Negative"},
        "-Ir -mAz": {"Polarity2": "Positive"},
    },
    suspending_connectives=frozenset(
        {"", "ve", "veya", "ya da", "ama", "fakat", "ancak", "hem", "hem de", "hatta", "sonra"}
        | {"hem … hem", "ne … ne", "ya … ya", "bir yandan … bir yandan"}
    ),
)
# Other alphabets and letters, two vowels together, a cluster at the start, or a voiced stop at the end: loanwords
# break these rules too, but only a few words in a hundred.
_FOREIGN = re.compile(
    r"[^a-pr-vyzçğıöşüâîûİ]|[aeiou]{2}|^[bcdfgkpst][hlrt]|th|ck|[bdg]$|(?:ts|ns|rs|ll)$|^(?:of|to|is|in)$"
)
_OWN_LETTER = re.compile("[ğış]")
_FOREIGN_SHARE, _FEWEST_WORDS, _SAMPLE = 0.22, 4, 3000
_LONGEST_HOST = 60


class Turkish(Language):
    shows_centers = True

    @property
    def analyser(self) -> Analyser:
        from dsense.lang.tr import analyser  # needs numpy, which converting a file does not

        return analyser

    def lower(self, text: str) -> str:
        return letters.lower(text)

    def _fold(self, word: str) -> str:
        return letters.plain(word)

    def _normalise(self, text: str, closes_arg2: bool = False, altlex: bool = False) -> Connective:
        return connectives.normalise(self.lexicon, text, closes_arg2, altlex)

    def ending(self, word: str) -> str:
        return connectives.ending(word)

    def is_governed_verb(self, word: str) -> bool:
        return connectives.is_governed_verb(word)

    def joined_clitics(self, tokens: Sequence[Token]) -> dict[int, str]:
        return {at: "ise" for at, token in enumerate(tokens) if token.xpos.endswith(connectives.TOPIC_TAG)}

    def connective_of(self, document: Document, relation: Relation) -> Connective:
        """By its letters alone, the topic *müdürse* is a conditional like *gelirse*."""
        found, span, arg2 = super().connective_of(document, relation), relation.connective, relation.arg2
        if found.form != "-sA" or not arg2 or (arg2.start < span.start and arg2.end <= span.end):
            return found
        return self.normalise("ise") if self._is_topic(span.text(document.text), arg2.text(document.text)) else found

    def _is_topic(self, word: str, arg2: str) -> bool:
        """Whether the connective is a word with *ise* joined to it. Arg2 may hold the word or leave it out."""
        folded = self.fold(word)
        if not folded.endswith(("sa", "se")) or " " in folded:
            return False
        from dsense.lang.tr.analyser import may_have_topic_clitic

        if not word.isupper() and not may_have_topic_clitic(word):
            return False
        tokens = self._tagged(arg2)
        if all(self.fold(it.form) != folded for it in tokens):
            # Without a conditional, its clause has no predicate: *babası* is all that is left of *babası doktorsa*.
            goes_on = any(is_finite(it) or it.lemma in self.profile.bare_predicates for it in tokens)
            tokens = self._tagged(f"{word} {arg2}" if goes_on else word)
        return any(self.fold(tokens[at].form) == folded for at in self.joined_clitics(tokens))

    def _tagged(self, text: str) -> list[Token]:
        return [token for sentence in self.analyser.analyse(text, syntax=False) for token in sentence.tokens]

    def host_before(self, text: str, start: int) -> str:
        first = start
        while first > max(0, start - _LONGEST_HOST) and text[first - 1].isalpha():
            first -= 1
        return text[first:start]

    def arrange(self, connective: str, arg2: str) -> tuple[str, str, bool]:
        if self.ending(connective) == "-sA" and self._is_topic(connective, arg2):
            return connective, arg2, False
        if arg2_first := bool(connective) and connectives.follows_arg2(self.lexicon, connective, arg2):
            connective, arg2 = connectives.rejoined(connective, arg2)
        if self.normalise(connective, arg2_first).kind == "converb":
            connective = connectives.host_word(self.lexicon, connective, arg2)
        return connective, arg2, arg2_first

    def looks_foreign(self, text: str) -> bool:
        # Names can come from anywhere, so only words in lower case count, and not the suffix of *Ömer'in*.
        common = [word for word in re.findall(r"(?<![\w'’])[^\W\d_]+", text.lstrip()[:_SAMPLE]) if word.islower()]
        # One sentence may well have two loanwords, so each word with a letter of Turkish's own makes up for one.
        own = sum(1 for word in common if _OWN_LETTER.search(word))
        odd = sum(1 for word in common if _FOREIGN.search(word) and not _OWN_LETTER.search(word))
        return len(common) >= _FEWEST_WORDS and odd >= 2 + own and odd > _FOREIGN_SHARE * len(common)


TURKISH = Turkish(_PROFILE)
