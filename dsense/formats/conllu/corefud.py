"""CorefUD's `Entity=` brackets on CoNLL-U sentences, read and written.

A null subject is an empty node whose DEPS names its predicate, as in
`4.1	_	_	PRON	_	_	_	_	5:nsubj	Entity=(e1-person-1)`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from dsense.core.document import Document, Sentence
from dsense.errors import FormatError

_DECLARATION = "global.Entity"
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_SPLIT = re.compile(r"([^,<]+)<([^,<]+)")
_COREFERENCE = ("Entity=", "Bridge=", "SplitAnte=", "Split=")
_DEPS, _FEATS, _MISC = 8, 5, 9


class EntityMention(NamedTuple):
    """One mention. Words are positions in the sentence; a null mention has its predicate's for all three."""

    entity: str
    type: str
    sentence: int
    first: int
    last: int
    head: int
    null: bool = False
    feats: str = "_"
    """A null mention's FEATS."""
    members: tuple[str, ...] = ()
    """The entities that this one is made of, as `SplitAnte=` gives them."""


class _Node(NamedTuple):
    sentence: int
    word: int
    misc: str
    feats: str | None = None
    """Set only for an empty node."""


def _nodes(sentences: Sequence[Sentence]) -> Iterator[_Node]:
    for number, sentence in enumerate(sentences):
        empty = defaultdict(list)
        for before, row in sentence.extra_rows:
            columns = row.split("\t")
            if "." in columns[0] and len(columns) > _MISC:
                head = re.match(r"\d+", columns[_DEPS])
                word = min(max(int(head[0]) - 1 if head else before, 0), len(sentence.tokens) - 1)
                empty[before].append(_Node(number, word, columns[_MISC], columns[_FEATS]))
        yield from empty[0]
        for word, token in enumerate(sentence.tokens):
            yield _Node(number, word, token.misc)
            yield from empty[word + 1]


def _declared(sentences: Sequence[Sentence]) -> list[str]:
    comments = (comment for sentence in sentences for comment in sentence.comments if _DECLARATION in comment)
    return next(comments, "= eid-etype-head").partition("=")[2].strip().split("-")


def read_mentions(document: Document, sentences: Sequence[Sentence] | None = None) -> list[EntityMention]:
    """The document's mentions in the order in which they open. `sentences` are its words with trees, if it has none."""
    given = document.sentences or ()
    fields, nodes = _declared(given), list(_nodes(given))
    opened: dict[str, list[tuple[int, dict[str, str]]]] = defaultdict(list)
    spans = []
    for place, node in enumerate(nodes):
        value = next((item[7:] for item in node.misc.split("|") if item.startswith("Entity=")), "")
        for opening, closed, closing in _BRACKET.findall(value):
            name = closing or opening.partition("-")[0]
            if opening:
                opened[name].append((place, dict(zip(fields, opening.split("-"), strict=False))))
            if closed or closing:
                if not opened[name]:
                    raise _unbalanced(document, node, f"closes {name}, which is not open")
                spans.append((*opened[name].pop(), place, name))
    for name, unclosed in opened.items():
        if unclosed:
            raise _unbalanced(document, nodes[unclosed[0][0]], f"opens {name} and never closes it")
    spans.sort(key=lambda span: (span[0], -span[2]))
    return [_mention(name, values, nodes[start : end + 1], sentences or given) for start, values, end, name in spans]


def _unbalanced(document: Document, node: _Node, fault: str) -> FormatError:
    place = f"document {document.id}, sentence {node.sentence + 1}, word {node.word + 1}"
    file = document.sources[0] if document.sources else document.id
    return FormatError(file, None, f"the Entity mark in {place} {fault}", "Balance its brackets")


def _mention(name: str, values: dict[str, str], span: Sequence[_Node], sentences: Sequence[Sentence]) -> EntityMention:
    stated = values.get("head", "")
    words = [node for node in span if node.sentence == span[0].sentence and node.feats is None] or [span[0]]
    if stated.isdecimal() and 0 < int(stated) <= len(span):
        head = span[int(stated) - 1]
    else:
        tokens, inside = sentences[words[0].sentence].tokens, range(words[0].word, words[-1].word + 1)
        tops = (n for n in words if tokens[n.word].head - 1 not in inside and tokens[n.word].upos != "PUNCT")
        head = next(tops, words[0])
    first, last = (words[0].word, words[-1].word) if head in words else (head.word, head.word)
    # The parts of a discontinuous mention are named e1[1/2] and e1[2/2].
    entity, null = name.partition("[")[0], head.feats is not None
    members = tuple(
        [
            part
            for part, whole in _SPLIT.findall(span[0].misc.partition("SplitAnte=")[2].partition("|")[0])
            if whole == entity
        ]
    )
    return EntityMention(
        entity, values.get("etype", ""), head.sentence, first, last, head.word, null, head.feats or "_", members
    )


