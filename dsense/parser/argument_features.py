"""What speaks for or against a word as an edge of an argument."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.maxent.hashing import Columns, Indices, Templates, code
from dsense.parser.tokens import (
    CONDITIONAL,
    CONJUNCTION,
    CONVERB,
    FINITE,
    PARTICIPLE,
    PREDICATES,
    SUBORDINATOR,
    VERBAL_NOUN,
    WEAK_CONJUNCTION,
)
from dsense.parser.word_columns import WordColumns

BITS = 20
_SIZES = np.array([1, 2, 3, 4, 6, 9, 13, 20])
_SUBJECT = [code("nsubj"), code("csubj")]


class Links(NamedTuple):
    """One item per connective. Places are numbers of words."""

    first: Indices
    last: Indices
    head: Indices
    """The last word of the connective without its particle."""
    resumed: Indices
    """Where the last piece of a paired connective begins; otherwise `first`."""
    kind: Indices
    form: Indices
    edges: list[Indices]
    """Those chosen so far, in the order of the steps."""


class Options(NamedTuple):
    """The words among which one edge of each link is chosen, link by link and in text order."""

    link: Indices
    word: Indices


def _size(count: Indices) -> Indices:
    return np.asarray(np.searchsorted(_SIZES, np.abs(count), "right"))


def _between(flags: NDArray[Any], start: Indices, end: Indices, most: int = 2) -> Indices:
    """How many words from `start` up to `end` have the flag."""
    totals = np.concatenate([[0], np.cumsum(flags)])
    return np.asarray(np.clip(totals[np.clip(end, 0, len(flags))] - totals[np.clip(start, 0, len(flags))], 0, most))


def _beside(words: WordColumns, column: NDArray[Any], word: Indices, step: int) -> Indices:
    """The neighbour's value, or 0 at the edge of the sentence."""
    other = word + step
    return np.where(
        (other >= words.opening[word]) & (other <= words.closing[word]), column[np.clip(other, 0, len(column) - 1)], 0
    )


def _next_with(words: WordColumns, flags: NDArray[Any]) -> Indices:
    """For each word, the first from there on that has the flag, or else the last of its sentence."""
    following = np.minimum.accumulate(np.where(flags, words.index, len(flags))[::-1])[::-1]
    return np.asarray(np.minimum(following, words.closing))


def _from_nearest(options: Options, flags: NDArray[Any], backwards: NDArray[Any] | bool) -> Indices:
    """How many options of the same link and on the same side, nearer to it than this one, have the flag."""
    side = options.link * 2 + ~np.asarray(backwards)
    totals = np.concatenate([[0], np.cumsum(flags)])
    first, end = np.searchsorted(side, side), np.searchsorted(side, side, "right")
    return np.asarray(np.where(backwards, totals[end] - totals[1:], totals[:-1] - totals[first]))


def _of_link(words: WordColumns, links: Links, link: Indices) -> dict[str, Any]:
    first, last = links.first[link], links.last[link]
    before = np.where(first == words.opening[first], 0, words.code[first - 1] + 256 * words.has_comma[first - 1])
    hosted = words.has_code(CONVERB + CONDITIONAL)[links.head[link]]
    return {
        "kind": links.kind[link],
        "form": links.form[link],
        "place": links.kind[link] + np.where(hosted, words.code[links.head[link]], before),
        "pause": words.joint[last],
    }


def _templates(groups: Mapping[str, str], others: str) -> Templates:
    """`groups` maps what a column is joined with, or several such things, to the columns."""
    joined = [head + name for heads, names in groups.items() for head in heads.split(" ") for name in names.split()]
    return Templates(" ".join([*joined, others]), BITS)


