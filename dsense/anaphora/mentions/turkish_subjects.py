"""Finds the subject of a Turkish clause.

An automatic tree often takes an object or a time for the subject, so case, agreement and animacy check its label.
"""

from dsense.core.document import Token, is_finite
from dsense.core.tree import NOUNS, case_of
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import ANIMATE, Gazetteer, agrees

_NOT_ARGUMENTS = ("CCONJ", "SCONJ", "PUNCT", "ADV", "ADJ")
_QUOTES = frozenset('"“”«»')


class SubjectRules:
    def __init__(self, clause: Clause, gazetteer: Gazetteer) -> None:
        self.clause, self.tokens, self.gazetteer = clause, clause.sentence.tokens, gazetteer
        self.predicate = self.tokens[clause.predicate]
        self._wants_agent = gazetteer.wants_agent(self.predicate)
        transitive = gazetteer.lists_active(self.predicate, "transitive-verbs")
        self._lacks_object = transitive and all(case_of(self.tokens[word]) != "Acc" for word in clause.words)

    def subject(self) -> int | None:
        """The word that the tree labels as the subject, unless an unlabelled noun is likelier."""
        words = [word for word in self._outside_quotation() if self._is_proposed(word) and self._can_be_subject(word)]
        labelled = next((word for word in words if self._is_labelled(word)), None)
        unlabelled = next((word for word in words if not self._is_labelled(word)), None)
        if labelled is None or unlabelled is None:
            return unlabelled if labelled is None else labelled
        doubted = self._wants_agent and self.tokens[labelled].upos == "NOUN" and unlabelled < labelled
        return unlabelled if doubted and not self._is_animate(self.tokens[labelled]) else labelled

    def shares_subject(self, word: int) -> bool:
        """Whether the word is the predicate, or a part of the clause that cannot have a subject of its own."""
        token, endings = self.tokens[word], tuple(self.gazetteer.words("same-subject-endings"))
        if word == self.clause.predicate or word not in self.clause.words:
            return True
        if token.deprel.startswith(("root", "compound", "xcomp", "aux", "cop")):
            return True
        return token.upos == "VERB" and self.gazetteer.fold(token.form).endswith(endings)

    def _outside_quotation(self) -> list[int]:
        """The clause's words, less its predicate and any direct speech that the predicate reports."""
        quotes = [word for word in range(self.clause.predicate) if self.tokens[word].form in _QUOTES]
        quoted = range(quotes[0], quotes[-1]) if quotes and len(quotes) % 2 == 0 else ()
        return [word for word in self.clause.words if word != self.clause.predicate and word not in quoted]

    def _is_labelled(self, word: int) -> bool:
        return self.tokens[word].deprel.startswith(("nsubj", "csubj"))

    def _is_proposed(self, word: int) -> bool:
        """Whether it is labelled as this clause's subject, or is a caseless noun that has no better function."""
        token = self.tokens[word]
        if self._is_labelled(word):
            return self.shares_subject(token.head - 1)
        objectless = self.predicate.upos != "VERB" or "Pass" in self.predicate.feats.get("Voice", "")
        stray_object = objectless and token.deprel == "obj" and token.head - 1 == self.clause.predicate
        return token.upos in NOUNS and case_of(token) == "Nom" and (stray_object or self._stands_free(word))

    def _can_be_subject(self, word: int) -> bool:
        clause, tokens, gazetteer, predicate = self.clause, self.tokens, self.gazetteer, self.predicate
        token, finite, adjacent = tokens[word], is_finite(predicate), word + 1 == clause.predicate
        if case_of(token) not in (("Nom",) if finite else ("Nom", "Gen")):
            return False
        if token.feats.get("VerbForm") == "Conv" or self._is_dependent(word):
            return False
        if token.upos in ("PRON", "PROPN"):
            return True
        if finite and predicate.feats.get("Person") in ("1", "2"):
            return word < clause.predicate and gazetteer.lists(tokens[word + 1].form, "and")
        if self._is_animate(token):
            # Just before a transitive verb that has no other object, it is that object unless it leads the clause.
            leads = all(tokens[other].upos in _NOT_ARGUMENTS for other in clause.words if other < word)
            is_object = adjacent and not leads and token.feats.get("Number") != "Plur"
            return not (self._lacks_object and (is_object or self._may_be_accusative(word)))
        if token.upos in ("ADJ", "ADV") and token.feats.get("Number") != "Plur":
            return False
        if gazetteer.lists(token.lemma, "inert"):
            if predicate.upos == "VERB":
                return adjacent and gazetteer.lists_active(predicate, "time-verbs")
            return word == clause.words[0]
        if ("Person[psor]" in token.feats or "VerbForm" in token.feats) and self._wants_agent:
            return False  # it is an accusative that looks possessive, a body part in a manner phrase, or an infinitive
        # A thing before a transitive verb is its bare object, unless something else can be.
        is_thing = gazetteer.noun(gazetteer.fold(token.lemma), "").animacy == "Inan"
        last_bare = not any(t.upos == "NOUN" and case_of(t) == "Nom" for t in tokens[word + 1 : clause.predicate])
        return not ((is_thing or last_bare) and self._lacks_object)

    def _may_be_accusative(self, word: int) -> bool:
        """In mid-clause, a possessive ending may really be an accusative if the verb has no other complement."""
        before = self.tokens[word - 1]
        if self.tokens[word].feats.get("Person[psor]") != "3" or word == self.clause.words[0]:
            return False
        has_complement = any(self.tokens[other].deprel in ("obj", "ccomp", "xcomp") for other in self.clause.words)
        return not has_complement and before.upos not in ("PUNCT", "CCONJ") and case_of(before) != "Gen"

    def _is_dependent(self, word: int) -> bool:
        """Whether the word is a quantifier, half of a doubled adverb, or the object of a postposition."""
        tokens, gazetteer, end = self.tokens, self.gazetteer, word + 1
        while end < len(tokens) - 1 and tokens[end].deprel == "flat":
            end += 1
        if end == len(tokens):
            return False
        token, after = tokens[word], tokens[end]
        if after.upos == "NOUN" and gazetteer.lists(token.form, "plural-quantifiers"):
            return True
        if token.upos == "NOUN" and token.lemma in (after.lemma, word and tokens[word - 1].lemma):
            return True
        # *With* also joins two subjects.
        joins = gazetteer.lists(after.form, "and") and any(other.upos != "VERB" for other in tokens[end + 1 : end + 2])
        return gazetteer.lists(after.form, "caseless-postpositions") and not joins

    def _stands_free(self, word: int) -> bool:
        """Whether the word is a person or an animal that is neither part of a compound nor a bare object."""
        clause, tokens, gazetteer = self.clause, self.tokens, self.gazetteer
        token, after, adjacent = tokens[word], tokens[min(word + 1, len(tokens) - 1)], word + 1 == clause.predicate
        if not self._is_animate(token) or token.deprel.startswith(("flat", "conj", "appos", "vocative")):
            return False
        if token.deprel == "amod" and gazetteer.lists(after.form, "one"):
            return False
        # *The miller the seed* and *the miller's seed* are spelt alike. We read the first if the verb needs an agent.
        in_compound = token.head == word + 2 and after.upos in NOUNS and token.upos == "NOUN"
        if in_compound and (self._is_animate(after) or after.upos == "PROPN" or not self._wants_agent):
            return False
        if token.deprel == "obj" and adjacent and gazetteer.lists_active(after, "transitive-verbs"):
            return False
        if adjacent and token.upos == "NOUN" and "Person[psor]" not in token.feats:
            is_full_verb = after.upos == "VERB" and after.lemma not in gazetteer.language.profile.light_verbs
            return is_full_verb and not self._lacks_object
        verb = next((other for other in range(word + 1, clause.predicate) if tokens[other].upos == "VERB"), None)
        return verb is None or word == clause.words[0] or self.shares_subject(verb)

    def _is_animate(self, token: Token) -> bool:
        if token.upos == "PROPN":
            return agrees(self.gazetteer.traits("names", self.gazetteer.fold(token.lemma)), ANIMATE)
        return self.gazetteer.names_living(token.lemma)