def with_mentions(
    sentences: Sequence[Sentence], mentions: Iterable[EntityMention], enhanced: bool = False
) -> tuple[Sentence, ...]:
    """The sentences with these mentions in place of any coreference that they had. `enhanced` fills in DEPS."""
    by_sentence = defaultdict(list)
    for mention in mentions:
        by_sentence[mention.sentence].append(mention)
    return tuple(
        _with_mentions(sentence, by_sentence[number], number == 0, enhanced)
        for number, sentence in enumerate(sentences)
    )


def _with_mentions(sentence: Sentence, mentions: Sequence[EntityMention], declares: bool, enhanced: bool) -> Sentence:
    rows = [(before, row.split("\t")) for before, row in sentence.extra_rows]
    for _, columns in rows:
        columns[-1] = _misc(columns[-1], "")
    for mention in mentions:
        if mention.null:
            _add_null(rows, mention)
    values = _brackets([m for m in mentions if not m.null], [before for before, columns in rows if "." in columns[0]])
    split = {it.first: it for it in mentions if it.members and not it.null}
    tokens = tuple(
        token._replace(misc=_misc(token.misc, values[word], split.get(word)))
        for word, token in enumerate(sentence.tokens)
    )
    # UD wants the enhanced graph in every sentence once any has an empty node, which only that graph can attach.
    if enhanced:
        tokens = tuple([it if it.deps != "_" else it._replace(deps=f"{it.head}:{it.deprel}") for it in tokens])
    comments = [comment for comment in sentence.comments if _DECLARATION not in comment]
    if declares:
        comments.insert(int(bool(comments) and "newdoc" in comments[0]), f"# {_DECLARATION} = eid-etype-head")
    # Between two words, the empty nodes of the first come before a multiword range that begins with the second.
    rows.sort(key=lambda row: (row[0], "-" in row[1][0]))
    extra_rows = tuple((before, "\t".join(columns)) for before, columns in rows)
    return replace(sentence, tokens=tokens, comments=tuple(comments), extra_rows=extra_rows)


def _add_null(rows: list[tuple[int, list[str]]], mention: EntityMention) -> None:
    deps = f"{mention.head + 1}:nsubj"
    unmarked = (columns for _, columns in rows if "." in columns[0] and "Entity=" not in columns[_MISC])
    columns = next((columns for columns in unmarked if columns[_DEPS] == deps), None)
    if columns is None:
        taken = sum(before == mention.head and "." in other[0] for before, other in rows)
        columns = [f"{mention.head}.{taken + 1}", "_", "_", "PRON", "_", mention.feats, "_", "_", deps, "_"]
        rows.append((mention.head, columns))
    columns[_MISC] = _misc(columns[_MISC], f"({mention.entity}-{mention.type}-1)", mention)


def _brackets(mentions: Sequence[EntityMention], empty_nodes: Sequence[int]) -> dict[int, str]:
    opening: dict[int, str] = defaultdict(str)
    closing: dict[int, str] = defaultdict(str)
    nested: list[EntityMention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.first, -mention.last)):
        crosses = any(other.first < mention.first <= other.last < mention.last for other in nested)
        taken = {(other.first, other.last) for other in nested}
        if (
            crosses or (mention.first, mention.last) in taken
        ):  # CorefUD allows neither, so the mention shrinks to its head
            mention = mention._replace(first=mention.head, last=mention.head)
        if (mention.first, mention.last) not in taken:
            nested.append(mention)
    for mention in sorted(nested, key=lambda mention: (mention.first, -mention.last)):
        head = mention.head - mention.first + 1 + sum(mention.first < before <= mention.head for before in empty_nodes)
        opening[mention.first] += f"({mention.entity}-{mention.type}-{head}" + ")" * (mention.first == mention.last)
        if mention.first < mention.last:
            closing[mention.last] = f"{mention.entity})" + closing[mention.last]
    # No span opens where a longer one closes, unless it is one word long and so lies inside that one.
    return defaultdict(str, {word: opening[word] + closing[word] for word in {*opening, *closing}})


def _misc(misc: str, entity: str, opening: EntityMention | None = None) -> str:
    kept = [item for item in misc.split("|") if item != "_" and not item.startswith(_COREFERENCE)]
    if entity and opening and opening.members:
        kept.append("SplitAnte=" + ",".join([f"{member}<{opening.entity}" for member in opening.members]))
    return "|".join([f"Entity={entity}"] * bool(entity) + kept) or "_"