def last_word_columns(words: WordColumns, links: Links, options: Options) -> Columns:
    """For Arg2, the word that mirrors it is the one before the connective. For Arg1 it is Arg2's last."""
    link, word = options
    first, last = links.first[link], links.last[link]
    twin = links.edges[0][link] if links.edges else np.maximum(links.resumed[link] - 1, words.opening[first])
    anchor = np.maximum(twin, last)
    backwards = word <= anchor
    near = np.where(backwards, links.resumed[link], anchor)
    start, end = np.minimum(word, near) + 1, np.maximum(word, near)
    apart = np.clip(words.sentence[word] - words.sentence[first], -3, 1)
    is_verb = words.has_code(PREDICATES)
    follower = _next_with(words, is_verb)[np.minimum(word + 1, words.closing[word])]
    governor = words.head[twin]
    nearest = _next_with(words, is_verb)[np.minimum(anchor + 1, words.closing[anchor])]
    hosted = np.zeros(len(words.index), np.intp)
    hosted[np.maximum(links.first - 1, 0)] = links.form
    own = np.flatnonzero(words.has_code(CONVERB + CONDITIONAL)[links.head])
    hosted[links.head[own]] = links.form[own]
    same_tag = words.tag[word] == words.tag[twin]
    clause_ends = words.has_code(FINITE + CONDITIONAL + CONVERB) | (
        _beside(words, words.code, words.index, 1) == ord(SUBORDINATOR)
    )

    def passed(flags: NDArray[Any], most: int = 2) -> Indices:
        return _between(flags, start, end, most)

    return _of_link(words, links, link) | {
        "side": np.select(
            [apart != 0, word == links.head[link], word == links.resumed[link] - 1, backwards], [10 + apart, 0, 1, 2], 3
        ),
        "tag": words.tag[word],
        "code": words.code[word] + 256 * (word == words.closing[word]),
        "joint": words.joint[word],
        "final": words.final[word],
        "word": words.word[word],
        "lemma": words.lemma[word],
        "suffixes": words.suffixes[word],
        "left": _beside(words, words.tag, word, -1),
        "right": _beside(words, words.tag, word, 1),
        "rightword": _beside(words, words.word, word, 1),
        "rightlemma": _beside(words, words.lemma, word, 1),
        "hosted": hosted[word],
        "function": words.function[word],
        "distance": _size(word - near),
        "remaining": _size(words.closing[word] - word),
        "follower": words.tag[follower],
        "followerlemma": words.lemma[follower],
        "followerat": _size(follower - word),
        "verbs": passed(is_verb, 3),
        "finite": passed(words.has_code(FINITE)),
        "clauses": passed(clause_ends),
        "participles": passed(words.has_code(PARTICIPLE + VERBAL_NOUN)),
        "commas": passed(words.has_comma),
        "walls": passed(words.has_code(FINITE) & words.before_break, 1) + 2 * passed(words.has_colon, 1),
        "conjunctions": passed(words.has_code(CONJUNCTION), 1) + 2 * passed(words.has_code(WEAK_CONJUNCTION), 1),
        "subjects": passed(np.isin(words.function, _SUBJECT)),
        "enclosure": (words.enclosure[word] == words.enclosure[first])
        + 2 * np.sign(words.depth[word] - words.depth[first])
        + 2,
        "tree": np.select(
            [
                governor == word,
                words.head[governor] == word,
                words.head[word] == twin,
                words.head[word] == governor,
                words.head[links.head[link]] == word,
                governor > word,
            ],
            [1, 2, 3, 4, 5, 6],
        ),
        "twin": words.tag[twin],
        "twinlemma": words.lemma[twin],
        "like": same_tag
        + 2 * (words.tail[word] == words.tail[twin])
        + 4 * (words.code[word] == words.code[twin])
        + 8 * (words.case[word] == words.case[twin]),
        "likepassed": np.minimum(_from_nearest(options, same_tag & (word != twin), backwards), 1),
        "agrees": (words.agreement[word] == words.agreement[twin])
        + 2 * words.is_passive[word]
        + 4 * words.is_passive[twin],
        "behind": _between(is_verb, words.opening[first], first, 1)
        + 2 * _between(words.has_code(FINITE), words.opening[first], first, 1),
        "leftleft": _beside(words, words.tag, word, -2),
        "rightright": _beside(words, words.tag, word, 2),
        "rightjoint": _beside(words, words.joint, word, 1),
        "rightcase": _beside(words, words.case, word, 1),
        "case": words.case[word],
        "followerjoint": words.joint[follower],
        "followerhosted": hosted[follower],
        "governor": words.tag[words.head[word]],
        "governorat": np.where(words.head[word] > word, _size(words.head[word] - word), 0),
        "closer": words.tag[words.closing[word]],
        "closerlemma": words.lemma[words.closing[word]],
        "finitesafter": _between(words.has_code(FINITE), word + 1, words.closing[word] + 1),
        "verbsafter": _between(is_verb, word + 1, words.closing[word] + 1, 3),
        "nearest": words.tag[nearest],
        "nearestjoint": words.joint[nearest],
        "opener": _beside(words, words.tag, last, 1),
        "openerword": _beside(words, words.word, last, 1),
        "twinleft": _beside(words, words.tag, twin, -1),
        "twinsuffixes": words.suffixes[twin],
        "twinjoint": words.joint[twin],
        "before": _size(first - words.opening[first]),
        "topic": _between(words.is_nominative & words.has_comma, words.opening[first], first, 1)
        + 2 * _between(words.is_genitive & words.has_comma, words.opening[first], first, 1),
        "pausesbefore": _between(words.has_comma, words.opening[first], first),
        "nominatives": passed(words.is_nominative & words.has_comma, 1) + 2 * passed(words.is_genitive, 1),
        "inquote": np.minimum(words.depth[first], 1),
        "ahead": _between(is_verb, anchor + 1, words.closing[first] + 1, 1),
    }


