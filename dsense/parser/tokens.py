"""A text's tokens in columns, which is how every step of the parser reads them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import repeat

from dsense import lang
from dsense.core.document import Document, Sentence, Span, Token, is_finite
from dsense.core.token_index import TokenIndex
from dsense.lang.profiles import Profile

# Each token has a one-letter *clause code*, so that the structure of a stretch of text is a short string:
#   F finite predicate   S conditional   C converb   P participle   V verbal noun   A subordinator
#   & conjunction   + conjunction between nouns   n any other word   and punctuation as below
FINITE, CONDITIONAL, CONVERB, PARTICIPLE, VERBAL_NOUN, SUBORDINATOR, CONJUNCTION, PLAIN = "FSCPVA&n"
WEAK_CONJUNCTION = "+"
NON_FINITE = CONDITIONAL + CONVERB + PARTICIPLE + VERBAL_NOUN
PREDICATES = FINITE + NON_FINITE
COMMA, COLON, OPENER, CLOSER, STOP, QUESTION, OTHER_PUNCTUATION = PUNCTUATION = ",;<>.?-"
_PUNCTUATION_CODES = {
    mark: code
    for code, marks in zip(PUNCTUATION, (",", ";:", "“‘«([", "\"'”’»)]", ".!…", "?", ""), strict=True)
    for mark in marks
}
_ASIDE = re.compile(f"{OPENER}[^{re.escape(PUNCTUATION)}]{{1,3}}{CLOSER}")
_AFTER_PREDICATE = re.compile(
    f"(?<={FINITE}){OPENER}[^{OPENER}{CLOSER}{FINITE}]{{1,24}}{CLOSER}(?=[{STOP}{COLON}{COMMA}])"
)
_VERB_CODES = {"Conv": CONVERB, "Part": PARTICIPLE, "Vnoun": VERBAL_NOUN, "Inf": VERBAL_NOUN, "Ger": VERBAL_NOUN}
_FUNCTION_WORDS = ("ADP", "CCONJ", "SCONJ", "PART")

BREAKS = COLON + STOP + QUESTION + OPENER + CLOSER + CONJUNCTION + COMMA + OTHER_PUNCTUATION + WEAK_CONJUNCTION
"""What may stand between two clauses, the strongest first."""


def analysed(documents: Sequence[Document], syntax: bool = False) -> list[Document]:
    """The documents with the tokens that the parser reads, and no annotations."""
    found = lang.sentences_of_each(list(map(_untagged, documents)), syntax)
    return [
        Document(it.id, it.text, lang=it.lang, sentences=tuple(filter(None, map(_unmarked, sentences))))
        for it, sentences in zip(documents, found, strict=True)
    ]


def _untagged(document: Document) -> Document:
    """Where dsense has an analyser it tags given words anew: the weights are for its tags, and not every treebank's."""
    if document.sentences is None or not lang.get(document.lang).analyser:
        return document
    return replace(document, sentences=tuple(map(_as_written, document.sentences, repeat(document.text))))


def _unmarked(sentence: Sentence) -> Sentence | None:
    """Without footnote and emphasis marks, which may stand between any two words and mean nothing there."""
    kept = [number for number, token in enumerate(sentence.tokens, 1) if token.xpos not in ("Footnote", "Emphasis")]
    if len(kept) == len(sentence.tokens):
        return sentence
    numbers = {old: new for new, old in enumerate(kept, 1)}
    tokens = (sentence.tokens[number - 1] for number in kept)
    return Sentence(tuple([it._replace(head=numbers.get(it.head, 0)) for it in tokens])) if kept else None


def _as_written(sentence: Sentence, text: str) -> Sentence:
    """Whole words without an analysis, where a treebank has split suffixes off."""
    ranges: list[tuple[int, int]] = []
    for token in sentence.tokens:
        split = ranges and ranges[-1][1] == token.start and text[token.start - 1 : token.start + 1].isalpha()
        ranges.append((ranges.pop()[0] if split else token.start, token.end))
    return Sentence(tuple([Token(text[start:end], "_", "_", {}, 0, "_", start, end) for start, end in ranges]))


