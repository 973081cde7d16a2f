"""Questions that the resolvers ask of one sentence's dependency tree."""

from functools import cached_property

from dsense.core.document import Sentence, Token, is_finite

NOUNS = ("NOUN", "PROPN")
_LOOSE = ("punct", "case", "cc", "mark", "acl", "advcl", "parataxis", "cop", "nsubj", "advmod", "aux", "obl", "appos")


def case_of(token: Token) -> str:
    return token.feats.get("Case", "Nom")


class Tree:
    """A `word` is a position in the sentence, from 0. A relation also matches its subtypes."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.tokens = sentence, sentence.tokens

    @cached_property
    def children(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.tokens]
        for word, token in enumerate(self.tokens):
            if token.head:
                found[token.head - 1].append(word)
        return found

    @cached_property
    def ancestors(self) -> list[tuple[int, ...]]:
        """Each word's heads, nearest first."""
        found: list[tuple[int, ...]] = [()] * len(self.tokens)
        waiting = [word for word, token in enumerate(self.tokens) if not token.head]
        for word in waiting:
            for child in self.children[word]:
                found[child] = (word, *found[word])
            waiting += self.children[word]
        return found

    @cached_property
    def tensed(self) -> list[bool]:
        """Whether each word heads a tensed clause."""
        return [
            not token.deprel.startswith(("aux", "cop"))
            and (is_finite(token) or any(map(is_finite, self.dependents(word, "aux", "cop"))))
            for word, token in enumerate(self.tokens)
        ]

    def below(self, word: int, *relations: str) -> list[int]:
        """The word's children that have any of these relations."""
        return [child for child in self.children[word] if self.tokens[child].deprel.startswith(relations)]

    def child(self, word: int, *relations: str) -> int | None:
        return next(iter(self.below(word, *relations)), None)

    def dependents(self, word: int, *relations: str) -> list[Token]:
        return [self.tokens[child] for child in self.below(word, *relations)]

    def extent(self, word: int, whole: bool, coordination: bool = True) -> tuple[int, int]:
        """First and last position of the word's phrase. Unless `whole`, clauses and loose modifiers are left out."""
        skipped: tuple[str, ...] = ("punct", "cc", "mark") if whole else _LOOSE
        skipped += () if coordination else ("conj",)
        inside = [word]
        for member in inside:
            omit = skipped if member == word else ("punct",) if whole else ("punct", "acl", "appos")
            inside += [child for child in self.children[member] if not self.tokens[child].deprel.startswith(omit)]
        return min(inside), max(inside)
