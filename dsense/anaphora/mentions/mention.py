"""A referring expression, and which two of them syntax keeps apart."""

from dataclasses import dataclass
from typing import Literal

from dsense.core.document import Token
from dsense.lang.gazetteer import Traits

Form = Literal["name", "noun", "group", "participant", "pronoun", "reflexive", "null", "clause"]
GrammaticalFunction = Literal["subject", "object", "indirect", "oblique", "possessor", "predicate", "modifier"]

ARGUMENTS = ("subject", "object", "indirect", "oblique")


@dataclass(eq=False, slots=True)
class Mention:
    sentence: int
    word: int
    """The head's position in its sentence. A mention with no word of its own has its host's."""
    token: Token
    form: Form
    function: GrammaticalFunction
    traits: Traits
    key: str = ""
    """Mentions with the same key name the same entity. Empty for an anaphor."""
    governor: int = -1
    """The position of the word that it is an argument or modifier of."""
    hosted: bool = False
    """It has no word of its own: a null subject or possessor, or a clitic that the input has not split off."""
    text: str = ""
    """How a hosted mention is shown."""
    members: tuple["Mention", ...] = ()
    """Of a split antecedent: those who are mentioned apart, and whom a plural anaphor may take together."""

    @property
    def place(self) -> tuple[int, int]:
        return self.sentence, self.word

    @property
    def address(self) -> tuple[int, int, bool]:
        """Its place, and whether it is null: a null subject has the same place as its predicate."""
        return self.sentence, self.word, self.form == "null"

    @property
    def is_null_possessor(self) -> bool:
        """A possessor that is only a suffix. Centering uses it, but it is neither shown nor offered to the ranker."""
        return self.form == "null" and self.function != "subject"

    @property
    def is_anaphor(self) -> bool:
        return self.form in ("pronoun", "null") and not self.key

    def is_subject_of(self, predicate: int) -> bool:
        return self.function == "subject" and self.governor == predicate


def disjoint(one: Mention, other: Mention) -> bool:
    """Whether syntax forbids coreference: arguments of one predicate, or a phrase and its own dependent."""
    if one.sentence != other.sentence or "reflexive" in (one.form, other.form):
        return False
    if one.governor == other.governor and one.function in ARGUMENTS and other.function in ARGUMENTS:
        return True
    return (one.governor == other.word and not other.hosted) or (other.governor == one.word and not one.hosted)
