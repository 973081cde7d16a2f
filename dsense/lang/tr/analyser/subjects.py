"""Decides for each predicate whether its subject is overt, null or impersonal, and which word an overt one is.

Neither a subject nor a bare object nor the first half of a compound has a case ending, so a tree that is built arc by
arc often confuses them. Here the words of a sentence compete for each predicate, with a first tree as evidence.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dsense.lang import subject_remarks
from dsense.lang.tr.analyser.dependencies import ArcContext, Arcs, Table
from dsense.lang.tr.analyser.eisner import best_trees
from dsense.lang.tr.analyser.tagger import among, spread
from dsense.maxent.hashing import STEPS_PER_UNIT, Codes, Indices, Templates, Weights, code
from dsense.maxent.weights import softmax_by_choice

NULL, IMPERSONAL, NO_CLAUSE = MISSING = (-1, -2, -3)
"""The options that are no word. The last is for a word that is no predicate, or a non-finite one with no subject."""

# d is the candidate and h the predicate, as in the arc templates. For an option that is no word, every column of d
# and of the pair holds that option's number.
SUBJECTS = Templates(
    " ".join(
        [
            *(
                f"d.case+{name}"
                for name in [
                    "h.tag",
                    "h.xpos",
                    "h.lemma",
                    "h.word",
                    "h.left",
                    "h.leftlemma",
                    "h.right",
                    "h.link",
                    "h.relation",
                    "h.governor",
                    "h.mark+h.verbform",
                    "h.object+h.kind+h.voice",
                    "h.object+h.lemma",
                    "h.subject+h.verbform",
                    "h.person+h.verbform",
                    "h.previous+h.verbform",
                    "h.previous+h.person",
                    "h.earlier+h.relation",
                    "h.quoted+h.verbform",
                    "h.ahead+h.tag",
                    "h.size+h.verbform",
                    "h.end2+h.upos",
                    "h.rivals",
                    "h.voice+h.verbform+h.oblique",
                    "h.lemma+h.voice",
                    "h.psor+h.first",
                    "h.ahead+h.mark+h.upos",
                    "h.link+h.tag",
                    "h.left+h.tag",
                    "h.right+h.tag",
                    "h.closing+h.relation+h.upos",
                ]
            ),
            *(
                f"{name}+{other}"
                for name in [
                    "d.tag",
                    "d.relation",
                    "d.determiner+d.case",
                    "d.clause+d.case",
                    "d.kind+d.case",
                    "d.mark+d.case",
                    "d.likeness",
                    "d.link+d.case",
                ]
                for other in [
                    "h.verbform+h.upos",
                    "tree+h.verbform",
                    "gap",
                    "verbs+finites",
                    "h.object+h.kind+h.voice",
                    "before+after",
                    "d.person+h.person+h.verbform",
                ]
            ),
            """
            d.lemma d.word d.xpos d.rivals+d.case d.lemma+h.lemma d.lemma+gap d.lemma+d.case+h.verbform
            d.tag+h.lemma+gap
            d.word+d.mark+side d.tag+d.right d.tag+d.left d.tag+d.rightlemma d.tag+d.leftlemma d.tag+d.right+d.mark+tree
            d.tag+d.governor+d.relation d.tag+d.child d.tag+d.opens+d.mark d.shape+d.upos+d.mark+d.rightshape
            d.kind+h.lemma d.upos+h.lemma d.lemma+h.kind+h.voice d.end2+d.upos d.tag+d.size+d.mark
            d.tag+commas+side d.tag+quotes+h.lemma d.tag+quotes+finites+d.mark d.tag+joins+breaks+finites
            d.case+margin d.case+margin+h.verbform d.case+margin+d.relation d.case+likeness d.case+likeness+margin
            d.case+likeness+tree d.case+tree+d.relation+h.subject d.case+tree+d.relation+d.governor
            d.case+d.governor+d.governorlink+tree d.case+d.mark+d.clause+finites+h.verbform d.case+side+h.mark+d.mark
            d.case+d.clause+d.mark+verbs+h.verbform d.case+d.psor+d.determiner+h.psor+h.first
            d.case+d.person+h.psor+h.first d.case+before+after+h.verbform d.case+after+finites+verbs
            d.upos+d.person+h.person d.speaker+h.speaker+h.verbform d.case+style d.case+style+h.verbform
            d.case+d.shape+d.rightshape+d.rightpsor+d.mark d.case+d.rightpsor+d.mark+tree d.tag+side+h.verbform+gap
            d.tag+side+d.mark+h.mark+h.verbform d.word+side+h.verbform d.tag+h.tag+side+h.ahead d.tag+h.word+side
            d.tag+d.left+side+h.verbform d.case+h.lemma+side+h.left d.case+h.lemma+finites+commas
            d.kind+d.case+h.kind+h.voice d.kind+d.case+h.kind+gap d.kind+d.case+d.psor+d.determiner
            d.kind+d.case+d.rightkind+d.rightpsor+d.mark d.upos+d.case+d.rightkind+d.right+d.mark d.kind+d.upos+d.right
            d.kind+d.case+side+d.mark+h.speaker d.case+h.kind+quotes+finites+side d.case+h.kind+h.quoted+d.mark
            d.case+h.kind+h.left+h.object d.kind+d.upos+d.case+h.kind+before+after d.case+d.upos+h.speaker+h.verbform
            d.shape+d.count+d.tag+d.clause d.name+d.count+h.verbform+after d.name+d.count+d.right
            d.name+d.count+d.rightkind+d.rightpsor d.name+h.kind+h.voice+h.subject d.name+d.clause+finites+h.speaker
            d.namekind+d.shape+h.verbform+after d.namekind+d.shape+d.rightshape+d.rightpsor
            d.namekind+d.shape+d.clause+h.kind d.case+h.accusative+h.kind+h.voice+gap d.kind+d.case+h.accusative+h.kind
            d.namekind+d.rightnamekind+d.right d.namekind+d.rightshape+d.right+h.subject+after
            d.namekind+d.mark+quotes+h.kind d.name+d.mark+d.clause+quotes+h.quoted
            d.case+d.rivals+h.object+h.kind d.case+h.previous+finites d.case+possessed+d.relation
            """,
        ]
    ),
    18,
)
_MARGINS = np.array([0, 0.01, 0.5, 1, 1.5, 2, 3, 4, 6]) * STEPS_PER_UNIT
_LIKENESS = np.array([-6, -4, -3, -2, -1, 0, 1, 2, 3]) * STEPS_PER_UNIT
_SIZES = np.array([1, 2, 3, 5, 8, 13])
_ENOUGH = 0.3
"""A word with this probability is taken, because a missed subject also leaves a false null one."""
_CASELESS_POSTPOSITIONS = ("için", "gibi", "kadar", "boyunca")
_CAPITALISED, _RARE = 1, 2
_FARTHEST_BEFORE, _FARTHEST_AFTER = 40, 5
_FARTHEST_MARGIN = 12 * STEPS_PER_UNIT


class FirstTree(NamedTuple):
    arcs: Arcs
    heads: Indices
    labels: Indices
    names: Sequence[str]


class Options(NamedTuple):
    """Sorted by predicate. A subject is a word's index, or one of `MISSING`."""

    predicates: Indices
    subjects: Indices
    keys: Codes


