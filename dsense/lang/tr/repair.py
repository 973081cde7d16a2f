"""Mends what an automatic analysis gets wrong about names and subjects, where case is marked on the last word.

Stories turn on their characters, and a name that is also a common noun, or that stands beside another, is where
a tagger most often slips.
"""

from collections.abc import Container, Iterable
from dataclasses import replace

from dsense.core.document import Sentence, Token, is_finite
from dsense.lang.agreement import UNKNOWN
from dsense.lang.gazetteer import Gazetteer
from dsense.lang.tr.compounds import as_subject, case_of

_NOUNS = ("NOUN", "PROPN", "ADJ")


def names_in(sentences: Iterable[Sentence], lexicon: Gazetteer) -> set[str]:
    """The words that a text shows to be names, by capitalising them in mid-sentence."""
    return {
        _stem(token, lexicon)
        for sentence in sentences
        for word, token in enumerate(sentence.tokens)
        if _shows_name(sentence.tokens, word)
    }


def _stem(token: Token, lexicon: Gazetteer) -> str:
    return lexicon.fold(token.form).partition("'")[0]


def _shows_name(tokens: tuple[Token, ...], word: int) -> bool:
    form = tokens[word].form
    return tokens[word].upos in _NOUNS and form[:2].istitle() and word > 0 and tokens[word - 1].upos != "PUNCT"


def mended(sentence: Sentence, lexicon: Gazetteer, names: Container[str] = ()) -> Sentence:
    """The same sentence if nothing needs mending."""
    if not lexicon.follows("mend-names"):
        return sentence
    tokens = list(sentence.tokens)
    found = [w for w, t in enumerate(tokens) if t.form[0].isupper() and _is_name(sentence.tokens, w, lexicon, names)]
    for word in found:
        if tokens[word].upos != "PROPN":
            tokens[word] = tokens[word]._replace(upos="PROPN", lemma=tokens[word].form.partition("'")[0])
    for word in found:
        _join(tokens, word, lexicon)
    for word in found:
        if case_of(tokens[word]) == "Nom":
            _free(tokens, word, lexicon)
            _coordinate(tokens, word, lexicon)
    for word in range(len(tokens)):
        if subject := as_subject(tokens, word, lexicon):
            tokens[word] = subject
            _attach(tokens, word, _predicate_after(tokens, word), "nsubj")
    return sentence if tuple(tokens) == sentence.tokens else replace(sentence, tokens=tuple(tokens))


def _is_name(tokens: tuple[Token, ...], word: int, lexicon: Gazetteer, names: Container[str]) -> bool:
    token = tokens[word]
    if token.upos not in _NOUNS:
        return False
    stem = _stem(token, lexicon)
    if stem in lexicon.tables["nouns"] and token.upos != "PROPN" and not _shows_name(tokens, word):
        return stem in names and stem in lexicon.tables["names"]
    return token.upos == "PROPN" or stem in names or stem in lexicon.tables["names"] or _shows_name(tokens, word)


def _is_given_name(token: Token, lexicon: Gazetteer) -> bool:
    return lexicon.tables["names"].get(_stem(token, lexicon), UNKNOWN).animacy == "Hum"


def _is_title(token: Token, lexicon: Gazetteer) -> bool:
    return lexicon.tables["nouns"].get(lexicon.fold(token.lemma), UNKNOWN).animacy == "Hum"


def _predicate_after(tokens: list[Token], word: int) -> int:
    """As a CoNLL-U ID."""
    later = (other for other in range(word + 1, len(tokens)) if is_finite(tokens[other]) or not tokens[other].head)
    return next(later, -1) + 1


def _attach(tokens: list[Token], word: int, head: int, deprel: str) -> None:
    """Unless that would leave the tree without its root, or close a cycle."""
    above = head
    while above and above != word + 1:
        above = tokens[above - 1].head
    if head and not above and tokens[word].head:
        tokens[word] = tokens[word]._replace(head=head, deprel=deprel)


def _join(tokens: list[Token], word: int, lexicon: Gazetteer) -> None:
    """Decide whether the name goes on from the word before it. If so, that phrase takes its case."""
    if not word or tokens[word - 1].upos not in ("NOUN", "PROPN") or case_of(tokens[word - 1]) != "Nom":
        return
    token, before = tokens[word], tokens[word - 1]
    if before.upos == "PROPN" and _is_given_name(token, lexicon) and case_of(token) != "Nom":
        if token.deprel == "flat" and not _is_title(before, lexicon):  # two people, not one with two given names
            relation = {"Acc": "obj", "Gen": "nmod:poss"}.get(case_of(token), "obl")
            _attach(
                tokens, word, word + 2 if relation == "nmod:poss" and word + 1 < len(tokens) else before.head, relation
            )
            _attach(tokens, word - 1, _predicate_after(tokens, word), "nsubj")
        return
    if before.upos == "NOUN" and _is_title(before, lexicon) and case_of(token) == "Nom":
        _attach(tokens, word, before.head, before.deprel)
        _attach(tokens, word - 1, word + 1, "nmod")
    elif token.deprel == "flat" or (before.upos == "PROPN" and _is_title(token, lexicon)):
        first = before.head - 1 if before.deprel == "flat" else word - 1
        if tokens[first].head == word + 1:
            _attach(tokens, first, token.head, token.deprel)
        _attach(tokens, word, first + 1, "flat")
        tokens[first] = tokens[first]._replace(feats={**tokens[first].feats, "Case": case_of(token)})


def _free(tokens: list[Token], word: int, lexicon: Gazetteer) -> None:
    """A caseless name modifies only a possessed noun, and a given name not even that."""
    token, after = tokens[word], tokens[min(word + 1, len(tokens) - 1)]
    modifies = token.deprel.startswith(("compound", "nmod", "amod")) and tokens[token.head - 1].upos != "PROPN"
    in_compound = "Person[psor]" in tokens[token.head - 1].feats and not _is_given_name(token, lexicon)
    if modifies and not in_compound and after.upos not in ("ADP", "CCONJ", "PROPN"):
        _attach(tokens, word, _predicate_after(tokens, word), "nsubj")


def _coordinate(tokens: list[Token], word: int, lexicon: Gazetteer) -> None:
    """Two caseless names joined by *and* or *with* are one plural."""
    first = tokens[max(word - 2, 0)]
    joined = word >= 2 and lexicon.lists_word("and", tokens[word - 1].form) and first.upos == "PROPN"
    if joined and case_of(first) == "Nom" and first.deprel != "flat" and tokens[word].deprel != "conj":
        _attach(tokens, word - 2, tokens[word].head, tokens[word].deprel)
        _attach(tokens, word, word - 1, "conj")
