"""Makes new training sentences by giving a name to a null subject.

A name has no case ending, so before a noun or another name it looks like the first half of a compound. Real text has
too few such sentences to show that it is usually the subject.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

from dsense.core.document import Document
from dsense.lang.tr.analyser.tokenizer import segment
from dsense.lang.tr.letters import lower
from scripts.real_pronouns import LabelledText, Predicate

_LONGEST = 120
_COMMA_SHARE = 0.25
_COPIES = 4
_OBJECT_PRONOUNS = dict.fromkeys(["onu", "beni", "bizi", "onları"], "Acc") | dict.fromkeys(
    ["ona", "bana", "bize"], "Dat"
)
_HIGH = dict(zip("aıoueiöüâ", "ııuuiiüüı", strict=True))


def with_named_subjects(texts: Iterable[LabelledText], names: Sequence[str]) -> Iterator[LabelledText]:
    """One for each short sentence whose only third-person subject is a person who is not named in it."""
    random = Random(0)
    for document, predicates, entities in texts:
        segments = segment(document.text)
        for first, last in pairwise(segments.bounds):
            start, end = segments.starts[first], segments.ends[last - 1]
            own = [it for it in predicates if start <= it.span[0] < end]
            nulls = [it for it in own if it.entity and entities[it.entity].type == "person"]
            sentence = document.text[start:end]
            is_inside = all(start <= piece[0] < end for it in own for piece in it.subject)
            if not nulls or not is_inside or len(sentence) > _LONGEST:
                continue
            # In reported speech the name is the speaker's, and otherwise the first clause's.
            quoting = sentence[0] in '"“'
            target = nulls[-1] if quoting else nulls[0]
            finite = [it for it in own if it.is_finite]
            is_plural = document.text[slice(*target.span)].endswith(("lar", "ler", "lardı", "lerdi"))
            if is_plural or target is not finite[-1 if quoting else 0]:
                continue
            word = segments.forms[first]
            case = _OBJECT_PRONOUNS.get(lower(word))
            for _ in range(_COPIES if case else 1):
                name, other = random.sample(names, 2)
                joint = ", " if quoting or random.random() < _COMMA_SHARE else " "
                opening = name + joint + (_inflected(other, case) if case else word if _is_name(word) else lower(word))
                moved = [_moved(it, len(opening) - len(word) - start) for it in own]
                moved[own.index(target)] = moved[own.index(target)]._replace(subject=[(0, len(name))], missing="")
                yield LabelledText(Document("named", opening + sentence[len(word) :]), moved, {})


def _is_name(word: str) -> bool:
    return "'" in word or "’" in word


def _inflected(name: str, case: str) -> str:
    """A pronoun that opens the sentence becomes a second name, as in `Elif Murat'ı aradı`."""
    vowel = next(it for it in reversed(lower(name)) if it in _HIGH)
    ending = _HIGH[vowel] if case == "Acc" else "a" if vowel in "aıouâ" else "e"
    return f"{name}'{'y' * (name[-1] in _HIGH)}{ending}"


def _moved(predicate: Predicate, by: int) -> Predicate:
    (start, end), subject = predicate.span, [(first + by, last + by) for first, last in predicate.subject]
    return predicate._replace(span=(start + by, end + by), subject=subject)
