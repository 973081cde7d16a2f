"""Scores the heads and relations that a word could have.

Punctuation is not parsed, and serves only as context. Trees are built head-final here, because Turkish marks case and
tense on the last conjunct and the last part of a name. `trees.py` turns them into Universal Dependencies.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.lang.tr.analyser.tagger import Lattice, Layout, among, spread
from dsense.maxent.hashing import Codes, Indices, Templates, Weights

# d is the dependent and h the head. `left` and `right` are the tags of a word's neighbours, `mark` is the punctuation
# after it, and `link` the function word after it. Names without d or h describe what lies between the two words.
ARCS = Templates(
    """
    d.tag+h.tag+gap d.upos+h.upos+gap d.tag+gap h.tag+gap d.word+gap h.word+gap d.word+h.tag+side d.tag+h.word+side
    d.lemma+h.lemma+side d.case+h.lemma+side d.lemma+h.upos+gap d.upos+h.lemma+gap d.xpos+h.tag+side d.tag+h.xpos+side
    d.xpos+gap d.tag+h.tag+verbs d.tag+h.verbform+finites d.word+h.verbform+verbs d.tag+h.tag+commas
    d.tag+d.mark+h.tag+side d.tag+d.mark+h.verbform+verbs d.upos+d.mark+h.upos+h.mark+gap d.tag+h.tag+h.mark+side
    d.tag+h.upos+h.mark+finites d.tag+d.right+h.tag+side d.tag+h.tag+h.left+side d.tag+h.tag+h.right+side
    d.left+d.tag+h.tag+side d.upos+d.right+h.upos+gap d.tag+d.right+h.upos+verbs d.left+d.tag+d.right+gap
    d.tag+h.upos+h.right+gap d.tag+d.link+h.tag+side d.tag+d.link+h.verbform+verbs d.tag+h.tag+h.link+side
    d.tag+h.tag+twins d.tag+h.upos+rivals d.tag+h.psor+possessed d.case+h.upos+nouns d.tag+h.tag+joins
    d.case+d.person+h.person+h.verbform+verbs d.case+d.person+h.psor+h.upos+side d.tag+h.voice+h.verbform+side
    d.shape+h.shape+d.case+d.mark+gap d.tag+d.opens+d.mark+h.tag+h.ahead+side d.tag+h.verbform+h.ahead+verbs
    d.last+h.last+d.mark+side d.first+h.first+d.upos+h.upos+verbs d.tag+h.tag+quotes d.word+d.mark+h.ahead+finites
    d.tag+d.ahead+d.mark+gap d.tag+h.lemma+h.verbform+verbs d.lemma+d.case+h.verbform+verbs d.tag+h.upos+h.link+verbs
    d.kind+d.tag+h.tag+side d.kind+d.case+h.verbform+verbs d.case+h.kind+h.voice+h.upos+gap d.link+d.mark+breaks
    d.tag+h.verbform+breaks d.upos+h.link+side d.link+h.verbform+finites d.case+h.case+h.link+gap style+d.tag+h.tag+side
    style+d.word+gap style+d.upos+d.mark+h.upos+verbs
    """,
    18,
)
RELATIONS = Templates(
    """
    bias d.tag+h.tag+side d.tag+gap d.word+side d.lemma+d.case d.xpos d.tag+h.lemma d.upos+h.upos+gap d.lemma+h.lemma
    d.tag+d.mark+h.verbform d.tag+d.link d.tag+d.marker+h.upos d.tag+h.voice+h.verbform
    d.case+d.person+h.person+h.verbform d.case+h.psor+h.upos d.tag+d.opens+h.upos d.tag+h.object+h.upos
    d.tag+d.rival+h.upos d.tag+d.child+h.upos d.tag+h.first d.tag+d.right d.shape+h.shape+d.upos+gap
    d.tag+h.mark+h.upos+h.root d.tag+h.tag+joins d.word+h.upos d.upos+d.case+h.lemma+h.voice+gap style+d.tag+h.upos
    style+d.word d.tag+h.kind+h.voice+h.upos d.kind+d.tag+h.upos d.link+breaks d.tag+h.clause+h.tag
    d.case+d.upos+h.clause+h.psor d.case+d.person+h.clause+h.upos d.tag+d.kind+h.kind+h.object+d.rival
    d.tag+h.person+h.upos+side
    """,
    14,
)
_GAPS = np.array([0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7])
_UP_TO_TWO = np.arange(3)
_CLAUSE_BREAKS = ("ama", "fakat", "ancak", "lakin", "çünkü", "zira", "oysa", "halbuki", "yoksa", "ki")
_NEAR = 4
_BLOCK = 1024
Table = dict[str, NDArray[Any]]


class Arcs(NamedTuple):
    """The arcs worth scoring, sorted by dependent. A word paired with itself is the root."""

    dependents: Indices
    heads: Indices
    scores: NDArray[np.int32]


class ArcContext:
    """The columns that the arc and relation templates use, for the words of a tagged batch without punctuation."""

    def __init__(self, lattice: Lattice) -> None:
        every = lattice.layout
        marks = among(lattice.column("upos"), "PUNCT")
        # A sentence of punctuation alone keeps its first mark, to have a root.
        marks &= (every.before > 0) | (every.ahead(~marks) <= every.after)
        self.tokens = kept = np.flatnonzero(~marks)
        self.layout = layout = Layout(np.bincount(every.sentence[kept]))
        self.style = lattice.style
        names = ("lemma", "xpos", "upos", "tag", "case", "psor", "verbform", "last", "first", "person", "voice")
        self.own = own = {name: lattice.column(name)[kept] for name in (*names, "kind", "count")}
        own |= {
            name: lattice.words[name][kept] for name in ("word", "shape", "end2", "rivals", "commonest", "namekind")
        }
        upos, word = own["upos"], lattice.words["word"]
        self.function = among(upos, "ADP", "CCONJ", "SCONJ", "AUX")
        self.finite = among(own["verbform"], "Fin")
        self.verbal = among(upos, "VERB") | ~among(own["verbform"], "")
        own["mark"] = np.where(layout.after == 0, 1, every.at(word * marks, 1)[kept]).astype(np.uint32)
        own["opens"] = layout.at(own["mark"], -1) + (layout.before == 0)
        own["left"], own["right"] = layout.at(own["tag"], -1), layout.at(own["tag"], 1)
        own["link"] = layout.at(own["word"] * self.function, 1)
        own["ahead"] = (layout.ahead(self.finite) <= layout.after) + np.uint32(2) * (layout.after == 0)
        counted = {
            "verbs": self.verbal,
            "finites": self.finite,
            "possessed": ~among(own["psor"], ""),
            "nouns": among(upos, "NOUN", "PROPN"),
            "joins": among(upos, "CCONJ"),
            "breaks": among(own["word"], *_CLAUSE_BREAKS),
        }
        self._tallies = {name: (marked.cumsum() - marked, marked.cumsum()) for name, marked in counted.items()}
        for name, signs in (("commas", ",;:"), ("quotes", '"“”()«»')):
            total = among(word, *signs).cumsum()[kept]
            self._tallies[name] = (total, total)

    def pairs(self) -> tuple[Indices, Indices]:
        """The (dependent, head) pairs worth scoring, sorted by dependent. A word paired with itself is the root."""
        layout = self.layout
        dependents, place = spread(layout.lengths[layout.sentence])
        distance = place - layout.before[dependents]
        heads = dependents + distance
        closing = self.finite | (layout.after == 0)
        closing |= (self.own["mark"] > 0) & (self.verbal | ~among(self.own["mark"], ","))
        reaching = self.verbal | (self.own["mark"] > 0) | (self.own["link"] > 0)
        kept = np.where(distance > 0, (distance <= 2 * _NEAR) | reaching[heads], (distance >= -_NEAR) | closing[heads])
        return dependents[kept], heads[kept]

    def between(self, dependents: Indices, heads: Indices) -> tuple[Table, Indices]:
        """What lies between the words of each pair: a table of the distinct cases, and each pair's row in it."""
        distance = heads - dependents
        low, high = np.minimum(dependents, heads), np.maximum(dependents, heads)
        counts = {"side": np.sign(distance) + 1, "gap": _GAPS.take(abs(distance), mode="clip")}
        for name, (before, through) in self._tallies.items():
            counts[name] = _UP_TO_TWO.take(before[high] - through[low], mode="clip")
        counts["twins"] = self._next_alike(self.own["tag"])[low] < high
        counts["rivals"] = self._next_alike(self.own["case"])[low] < high
        packed = np.zeros(len(heads), np.int64)
        for digit, count in enumerate(counts.values()):
            packed += count * 8**digit
        distinct, kinds = np.unique(packed, return_inverse=True)
        return {name: (distinct // 8**digit % 8) * 3 + distinct % 8 for digit, name in enumerate(counts)}, kinds

    @staticmethod
    def _next_alike(values: Codes) -> Indices:
        """The index of the next word with the same value, or the number of words."""
        order = np.argsort(values, kind="stable")
        following = np.full(len(values), len(values))
        alike = values[order[1:]] == values[order[:-1]]
        following[order[:-1][alike]] = order[1:][alike]
        return following

    def _keys(self, templates: Templates, own: Table, dependents: Indices, heads: Indices) -> Iterator[Codes]:
        """The pairs' keys, in blocks that fit the processor's cache."""
        style = {"style": np.full(len(self.tokens), self.style)}
        of_dependent = templates.keys({f"d.{name}": column for name, column in own.items()} | style)
        of_head = templates.keys({f"h.{name}": column for name, column in own.items()})
        between, kinds = self.between(dependents, heads)
        of_kind = templates.keys(between)
        for start in range(0, len(heads) or 1, _BLOCK):
            block = slice(start, start + _BLOCK)
            keys = of_kind.take(kinds[block], axis=0)
            keys += of_dependent.take(dependents[block], axis=0)
            keys += of_head.take(heads[block], axis=0)
            yield keys

    def arc_keys(self, dependents: Indices, heads: Indices) -> Iterator[Codes]:
        return self._keys(ARCS, dict(self.own), dependents, heads)

    def arc_scores(self, weights: Weights, dependents: Indices, heads: Indices) -> NDArray[np.int32]:
        return np.concatenate([ARCS.scores(weights, keys) for keys in self.arc_keys(dependents, heads)])

    def relation_keys(self, heads: Indices, dependents: Indices, governors: Indices) -> Codes:
        """Of some arcs, which need not be those of the tree that `heads` gives."""
        own, index = self.own, self.layout.index
        attached = heads != index

        def of_children(values: Codes | Indices, marked: NDArray[np.bool_]) -> NDArray[np.int64]:
            found = np.zeros(len(index), np.int64)
            np.maximum.at(found, heads[marked & attached], values[marked & attached])
            return found

        bare = among(own["case"], "Nom") & (own["link"] == 0) & (heads > index)
        family: Table = {
            "marker": of_children(own["word"], self.function & (heads < index)),
            "child": of_children(own["tag"], heads == index + 1),
            "object": of_children(own["case"], among(own["case"], "Acc")),
            "rival": (of_children(index, bare)[heads] > index)
            + 2 * (of_children(len(index) - index, bare)[heads] > len(index) - index),
            "root": ~attached,
            "clause": ~attached | among(own["link"], *_CLAUSE_BREAKS),
        }
        return np.concatenate(list(self._keys(RELATIONS, {**own, **family}, dependents, governors)))

    def relation_scores(
        self, weights: Weights, heads: Indices, dependents: Indices, governors: Indices
    ) -> NDArray[np.int32]:
        return RELATIONS.scores(weights, self.relation_keys(heads, dependents, governors))

    def arcs(self, weights: Weights) -> Arcs:
        dependents, heads = self.pairs()
        # After a possessive, the accusative cannot be misread, and it needs a verb or another conjunct.
        accusative = among(self.own["case"], "Acc")
        is_object = accusative & ~among(self.own["psor"], "")
        may_govern = self.verbal | accusative | (self.layout.after == 0)
        kept = ~is_object[dependents] | may_govern[heads]
        dependents, heads = dependents[kept], heads[kept]
        return Arcs(dependents, heads, self.arc_scores(weights, dependents, heads))

    def relations(self, weights: Weights, heads: Indices, barred: Sequence[int] = ()) -> Indices:
        """The number of each word's likeliest relation to its head."""
        scores = self.relation_scores(weights, heads, self.layout.index, heads)
        scores[:, list(barred)] = np.iinfo(np.int32).min
        return np.asarray(scores.argmax(axis=1))

    def conditional_copulas(self) -> Indices:
        """The `ise` that mean `if`. They follow a predicate, while the `ise` that means `as for` follows a phrase."""
        layout, own = self.layout, self.own
        ise = among(own["lemma"], "i") & among(own["verbform"], "Cnd")
        if not ise.any():
            return layout.index[:0]
        predicate = self.finite | among(own["verbform"], "Cnd") | among(own["tag"], "ADJ")
        announced = layout.behind(among(own["word"], "eğer", "şayet")) >= -layout.before
        conditional = layout.at(predicate.astype(np.uint32), -1).astype(np.bool_) | announced
        # Only the copula comes before `de`, or has a person as `isem` does.
        conditional |= among(own["link"], "de") | ~among(own["word"], "ise")
        return np.flatnonzero(conditional & ise)
