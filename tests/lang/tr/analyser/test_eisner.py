from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from dsense.lang.tr.analyser.eisner import best_trees
from dsense.lang.tr.analyser.tagger import Layout


def is_projective_tree(heads):
    def ancestors(word):
        return {word := heads[word] for _ in heads}

    roots = [word for word, head in enumerate(heads) if word == head]
    return len(roots) == 1 and all(
        roots[0] in ancestors(word)
        and all(head in ancestors(inner) for inner in range(min(word, head) + 1, max(word, head)))
        for word, head in enumerate(heads)
    )


@given(st.lists(st.integers(1, 4), min_size=1, max_size=3), st.integers(0, 1000))
def test_no_tree_scores_more_than_the_one_found(lengths, seed):
    layout = Layout(np.array(lengths))
    scores = np.random.default_rng(seed).integers(-50, 50, (sum(lengths), sum(lengths)), np.int32)
    dependents, heads = np.nonzero(layout.sentence[:, None] == layout.sentence)
    found = best_trees(layout, dependents, heads, scores[dependents, heads])
    for start, length in zip(np.flatnonzero(layout.before == 0), lengths, strict=True):
        own, tree = scores[start:, start:], found[start : start + length] - start
        trees = filter(is_projective_tree, product(range(length), repeat=length))
        assert is_projective_tree(tree)
        assert own[range(length), tree].sum() == max(own[range(length), other].sum() for other in trees)
