"""Where the arguments lie among the sentences, paragraphs and turns."""

from dsense.document import Sentence
from dsense.features.pair import Pair

_TRAILING_MARKS = 3


def _comments(sentence: Sentence, *keys: str) -> list[str]:
    return [comment for comment in sentence.comments if comment.lstrip("# ").startswith(keys)]


def layout(pair: Pair) -> list[str]:
    located = pair.located
    if located is None or not located.sentences or not pair.earlier or not pair.later:
        return []
    sentences = located.sentences

    def number(offset: int) -> int:
        return min(located.number(offset), len(sentences) - 1)

    features = []
    for role, span in enumerate((pair.arg1, pair.arg2), 1):
        first, last = number(span.start), number(span.end - 1)
        features += [
            f"layout:sentences{role}={('one', 'two', 'several')[min(last - first, 2)]}",
            f"layout:starts{role}={sentences[first].start == span.start}",
            f"layout:ends{role}={sentences[last].end - span.end < _TRAILING_MARKS}",
        ]
    before, after = number(pair.earlier.end - 1), number(pair.later.start)
    new_block = after > before and bool(_comments(sentences[after], "newpar", "newturn"))
    features += [
        f"layout:breaks={max(0, min(after - before, 3))}",
        f"layout:block={new_block}",
        f"layout:speaker={_comments(sentences[before], 'speaker') == _comments(sentences[after], 'speaker')}",
    ]
    return features
