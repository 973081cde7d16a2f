"""Which Turkish noun phrases evoke an entity that a pronoun can pick up (Aykaç 2005, after Turan 1996)."""

from dsense.anaphora.mentions.mention import ARGUMENTS, Mention
from dsense.core.document import Token
from dsense.core.tree import NOUNS, case_of
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import Gazetteer, Traits


class TurkishRules:
    def __init__(self, clause: Clause, gazetteer: Gazetteer) -> None:
        self.clause, self.tokens, self.gazetteer = clause, clause.sentence.tokens, gazetteer
        self.predicate = self.tokens[clause.predicate]

    def refined(self, mention: Mention, is_subject: bool) -> list[Mention]:
        """What a general mention comes to in Turkish: perhaps nothing, and perhaps its null possessor too."""
        word = mention.word
        token = mention.token = self._with_case_of_name(word)
        before_degree = any(self.gazetteer.lists(after.form, "degrees") for after in self.tokens[word + 1 : word + 2])
        if before_degree and token.upos == "PRON" and case_of(token) == "Nom":
            return []  # the pronoun of *that much* points to nothing
        if not is_subject:
            self._attach_by_case(mention)
        if mention.form not in ("noun", "name"):
            return [mention]
        if self._is_bracketed(word):
            return []
        if self._is_counted(word):
            mention.traits = mention.traits._replace(number="Sing,Plur")
        possessors = self._null_possessor(mention) if is_subject else []
        return [*possessors, mention] if self._evokes(mention) else possessors

    def _with_case_of_name(self, word: int) -> Token:
        """A name's head is its first word, and its last word has the ending."""
        token, last = self.tokens[word], word
        while (
            last + 1 < len(self.tokens)
            and self.tokens[last + 1].head == word + 1
            and self.tokens[last + 1].deprel == "flat"
        ):
            last += 1
        return token._replace(feats={**token.feats, "Case": case_of(self.tokens[last])}) if last > word else token

    def _is_bracketed(self, word: int) -> bool:
        """The text after a bracket goes on as if it were not there, unless it holds whole sentences."""
        forms = [token.form for token in self.tokens[:word]]
        return "(" in forms and forms[0] != "(" and forms.count("(") > forms.count(")")

    def _shares_subject(self, word: int) -> bool:
        """Whether the word is the predicate, or a part of the clause that cannot have a subject of its own."""
        token, endings = self.tokens[word], tuple(self.gazetteer.words("same-subject-endings"))
        if word == self.clause.predicate or token.deprel.startswith(("root", "compound", "xcomp", "aux", "cop")):
            return True
        return token.upos == "VERB" and self.gazetteer.fold(token.form).endswith(endings)

    def _attach_by_case(self, mention: Mention) -> None:
        """Give the clause's predicate what an infinitive or converb governs, since the two have one subject."""
        case, own = case_of(mention.token), self._shares_subject(mention.governor)
        if mention.form == "pronoun":
            if self.gazetteer.lists(mention.token.lemma, "locally-bound"):
                mention.function = "modifier"
                return
            # An overt pronoun, even a possessor, cannot mean the clause's subject, except inside a relative clause.
            if case == "Gen" or not self.tokens[mention.governor].deprel.startswith("acl"):
                own, mention.function = True, mention.function if mention.function in ARGUMENTS[1:] else "oblique"
        if own and mention.function in ARGUMENTS:
            mention.governor = self.clause.predicate

    def _is_counted(self, word: int) -> bool:
        """A noun stays singular after a numeral, though its pronoun is plural."""
        return any(
            self.gazetteer.lists(token.form, "plural-quantifiers") or (token.upos == "NUM" and token.head == word + 1)
            for token in self.tokens[max(0, word - 2) : word]
            if not self.gazetteer.lists(token.form, "one")
        )

    def _null_possessor(self, owned: Mention) -> list[Mention]:
        """*Her daughter* also mentions the mother, though in Turkish only a suffix says *her*."""
        word, traits = owned.word, Traits.of(owned.token, "[psor]")
        before = self.tokens[max(0, word - 3) : word]
        in_compound = before and before[-1].upos in (*NOUNS, "PRON") and before[-1].head == word + 1
        is_overt = traits.person == "3" and (in_compound or any(case_of(token) == "Gen" for token in before))
        if is_overt or not traits.person:
            return []
        key = "" if traits.person == "3" else traits.person + traits.number
        return [Mention(owned.sentence, word, owned.token, "null", "possessor", traits, key, word, True, "∅")]

    def _evokes(self, noun: Mention) -> bool:
        token, word, feats, gazetteer = noun.token, noun.word, noun.token.feats, self.gazetteer
        if token.upos == "PROPN":
            return True
        if feats.get("VerbForm", "Part") != "Part" or ("VerbForm" in feats and "Person[psor]" in feats):
            return False  # a nominalised clause evokes nothing, but a bare participle, *those who came*, does
        if gazetteer.lists(token.lemma, "inert"):
            return False
        if case_of(token) != "Nom":
            return True
        if word == self.clause.predicate:
            return "Person[psor]" in feats
        if noun.function == "possessor":  # with no genitive, it is half of a compound unless it is alive
            return gazetteer.names_living(token.lemma)
        if noun.function == "subject":
            return not gazetteer.lists(self.predicate.lemma, "denials") or self._has("presupposing")
        if noun.function != "object" or "Person[psor]" in feats:
            return True
        # A bare object is incorporated into its verb; an indefinite one is lost under negation or a yes/no question.
        before = self.tokens[max(0, word - 3) : word]
        modified = any(other.head == word + 1 or gazetteer.lists(other.form, "one") for other in before)
        negated = self.tokens[token.head - 1].feats.get("Polarity") == "Neg" and not self._has("presupposing")
        return (modified or feats.get("Number") == "Plur") and not negated and not self._has("question-particles")

    def _has(self, listed: str) -> bool:
        return any(self.gazetteer.lists(self.tokens[word].lemma, listed) for word in self.clause.words)
