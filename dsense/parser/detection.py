"""Tells which candidates link two clauses, and which modifiers and particles belong to them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dsense.core.document import RelationType
from dsense.maxent.ranking import Choice, choose
from dsense.maxent.weights import Linear
from dsense.parser.argument_boundaries import size, word_before
from dsense.parser.candidates import LONGEST_GAP, LONGEST_MODIFIER, Candidate, last_piece
from dsense.parser.tokens import (
    COMMA,
    CONJUNCTION,
    FINITE,
    PARTICIPLE,
    PLAIN,
    PREDICATES,
    PUNCTUATION,
    QUESTION,
    VERBAL_NOUN,
    TokenTable,
)

NO_USE = "none"
_PIECE, _AFTER_WORD = "piece", "conjunction after a plain word"
THRESHOLD = 0.5
"""For a kind of connective that has no threshold of its own in the model."""


class FoundConnective(NamedTuple):
    """A connective in the text."""

    core: Candidate
    positions: tuple[int, ...]
    """The core with its modifier and particle."""
    type: RelationType


def kind_of(words: TokenTable, candidate: Candidate) -> str:
    first = candidate.positions[0]
    if candidate.in_pair:
        return _PIECE
    after_word = first and words.clause_codes[first - 1 : first + 1] == PLAIN + CONJUNCTION
    return _AFTER_WORD if after_word and candidate.kind == "conjunction" else candidate.kind


def usage_features(words: TokenTable, candidate: Candidate) -> list[str]:
    """Most features weigh both for the candidate's kind and for its form, so a rare form behaves as its kind does."""
    positions, kind = candidate.positions, kind_of(words, candidate)
    form = f"{candidate.form} {kind}" if kind == _AFTER_WORD else candidate.form
    first, last = positions[0] - candidate.measure, positions[-1]
    sentence = words.sentence(first)
    opening, closing = words.limits(sentence)
    tags, folded, clause_codes, tokens = words.tags, words.folded, words.clause_codes, words.tokens
    before, after = first > opening, last < closing
    left, left_role, previous = (tags[first - 1], clause_codes[first - 1], folded[first - 1]) if before else "^^^"
    right, right_role, following = (tags[last + 1], clause_codes[last + 1], folded[last + 1]) if after else "$$$"
    behind, ahead = words.skeleton(opening, first), words.skeleton(last + 1, closing + 1)
    ending = clause_codes[closing + 1 : words.bounds[sentence + 1]]
    shared = [
        "",
        f"tag={tags[last]}",
        f"left={left}",
        f"right={right}",
        f"left role={left_role}",
        f"right role={right_role}",
        f"roles={left_role}{clause_codes[last]}{right_role}",
        f"word before={previous}",
        f"ending before={words.language.ending(previous)}",
        f"behind={behind[-2:]}",
        f"ahead={ahead[:1]}",
        f"ahead two={ahead[:2]}",
        f"place={min(first - opening, 4)}",
        f"remaining={size(closing - last)}",
        f"clauses={_has_predicate(behind)} {clause_codes[last]} {_has_predicate(ahead)}",
        f"lemma after={tokens[last + 1].lemma if after else '$'}",
    ]
    own = [
        f"word={tokens[last].form.lower()}",
        f"left two={tags[first - 2] if first - 1 > opening else '^'} {left}",
        f"sides={left} {right}",
        f"second after={folded[last + 2] if last + 1 < closing else '$'}",
        f"finite={FINITE in behind} {FINITE in ahead}",
        f"opens={words.opens_paragraph(sentence)} {not sentence} {before}",
    ]
    if kind == "converb":
        lemma = tokens[last].lemma
        shared += [f"lemma={lemma}", f"parts={tokens[last].xpos}", f"echo={following[:3] == folded[last][:3]}"]
        own += [
            f"with={previous} {lemma}",
            f"then={lemma} {following[:3]}",
            f"clause opener={folded[_clause_start(words, first, opening)]}",
        ]
    elif clause_codes[last] == CONJUNCTION and before and after and last - first < len(positions):
        shared += _coordination(words, first, last, opening, closing)
    elif candidate.measure:
        own += [
            f"measure={before}",
            f"unit={folded[positions[0] - 1]}",
            f"measure tag={tags[first]} {tags[positions[0] - 1]}",
        ]
    elif last - first >= len(positions):
        resumed = last_piece(positions)
        end = word_before(words, resumed, opening)
        shared += [
            f"gap end={clause_codes[end]}",
            f"gap tag={tags[end]}",
            f"gap={size(resumed - first)} {FINITE in clause_codes[first:resumed]}",
        ]
    if QUESTION in ending:
        answer = words.limits(sentence + 1) if sentence + 2 < len(words.bounds) else None
        shared += [f"question={ending[-1]}", f"answer={answer and clause_codes[answer[1] + 1 : answer[1] + 2]}"]
        shared.append(f"answer opens={answer and folded[answer[0] - 1 + (answer[0] <= answer[1])]}")
    return [f"{kind}|{it}" for it in shared] + [f"{form}|{it}" for it in shared + own]


def _has_predicate(skeleton: str) -> bool:
    return any(role in PREDICATES for role in skeleton)


def _clause_start(words: TokenTable, position: int, opening: int) -> int:
    return opening + len(words.clause_codes[opening:position].rstrip(PLAIN + PARTICIPLE + VERBAL_NOUN))


