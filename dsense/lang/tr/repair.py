"""Repairs what an automatic analysis of Turkish gets wrong about names and subjects.

A tagger most often slips on a name that is also a common noun, or that stands beside another name. A parser takes
subjects for modifiers or objects, because neither a subject nor the first half of a compound has a case ending, and
an accusative can look like a possessive.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from dsense.core.document import Sentence, Token, is_finite
from dsense.core.tree import NOUNS, case_of
from dsense.lang.gazetteer import Gazetteer

_MODIFIERS = ("nmod", "amod", "compound")
_MAY_BE_NAMES = (*NOUNS, "ADJ")


def names_in(sentences: Iterable[Sentence], gazetteer: Gazetteer) -> set[str]:
    """The words that a text shows to be names, by capitalising them in mid-sentence."""
    return {_stem(t, gazetteer) for s in sentences for word, t in enumerate(s.tokens) if _shows_name(s.tokens, word)}


def _stem(token: Token, gazetteer: Gazetteer) -> str:
    return gazetteer.fold(token.form).partition("'")[0]


def _shows_name(tokens: Sequence[Token], word: int) -> bool:
    token = tokens[word]
    return token.upos in _MAY_BE_NAMES and token.form[:2].istitle() and word > 0 and tokens[word - 1].upos != "PUNCT"


class Repair:
    """Edits a copy of one sentence's tokens."""

    def __init__(self, sentence: Sentence, gazetteer: Gazetteer) -> None:
        self.sentence, self.tokens, self.gazetteer = sentence, list(sentence.tokens), gazetteer

    def run(self, known_names: Container[str]) -> Sentence:
        tokens = self.tokens
        names = [word for word in range(len(tokens)) if self._is_name(word, known_names)]
        for word in names:
            if tokens[word].upos != "PROPN":
                tokens[word] = tokens[word]._replace(upos="PROPN", lemma=tokens[word].form.partition("'")[0])
        for word in names:
            self._join(word)
        for word in names:
            if case_of(tokens[word]) == "Nom":
                self._free(word)
                self._coordinate(word)
        for word, token in enumerate(tokens[:-1]):
            subject = self._as_subject(word)
            if subject and not self.gazetteer.lists(token.lemma, "inert") and self._opens_clause(word):
                tokens[word] = subject
                self._attach(word, self._predicate_after(word), "nsubj")
        return replace(self.sentence, tokens=tuple(tokens))

    def _is_name(self, word: int, known_names: Container[str]) -> bool:
        token, tables = self.tokens[word], self.gazetteer.tables
        if not token.form[0].isupper() or token.upos not in _MAY_BE_NAMES:
            return False
        if token.upos == "PROPN" or _shows_name(self.tokens, word):
            return True
        stem = _stem(token, self.gazetteer)
        # A word that is also a common noun needs both kinds of evidence.
        return (all if stem in tables["nouns"] else any)([stem in known_names, stem in tables["names"]])

    def _is_given_name(self, token: Token) -> bool:
        return self.gazetteer.traits("names", _stem(token, self.gazetteer)).animacy == "Hum"

    def _is_title(self, token: Token) -> bool:
        return self.gazetteer.traits("nouns", self.gazetteer.fold(token.lemma)).animacy == "Hum"

    def _predicate_after(self, word: int) -> int:
        """The CoNLL-U ID of the next finite word or root, or 0."""
        later = enumerate(self.tokens[word + 1 :], word + 2)
        return next((number for number, token in later if is_finite(token) or not token.head), 0)

    def _attach(self, word: int, head: int, deprel: str) -> None:
        """Give the word a new head, unless that would leave the tree without its root, or close a cycle."""
        above = head
        while above and above != word + 1:
            above = self.tokens[above - 1].head
        if head and not above and self.tokens[word].head:
            self.tokens[word] = self.tokens[word]._replace(head=head, deprel=deprel)

    def _join(self, word: int) -> None:
        """Decide whether the name continues the word before it. If so, that phrase takes the name's case."""
        tokens = self.tokens
        token, before, case = tokens[word], tokens[word - 1], case_of(tokens[word])
        if not word or before.upos not in NOUNS or case_of(before) != "Nom":
            return
        if before.upos == "PROPN" and self._is_given_name(token) and case != "Nom":
            if token.deprel == "flat" and not self._is_title(before):  # two people, not one with two given names
                relation = {"Acc": "obj", "Gen": "nmod:poss"}.get(case, "obl")
                self._attach(word, word + 2 if case == "Gen" and word + 1 < len(tokens) else before.head, relation)
                self._attach(word - 1, self._predicate_after(word), "nsubj")
        elif before.upos == "NOUN" and self._is_title(before) and case == "Nom":
            self._attach(word, before.head, before.deprel)
            self._attach(word - 1, word + 1, "nmod")
        elif token.deprel == "flat" or (before.upos == "PROPN" and self._is_title(token)):
            first = before.head - 1 if before.deprel == "flat" else word - 1
            if tokens[first].head == word + 1:
                self._attach(first, token.head, token.deprel)
            self._attach(word, first + 1, "flat")
            tokens[first] = tokens[first]._replace(feats={**tokens[first].feats, "Case": case})

    def _free(self, word: int) -> None:
        """A caseless name is the subject unless it modifies a possessed noun, which a given name never does."""
        token, after = self.tokens[word], self.tokens[min(word + 1, len(self.tokens) - 1)]
        head = self.tokens[token.head - 1]
        modifies = token.deprel.startswith(_MODIFIERS) and head.upos != "PROPN"
        in_compound = "Person[psor]" in head.feats and not self._is_given_name(token)
        if modifies and not in_compound and after.upos not in ("ADP", "CCONJ", "PROPN"):
            self._attach(word, self._predicate_after(word), "nsubj")

    def _coordinate(self, word: int) -> None:
        """Two caseless names joined by *and* or *with* are one plural."""
        token, first = self.tokens[word], self.tokens[max(word - 2, 0)]
        joined = word >= 2 and self.gazetteer.lists(self.tokens[word - 1].form, "and") and first.upos == "PROPN"
        if joined and case_of(first) == "Nom" and first.deprel != "flat" and token.deprel != "conj":
            self._attach(word - 2, token.head, token.deprel)
            self._attach(word, word - 1, "conj")

    def _as_subject(self, word: int) -> Token | None:
        """The word reread as a caseless noun, if the analysis that it has is unlikely."""
        token, gazetteer = self.tokens[word], self.gazetteer
        if token.upos not in ("NOUN", "ADJ") or "VerbForm" in token.feats:
            return None
        case, form = case_of(token), gazetteer.fold(token.form)
        if case == "Dat" and form in gazetteer.tables["nouns"] and gazetteer.names_living(token.form):
            # The whole word names a person, so its last vowel is no dative.
            return token._replace(lemma=form, feats={**token.feats, "Case": "Nom"})
        if case == "Acc" and self._is_false_accusative(word):
            return token._replace(feats={**token.feats, "Case": "Nom", "Person[psor]": "3"})
        if case == "Nom" and token.deprel.startswith(_MODIFIERS) and self._cannot_modify(token, self.tokens[word + 1]):
            return token._replace(upos="NOUN")
        return None

    def _opens_clause(self, word: int) -> bool:
        """Whether only adverbials come before the word in its clause."""
        for before in reversed(self.tokens[:word]):
            if is_finite(before):
                break
            is_argument = before.upos in (*NOUNS, "PRON") and case_of(before) in ("Nom", "Acc", "Dat")
            if is_argument and not self.gazetteer.lists(before.lemma, "inert"):
                return False
        return True

    def _is_false_accusative(self, word: int) -> bool:
        token, verb = self.tokens[word], next((other for other in self.tokens[word:] if other.upos == "VERB"), None)
        if verb is None or not is_finite(verb) or "Cau" in verb.feats.get("Voice", ""):
            return False
        certain = "Person[psor]" in token.feats or token.form.endswith(tuple(self.gazetteer.words("accusatives")))
        return not certain and self.gazetteer.lists(verb.lemma, "intransitive-verbs")

    def _cannot_modify(self, token: Token, after: Token) -> bool:
        gazetteer = self.gazetteer
        living, possessed = gazetteer.names_living(token.lemma), "Person[psor]" in after.feats
        if (token.upos == "ADJ" and not living) or gazetteer.lists(token.form, "plural-quantifiers"):
            return False
        if token.feats.get("Person[psor]") in ("1", "2"):
            return after.upos != "PROPN"  # *my uncle Ali* is one phrase
        if after.upos == "DET":
            return living and not gazetteer.lists(after.form, "one")
        if after.upos not in NOUNS:
            return after.upos in ("ADV", "NUM", "PRON")
        if gazetteer.lists(after.lemma, "inert") and (not possessed or "Person[psor]" in token.feats):
            return True
        if not living:
            return False
        if after.upos == "PROPN" or gazetteer.names_living(after.lemma):
            return possessed and case_of(after) != "Nom"  # otherwise it is a title or an epithet
        # A person begins a compound far less often than a clause, so only a compound that could be the subject holds.
        return not possessed or case_of(after) != "Nom" or is_finite(after) or after.deprel == "nmod:poss"