class TokenTable(TokenIndex):
    """The tokens of an `analysed` document."""

    def __init__(self, document: Document) -> None:
        super().__init__(document.sentences or ())
        self.document, self.text, self.language = document, document.text, lang.get(document.lang)
        fold, profile = self.language.fold, self.language.profile
        self.folded = [fold(token.form) for token in self.tokens]
        clause_codes = [_clause_code(token, profile) for token in self.tokens]
        self.tags = list(map(_tag, self.tokens, self.folded, clause_codes))
        _set_in_context(clause_codes, self.tokens, profile)
        self.clause_codes = "".join(clause_codes)
        self.clause_codes = _ASIDE.sub(self._without_stage_direction, self.clause_codes)
        self.clause_codes = _AFTER_PREDICATE.sub(self._without_citation, self.clause_codes)

    def _without_stage_direction(self, aside: re.Match[str]) -> str:
        """A transcript's *(Laughter)* between sentences counts as punctuation, so that no argument takes it in."""
        first = aside.start()
        apart = first == self.bounds[self.sentence(first)] and self.tokens[first].form in "(["
        return OTHER_PUNCTUATION * len(aside[0]) if apart else aside[0]

    def _without_citation(self, aside: re.Match[str]) -> str:
        """So does a bracket between a sentence's predicate and its full stop, as in *ucuzdur (Kaya, 2019).*"""
        return OTHER_PUNCTUATION * len(aside[0]) if self.tokens[aside.start()].form in "([" else aside[0]

    def limits(self, sentence: int) -> tuple[int, int]:
        """The positions of its first and last word. If it has only punctuation, the first is the greater."""
        first, end = self.bounds[sentence : sentence + 2]
        clause_codes = self.clause_codes[first:end]
        return end - len(clause_codes.lstrip(PUNCTUATION)), first + len(clause_codes.rstrip(PUNCTUATION)) - 1

    def head(self, position: int) -> int | None:
        head = self.tokens[position].head
        return self.bounds[self.sentence(position)] + head - 1 if head else None

    def is_verbal(self, position: int) -> bool:
        """Whether the word may be a verb form. Taggers take some converbs for adverbs."""
        return self.clause_codes[position] in PREDICATES or self.tokens[position].upos == "ADV"

    def skeleton(self, first: int, end: int) -> str:
        """The clause codes in a stretch, without those of plain words."""
        return self.clause_codes[first:end].replace(PLAIN, "")

    def opens_paragraph(self, sentence: int) -> bool:
        first = self.bounds[sentence]
        return not first or "\n" in self.text[self.tokens[first - 1].end : self.starts[first]]

    def under(self, span: Span) -> list[int]:
        """The positions of the words that a span touches, without the punctuation at its edges."""
        return sorted({at for run in self.runs(span) for at in self._trimmed(run)})

    def span(self, positions: Iterable[int]) -> Span:
        """One range for each unbroken run of the ascending positions, without the punctuation at its edges."""
        runs: list[list[int]] = []
        for position in positions:
            if runs and runs[-1][1] == position:
                runs[-1][1] += 1
            else:
                runs.append([position, position + 1])
        trimmed = map(self._with_own_brackets, filter(None, (self._trimmed(range(*run)) for run in runs)))
        return Span(tuple([(self.starts[run[0]], self.tokens[run[-1]].end) for run in trimmed]))

    def _with_own_brackets(self, run: range) -> range:
        clause_codes, first, end = self.clause_codes, run.start, run.stop
        unclosed = clause_codes.count(OPENER, first, end) - clause_codes.count(CLOSER, first, end)
        if unclosed > 0 and clause_codes.startswith(CLOSER, end):
            return range(first, end + 1)
        return range(first - 1, end) if unclosed < 0 and clause_codes.endswith(OPENER, 0, first) else run

    def _trimmed(self, run: range) -> range:
        clause_codes = self.clause_codes[run.start : run.stop]
        return range(
            run.stop - len(clause_codes.lstrip(PUNCTUATION)), run.start + len(clause_codes.rstrip(PUNCTUATION))
        )


def _clause_code(token: Token, profile: Profile) -> str:
    upos, feats = token.upos, token.feats
    if upos == "PUNCT":
        return _PUNCTUATION_CODES.get(token.form[0], "-")
    if code := _VERB_CODES.get(feats.get("VerbForm", "")):
        return code
    if is_finite(token):
        mood = feats.get("Mood", "")
        return CONDITIONAL if profile.head_final and ("Cnd" in mood or "Des" in mood) else FINITE
    if token.lemma in profile.bare_predicates:
        return FINITE
    if token.lemma in profile.focus_particles:
        return PLAIN
    return CONJUNCTION if upos == "CCONJ" else SUBORDINATOR if upos == "SCONJ" else PLAIN


def _tag(token: Token, folded: str, code: str) -> str:
    if code in PUNCTUATION:
        return code
    if token.upos in _FUNCTION_WORDS:
        return folded
    feats = token.feats
    return f"{token.upos}{code}{feats.get('Case', '')}{'+' if 'Person[psor]' in feats else ''}"


def _set_in_context(clause_codes: list[str], tokens: Sequence[Token], profile: Profile) -> None:
    before = STOP
    for position, token in enumerate(tokens):
        code = clause_codes[position]
        if code == CLOSER:
            # A straight quote opens if it leans on the word after it, and not on the one before.
            following = tokens[position + 1 : position + 2]
            leans = following and following[0].start == token.end and following[0].upos != "PUNCT"
            if token.form in "\"'" and leans and (before in PUNCTUATION or tokens[position - 1].end < token.start):
                clause_codes[position] = OPENER
        elif before in PREDICATES and profile.head_final:
            # A postposition subordinates the predicate before it, and a predicate ends with its auxiliary.
            if token.upos == "ADP":
                clause_codes[position] = SUBORDINATOR
            elif token.upos == "AUX" and before == FINITE:
                clause_codes[position - 1], clause_codes[position] = PLAIN, FINITE if code == PLAIN else code
        before = clause_codes[position]


def size(count: int) -> int:
    return count if count < 4 else 4 if count < 6 else 6 if count < 10 else 10 if count < 16 else 16


def word_before(words: TokenTable, position: int, opening: int) -> int:
    """The last word before `position` that is no break; less than `opening` if there is none."""
    return opening + len(words.clause_codes[opening:position].rstrip(BREAKS)) - 1
