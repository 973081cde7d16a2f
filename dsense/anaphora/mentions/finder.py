"""Finds the referring expressions of a clause, in any language."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from dsense.anaphora.mentions.mention import GrammaticalFunction, Mention
from dsense.anaphora.mentions.turkish import TurkishRules
from dsense.anaphora.mentions.turkish_subjects import overt_subject
from dsense.core.document import Token
from dsense.core.tree import Tree, case_of
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import AGENT, THIRD_PERSON, UNKNOWN, Gazetteer, Traits, filled
from dsense.lang.morphology import morphology

_FUNCTIONS: dict[str, GrammaticalFunction] = {
    "nsubj": "subject",
    "expl": "subject",
    "obj": "object",
    "iobj": "indirect",
    "obl": "oblique",
    "advmod": "oblique",
    "nmod": "modifier",
    "dislocated": "oblique",
    "vocative": "modifier",
    "orphan": "modifier",
}
_INSIDE_PHRASE = frozenset(
    {"flat", "fixed", "compound", "goeswith", "det", "amod", "nummod", "case", "mark", "reparandum"}
)
_NOMINAL = frozenset({"NOUN", "PROPN", "PRON"})
_NEVER = frozenset({"PUNCT", "ADP", "AUX", "CCONJ", "SCONJ", "PART"})
_NUMBERS = {"sg": "Sing", "pl": "Plur"}


class MentionFinder:
    def __init__(self, clause: Clause, number: int, gazetteer: Gazetteer) -> None:
        """`number` is the sentence's position in its document."""
        self.clause, self.tokens, self.number, self.gazetteer = clause, clause.sentence.tokens, number, gazetteer

    def find(self, null_subject: bool) -> list[Mention]:
        """The mentions in text order. With `null_subject`, a clause that has no subject gets a null one first."""
        turkish = TurkishRules(self.clause, self.gazetteer) if self.gazetteer.follows("turkish-mentions") else None
        subject = overt_subject(self.tokens, self.clause.predicate) if turkish else self._subject()
        found = [self._null_subject()] if subject is None and null_subject else []
        # A subject may stand outside the stretch of text that was given as its clause.
        for word in self.clause.words if subject is None else sorted({subject, *self.clause.words}):
            token, is_subject = self.tokens[word], word == subject
            if token.upos in _NEVER or (not turkish and self.gazetteer.lists(token.form, "inert")):
                continue
            if mention := self._mention(word, is_subject):
                mention.function, mention.governor = function_of(self.tokens, word)
                if is_subject:
                    mention.function, mention.governor = "subject", self.clause.predicate
                found += turkish.refined(mention, is_subject) if turkish else [mention]
        return self._with_phrases(found)

    def _subject(self) -> int | None:
        """The position of the subject's head, which may be a clause's. An expletive counts if there is no other."""
        tokens = self.tokens
        below = [word for word in self.clause.words if tokens[word].head - 1 == self.clause.predicate]
        expletive = max((word for word in below if tokens[word].deprel == "expl"), default=None)
        return next((word for word in below if tokens[word].deprel.startswith(("nsubj", "csubj"))), expletive)

    def _null_subject(self) -> Mention:
        """Its person and number come from the predicate's ending, and its animacy from the predicate's meaning."""
        word, marked = self.clause.predicate, morphology(self.clause, self.gazetteer.language.profile)
        traits = Traits("2", "Sing") if marked.mood == "Imp" else UNKNOWN
        if marked.person is not None:
            traits = Traits(marked.person[0], _NUMBERS[marked.person[1:]])
        if self.gazetteer.wants_agent(self.tokens[word]):
            traits = filled(traits, AGENT)
        key = traits.person + traits.number if traits.person in ("1", "2") else ""
        return Mention(self.number, word, self.tokens[word], "null", "subject", traits, key, word, True, "∅")

    def _mention(self, word: int, is_subject: bool) -> Mention | None:
        token = self.tokens[word]
        relation = token.deprel.partition(":")[0]
        if token.upos == "PRON" or "Poss" in token.feats or self._is_listed_pronoun(token):
            return self._pronoun(word, relation)
        if token.upos in _NOMINAL:
            heads_phrase = relation not in _INSIDE_PHRASE or case_of(token) == "Gen"
        else:
            heads_phrase = relation in ("nsubj", "obj")
        return self._noun(word) if heads_phrase or (is_subject and relation != "csubj") else None

    def _is_listed_pronoun(self, token: Token) -> bool:
        """False for a name or noun that is only spelt like a pronoun once it is folded, such as *Hans* or *IT*."""
        if self.gazetteer.fold(token.form) not in self.gazetteer.tables["pronouns"]:
            return False
        if token.upos == "PROPN":
            return self.gazetteer.lists(token.form, "inflected")
        return token.upos != "NOUN" or not self.gazetteer.lists(token.lemma, "inert")

    def _pronoun(self, word: int, relation: str) -> Mention | None:
        token, feats, gazetteer = self.tokens[word], self.tokens[word].feats, self.gazetteer
        is_determiner = "Poss" not in feats and (token.upos == "DET" or relation in _INSIDE_PHRASE)
        is_wh_word = feats.get("PronType") in ("Rel", "Int", "Int,Rel")
        if is_wh_word or (is_determiner and not gazetteer.lists(token.form, "inflected")):
            return None
        listed = gazetteer.tables["pronouns"].get(gazetteer.fold(token.form))
        if listed is None and feats.get("PronType", "Prs" if "Person" in feats else "") != "Prs":
            # *Somebody* and *many* introduce a referent; *each other* does not.
            introduces = feats.get("PronType", "Ind") in ("Ind", "Tot", "Dem") and "Poss" not in feats
            return self._noun(word) if introduces else None
        # A possessive's own gender and number may be those of the thing possessed.
        marked = filled(Traits.of(token, "[psor]" if "Number[psor]" in feats else ""), Traits(feats.get("Person", "")))
        traits = filled(listed or marked, THIRD_PERSON)
        if traits.person != "3":
            return Mention(self.number, word, token, "participant", "modifier", traits, traits.person + traits.number)
        reflexive = gazetteer.lists(token.form, "reflexives") or (listed is None and "Reflex" in feats)
        return Mention(self.number, word, token, "reflexive" if reflexive else "pronoun", "modifier", traits)

    def _noun(self, word: int) -> Mention:
        token = self.tokens[word]
        marked, is_name = filled(THIRD_PERSON, Traits.of(token)), token.upos == "PROPN"
        if self.gazetteer.follows("nouns-as-names") and token.form.istitle():  # many Turkish names are nouns too
            is_name |= self.gazetteer.fold(token.form).partition("'")[0] in self.gazetteer.tables["names"]
        if token.feats.get("Number[psor]") == "Plur" and token.feats.get("Person[psor]") == "3":
            marked = marked._replace(number="Sing,Plur")  # one suffix serves *their book*, *their books*, *her books*
        key, traits = _look_up(self.gazetteer, self.gazetteer.fold(token.form), token.lemma, is_name, marked)
        return Mention(self.number, word, token, "name" if is_name else "noun", "modifier", traits, key)

    def _with_phrases(self, found: list[Mention]) -> list[Mention]:
        """Let names and titles describe the head that they belong to, and add a plural for each coordination."""
        nouns = {mention.word: mention for mention in found if mention.form in ("noun", "name")}
        grouped = set()
        for word in self.clause.words:
            token = self.tokens[word]
            head = nouns.get(token.head - 1)
            if head is None or token.upos not in _NOMINAL:
                continue
            if token.deprel == "conj" and head.word not in grouped:
                grouped.add(head.word)
                plural = Traits("3", "Plur", animacy=head.traits.animacy)
                key = f"{head.key}&{self.gazetteer.fold(token.lemma)}"
                found.insert(found.index(head), replace(head, form="group", traits=plural, key=key))
            elif _describes(token, word, head):
                part = self._noun(word)
                head.traits = filled(head.traits, Traits(sex=part.traits.sex, animacy=part.traits.animacy))
                if part.form == "name":
                    head.form, head.key = "name", f"{head.key} {part.key}" if head.form == "name" else part.key
                if word in nouns and nouns[word] in found:
                    found.remove(nouns[word])
                    nouns[word] = head
        return found