LAST_WORD = _templates(
    {
        " place+": """word lemma suffixes left rightword rightlemma function remaining follower finite
        participles conjunctions subjects enclosure agrees hosted""",
        " place+ form+": """side tag joint right distance verbs clauses commas walls tree like""",
        "kind+ kind+code+": """leftleft rightright rightjoint rightcase case followerjoint followerhosted governor
        governorat closer closerlemma finitesafter verbsafter nominatives""",
        "kind+verbs+ kind+code+": """nearest nearestjoint opener openerword twinleft twinsuffixes twinjoint before topic
        pausesbefore inquote""",
    },
    """side+behind+ahead+kind side+behind+ahead+form side+final+kind pause+tag+kind pause+verbs+code+kind
    pause+commas+code+kind pause+distance+kind pause+clauses+code+form pause+tree+kind twin+tag twin+tag+verbs
    like+likepassed+kind like+likepassed+code twinlemma+lemma tag+followerlemma tag+follower+followerat
    tag+follower+kind code+followerat+kind code+remaining+kind hosted+form hosted+clauses+kind code+agrees+form
    code+enclosure+joint side+enclosure+joint+code code+function+tree code+participles+clauses+kind
    code+conjunctions+kind code+subjects+kind lemma+code+kind left+tag+right lemma+distance side+lemma""",
)