def first_tree(context: ArcContext, weights: Mapping[str, Weights], names: Sequence[str]) -> FirstTree:
    arcs = context.arcs(weights["arcs"])
    heads = best_trees(context.layout, *arcs)
    return FirstTree(arcs, heads, context.relations(weights["relations"], heads), names)


def options(context: ArcContext, tree: FirstTree, weights: Mapping[str, Weights], style: int = 0) -> Options:
    """`style` tells treebanks with other conventions apart in training."""
    own, layout, index = context.own, context.layout, context.layout.index
    auxiliary = among(own["upos"], "AUX")
    closes = (own["mark"] > 0) | among(own["link"], "ve", "ama", "fakat", "ki", "diye", "çünkü", "de", "ya")
    closes |= layout.at(auxiliary.astype(np.uint32), 1) > 0
    # A nominal predicate needs no copula, and in `ne tuhaf adam bu` its subject follows it.
    closes |= (layout.ahead(context.finite) > layout.after) & ~context.finite & (layout.after <= _FARTHEST_AFTER)
    closes |= among(layout.at(own["upos"], 1), "PRON") & (layout.at(own["mark"], 1) > 0)
    is_predicate = context.verbal | closes | (tree.heads == index) | among(own["lemma"], "var", "yok", "lazım")
    is_predicate &= ~auxiliary & (~context.function | context.finite | (own["mark"] > 0))
    is_predicate &= ~_is_in_focus(context)
    may_be_subject = among(own["case"], "Nom", "Gen", "Acc", "", "Rel") & ~context.function
    may_be_subject &= ~context.finite & ~among(own["verbform"], "Conv", "Cnd") & ~among(own["upos"], "ADV", "INTJ")
    may_be_subject |= may_be_name(context)

    heads = np.flatnonzero(is_predicate)
    before = np.minimum(layout.before[heads], _FARTHEST_BEFORE)
    owners, places = spread(before + 1 + np.minimum(layout.after[heads], _FARTHEST_AFTER))
    words, heads = (heads - before)[owners] + places, heads[owners]
    may_lead = context.finite | ~context.verbal | (own["mark"] > 0)
    kept = may_be_subject[words] & ((words < heads) | (words > heads) & may_lead[heads])
    words, heads = words[kept], heads[kept]
    margins = _margins(context, tree, weights["arcs"], words, heads)
    kept = margins < _FARTHEST_MARGIN
    words, heads, margins = words[kept], heads[kept], margins[kept]

    columns = _columns(context, tree, weights["relations"])
    likeness = _likeness(context, tree, weights["relations"], words, heads)
    pair = _pairs(context, tree, words, heads) | {
        "margin": _MARGINS.searchsorted(margins, "right"),
        "likeness": likeness,
    }
    predicates = np.concatenate([heads, np.flatnonzero(is_predicate).repeat(len(MISSING))])
    missing = np.tile(MISSING, is_predicate.sum())
    subjects = np.concatenate([words, missing])
    # The last rows of d's table are the options that are no word, so that their negative numbers find them.
    of_subject = {f"d.{name}": np.append(it, MISSING[::-1]).astype(np.uint32) for name, it in columns.items()}
    of_subject["style"] = np.full(len(index) + len(MISSING), style)
    keys = SUBJECTS.keys(of_subject).take(subjects, axis=0)
    keys += SUBJECTS.keys({f"h.{name}": it for name, it in columns.items()}).take(predicates, axis=0)
    keys += SUBJECTS.keys({name: np.append(it, missing).astype(np.uint32) for name, it in pair.items()})
    order = np.argsort(predicates, kind="stable")
    return Options(predicates[order], subjects[order], keys[order])


