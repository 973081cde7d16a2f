"""The ranker's features of a mention's place in the syntax. They do not depend on earlier links."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.finder import is_speaker
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers import deixis
from dsense.core.tree import Tree
from dsense.lang import subject_remarks

_BUCKETS = (0, 1, 2, 3, 5, 8, 13, 21, 34, 55)
_QUOTES = frozenset('"“”„«»')


def bucket(count: int) -> int:
    """A count's place on a scale that is fine near zero and coarse far from it."""
    return bisect_left(_BUCKETS, count)


class SyntaxFeatures:
    def __init__(self, discourse: Discourse) -> None:
        self.discourse, self.gazetteer = discourse, discourse.gazetteer
        self._counts = Counter(mention.key for mention in discourse.mentions)
        self._lemmas = Counter(token.lemma for tree in discourse.trees for token in tree.tokens)
        self._numbers = {utterance: number for number, utterance in enumerate(discourse.utterances)}
        self.described = cache(lambda mention: list(self._describe(mention, discourse.trees[mention.sentence])))
        self._quoted = _quoted_words(discourse.trees)

    def context(self, anaphor: Mention) -> list[str]:
        """The words around the pronoun, which hint at whether it means an individual, a clause or nothing."""
        tree = self.discourse.trees[anaphor.sentence]
        head, function, fold = tree.tokens[anaphor.governor], anaphor.function, self.gazetteer.fold
        found = ["any", f"form={fold(anaphor.token.form)}", f"role={function}", f"{function} of {head.upos}"]
        preferred = deixis.preference(anaphor, self.discourse)
        found += [f"{function} of {fold(head.lemma)}", f"prefers={preferred}", f"under={head.deprel}"]
        found += [f"opens={min(anaphor.word, 3)}", f"{function} before={anaphor.word < anaphor.governor}"]
        found += [f"head {name}={head.feats.get(name)}" for name in ("Definite", "VerbForm", "Voice")]
        for side in (-1, 1):
            for token in tree.tokens[max(anaphor.word + side, 0) : anaphor.word + side + 1]:
                found += [f"word{side}={fold(token.form)}", f"tag{side}={token.upos}"]
        for child in tree.children[anaphor.governor]:
            token = tree.tokens[child]
            if child != anaphor.word and token.deprel != "punct":
                marks = " ".join(mark.lemma for mark in tree.dependents(child, "mark"))
                found.append(f"{function} beside {token.deprel} {marks} {child > anaphor.governor}")
        found += [f"has {tree.tokens[child].deprel}" for child in tree.children[anaphor.word]]
        return list(dict.fromkeys(found))

    def slot(self, anaphor: Mention) -> str:
        """The sort of place that the anaphor fills, which favours people or things."""
        tree = self.discourse.trees[anaphor.sentence]
        if anaphor.function != "subject":
            return anaphor.function
        acts = tree.child(anaphor.governor, "obj", "xcomp", "ccomp", "compound") is not None
        return f"subject of {tree.tokens[anaphor.governor].upos == 'VERB'} {acts}"

    def _describe(self, mention: Mention, tree: Tree) -> Iterator[str]:
        token, word = mention.token, mention.word
        yield from (f"form={mention.form}", f"role={mention.function}", f"form={mention.form} role={mention.function}")
        yield from (f"tag={token.upos}", f"relation={token.deprel}", f"depth={min(len(tree.ancestors[word]), 5)}")
        yield f"case={token.feats.get('Case')}" if self.gazetteer.follows("case-salience") else "nominal"
        yield f"level={self.discourse.utterance_of[mention].level} {mention.function == 'subject'}"
        yield f"verbless={not any(tree.tensed)}"
        if mention.form in ("noun", "name", "group"):
            determiners = tree.dependents(word, "det", "nmod:poss", "nummod")
            definer = determiners[0] if determiners else token
            marked = definer.feats.get("Definite") or definer.feats.get("PronType")
            yield f"definite={marked or definer.deprel * bool(determiners)}"
            yield f"repeated={bucket(self._counts[mention.key])} {mention.form}"
            modifiers = tree.dependents(word, "acl", "appos", "flat", "conj")
            yield from sorted({f"modified by {modifier.deprel}" for modifier in modifiers})
            yield f"word count={bucket(self._lemmas[token.lemma])}"
            if self.gazetteer.lists(token.lemma, "light-nouns"):
                yield "light noun"
            head = tree.tokens[mention.governor]
            if mention.function == "modifier" and self.gazetteer.lists(head.lemma, "light-nouns"):
                yield "under a light noun"
            yield from (f"preposition={case.lemma}" for case in tree.dependents(word, "case")[:1])

    def pair(self, anaphor: Mention, candidate: Mention) -> Iterator[str]:
        tree, own = self.discourse.trees[candidate.sentence], self.discourse.trees[anaphor.sentence]
        back = anaphor.sentence - candidate.sentence
        yield f"roles={anaphor.function} {candidate.function} {min(back, 2)}"
        yield f"quoted={anaphor.place in self._quoted, candidate.place in self._quoted}"
        if self.gazetteer.language.profile.head_final:
            # Clause order and the clause's own subject are all that an automatic tree can be trusted for here.
            utterance = self.discourse.utterance_of[candidate]
            between = self._numbers[self.discourse.utterance_of[anaphor]] - self._numbers[utterance]
            is_topic = self.is_topic(candidate)
            yield f"utterances={bucket(between)} topic={is_topic}"
            yield f"utterances={min(between, 2)} topic={is_topic} for {anaphor.function}"
            yield f"topic={is_topic} {candidate.traits.animacy}"
            yield f"topic={is_topic} utterances={min(between, 2)} same sentence={not back}"
        speakers = is_speaker(anaphor, own, self.gazetteer), is_speaker(candidate, tree, self.gazetteer)
        yield f"speaks={speakers} {anaphor.place in self._quoted}"
        same_word = not back and anaphor.governor == candidate.governor
        if own.tokens[anaphor.governor].lemma == tree.tokens[candidate.governor].lemma and not same_word:
            yield f"same governor, same role={anaphor.function == candidate.function}"
        if not back:
            yield from self._within_sentence(anaphor, candidate, tree)

    def is_quoted(self, mention: Mention) -> bool:
        return mention.place in self._quoted

    def null_confidence(self, null: Mention) -> float:
        remark = subject_remarks.read(null.token)
        return remark.confidence if remark else 1

    def is_topic(self, mention: Mention) -> bool:
        return mention.is_subject_of(self.discourse.utterance_of[mention].clause.predicate)

    def _within_sentence(self, anaphor: Mention, candidate: Mention, tree: Tree) -> Iterator[str]:
        line = (anaphor.word, *tree.ancestors[anaphor.word])
        possessive = anaphor.function == "possessor"
        if candidate.word in line[1:] and not candidate.hosted:
            yield f"inside it by {tree.tokens[line[line.index(candidate.word) - 1]].deprel} {anaphor.function}"
        elif candidate.governor in line[1:]:
            path = line[: line.index(candidate.governor)]
            yield f"commanded by {candidate.function} through {tree.tokens[path[-1]].deprel.partition(':')[0]}"
            if not any(tree.tensed[word] for word in path):
                # Where there is a reflexive possessive, the plain one points away from the clause's subject.
                has_rival = self.gazetteer.follows("reflexive-possessives")
                rival = has_rival and possessive and anaphor.traits.number == "Sing"
                yield f"clausemate {candidate.function} possessive={possessive} rival={rival}"
        utterances = self.discourse.utterance_of
        yield f"same utterance={utterances[anaphor] is utterances[candidate]} {possessive}"

    def clause(self, anaphor: Mention, clause: Mention, seen: Counter[object]) -> Iterator[str]:
        """`seen` counts the clauses that lie between the two."""
        tree, token, word = self.discourse.trees[clause.sentence], clause.token, clause.word
        back = anaphor.sentence - clause.sentence
        yield from (f"sentences={back}", f"sentences={back} relation={token.deprel}", f"tag={token.upos}")
        yield f"relation={token.deprel} tensed={tree.tensed[word]}"
        yield f"clauses before={bucket(seen['clause'])}"
        yield f"clauses before={bucket(seen['clause'])} root={not token.head}"
        seen["clause"] += 1
        if deixis.is_asserted(tree, word, self.gazetteer):
            yield from (f"assertion {min(seen['assertion'], 3)}", f"assertion {min(seen['assertion'], 3)} {back}")
            seen["assertion"] += 1
        else:
            yield f"subordinate {min(seen['assertion'], 2)} {tree.tensed[word]}"
        yield f"depth={min(len(tree.ancestors[word]), 4)}"
        yield from (f"mark={mark.lemma}" for mark in tree.dependents(word, "mark"))
        if self.gazetteer.lists(token.lemma, "speech-verbs", "attitude-verbs"):
            yield f"reports={tree.child(word, 'ccomp') is not None}"
        for relation in ("conj", "ccomp", "xcomp", "advcl", "cop"):
            if tree.child(word, relation) is not None:
                yield f"has {relation} {min(back, 1)}"
        if not back:
            yield f"above={word in tree.ancestors[anaphor.word]}"
        if any(self.gazetteer.lists(child.form, "deictics") for child in tree.dependents(word, "nsubj", "obj")):
            yield "about a deictic"
        yield f"quoted={anaphor.place in self._quoted, clause.place in self._quoted}"


def _quoted_words(trees: Sequence[Tree]) -> set[tuple[int, int]]:
    """The places of the words inside quotation marks."""
    found, inside = set(), False
    for number, tree in enumerate(trees):
        for word, token in enumerate(tree.tokens):
            if token.form in _QUOTES:
                # A quote always opens at a sentence's start and closes at its end, so a stray one does little harm.
                inside = word == 0 or (word < len(tree.tokens) - 2 and not inside)
            if inside:
                found.add((number, word))
    return found
