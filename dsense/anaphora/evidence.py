"""What the ranker knows about each candidate. No feature holds a word of one language except the pronoun's class."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from dsense.anaphora import deixis
from dsense.anaphora.agreement import clashes
from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions import Mention, disjoint
from dsense.anaphora.methods import RESOLVERS
from dsense.anaphora.tree import Tree

_NEAR_SENTENCES = 2
_FAR_SENTENCES = 15
_MOST_CANDIDATES = 50
_STEPS = (0, 1, 2, 3, 5, 8, 13, 21, 34, 55)
_QUOTES = frozenset('"“”„«»')
_SYSTEMS = ("subject", "centering", "bfp", "slist", "deixis")


def _step(count: int) -> int:
    return bisect_left(_STEPS, count)


class Evidence:
    """Features for one document's anaphors, asked in text order while `chains` grows."""

    def __init__(self, discourse: Discourse, chains: Chains) -> None:
        self.discourse, self.chains, self.lexicon = discourse, chains, discourse.lexicon
        names = (*_SYSTEMS, *sorted(self.lexicon.words("evidence-methods")))
        self.systems = {name: RESOLVERS[name](discourse).decisions for name in names}
        self.counts = Counter(mention.key for mention in discourse.mentions)
        self._described: dict[Mention, list[str]] = {}

    def candidates(self, anaphor: Mention) -> list[Mention]:
        """Every near mention of the right person, the agreeing ones further back, and what else a pronoun can mean."""
        found = []
        for mention in self.discourse.preceding(anaphor, _FAR_SENTENCES):
            faults = clashes(anaphor.traits, self.chains.traits(mention))
            near = anaphor.sentence - mention.sentence <= _NEAR_SENTENCES
            if not faults or (near and "person" not in faults and len(faults) == 1):
                found.append(mention)
                if len(found) == _MOST_CANDIDATES:
                    break
        start = self.discourse.position[anaphor] + 1
        for mention in self.discourse.mentions[start : start + 8]:
            later_subject = mention.sentence == anaphor.sentence and mention.role == "subject" and mention.key
            if later_subject and self.chains.allows(anaphor, mention):
                found.append(mention)
        if self.may_be_abstract(anaphor):
            found += deixis.clauses_before(anaphor, self.discourse, _NEAR_SENTENCES)[:_MOST_CANDIDATES]
        return found

    def rows(self, anaphor: Mention, candidates: Sequence[Mention]) -> list[list[str]]:
        """Each feature comes twice: for all pronouns, and for this class of pronoun."""
        kind, context = self._pronoun_class(anaphor), self.context(anaphor)
        entities = [self.chains.entity(candidate) for candidate in candidates]
        frequency = Counter(entities)
        barred = {entity for c, entity in zip(candidates, entities, strict=True) if disjoint(anaphor, c)}
        seen: Counter[object] = Counter()
        rows = []
        for candidate, entity in zip(candidates, entities, strict=True):
            if candidate.form == "clause":
                row = [f"clause:{name}" for name in self._clause(anaphor, candidate, seen)]
                family = "clause"
            else:
                row = list(self._individual(anaphor, candidate, seen))
                row += [
                    f"mentions={_step(frequency[entity])}",
                    f"latest={not seen[entity]}",
                    f"barred={entity in barred}",
                ]
                family = "deictic" if entity.form == "clause" else "nominal"
                seen[entity] += 1
            for name, decisions in self.systems.items():
                picked = decisions[anaphor].antecedent
                if picked is not None and picked.place == candidate.place and picked.form == candidate.form:
                    row.append(f"picked by {name}")
            row += [f"{kind}|{name}" for name in row]
            if kind == "neuter":
                row += [f"{family}&{name}" for name in context]
            rows.append(row)
        return rows

    def may_be_abstract(self, anaphor: Mention) -> bool:
        return self.lexicon.lists_word("deictics", anaphor.token.form) and not anaphor.hosted

    def _pronoun_class(self, anaphor: Mention) -> str:
        traits = anaphor.traits
        if self.may_be_abstract(anaphor):
            return "neuter"
        if traits.number in ("Plur", "Dual"):
            return "plural"
        if anaphor.form == "null":
            return "null"
        return (
            "personal" if "Hum" in traits.animacy else "thing" if traits.animacy or traits.gender == "Neut" else "any"
        )

    def context(self, anaphor: Mention) -> list[str]:
        """The pronoun's own surroundings, which tell an individual from an abstract object from nothing."""
        tree = self.discourse.trees[anaphor.sentence]
        head = tree.tokens[anaphor.governor]
        lemma, role = self.lexicon.fold(head.lemma), anaphor.role
        found = ["any", f"form={self.lexicon.fold(anaphor.token.form)}", f"role={role}", f"{role} of {head.upos}"]
        found += [f"{role} of {lemma}", f"prefers={deixis.preference(anaphor, self.discourse)}", f"under={head.deprel}"]
        found += [f"opens={min(anaphor.word, 3)}", f"{role} before={anaphor.word < anaphor.governor}"]
        found += [f"head {name}={head.feats.get(name)}" for name in ("Definite", "VerbForm", "Voice")]
        for step in (-1, 1):
            for token in tree.tokens[max(anaphor.word + step, 0) : anaphor.word + step + 1]:
                found += [f"word{step}={self.lexicon.fold(token.form)}", f"tag{step}={token.upos}"]
        for child in tree.children[anaphor.governor]:
            token = tree.tokens[child]
            if child != anaphor.word and token.deprel != "punct":
                marks = " ".join(mark.lemma for mark in tree.dependents(child, "mark"))
                found.append(f"{role} beside {token.deprel} {marks} {child > anaphor.governor}")
        found += [f"has {tree.tokens[child].deprel}" for child in tree.children[anaphor.word]]
        return list(dict.fromkeys(found))

    def _individual(self, anaphor: Mention, candidate: Mention, seen: Counter[object]) -> Iterator[str]:
        discourse, traits = self.discourse, self.chains.traits(candidate)
        tree, own = discourse.trees[candidate.sentence], discourse.trees[anaphor.sentence]
        back = anaphor.sentence - candidate.sentence
        gap = discourse.position[anaphor] - discourse.position[candidate]
        distance = "later" if gap < 0 else _step(back)
        faults = clashes(anaphor.traits, traits)
        pronominal = candidate.is_anaphor
        yield from self._description(candidate)
        yield f"sentences={distance}"
        yield f"gap={_step(gap)}"
        yield f"sentences={distance} role={candidate.role}"
        yield f"sentences={distance} pronoun={pronominal}"
        yield f"roles={anaphor.role} {candidate.role} {min(back, 2)}"
        yield f"animacy={traits.animacy} {'name' if candidate.form == 'name' else ''}"
        yield f"animacy={traits.animacy} number={traits.number}"
        yield f"clash={faults}"
        for category, wanted, given in zip(traits._fields, anaphor.traits, traits, strict=True):
            if wanted and given and category not in faults:
                yield f"match={category}"
        if pronominal:
            yield f"same pronoun={anaphor.traits == candidate.traits} {min(back, 3)}"
        if not faults and gap > 0:
            yield f"agreeing before={_step(seen['agreeing'])}"
            seen["agreeing"] += 1
            if candidate.role == "subject":
                yield f"subjects before={_step(seen['subject'])}"
                seen["subject"] += 1
            if "Hum" in traits.animacy:
                yield f"people before={_step(seen['person'])}"
                seen["person"] += 1
        quoted = self._quoted[anaphor.sentence][anaphor.word], self._quoted[candidate.sentence][candidate.word]
        yield f"quoted={quoted}"
        speaks = self._speaks(anaphor), self._speaks(candidate)
        yield f"speaks={speaks} {quoted[0]}"
        if own.tokens[anaphor.governor].lemma == tree.tokens[candidate.governor].lemma and (
            back or anaphor.governor != candidate.governor
        ):
            yield f"same governor, same role={anaphor.role == candidate.role}"
        if not back:
            yield from self._within_sentence(anaphor, candidate, tree)

    def _speaks(self, mention: Mention) -> bool:
        verb = self.discourse.trees[mention.sentence].tokens[mention.governor]
        return mention.role == "subject" and self.lexicon.lists_word("speech-verbs", verb.lemma)

    def _within_sentence(self, anaphor: Mention, candidate: Mention, tree: Tree) -> Iterator[str]:
        above = tree.ancestors[anaphor.word]
        possessive = anaphor.role == "possessor"
        yield f"disjoint={disjoint(anaphor, candidate)}"
        if candidate.word in above and not candidate.hosted:
            line = (anaphor.word, *above)
            yield f"inside it by {tree.tokens[line[line.index(candidate.word) - 1]].deprel} {possessive}"
        elif candidate.governor in above:
            line = (anaphor.word, *above)
            path = line[: line.index(candidate.governor)]
            yield f"commanded by {candidate.role} through {tree.tokens[path[-1]].deprel.partition(':')[0]}"
            if not any(tree.tensed[word] for word in path):
                # Where there is a reflexive possessive, the plain one points away from the clause's subject.
                contrast = (
                    possessive and anaphor.traits.number == "Sing" and self.lexicon.follows("reflexive-possessives")
                )
                yield f"clausemate {candidate.role} possessive={possessive} contrast={contrast}"
        utterances = self.discourse.utterance_of
        yield f"same utterance={utterances[anaphor] is utterances[candidate]} {possessive}"

    def _description(self, mention: Mention) -> list[str]:
        if mention not in self._described:
            tree, token = self.discourse.trees[mention.sentence], mention.token
            determiners = tree.dependents(mention.word, "det", "nmod:poss", "nummod")
            marker = determiners[0] if determiners else token
            definite = marker.feats.get("Definite") or marker.feats.get("PronType") or marker.deprel * bool(determiners)
            found = [
                f"form={mention.form}",
                f"role={mention.role}",
                f"form={mention.form} role={mention.role}",
                f"tag={token.upos}",
                f"relation={token.deprel}",
                f"case={token.feats.get('Case')}" if self.lexicon.follows("case-salience") else "nominal",
                f"depth={min(len(tree.ancestors[mention.word]), 5)}",
                f"level={self.discourse.utterance_of[mention].level} {mention.role == 'subject'}",
                f"verbless={not any(tree.tensed)}",
            ]
            if mention.form in ("noun", "name", "group"):
                found += [f"definite={definite}", f"repeated={_step(self.counts[mention.key])} {mention.form}"]
                found += {
                    f"modified by {t.deprel}" for t in tree.dependents(mention.word, "acl", "appos", "flat", "conj")
                }
                found += [f"preposition={case.lemma}" for case in tree.dependents(mention.word, "case")[:1]]
            self._described[mention] = found
        return self._described[mention]

    def _clause(self, anaphor: Mention, clause: Mention, seen: Counter[object]) -> Iterator[str]:
        tree, token = self.discourse.trees[clause.sentence], clause.token
        back = anaphor.sentence - clause.sentence
        yield f"sentences={back}"
        yield f"sentences={back} relation={token.deprel}"
        yield f"relation={token.deprel} tensed={tree.tensed[clause.word]}"
        yield f"clauses before={_step(seen['clause'])}"
        yield f"clauses before={_step(seen['clause'])} root={not token.head}"
        yield f"tag={token.upos}"
        seen["clause"] += 1
        if any(self.lexicon.lists_word(name, token.lemma) for name in ("speech-verbs", "attitude-verbs")):
            yield f"reports={tree.child(clause.word, 'ccomp') is not None}"
        for relation in ("conj", "ccomp", "xcomp", "advcl", "cop"):
            if tree.child(clause.word, relation) is not None:
                yield f"has {relation} {min(back, 1)}"
        if not back:
            yield f"above={clause.word in tree.ancestors[anaphor.word]}"
        if any(
            self.lexicon.lists_word("deictics", child.form) for child in tree.dependents(clause.word, "nsubj", "obj")
        ):
            yield "about a deictic"
        yield f"quoted={self._quoted[anaphor.sentence][anaphor.word], self._quoted[clause.sentence][clause.word]}"

    @cached_property
    def _quoted(self) -> list[list[bool]]:
        """Whether each word is between quotation marks."""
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
