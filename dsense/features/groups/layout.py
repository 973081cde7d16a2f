"""Where the arguments lie among the sentences, paragraphs and turns."""

from dsense.core.document import Sentence
from dsense.features.relation_view import RelationView

_TRAILING_MARKS = 3


def _comments(sentence: Sentence, *keys: str) -> list[str]:
    return [comment for comment in sentence.comments if comment.lstrip("# ").startswith(keys)]


def layout(relation: RelationView) -> list[str]:
    located = relation.located
    if located is None or not located.sentences or not relation.earlier or not relation.later:
        return []
    sentences = located.sentences

    def number(offset: int) -> int:
        return min(located.number(offset), len(sentences) - 1)

    features = []
    for role, span in enumerate((relation.arg1, relation.arg2), 1):
        first, last = number(span.start), number(span.end - 1)
        features += [
            f"layout:sentences{role}={('one', 'two', 'several')[min(last - first, 2)]}",
            f"layout:starts{role}={sentences[first].start == span.start}",
            f"layout:ends{role}={sentences[last].end - span.end < _TRAILING_MARKS}",
        ]
    before, after = number(relation.earlier.end - 1), number(relation.later.start)
    new_block = after > before and bool(_comments(sentences[after], "newpar", "newturn"))
    features += [
        f"layout:breaks={max(0, min(after - before, 3))}",
        f"layout:block={new_block}",
        f"layout:speaker={_comments(sentences[before], 'speaker') == _comments(sentences[after], 'speaker')}",
    ]
    return features
