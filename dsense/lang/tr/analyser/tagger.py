"""Chooses each word's reading in two passes: from its neighbours' spelling, then from the readings they got."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from dsense.lang.tr.analyser.candidates import ENDING_CODES, STEM_CODES, WORD_CODES, Reading, Stems
from dsense.lang.tr.analyser.constraints import Word, required_xpos
from dsense.lang.tr.letters import plain
from dsense.maxent.hashing import Codes, Indices, Templates, Weights, code

_ALONE = """
    xpos upos+count tag+count lemma+upos lemma+tag word+xpos word+upos upos+tail2 upos+tail3 upos+count+length
    upos+depth+count upos+first upos+last+count upos+voice upos+count+shape+opens tag+end2 tag+end3 tag+rivals
    shortfall+count shortfall+upos shortfall+first upos+count+commonest+opens count+commonest xpos+rivals
    style+word+upos style+tag style+xpos tag+closes xpos+closes verbform+closes+rivals tag+opens tag+word_next
    upos+word_next tag+word_previous upos+shape+shape_next upos+shape+shape_previous+opens
"""
PASSES = {
    "spelling": Templates(_ALONE + "tag+end2_next tag+end3_next tag+end2_previous psor+case+end2_previous", 16),
    "context": Templates(
        _ALONE
        + """
        tag+tag_next tag+tag_previous upos+upos_previous+upos_next tag+tag_next+upos_second xpos+upos_next
        word+upos+tag_next word+upos+tag_previous lemma+upos+upos_next tag+lemma_next upos+lemma_previous+lemma
        case+psor+genitive case+psor+verb case+psor+verb_voice+verb_distance case+psor+accusative
        case+psor+tag_previous+rivals verbform+first+tag_next verbform+last+word_next verbform+finite_ahead+closes
        case+psor+verb_kind+verb_distance case+psor+verb_kind+accusative case+psor+verb_person+subject_behind
        case+psor+lemma_previous case+psor+upos_previous+kind case+psor+genitive+tag_previous
        case+psor+verb_kind+genitive first+verbform+upos_next+closes psor+person+speaker upos+kind+voice+object_behind
        person+verbform+genitive upos+rivals+tag_next upos+rivals+tag_previous case+psor+tag_next+rivals
        case+psor+owned case+psor+conjunct case+psor+predicate+verb_form case+psor+verb_behind
        case+psor+genitive_distance case+psor+tag_previous+tag_before
        """,
        17,
    ),
}
_VETO = 1 << 20
_STOPS = (".", "!", "?", "...", "…", ";", ":")
_plain = lru_cache(maxsize=1 << 14)(plain)


@cache
def _codes(names: tuple[str, ...]) -> Codes:
    return np.array([code(name) for name in names], np.uint32)[:, None]


def among(values: Codes, *names: str) -> NDArray[np.bool_]:
    """Which values are the codes of these names."""
    matches = values == _codes(names)
    return np.asarray(matches[0] if len(names) == 1 else matches.any(axis=0))


def spread(counts: Indices) -> tuple[Indices, Indices]:
    """For groups of these sizes laid end to end: each item's group, and its position in the group."""
    groups = np.repeat(np.arange(len(counts)), counts)
    return groups, np.arange(len(groups)) - (counts.cumsum() - counts)[groups]


class Layout:
    """Where each word of a batch stands in its sentence. Look-ups outside the sentence give 0."""

    def __init__(self, lengths: Indices) -> None:
        self.lengths = lengths
        self.sentence, self.before = spread(lengths)
        self.after = lengths[self.sentence] - self.before - 1
        self.index = np.arange(len(self.before))

    def at(self, values: Codes, distances: Indices | int) -> Codes:
        inside = (distances <= self.after) & (-distances <= self.before)
        return np.asarray(values.take(self.index + distances, mode="clip") * inside)

    def ahead(self, marked: NDArray[np.bool_]) -> Indices:
        """The distance to the next marked word, which may lie outside the sentence."""
        places = np.append(np.flatnonzero(marked), len(marked))
        return np.asarray(places[marked.cumsum()] - self.index)

    def behind(self, marked: NDArray[np.bool_]) -> Indices:
        """The distance to the previous marked word, as a negative number."""
        places = np.append(-1, np.flatnonzero(marked))
        return np.asarray(places[marked.cumsum() - marked] - self.index)


class Vocabulary:
    """A cache of each form's readings."""

    def __init__(self, stems: Stems) -> None:
        self.look_up = lru_cache(maxsize=1 << 16)(stems.read)
        self._without_capitals = lru_cache(maxsize=1 << 14)(stems.without_capitals)

    def in_usual_case(self, forms: Sequence[str], lengths: Indices) -> list[str]:
        """The forms, with each sentence that is all in capitals rewritten in lower case."""
        usual = list(forms)
        for first, last in pairwise([0, *lengths.cumsum().tolist()]):
            if (written := "".join(forms[first:last])).isupper():
                usual[first:last] = map(self._without_capitals, forms[first:last])
                if "İ" not in written and "i" in "".join(usual[first:last]):
                    usual[first:last] = [self._without_capitals(form, undotted=True) for form in forms[first:last]]
        return usual