def first_word_columns(words: WordColumns, links: Links, options: Options) -> Columns:
    """Both arguments' last words are known by now, so a first word can be judged by what it takes in and leaves out."""
    link, word = options
    is_arg1 = len(links.edges) == 3
    last2, last1 = links.edges[0][link], links.edges[1][link]
    last, other = (last1, last2) if is_arg1 else (last2, last1)
    first, end = links.first[link], links.last[link]
    first2 = links.edges[2][link] if is_arg1 else word
    opening, before = words.opening[word], np.maximum(word - 1, 0)
    opens = word == opening

    def previous(column: NDArray[Any]) -> Indices:
        return np.where(opens, 0, column[before])

    def inside(flags: NDArray[Any], most: int = 2) -> Indices:
        return _between(flags, word, last, most)

    def where(head: Indices) -> Indices:
        return np.select([head < word, head < last, head == last, head < other, head == other], [1, 2, 3, 4, 5], 6)

    def taken_in(flags: NDArray[Any], most: int = 2) -> Indices:
        return np.asarray(np.minimum(_from_nearest(options, flags, True) + flags, most))

    # The phrase that the word opens ends at the first word that is not merely a modifier of something later.
    is_modifier = np.isin(
        words.function, [code(it) for it in ("nmod", "amod", "det", "nummod", "flat", "compound", "acl", "cc")]
    ) & (words.head > words.index)
    phrase = np.minimum(_next_with(words, ~is_modifier)[word], last)
    is_subject = np.isin(words.function, _SUBJECT)
    is_verb = words.has_code(PREDICATES)
    verb, pause = _next_with(words, is_verb)[word], _next_with(words, words.has_comma)[word]
    bare = words.is_nominative & ~is_modifier
    return _of_link(words, links, link) | {
        "side": np.select(
            [
                words.sentence[word] != words.sentence[last],
                words.sentence[word] != words.sentence[first],
                word == end + 1,
                word == first,
                word > end,
                (word < first2) & (last > end),
            ],
            [10 + np.minimum(words.sentence[last] - words.sentence[word], 3), 1, 2, 3, 4, 5],
        )
        + 16 * (last > end)
        + 32 * opens,
        "tag": words.tag[word],
        "word": words.word[word],
        "right": _beside(words, words.tag, word, 1),
        "left": previous(words.tag),
        "leftword": previous(words.word),
        "leftlemma": previous(words.lemma),
        "leftcode": previous(words.code),
        "leftsuffixes": previous(words.suffixes),
        "leftleft": _beside(words, words.tag, word, -2),
        "leftfunction": previous(words.function),
        "lefthead": previous(words.head).astype(bool) * where(words.head[before]),
        "joint": previous(words.joint),
        "capitals": words.is_capital[word] + 2 * previous(words.is_capital),
        "phrase": words.tag[phrase] * (phrase < last),
        "phrasefunction": words.function[phrase] * (phrase < last),
        "phrasehead": where(words.head[phrase]),
        "phrasejoint": words.joint[phrase] * (phrase < last),
        "phraselemma": words.lemma[phrase],
        "size": _size(last - word),
        "offset": _size(word - opening),
        "finite": inside(words.has_code(FINITE), 1)
        + 2 * inside(words.has_code(FINITE) & words.before_break, 1)
        + 4 * inside(words.has_colon, 1),
        "commas": inside(words.has_comma & ~words.has_code(FINITE + CONVERB + CONDITIONAL + SUBORDINATOR)),
        "topics": inside(words.is_nominative & words.has_comma, 1) + 2 * inside(words.is_genitive & words.has_comma, 1),
        "converbs": inside(words.has_code(CONVERB + CONDITIONAL + SUBORDINATOR), 1)
        + 2 * inside(words.has_code(CONVERB + CONDITIONAL + SUBORDINATOR) & words.has_comma, 1),
        "conjunctions": inside(words.has_code(CONJUNCTION)),
        "subjects": inside(is_subject),
        "bare": inside(bare),
        "genitives": inside(words.is_genitive, 1),
        "subjectsbefore": _between(is_subject, opening, word, 1) + 2 * _between(bare, opening, word, 1),
        "verbsbefore": _between(words.has_code(FINITE + CONVERB + CONDITIONAL), opening, word, 1)
        + 2 * _between(words.has_comma, opening, word, 1),
        "subjectsafter": _between(is_subject, np.minimum(last, other) + 1, np.maximum(last, other), 1)
        + 2 * _between(bare, np.minimum(last, other) + 1, np.maximum(last, other), 1),
        "strays": taken_in((words.head[word] > last) & (word < last)),
        "straysubjects": taken_in((words.head[word] > last) & is_subject[word] & (word < last), 1)
        + 2 * taken_in((words.head[word] == last) & is_subject[word], 1),
        "cut": np.minimum(_dependents_before(words, options, last), 2),
        "enclosure": (words.enclosure[word] == words.enclosure[last])
        + 2 * (words.enclosure[before] == words.enclosure[last])
        + 4 * (words.depth[last] > 0),
        "predicate": words.tag[last],
        "predicatecode": words.code[last],
        "predicatelemma": words.lemma[last],
        "voice": words.is_passive[last] + 2 * words.is_passive[other],
        "other": words.tag[other],
        "person": words.agreement[other],
        "parallel": (words.tag[word] == words.tag[first2])
        + 2 * (words.word[word] == words.word[first2])
        + 4 * (words.case[phrase] == words.case[first2]),
        "lemma": words.lemma[word],
        "suffixes": words.suffixes[word],
        "function": words.function[word],
        "head": where(words.head[word]),
        "rightjoint": words.joint[word],
        "rightright": _beside(words, words.tag, word, 2),
        "leftleftjoint": _beside(words, words.joint, word, -2),
        "leftleftword": _beside(words, words.word, word, -2),
        "leftcase": previous(words.case),
        "case": words.case[word],
        "leftagrees": previous(words.agreement) == words.agreement[other],
        "verb": words.tag[verb] * (verb < last),
        "verbat": _size(verb - word),
        "verbjoint": words.joint[verb] * (verb < last),
        "verbs": inside(is_verb, 3),
        "objects": inside(words.function == code("obj")),
        "leftgovernor": previous(words.tag[words.head]),
        "start": words.tag[opening],
        "otherlemma": words.lemma[other],
        "gap": _size(other - last),
        "opener": _beside(words, words.tag, end, 1),
        "openerword": _beside(words, words.word, end, 1),
        "lastleft": _beside(words, words.tag, last, -1),
        "firstpause": np.where(pause < last, words.tag[pause], 0),
        "paragraph": words.opens_paragraph[words.sentence[last]] + 2 * words.opens_paragraph[words.sentence[first]],
        "sentencesize": _size(words.closing[last] - words.opening[last]),
        "lastopener": words.word[words.opening[last]],
        "mirrored": taken_in((words.case[word] == words.case[first2]) & (word < last), 2),
        "balance": np.clip(
            np.round(np.log2((np.abs(last - word) + 1) / (np.abs(last2 - first2) + 1)) * 1.5), -4, 4
        ).astype(np.intp)
        + 4,
    }


