"""What tells whether the link that the ranker chose is right."""

from dsense.anaphora.mentions.mention import Mention
from dsense.anaphora.resolvers.ranker.candidate_features import CandidateFeatures

_SHARES = (0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98)
_LENGTHS = (6, 10, 15, 22, 32)
_CONTEXT = 5
_SCORES = range(-4, 12)


def link_features(
    anaphor: Mention, antecedent: Mention, share: float, score: float, known: CandidateFeatures
) -> list[str]:
    """The ranker's share leaves out that the anaphor may be none, or that no candidate may be right."""
    chains, syntax, token = known.chains, known.syntax, anaphor.token
    overt = next((it for it in (antecedent, *chains.line(antecedent)) if it.form != "null"), antecedent)
    kind = "null" if anaphor.form == "null" else known.gazetteer.fold(token.form)
    row = [f"share>{least}" for least in _SHARES if share > least]
    row += [f"score>{least}" for least in _SCORES if score > least]
    row += [
        f"anaphor={kind}",
        f"{anaphor.form} number={anaphor.traits.number}",
        f"{anaphor.form} as {anaphor.function}",
    ]
    row += [f"antecedent={antecedent.form} {antecedent.function}", f"overt={overt.form} {overt.function}"]
    row += [f"sentences={min(anaphor.sentence - antecedent.sentence, 3)} {anaphor.form}"]
    row += [
        f"animacy={chains.traits(antecedent).animacy}",
        f"quoted={syntax.is_quoted(anaphor), syntax.is_quoted(overt)}",
    ]
    # In long sentences the tree has more faults, and there are more rivals that it hides.
    trees = known.discourse.trees
    lengths = [len(tree.tokens) for tree in trees[max(0, anaphor.sentence - _CONTEXT) : anaphor.sentence + 1]]
    sizes = {"own": lengths[-1], "usual": sum(lengths) / len(lengths), "overt": len(trees[overt.sentence].tokens)}
    row += [f"{name} length>{least}" for name, size in sizes.items() for least in _LENGTHS if size > least]
    row += [f"overt={overt.form} {overt.traits.animacy}", f"overt relation={overt.token.deprel}"]
    if anaphor.form == "null":
        row += [f"predicate={known.gazetteer.verb_class(token)}", f"relation={token.deprel}"]
        row += [f"null>{least}" for least in _SHARES if syntax.null_confidence(anaphor) > least]
        row += [f"predicate={token.lemma}", f"predicate={token.upos} {token.feats.get('Voice')}"]
        row += [f"predicate={token.upos} same sentence={anaphor.sentence == antecedent.sentence}"]
        row += [f"tense={token.feats.get('Tense')} {token.feats.get('Aspect')}", f"mood={token.feats.get('Mood')}"]
    return row