class Lattice:
    """The readings of every word in a batch of sentences, and the one now chosen for each."""

    def __init__(self, vocabulary: Vocabulary, forms: Sequence[str], lengths: Indices, style: int = 0) -> None:
        """`style` tells treebanks with other conventions apart in training. Text is analysed in style 0."""
        self.layout, self.style = Layout(lengths), style
        self._forms = forms = vocabulary.in_usual_case(forms, lengths)
        numbers = {form: number for number, form in enumerate(dict.fromkeys(forms))}
        types = np.fromiter(map(numbers.__getitem__, forms), np.intp, len(forms))
        readings, codes = zip(*map(vocabulary.look_up, numbers), strict=True)
        self.readings: list[Reading] = list(chain.from_iterable(readings))
        self.codes = _columns([stem for _, stem, _ in self.readings], STEM_CODES)
        self.codes |= _columns([ending.codes for _, _, ending in self.readings], ENDING_CODES)
        self.words = {name: column[types] for name, column in _columns(codes, WORD_CODES).items()}
        counts = np.fromiter(map(len, readings), np.intp, len(readings))
        firsts = counts.cumsum() - counts
        self.words["rivals"] = np.add.reduceat(self.codes["tag"], firsts, dtype=np.uint32)[types]
        known = self.codes["length"] * (self.codes["count"] > 0)
        self.codes["shortfall"] = np.minimum(np.repeat(np.maximum.reduceat(known, firsts), counts) - known, 3)
        self.words["commonest"] = np.maximum.reduceat(self.codes["count"], firsts)[types]
        of_names = self.codes["kind"] * among(self.codes["upos"], "PROPN")
        self.words["namekind"] = np.maximum.reduceat(of_names, firsts)[types]
        self.chosen: Indices = firsts[types]
        self._firsts, self._counts = firsts[types], counts[types]
        self.ambiguous = np.flatnonzero(counts[types] > 1)
        self.sizes = counts[types[self.ambiguous]]
        self.owner, self._rank = spread(self.sizes)
        self.options: Indices = self.chosen[self.ambiguous][self.owner] + self._rank

    def column(self, name: str) -> Codes:
        """A property of each word's chosen reading."""
        return self.codes[name][self.chosen]

    def keys(self, name: str) -> Codes:
        """The features of every option of every ambiguous word, for one pass."""
        context = self._spelling() | (self._neighbours() if name == "context" else {})
        of_words = PASSES[name].keys({name: column[self.ambiguous] for name, column in context.items()})
        return PASSES[name].keys(self.codes).take(self.options, axis=0) + of_words.take(self.owner, axis=0)

    def choose(self, name: str, weights: Weights) -> None:
        if len(self.ambiguous):
            scores = PASSES[name].scores(weights, self.keys(name)).astype(np.int64) - self._false_genitives() * _VETO
            if name == "context":  # the rules need the neighbours' readings from the first pass
                scores -= self._against_constraints() * _VETO
            # With the rank in the low bits, one maximum finds the best option, and the first option wins a tie.
            ranked = scores * 1024 + 1023 - self._rank
            starts = self.sizes.cumsum() - self.sizes
            self.chosen[self.ambiguous] = self.options[starts + 1023 - np.maximum.reduceat(ranked, starts) % 1024]

    def reread(self, tokens: Indices, as_name: bool) -> None:
        """Give each token its caseless reading, if it has one: as a name, or else with its present stem."""
        for token in tokens.tolist():
            stem, first = self.readings[self.chosen[token]][0], self._firsts[token]
            for option in range(first, first + self._counts[token]):
                lemma, _, ending = self.readings[option]
                if (ending.upos == "PROPN" if as_name else lemma == stem) and ending.feats.get("Case") == "Nom":
                    self.chosen[token] = option
                    break

    def _false_genitives(self) -> NDArray[np.bool_]:
        """-In means `your` after `senin`, and also when no noun follows that a genitive could modify."""
        layout = self.layout
        owned = among(self.column("psor"), "3") | among(self.column("case"), "Acc")
        yours = layout.ahead(owned | among(self.column("upos"), "NOUN", "PROPN")) > layout.after
        yours &= (layout.behind(owned) < -layout.before) & (layout.after > 1)
        yours |= among(layout.at(self.words["word"], -1), "senin")
        return np.asarray(yours[self.ambiguous[self.owner]] & among(self.codes["xpos"], "NOUNGen")[self.options])

    def _against_constraints(self) -> NDArray[np.bool_]:
        """The options that a rule in constraints.py rejects."""
        rejected = np.zeros(len(self.options), np.bool_)
        non_finite = among(self.codes["verbform"], "Conv", "Part", "Vnoun")[self.options]
        starts = self.sizes.cumsum() - self.sizes
        doubtful = np.logical_or.reduceat(non_finite, starts) | among(self.words["word"][self.ambiguous], "yoksa")
        tokens, starts, chosen = self.ambiguous[doubtful], starts[doubtful], self.chosen.tolist()

        def word_at(token: int, before: int, after: int, distance: int) -> Word:
            if not -before <= distance <= after:
                return Word()
            lemma, _, ending = self.readings[chosen[token + distance]]
            return Word(_plain(self._forms[token + distance]), lemma, ending.xpos)

        places = (tokens, self.layout.before[tokens], self.layout.after[tokens])
        for start, first, size, *place in np.stack(
            [starts, self.options[starts], self.sizes[doubtful], *places], 1
        ).tolist():
            readings = self.readings[first : first + size]
            if wanted := required_xpos(readings, partial(word_at, *place)):
                rejected[start : start + size] = [not re.search(wanted, ending.xpos) for _, _, ending in readings]
        return rejected

    def _spelling(self) -> dict[str, NDArray[np.generic]]:
        layout, words = self.layout, self.words
        columns: dict[str, NDArray[np.generic]] = {**words, "style": np.full(len(layout.index), self.style > 2)}
        for name in WORD_CODES:
            columns[f"{name}_next"], columns[f"{name}_previous"] = layout.at(words[name], 1), layout.at(words[name], -1)
        # The last word looks the same whether or not a full stop follows it.
        stop = (layout.after == 0) | among(layout.at(words["word"], 1), *_STOPS)
        for name in WORD_CODES:
            columns[f"{name}_next"] = np.where(stop, 0, columns[f"{name}_next"])
        marks = among(self.column("upos"), "PUNCT").astype(np.uint32)
        columns["closes"] = np.where(stop, 2, layout.at(marks, 1))
        columns["opens"] = (layout.before == 0) | (layout.at(marks, -1) > 0) & ~among(layout.at(words["word"], -1), ",")
        return columns

    def _neighbours(self) -> dict[str, NDArray[np.generic]]:
        layout = self.layout
        tag, upos, lemma, case = map(self.column, ("tag", "upos", "lemma", "case"))
        stop = among(self.words["word"], *_STOPS)
        tag, upos, lemma = tag * ~stop, upos * ~stop, lemma * ~stop
        verbs, finite, person = among(upos, "VERB"), among(self.column("verbform"), "Fin"), self.column("person")
        to_verb, to_genitive = layout.ahead(verbs), layout.behind(among(case, "Gen"))
        clause_start = np.maximum(layout.behind(verbs), -layout.before - 1)
        unbroken = to_genitive > layout.behind(among(self.column("psor"), "1", "2", "3"))
        accusative, psor = among(case, "Acc"), self.column("psor")
        frame = self.column("voice") + self.column("kind") + 1
        to_finite, to_owned = layout.ahead(finite), layout.ahead(among(psor, "3") | accusative)
        joined = among(self.words["word"], ",", "ve", "veya", "ile")
        to_case = layout.ahead(~among(case, "", "Gen") & ~among(tag, "NOUNNom", "PROPNNom"))
        return {
            "owned": np.minimum(to_owned, 4) * (to_owned <= np.minimum(to_finite, layout.after)),
            "conjunct": layout.at(case + psor, to_case) * layout.at(joined.astype(np.uint32), 1) * (to_case < 6),
            "predicate": layout.at(frame * verbs + upos, to_finite),
            "verb_form": layout.at(self.column("first"), to_verb),
            "verb_behind": layout.at(frame * finite, layout.behind(verbs)) * (to_verb > layout.after),
            "genitive_distance": np.minimum(-to_genitive, 4) * unbroken * (to_genitive >= -layout.before),
            "tag_before": layout.at(tag, -2),
            "tag_next": layout.at(tag, 1),
            "tag_previous": layout.at(tag, -1),
            "upos_next": layout.at(upos, 1),
            "upos_previous": layout.at(upos, -1),
            "upos_second": layout.at(upos, 2),
            "lemma_next": layout.at(lemma, 1),
            "lemma_previous": layout.at(lemma, -1),
            "genitive": layout.at(person, to_genitive) * unbroken,
            "verb": layout.at(lemma, to_verb),
            "verb_voice": layout.at(self.column("voice") + self.column("verbform"), to_verb),
            "verb_kind": layout.at(frame, to_verb),
            "verb_person": layout.at(person, to_verb),
            "subject_behind": layout.behind(among(tag, "PRONNom", "PROPNNom")) > clause_start,
            "object_behind": layout.behind(accusative) > clause_start,
            "speaker": layout.at(person, layout.ahead(finite)),
            "verb_distance": np.minimum(to_verb, 3) * (to_verb <= layout.after),
            "accusative": layout.ahead(accusative) < np.minimum(to_verb, layout.after + 1),
            "finite_ahead": layout.ahead(finite) <= layout.after,
        }


def _columns(packed: Sequence[bytes], names: tuple[str, ...]) -> dict[str, Codes]:
    return dict(zip(names, np.frombuffer(b"".join(packed), np.uint32).reshape(-1, len(names)).T.copy(), strict=True))