@lru_cache(maxsize=1 << 15)
def _look_up(gazetteer: Gazetteer, form: str, lemma: str, is_name: bool, marked: Traits) -> tuple[str, Traits]:
    """A noun's key and traits. `marked` has the number and gender from its FEATS."""
    key = form if lemma == "_" else gazetteer.fold(lemma)
    as_name = gazetteer.tables["names"].get(key) or gazetteer.traits("names", form)
    listed = filled(as_name, gazetteer.traits("nouns", key)) if is_name else gazetteer.noun(key, form)
    traits = filled(marked, listed)
    if is_name and not traits.number:
        traits = traits._replace(number="Sing")
    if traits.number != "Plur" and key in gazetteer.words("notional-plurals"):
        traits = traits._replace(number="Sing,Plur")
    return key + "+" * (traits.number == "Plur"), traits


def _describes(token: Token, word: int, head: Mention) -> bool:
    if token.deprel in ("appos", "nmod:desc") or token.deprel.startswith("flat"):
        return True
    is_title = token.deprel == "nmod" and word == head.word - 1 and token.upos == "NOUN"
    return is_title and head.token.upos == "PROPN" and token.feats.get("Case") != "Gen"


def function_of(tokens: Sequence[Token], word: int) -> tuple[GrammaticalFunction, int]:
    token = tokens[word]
    if token.deprel == "conj" and tokens[token.head - 1].upos in _NOMINAL:
        token = tokens[token.head - 1]
    relation = token.deprel.partition(":")[0]
    if token.deprel.endswith(":poss") or "Poss" in token.feats:
        return "possessor", token.head - 1
    if relation in ("conj", "appos", "dep", "list"):
        return "modifier", token.head - 1
    return _FUNCTIONS.get(relation, "predicate"), token.head - 1