def _dependents_before(words: WordColumns, options: Options, last: Indices) -> Indices:
    """How many of the words before each option have their head in the argument that it would open."""
    count = np.zeros(len(options.word), np.intp)
    for back in range(1, 9):
        word = np.maximum(options.word - back, 0)
        count += (
            (options.word - back >= words.opening[options.word])
            & (words.head[word] >= options.word)
            & (words.head[word] <= last)
        )
    return count


FIRST_WORD = _templates(
    {
        " place+": """word leftword leftlemma leftsuffixes leftfunction phrasefunction converbs
        conjunctions subjects bare enclosure parallel balance straysubjects offset""",
        " place+ form+": """side tag left joint lefthead phrase size finite commas topics strays cut""",
        "kind+side+ leftcode+joint+": """lemma suffixes function head rightjoint rightright leftleftjoint leftleftword
        leftcase case leftagrees verb verbat verbjoint verbs objects leftgovernor firstpause mirrored""",
        "kind+side+ kind+size+": """start otherlemma gap opener openerword lastleft paragraph sentencesize lastopener
        pause""",
    },
    """left+tag+right leftleft+left+tag left+capitals+tag leftlemma+tag leftfunction+lefthead+kind
    phrasefunction+phrasehead+form phrasefunction+phrasejoint+kind phrase+phrasejoint+kind phraselemma+kind
    phrase+predicatelemma left+predicatelemma phrase+predicate left+predicate joint+predicate side+predicate+kind
    size+predicate+kind side+other+kind left+other+kind subjects+subjectsafter+form bare+subjectsafter+form
    bare+voice+kind subjects+voice+form bare+person+kind subjects+person+form bare+predicate subjects+predicate
    genitives+predicate genitives+other+kind subjectsbefore+left+kind subjectsbefore+bare+form
    verbsbefore+left+joint verbsbefore+side+kind offset+left+joint leftcode+joint+predicatecode+kind
    leftcode+joint+finite+predicatecode converbs+predicatecode+kind converbs+form conjunctions+predicatecode+kind
    balance+predicatecode+kind parallel+predicatecode+kind enclosure+joint straysubjects+form bare+form
    subjects+form commas+predicatecode+kind topics+predicatecode+kind subjects+predicatecode+kind phrasehead+form""",
)
