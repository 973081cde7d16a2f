import pytest
from hypothesis import given
from hypothesis import strategies as st

from dsense.core.document import Document, Sentence, Token
from dsense.errors import FormatError
from dsense.formats.conllu.corefud import EntityMention, read_mentions, with_mentions


def sentence(*miscs, comments=()):
    """Every word hangs on the last."""
    heads = [len(miscs)] * (len(miscs) - 1) + [0]
    tokens = (Token("w", "w", "NOUN", {}, heads[n], "dep", n, n + 1, misc=misc) for n, misc in enumerate(miscs))
    return Sentence(tuple(tokens), comments)


def marks_of(*sentences):
    return read_mentions(Document("d", "", sentences=sentences))


@given(
    st.lists(
        st.tuples(*[st.integers(0, 5)] * 3, st.booleans()),
        max_size=6,
        unique_by=lambda span: span[0] if span[3] else sorted(span[:3])[1],
    )
)
def test_heads_survive_a_round_trip(spans):
    marks = []
    for number, (*words, null) in enumerate(spans):
        first, head, last = [words[0]] * 3 if null else sorted(words)
        marks.append(EntityMention(f"e{number}", "other", 0, first, last, head, null))
    read = marks_of(*with_mentions([sentence(*"______")], marks))
    assert sorted((m.entity, m.head, m.null) for m in read) == [(m.entity, m.head, m.null) for m in marks]


def test_without_a_head_field_the_tree_gives_the_head():
    declared = ("# global.Entity = GRP-etype-infstat",)
    (mark,) = marks_of(sentence("Entity=(7-person-new", "SpaceAfter=No|Entity=7)", comments=declared))
    assert mark == EntityMention("7", "person", 0, 0, 1, 1)


def test_parts_of_a_discontinuous_mention_are_one_entity():
    assert {mark.entity for mark in marks_of(sentence("Entity=(e1[1/2]-x-1)", "_", "Entity=(e1[2/2]-x-1)"))} == {"e1"}


def test_new_marks_replace_the_old_and_keep_the_rest():
    (written,) = with_mentions(
        [sentence("Bridge=e2<e1|Entity=(e1-x-1)|SpaceAfter=No", "_")], [EntityMention("e9", "x", 0, 1, 1, 1)]
    )
    assert [token.misc for token in written.tokens] == ["SpaceAfter=No", "Entity=(e9-x-1)"]


@pytest.mark.parametrize("misc", ["Entity=(e1-x-1", "Entity=e1)"])
def test_an_unbalanced_mark_is_located(misc):
    with pytest.raises(FormatError, match="sentence 1, word 2"):
        marks_of(sentence("_", misc))
