"""Where the arguments lie among the sentences, paragraphs and turns."""

from dsense.core.document import Sentence
from dsense.features.relation_view import RelationView

_TRAILING_PUNCTUATION = 3


def _comments(sentence: Sentence, *keys: str) -> list[str]:
    return [comment for comment in sentence.comments if comment.lstrip("# ").startswith(keys)]


def layout(relation: RelationView) -> list[str]:
    index = relation.index
    if index is None or not index.sentences or not relation.earlier or not relation.later:
        return []
    sentences, number = index.sentences, index.sentence_at
    features = []
    for role, span in enumerate((relation.arg1, relation.arg2), 1):
        first, last = number(span.start), number(span.end - 1)
        features += [
            f"layout:sentences{role}={('one', 'two', 'several')[min(last - first, 2)]}",
            f"layout:starts{role}={sentences[first].start == span.start}",
            f"layout:ends{role}={sentences[last].end - span.end < _TRAILING_PUNCTUATION}",
        ]
    before, after = number(relation.earlier.end - 1), number(relation.later.start)
    new_block = after > before and bool(_comments(sentences[after], "newpar", "newturn"))
    features += [
        f"layout:breaks={max(0, min(after - before, 3))}",
        f"layout:block={new_block}",
        f"layout:speaker={_comments(sentences[before], 'speaker') == _comments(sentences[after], 'speaker')}",
    ]
    return features


DESCRIPTIONS = {
    "layout:sentences#": "sentences in Arg#: {}",
    "layout:starts#": "Arg# [starts|does not start] a sentence",
    "layout:ends#": "Arg# [ends|does not end] a sentence",
    "layout:breaks": "sentence breaks between the arguments: {}",
    "layout:block": "the later argument [opens a|opens no] paragraph or turn",
    "layout:speaker": "the speaker [is the same|changes]",
}