def _coordination(words: TokenTable, first: int, last: int, opening: int, closing: int) -> list[str]:
    """Two nouns look alike and stand close together; two clauses each have a predicate, and often a subject."""
    clause_codes, tags, folded, tokens = words.clause_codes, words.tags, words.folded, words.tokens
    end = max(word_before(words, first, opening), opening)
    following = range(last + 1, min(closing, last + LONGEST_GAP) + 1)
    twin = next((at for at in following if tags[at] == tags[end]), None)
    verb = next((at for at in following if clause_codes[at] in PREDICATES), closing)
    conjunct = clause_codes[end] if clause_codes[end] != PLAIN else "word"
    start = _clause_start(words, end, opening)
    determiners = [folded[at] for at in range(max(start, end - 4), end) if tokens[at].upos == "DET"]
    return [
        f"conjunct={tags[end]}",
        f"conjunct role={clause_codes[end]}",
        f"conjunct end={folded[end][-3:]}",
        f"twin={conjunct} {twin and min(twin - last, 4)}",
        f"like={conjunct} {clause_codes[end] in clause_codes[last + 1 : closing + 1]}",
        f"rhyme={conjunct} {folded[end][-1] == folded[verb][-1]} {clause_codes[verb] == FINITE}",
        f"next verb={conjunct} {clause_codes[verb]}",
        f"next verb at={conjunct} {size(verb - last)}",
        f"before conjunct={conjunct} {tags[end - 1]}",
        f"after={conjunct} {tokens[last + 1].upos}",
        f"second tag={conjunct} {tags[min(last + 2, closing)]}",
        f"subject={conjunct} {tags[start]} {start == opening}",
        f"length={conjunct} {size(end - start)} {clause_codes[start - 1] if start > opening else '^'}",
        f"determiner={conjunct} {''.join(determiners[-1:])}",
        f"opener={conjunct} {folded[start]}",
        f"opener class={conjunct} {tokens[start].upos}",
        f"case={conjunct} {tokens[end].feats.get('Case')} {twin is not None and twin < verb}",
        f"person={conjunct} {tokens[end].feats.get('Person[psor]')}",
        f"classes={tokens[end].upos == tokens[last + 1].upos} {conjunct}",
        f"listed={conjunct} {COMMA in clause_codes[max(end - 2, opening) : end]}",
    ]


def extents(words: TokenTable, core: Candidate) -> Choice[tuple[int, ...]]:
    """The core alone, and with the words before and after it that may modify it."""
    first, last = core.positions[0], core.positions[-1]
    opening, closing = words.limits(words.sentence(first))
    clause_codes, folded, tags, form, kind = words.clause_codes, words.folded, words.tags, core.form, core.kind
    lefts = [(first, [f"{form}|bare", f"{kind}|bare", f"bare={bool(core.measure)}"])]
    for start in range(first - 1, max(opening, first - LONGEST_MODIFIER) - 1, -1):
        if clause_codes[start] != PLAIN:
            break
        outer = clause_codes[start - 1] if start > opening else "^"
        facts = [
            f"size={first - start}",
            f"first={folded[start]}",
            f"near={folded[first - 1]}",
            f"near tag={tags[first - 1]}",
        ]
        facts += [f"first tag={tags[start]}", f"outer={outer}", f"outer tag={tags[start - 1]}"]
        facts.insert(0, f"measure={first - start == core.measure}")
        lefts.append((start, [f"{form}|{it}" for it in facts] + facts[:3]))
    rights: list[tuple[int, list[str]]] = [(last, [])]
    if last < closing and clause_codes[last + 1] not in PUNCTUATION:
        particle = folded[last + 1] in words.language.profile.focus_particles
        facts = [
            "next",
            f"next={folded[last + 1]}",
            f"particle={particle}",
            f"echo={folded[last][:3] == folded[last + 1][:3]}",
        ]
        rights.append((last + 1, [*facts, f"{kind}|{facts[2]}", f"{form}|{facts[1]}"]))
    return Choice(
        [(*range(start, first), *core.positions, *range(last + 1, end + 1)) for start, _ in lefts for end, _ in rights],
        [left + right for _, left in lefts for _, right in rights],
    )


def detect(
    words: TokenTable, candidates: Sequence[Candidate], usage: Linear, extent: Linear, thresholds: Mapping[str, float]
) -> list[FoundConnective]:
    """The candidates in discourse use, in text order. Where two overlap, the longer one stays."""
    shares = usage.probabilities([usage_features(words, candidate) for candidate in candidates])
    if NO_USE in usage.classes:
        shares[:, usage.classes.index(NO_USE)] = 0
    used: list[tuple[Candidate, RelationType]] = [
        (candidate, "AltLex" if usage.classes[best] == "AltLex" else "Explicit")
        for candidate, share, best in zip(candidates, shares.sum(1).tolist(), shares.argmax(1).tolist(), strict=True)
        if share >= thresholds.get(kind_of(words, candidate), THRESHOLD)
    ]
    chosen = choose(extent, [extents(words, core) for core, _ in used])
    connectives = [
        FoundConnective(core, found or core.positions, type) for (core, type), found in zip(used, chosen, strict=True)
    ]
    taken: set[int] = set()
    kept = []
    for connective in sorted(connectives, key=lambda it: -len(it.positions)):
        if taken.isdisjoint(connective.positions):
            taken.update(connective.positions)
            kept.append(connective)
    return sorted(kept, key=lambda it: it.positions)