def _is_in_focus(context: ArcContext) -> NDArray[np.bool_]:
    """`mI` and `değil` also single out one phrase of a clause: `okuldan mı kaçtın`, `sabah değil, akşam geldi`."""
    own, layout = context.own, context.layout
    particle, after = layout.at(own["word"], 1), layout.at(own["mark"], 1)
    asked = among(particle, "mi", "mı", "mu", "mü") & (after == 0) & ~among(layout.at(own["lemma"], 2), "de", "diye")
    is_adverbial = (
        ~among(own["case"], "Nom", "") | among(own["upos"], "ADV") | (own["kind"] == layout.at(own["kind"], 2))
    )
    denied = among(particle, "değil") & ((after == 0) | among(after, ",")) & is_adverbial
    goes_on = layout.ahead(context.finite & ~among(own["upos"], "AUX")) <= layout.after
    return np.asarray((asked | denied) & goes_on & ~context.finite)


def may_be_name(context: ArcContext) -> NDArray[np.bool_]:
    """A name has an apostrophe before its case ending, so an unknown `Yura` is seldom the dative it looks like."""
    own = context.own
    is_likely = (own["commonest"] <= _RARE) | (own["namekind"] > 0)
    return np.asarray((own["shape"] == _CAPITALISED) & is_likely & ~context.function)


