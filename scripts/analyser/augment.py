"""Makes new training sentences from short treebank ones, in shapes that are common in text but rare in treebanks."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from dsense.lang.tr.letters import lower
from scripts.analyser.treebanks import Tree, Word

_LONGEST = 12
_CLAUSE_LINKS = [
    *((form, "CCONJ") for form in ("ama", "ama", "fakat", "ancak", "çünkü", "çünkü", "oysa", "yani", "yoksa")),
    (";", "PUNCT"),
]
_LINKS = [
    *_CLAUSE_LINKS,
    *[("ve", "CCONJ"), (",", "PUNCT")] * 5,
    *((form, "ADV") for form in ("sonra", "ardından", "ayrıca", "üstelik", "böylece", "dolayısıyla", "mesela")),
]
_RELATIONS = {"CCONJ": "cc", "ADV": "advmod", "PUNCT": "punct"}
_INVERTED_SHARE = 0.2


def variants(trees: list[Tree]) -> Iterator[Tree]:
    """Join two sentences by a connective, move a subject behind its verb, or turn `my` into `your`."""
    random = Random(0)
    for style in sorted({tree.style for tree in trees}):
        plain = [tree.words for tree in trees if tree.style == style and _is_plain(tree.words)]
        for first, second in zip(plain[::2], plain[1::2], strict=False):
            yield Tree(style, _joined(first, random.choice(_LINKS), second, random))
        for words in plain:
            if words[_root(words)].upos != "VERB":
                yield Tree(style, _joined(words, random.choice(_CLAUSE_LINKS), random.choice(plain), random))
            if random.random() < _INVERTED_SHARE and (inverted := _inverted(words)):
                yield Tree(style, inverted)
            if addressed := _addressed(words):
                yield Tree(style, addressed)


def _is_plain(words: list[Word]) -> bool:
    *body, stop = words
    simple = all(word.upos not in ("PUNCT", "CCONJ") and word.head != len(body) for word in body)
    return 0 < len(body) <= _LONGEST and stop.form == "." and simple


def _root(words: list[Word]) -> int:
    return next(index for index, word in enumerate(words) if word.head < 0)


def _uncapitalised(words: list[Word]) -> list[Word]:
    return words if words[0].upos == "PROPN" else [replace(words[0], form=lower(words[0].form)), *words[1:]]


def _joined(first: list[Word], link: tuple[str, str], second: list[Word], random: Random) -> list[Word]:
    links = [(",", "PUNCT")] * (link[0] not in ("ve", ",", ";") and random.random() < 0.4) + [link]
    offset = len(first) - 1 + len(links)
    words = first[:-1] + [Word(form, form, upos, {}, offset + _root(second), _RELATIONS[upos]) for form, upos in links]
    for word in _uncapitalised(second):
        head, deprel = (_root(first), "conj") if word.head < 0 else (word.head + offset, word.deprel)
        words.append(replace(word, head=head, deprel=deprel))
    return words


def _inverted(words: list[Word]) -> list[Word] | None:
    """The sentence with its opening subject moved to the end, if it has one."""
    root, stop = _root(words), len(words) - 1
    size = next((index + 1 for index, word in enumerate(words) if word.head == root), 0)
    if not 0 < size < root or words[size - 1].deprel != "nsubj" or words[size].head < size:
        return None
    order = [*range(size, stop), *range(size), stop]
    words = _uncapitalised(words)
    return [replace(words[old], head=-1 if old == root else order.index(words[old].head)) for old in order]


def _addressed(words: list[Word]) -> list[Word] | None:
    """Turn `Başım ağrıyor` into `Başın ağrıyor`, whose possessive looks like a genitive. None if that fails."""
    addressed = []
    for word in words:
        if "1" not in (word.feats.get("Person[psor]"), word.feats.get("Person")):
            addressed.append(word)
        elif lower(word.form) == "benim" and not word.is_predicate:
            form = word.form.translate(str.maketrans("Bbm", "Ssn"))
            addressed.append(replace(word, form=form, lemma="sen", feats=word.feats | {"Person": "2"}))
        elif word.upos == "NOUN" and word.form.endswith("m") and not word.copula:
            addressed.append(replace(word, form=word.form[:-1] + "n", feats=word.feats | {"Person[psor]": "2"}))
        else:
            return None
    return addressed if addressed != words else None