def is_expletive(pronoun: Mention, tree: Tree, gazetteer: Gazetteer) -> bool:
    """Whether the pronoun only fills a position: *it rains*, *it is hard to say*, *it was Ann who left*."""
    if pronoun.token.deprel.startswith("expl"):
        return True
    if not gazetteer.lists(pronoun.token.form, "expletives"):
        return False
    # A treebank without `expl` attaches the postponed clause to the pronoun, or to the pronoun's predicate.
    if tree.child(pronoun.word, "acl") is not None:
        return True
    head = pronoun.governor
    return pronoun.function == "subject" and (
        gazetteer.lists(tree.tokens[head].lemma, "weather") or tree.child(head, "csubj") is not None
    )


def is_speaker(mention: Mention, tree: Tree, gazetteer: Gazetteer) -> bool:
    return mention.function == "subject" and gazetteer.lists(tree.tokens[mention.governor].lemma, "speech-verbs")


def unify_names(mentions: Sequence[Mention], trees: Sequence[Tree], gazetteer: Gazetteer) -> None:
    """Give a surname or a first name the key of the latest full name that holds it, and pool their traits."""
    names = [mention for mention in mentions if mention.form == "name"]
    full_names: dict[str, str] = {}
    for name in names:
        first, *rest = name.key.split() or [name.key]
        if rest:
            full_names[first] = full_names[rest[-1]] = name.key
        else:
            name.key = full_names.get(first, first)
    pooled: dict[str, Traits] = {}
    for name in names:
        known = Traits(sex=name.traits.sex, animacy=name.traits.animacy)
        pooled[name.key] = filled(pooled.get(name.key, UNKNOWN), known)
    for name in names:
        if is_speaker(name, trees[name.sentence], gazetteer):
            pooled[name.key] = filled(pooled[name.key], Traits(animacy="Hum,Org"))
    for name in names:
        name.traits = filled(name.traits, pooled[name.key])