def _margins(context: ArcContext, tree: FirstTree, weights: Weights, words: Indices, heads: Indices) -> Indices:
    chosen = context.arc_scores(weights, context.layout.index, tree.heads)
    return np.asarray(chosen[words] - context.arc_scores(weights, words, heads), np.intp)


def _likeness(context: ArcContext, tree: FirstTree, weights: Weights, words: Indices, heads: Indices) -> Indices:
    """How much the relation weights would like each word to be a subject of its head, on a coarse scale."""
    scores = context.relation_scores(weights, tree.heads, words, heads)
    subjects = [tree.names.index("nsubj"), tree.names.index("csubj")]
    lead = scores[:, subjects].max(axis=1) - np.delete(scores, subjects, axis=1).max(axis=1)
    return np.asarray(_LIKENESS.searchsorted(lead))


def _columns(context: ArcContext, tree: FirstTree, weights: Weights) -> Table:
    """What there is to say of each word, as a subject and as a predicate."""
    own, layout, index, heads = context.own, context.layout, context.layout.index, tree.heads
    attached = heads != index

    def related(*names: str) -> NDArray[np.bool_]:
        return np.asarray(np.isin(tree.labels, [tree.names.index(name) for name in names]) & attached)

    def has(marked: NDArray[np.bool_]) -> Indices:
        return np.minimum(np.bincount(heads[marked & attached], minlength=len(index)), 1)

    first = index.copy()
    for _ in range(4):  # phrases are seldom deeper
        np.minimum.at(first, heads, first)
    to_finite = layout.behind(context.finite)
    to_verb = layout.behind(among(own["upos"], "VERB"))
    after_finite = to_finite >= -layout.before
    opens_clause = (first == index + to_finite + 1) & after_finite
    opens_clause |= layout.at(context.function.astype(np.uint32), first - index - 1).astype(np.bool_) & (first > 0)
    person = own["person"]
    person = np.where(has(related("conj")) & among(own["upos"], "NOUN", "PROPN"), code("coordinated"), person)
    auxiliary = among(layout.at(own["upos"], 1), "AUX")
    return own | {
        "person": np.where(auxiliary & among(person, "", "3Sing"), layout.at(person, 1), person),
        "relation": np.where(attached, tree.labels, len(tree.names)),
        "governor": own["tag"][heads] * attached,
        "governorlink": (own["first"][heads] + own["mark"][heads]) * attached,
        "leftlemma": layout.at(own["lemma"], -1),
        "rightlemma": layout.at(own["lemma"], 1),
        "speaker": among(person, "1Sing", "1Plur", "2Sing", "2Plur"),
        "name": may_be_name(context) | among(own["upos"], "PROPN") & (own["shape"] == _CAPITALISED),
        "rightnamekind": layout.at(own["namekind"], 1),
        "rightkind": layout.at(own["kind"], 1),
        "rightpsor": layout.at(own["psor"], 1),
        "rightshape": layout.at(own["shape"], 1),
        "child": layout.at(own["tag"] * (heads == index + 1), -1),
        "determiner": has(among(own["word"], "bir"))
        + 2 * has(related("det") & ~among(own["word"], "bir"))
        + 4 * has(among(own["case"], "Gen"))
        + 8 * has(related("acl")),
        "clause": (first == index - layout.before) + 2 * opens_clause + 4 * (own["opens"][first] > 0),
        "size": _SIZES.searchsorted(index - first, "right"),
        "object": has(among(own["case"], "Acc"))
        + 2 * has(related("ccomp", "xcomp"))
        + 4 * has(related("compound:lvc")),
        "accusative": layout.behind(among(own["case"], "Acc")) > np.maximum(to_verb, -layout.before - 1),
        "oblique": has(among(own["case"], "Dat")) + 2 * has(among(own["case"], "Loc", "Abl")),
        "subject": has(related("nsubj", "csubj")),
        "previous": layout.at(own["person"] + own["voice"] + own["mark"], to_finite),
        "earlier": after_finite + 2 * (layout.behind(related("nsubj")) >= -layout.before),
        "quoted": among(own["mark"], '"', "”") + 2 * among(own["opens"], '"', "”"),
        "closing": layout.after == 0,
        "likeness": _likeness(context, tree, weights, index, heads),
    }


