"""An Arabic relative clause must point back to its head: by its verb's subject, or else by a resumptive pronoun."""

from collections.abc import Sequence
from typing import NamedTuple

from dsense.anaphora.discourse import Discourse
from dsense.anaphora.mentions.mention import Mention
from dsense.lang.gazetteer import Traits, agrees


class RelativeClause(NamedTuple):
    heads: list[Mention]
    """The noun that it describes, and the coordination that the noun opens, if any."""
    predicate: int
    head_is_subject: bool


def relative_clause(pronoun: Mention, mentions: Sequence[Mention], discourse: Discourse) -> RelativeClause | None:
    """The innermost one around the pronoun. `mentions` are those of its sentence."""
    tree = discourse.trees[pronoun.sentence]
    tokens, line = tree.tokens, (pronoun.word, *tree.ancestors[pronoun.word])
    predicate = next((word for word in line if tokens[word].deprel.startswith("acl")), None)
    if predicate is None:
        return None
    head = tokens[predicate].head - 1
    if tokens[head].upos == "PRON" and tokens[head].deprel == "appos":  # the clause hangs on its relative pronoun
        head = tokens[head].head - 1
    heads = [mention for mention in mentions if mention.word == head and not mention.is_anaphor]
    if not heads or discourse.gazetteer.lists(tokens[head].lemma, "adverbials"):  # *when* is tagged as a noun
        return None
    verb, subject = tokens[predicate], tree.child(predicate, "nsubj")
    if subject is not None:
        return RelativeClause(heads, predicate, discourse.gazetteer.lists(tokens[subject].form, "inert"))
    if verb.upos != "VERB":  # *those before them*: a clause with no verb and no subject is said of its head
        return RelativeClause(heads, predicate, pronoun.function != "subject")
    shown = Traits.of(verb)
    shown = shown._replace(number="Sing,Coll") if (shown.number, shown.gender) == ("Sing", "Fem") else shown
    # Even if it agrees with the verb, a head that is a thing is more often the object of an unnamed *he*.
    acts = "Hum" in heads[-1].traits.animacy or verb.feats.get("Voice") == "Pass"
    return RelativeClause(heads, predicate, acts and agrees(heads[-1].traits, shown))
