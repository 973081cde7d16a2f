"""DISRPT's connective tags in the MISC column, in the spelling of each release."""

import re
from collections.abc import Iterable

from dsense.core.document import Span, Token
from dsense.core.token_index import TokenIndex

_TAG = re.compile(r"(?:^|(?<=[|\t]))(?:Seg=([BI])-Conn|Conn=([BI])-conn|Conn=O)(?=\||$)", re.MULTILINE)
LATEST = {"B": "Conn=B-conn", "I": "Conn=I-conn", "O": "Conn=O"}
OF_2023 = {"B": "Seg=B-Conn", "I": "Seg=I-Conn", "O": ""}


def tagged_spans(tokens: Iterable[Token]) -> tuple[Span, ...]:
    ranges: list[tuple[int, int]] = []
    inside = False
    for token in tokens:
        found = _TAG.search(token.misc) if "-conn" in token.misc or "-Conn" in token.misc else None
        tag = found and (found[1] or found[2])
        if tag == "I" and inside:
            ranges[-1] = (ranges[-1][0], token.end)
        elif tag:
            ranges.append((token.start, token.end))
        inside = bool(tag)
    return tuple([Span((pair,)) for pair in ranges])


def tags(index: TokenIndex, connectives: Iterable[Span]) -> list[str]:
    """B, I or O for each token. Each piece of a discontinuous connective begins anew, as in DISRPT's own files."""
    tagged = ["O"] * len(index.tokens)
    for run in sorted(
        (run for span in connectives for run in index.runs(span)), key=lambda run: (run.start, -run.stop)
    ):
        free = [at for at in run if tagged[at] == "O"]
        for at in free:
            tagged[at] = "B" if at == free[0] else "I"
    return tagged


def with_tag(misc: str, tag: str) -> str:
    """The MISC column with this tag, which may be empty, in the place of any that it had."""
    if misc in ("_", tag):
        return tag or "_"
    replaced, had = _TAG.subn(tag, misc)
    return "|".join(filter(None, replaced.split("|") if had else [misc, tag])) or "_"