def _pairs(context: ArcContext, tree: FirstTree, words: Indices, heads: Indices) -> Table:
    between, kinds = context.between(words, heads)
    above, index, layout = tree.heads, context.layout.index, context.layout
    governs_clause = context.verbal[above] | (above[above] == above)
    bare = among(context.own["case"], "Nom") & governs_clause & (above != index)
    total = np.append(0, bare.cumsum())
    start = np.maximum(index + layout.behind(context.finite) + 1, index - layout.before)
    paths = [above[words] == heads, above[above[words]] == heads, above[words] == above[heads], above[heads] == words]
    return {name: column[kinds] for name, column in between.items()} | {
        "tree": np.select([*paths, above[words] > heads], [1, 2, 3, 4, 5]),
        "before": np.minimum(total[words] - total[start[words]], 2),
        "after": np.minimum(total[np.maximum(words, heads)] - total[np.minimum(words, heads) + 1], 2),
    }


def shares(found: Options, weights: Weights) -> NDArray[np.float64]:
    """Each option's probability among those of its predicate."""
    scores = SUBJECTS.scores(weights, found.keys) / STEPS_PER_UNIT
    return softmax_by_choice(scores, np.flatnonzero(np.diff(found.predicates, prepend=-1)))


def likeliest(context: ArcContext, found: Options, shares: NDArray[np.float64]) -> Indices:
    """The number of each predicate's best option."""
    is_enough = (found.subjects >= 0) & (shares >= _ENOUGH)
    governed = among(context.own["link"], *_CASELESS_POSTPOSITIONS) & (context.own["mark"] == 0)
    is_barred = (found.subjects >= 0) & governed[np.maximum(found.subjects, 0)]
    order = np.lexsort((is_barred * 2 - shares - is_enough, found.predicates))
    return order[np.diff(found.predicates, prepend=-1) > 0]


def remarks(
    context: ArcContext, found: Options, shares: NDArray[np.float64], heads: Indices, overt: Indices
) -> Iterator[tuple[int, str]]:
    """What to say of each word that is a finite predicate, or looks like one. Those in `overt` have got a subject."""
    predicates = found.predicates[found.subjects == NULL]
    missing = np.column_stack([shares[found.subjects == it] for it in MISSING])
    has_subject = np.isin(predicates, overt)
    kinds = np.array([subject_remarks.NULL, subject_remarks.IMPERSONAL, subject_remarks.NONE])[missing.argmax(axis=1)]
    # A participle with a null subject is a tense that the tagger has misread.
    non_finite = among(context.own["verbform"], "Conv", "Part", "Vnoun")[predicates]
    is_finite = np.where(has_subject, ~non_finite, kinds != subject_remarks.NONE)
    said = is_finite | (context.finite | (heads == context.layout.index))[predicates]
    kinds = np.where(has_subject, subject_remarks.OVERT, kinds)
    for word, kind, share in zip(*(it[said].tolist() for it in (predicates, kinds, missing[:, 0])), strict=True):
        yield word, subject_remarks.written(kind, share)
