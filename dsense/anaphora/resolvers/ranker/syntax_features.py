"""What the ranker sees of a mention's place in the syntax, whatever has been resolved so far."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers import deixis
from dsense.core.tree import Tree

_STEPS = (0, 1, 2, 3, 5, 8, 13, 21, 34, 55)
_QUOTES = frozenset('"“”„«»')


def step(count: int) -> int:
    """A count's place on a scale that is fine near zero and coarse far from it."""
    return bisect_left(_STEPS, count)


class Surroundings:
    def __init__(self, discourse: Discourse) -> None:
        self.discourse, self.lexicon = discourse, discourse.lexicon
        self._counts = Counter(mention.key for mention in discourse.mentions)
        self._lemmas = Counter(token.lemma for tree in discourse.trees for token in tree.tokens)
        self._numbers = {utterance: number for number, utterance in enumerate(discourse.utterances)}
        self._described: dict[Mention, list[str]] = {}

    def context(self, anaphor: Mention) -> list[str]:
        """The pronoun's own surroundings, which tell an individual from an abstract object from nothing."""
        tree = self.discourse.trees[anaphor.sentence]
        head = tree.tokens[anaphor.governor]
        lemma, role = self.lexicon.fold(head.lemma), anaphor.role
        found = ["any", f"form={self.lexicon.fold(anaphor.token.form)}", f"role={role}", f"{role} of {head.upos}"]
        found += [f"{role} of {lemma}", f"prefers={deixis.preference(anaphor, self.discourse)}", f"under={head.deprel}"]
        found += [f"opens={min(anaphor.word, 3)}", f"{role} before={anaphor.word < anaphor.governor}"]
        found += [f"head {name}={head.feats.get(name)}" for name in ("Definite", "VerbForm", "Voice")]
        for side in (-1, 1):
            for token in tree.tokens[max(anaphor.word + side, 0) : anaphor.word + side + 1]:
                found += [f"word{side}={self.lexicon.fold(token.form)}", f"tag{side}={token.upos}"]
        for child in tree.children[anaphor.governor]:
            token = tree.tokens[child]
            if child != anaphor.word and token.deprel != "punct":
                marks = " ".join(mark.lemma for mark in tree.dependents(child, "mark"))
                found.append(f"{role} beside {token.deprel} {marks} {child > anaphor.governor}")
        found += [f"has {tree.tokens[child].deprel}" for child in tree.children[anaphor.word]]
        return list(dict.fromkeys(found))

    def slot(self, anaphor: Mention) -> str:
        """The sort of place that the anaphor fills, which favours people or things."""
        tree = self.discourse.trees[anaphor.sentence]
        if anaphor.role != "subject":
            return anaphor.role
        acts = tree.child(anaphor.governor, "obj", "xcomp", "ccomp", "compound") is not None
        return f"subject of {tree.tokens[anaphor.governor].upos == 'VERB'} {acts}"

    def description(self, mention: Mention) -> list[str]:
        if mention not in self._described:
            self._described[mention] = list(self._describe(mention, self.discourse.trees[mention.sentence]))
        return self._described[mention]

    def _describe(self, mention: Mention, tree: Tree) -> Iterator[str]:
        token, word = mention.token, mention.word
        yield from (f"form={mention.form}", f"role={mention.role}", f"form={mention.form} role={mention.role}")
        yield from (f"tag={token.upos}", f"relation={token.deprel}", f"depth={min(len(tree.ancestors[word]), 5)}")
        yield f"case={token.feats.get('Case')}" if self.lexicon.follows("case-salience") else "nominal"
        yield f"level={self.discourse.utterance_of[mention].level} {mention.role == 'subject'}"
        yield f"verbless={not any(tree.tensed)}"
        if mention.form in ("noun", "name", "group"):
            determiners = tree.dependents(word, "det", "nmod:poss", "nummod")
            marker = determiners[0] if determiners else token
            marking = marker.feats.get("Definite") or marker.feats.get("PronType") or marker.deprel * bool(determiners)
            yield f"definite={marking}"
            yield f"repeated={step(self._counts[mention.key])} {mention.form}"
            modifiers = tree.dependents(word, "acl", "appos", "flat", "conj")
            yield from sorted({f"modified by {modifier.deprel}" for modifier in modifiers})
            yield f"word count={step(self._lemmas[token.lemma])}"
            if self.lexicon.lists_word("light-nouns", token.lemma):
                yield "light noun"
            if mention.role == "modifier" and self.lexicon.lists_word(
                "light-nouns", tree.tokens[mention.governor].lemma
            ):
                yield "under a light noun"
            yield from (f"preposition={case.lemma}" for case in tree.dependents(word, "case")[:1])

    def pair(self, anaphor: Mention, candidate: Mention) -> Iterator[str]:
        tree, own = self.discourse.trees[candidate.sentence], self.discourse.trees[anaphor.sentence]
        back = anaphor.sentence - candidate.sentence
        yield f"roles={anaphor.role} {candidate.role} {min(back, 2)}"
        yield f"quoted={self._is_quoted(anaphor), self._is_quoted(candidate)}"
        if self.lexicon.profile.head_final:
            # Clause order and the clause's own subject are all that an automatic tree can be trusted for here.
            utterance = self.discourse.utterance_of[candidate]
            between = self._numbers[self.discourse.utterance_of[anaphor]] - self._numbers[utterance]
            is_topic = self.is_topic(candidate)
            yield f"utterances={step(between)} topic={is_topic}"
            yield f"utterances={min(between, 2)} topic={is_topic} for {anaphor.role}"
            yield f"topic={is_topic} {candidate.traits.animacy}"
            yield f"topic={is_topic} utterances={min(between, 2)} same sentence={not back}"
        yield f"speaks={self._speaks(anaphor), self._speaks(candidate)} {self._is_quoted(anaphor)}"
        same_word = not back and anaphor.governor == candidate.governor
        if own.tokens[anaphor.governor].lemma == tree.tokens[candidate.governor].lemma and not same_word:
            yield f"same governor, same role={anaphor.role == candidate.role}"
        if not back:
            yield from self._within_sentence(anaphor, candidate, tree)

    def is_topic(self, mention: Mention) -> bool:
        return mention.role == "subject" and mention.governor == self.discourse.utterance_of[mention].clause.predicate

    def _speaks(self, mention: Mention) -> bool:
        verb = self.discourse.trees[mention.sentence].tokens[mention.governor]
        return mention.role == "subject" and self.lexicon.lists_word("speech-verbs", verb.lemma)

    def _within_sentence(self, anaphor: Mention, candidate: Mention, tree: Tree) -> Iterator[str]:
        line = (anaphor.word, *tree.ancestors[anaphor.word])
        possessive = anaphor.role == "possessor"
        if candidate.word in line[1:] and not candidate.hosted:
            yield f"inside it by {tree.tokens[line[line.index(candidate.word) - 1]].deprel} {anaphor.role}"
        elif candidate.governor in line[1:]:
            path = line[: line.index(candidate.governor)]
            yield f"commanded by {candidate.role} through {tree.tokens[path[-1]].deprel.partition(':')[0]}"
            if not any(tree.tensed[word] for word in path):
                # Where there is a reflexive possessive, the plain one points away from the clause's subject.
                rival = possessive and anaphor.traits.number == "Sing" and self.lexicon.follows("reflexive-possessives")
                yield f"clausemate {candidate.role} possessive={possessive} rival={rival}"
        utterances = self.discourse.utterance_of
        yield f"same utterance={utterances[anaphor] is utterances[candidate]} {possessive}"

    def clause(self, anaphor: Mention, clause: Mention, seen: Counter[object]) -> Iterator[str]:
        """`seen` counts the clauses that lie between the two."""
        tree, token, word = self.discourse.trees[clause.sentence], clause.token, clause.word
        back = anaphor.sentence - clause.sentence
        yield from (f"sentences={back}", f"sentences={back} relation={token.deprel}", f"tag={token.upos}")
        yield f"relation={token.deprel} tensed={tree.tensed[word]}"
        yield f"clauses before={step(seen['clause'])}"
        yield f"clauses before={step(seen['clause'])} root={not token.head}"
        seen["clause"] += 1
        if deixis.is_asserted(tree, word, self.lexicon):
            yield from (f"assertion {min(seen['assertion'], 3)}", f"assertion {min(seen['assertion'], 3)} {back}")
            seen["assertion"] += 1
        else:
            yield f"subordinate {min(seen['assertion'], 2)} {tree.tensed[word]}"
        yield f"depth={min(len(tree.ancestors[word]), 4)}"
        yield from (f"mark={mark.lemma}" for mark in tree.dependents(word, "mark"))
        if any(self.lexicon.lists_word(name, token.lemma) for name in ("speech-verbs", "attitude-verbs")):
            yield f"reports={tree.child(word, 'ccomp') is not None}"
        for relation in ("conj", "ccomp", "xcomp", "advcl", "cop"):
            if tree.child(word, relation) is not None:
                yield f"has {relation} {min(back, 1)}"
        if not back:
            yield f"above={word in tree.ancestors[anaphor.word]}"
        if any(self.lexicon.lists_word("deictics", child.form) for child in tree.dependents(word, "nsubj", "obj")):
            yield "about a deictic"
        yield f"quoted={self._is_quoted(anaphor), self._is_quoted(clause)}"

    def _is_quoted(self, mention: Mention) -> bool:
        return self._quoted[mention.sentence][mention.word]

    @cached_property
    def _quoted(self) -> list[list[bool]]:
        found: list[list[bool]] = []
        inside = False
        for tree in self.discourse.trees:
            found.append([])
            for word, token in enumerate(tree.tokens):
                if token.form in _QUOTES:
                    # A mark that opens a sentence opens a quotation, and one that ends it closes one: no drift.
                    inside = word == 0 or (word < len(tree.tokens) - 2 and not inside)
                found[-1].append(inside)
        return found
