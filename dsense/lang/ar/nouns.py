"""The gender, number and rationality of Arabic nouns: from FEATS, word lists, agreement in the corpus, and endings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from dsense.core.document import Token
from dsense.core.tree import NOUNS, Tree
from dsense.lang.ar.clitics import Clitics, has_article, without_article
from dsense.lang.gazetteer import UNKNOWN, Gazetteer, Traits, filled

_RATIONAL_PLURAL = Traits(number="Plur", animacy="Hum")
_SHORTEST_SOUND_PLURAL = 5
_MAJORITY = 2 / 3


class Nouns:
    """What a corpus shows of its nouns. It replaces the noun database of Al-Sabbagh and Elghamry."""

    def __init__(self, trees: Iterable[Tree], gazetteer: Gazetteer, clitics: Clitics) -> None:
        self.gazetteer, self._clitics = gazetteer, clitics
        votes: dict[str, Counter[Traits]] = defaultdict(Counter)
        for tree in trees:
            for word, token in enumerate(tree.tokens):
                if token.upos in NOUNS:
                    votes[self.stem(tree, word)].update(self._cues(tree, word))
        self._learned = {stem: _majority(counts) for stem, counts in votes.items()}

    def has_article(self, token: Token) -> bool:
        return has_article(self.gazetteer.fold(token.form))

    def stem(self, tree: Tree, word: int) -> str:
        """The form with no article or enclitic. Unlike a lemma, it tells a broken plural from its singular."""
        token = tree.tokens[word]
        if split := self._clitics.split(tree, word):
            carrier, feminine = split[0], split[0][:-1] + "ة"
            known = feminine in self.gazetteer.tables["nouns"] or feminine == self.gazetteer.fold(token.lemma)
            return feminine if carrier.endswith("ت") and known else carrier
        return without_article(self.gazetteer.fold(token.form))

    def lemma(self, tree: Tree, word: int) -> str:
        token = tree.tokens[word]
        return self.stem(tree, word) if token.lemma in ("_", token.form) else self.gazetteer.fold(token.lemma)

    def _cues(self, tree: Tree, word: int) -> Iterator[Traits]:
        token, gazetteer = tree.tokens[word], self.gazetteer
        number = token.feats.get("Number", "")
        yield Traits(number=number, gender=token.feats.get("Gender", ""))
        for other in _agreeing(tree, word, gazetteer):
            cue = tree.tokens[other]
            form, feats = gazetteer.fold(cue.form), cue.feats
            gender, count = feats.get("Gender", ""), feats.get("Number", "")
            masculine_plural = (gender, count) == ("Masc", "Plur") if feats else form.endswith(("ون", "وا"))
            if masculine_plural or form in gazetteer.words("rational-cues"):
                yield _RATIONAL_PLURAL
            elif form in gazetteer.words("masculine-cues") or (gender, count) == ("Masc", "Sing"):
                yield Traits(number="Sing", gender="Masc")
            elif form in gazetteer.words("feminine-cues") or (gender, count) == ("Fem", "Sing") or form.endswith("ة"):
                yield Traits(animacy="Inan") if number == "Plur" else Traits(gender="Fem")
        if token.deprel == "nsubj" and token.head and (verb := tree.tokens[token.head - 1]).upos == "VERB":
            if gazetteer.lists(verb.lemma, "speech-verbs"):
                yield Traits(animacy="Hum,Org")
            # A verb before its subject is singular whatever follows, and may be feminine for any broken plural.
            if number != "Plur" and verb.feats.get("Gender") == "Fem":
                yield Traits(gender="Fem")

    def traits(self, tree: Tree, word: int) -> Traits:
        token, gazetteer = tree.tokens[word], self.gazetteer
        stem, lemma = self.stem(tree, word), self.lemma(tree, word)
        listed = gazetteer.traits("nouns", stem, lemma)
        number, gender = token.feats.get("Number", ""), token.feats.get("Gender", "")
        if token.upos == "PROPN":
            names = gazetteer.tables["names"]
            listed = names.get(gazetteer.fold(token.form)) or names.get(lemma, listed)
            gender = listed.gender or gender
        if number in ("", "Sing") and listed.number:  # a collective is singular only in form
            number, gender = listed.number, listed.gender or gender
        known = filled(filled(Traits("3", number, gender), listed), self._learned.get(stem, UNKNOWN))
        return as_agreeing(filled(known, _by_ending(stem, known, token.upos == "PROPN")))


def _agreeing(tree: Tree, word: int, gazetteer: Gazetteer) -> Iterator[int]:
    """The noun's adjectives, demonstratives and relatives, and a verb that follows it."""
    tokens = tree.tokens
    for child in tree.children[word]:
        relation = tokens[child].deprel
        if relation == "amod" or (relation in ("det", "appos") and tokens[child].upos in ("DET", "PRON")):
            yield child
        elif relation.startswith("acl"):
            yield from (w for w in tree.children[child][:1] if gazetteer.lists(tokens[w].form, "inert"))
    head = tokens[word].head - 1
    leads = tokens[word].deprel.startswith("nsubj") and head > word and tokens[head].upos == "VERB"
    if leads and tree.child(word, "conj") is None:
        yield head


def _majority(counts: Counter[Traits]) -> Traits:
    """In each category, the value that has two thirds of the votes, if one does."""
    values = []
    for category in range(len(Traits._fields)):
        tally: Counter[str] = Counter()
        for traits, count in counts.items():
            if traits[category]:
                tally[traits[category]] += count
        values.append(next((value for value, count in tally.items() if count >= _MAJORITY * tally.total()), ""))
    return Traits(*values)


def _by_ending(stem: str, known: Traits, is_name: bool) -> Traits:
    long = len(stem) >= _SHORTEST_SOUND_PLURAL and not is_name
    if long and stem.endswith(("ون", "ين")) and known.number == "Plur" and known.gender != "Fem":
        return Traits(gender="Masc", animacy="Hum")
    if long and stem.endswith("ون") and not known.number:
        return Traits(number="Plur", gender="Masc", animacy="Hum")
    if stem.endswith("ات") and not is_name and known.number != "Sing":
        return Traits(number="Plur", gender="Fem")
    if stem.endswith("ة") and known.number != "Plur":
        return Traits(number="Sing", gender="Fem")
    return Traits(number="Sing", gender="" if is_name or known.number == "Plur" else "Masc")


def as_agreeing(traits: Traits) -> Traits:
    """A plural of things agrees as a feminine singular; one of unknown rationality may agree either way."""
    if traits.number != "Plur" or traits.animacy == "Hum":
        return traits
    if traits.animacy and "Hum" not in traits.animacy.split(","):
        return traits._replace(number="Coll", gender="Fem")
    return traits._replace(number="Coll,Plur", gender="Fem" if traits.gender == "Fem" else "")
