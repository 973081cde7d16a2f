"""Which noun phrases evoke an entity that a pronoun can pick up (Aykaç 2005, after Turan 1996)."""

from collections.abc import Sequence

from dsense.core.document import Token
from dsense.lang.clauses import Clause
from dsense.lang.gazetteer import Gazetteer


def evokes(clause: Clause, word: int, role: str, lexicon: Gazetteer) -> bool:
    tokens = clause.sentence.tokens
    token = tokens[word]
    feats = token.feats
    if token.upos == "PROPN":
        return True
    if feats.get("VerbForm", "Part") != "Part" or ("VerbForm" in feats and "Person[psor]" in feats):
        return False  # a nominalised clause; a bare participle, *those who came*, does evoke
    if lexicon.lists_word("inert", token.lemma):
        return False
    if word == clause.predicate:
        return feats.get("Case", "Nom") != "Nom" or "Person[psor]" in feats
    if feats.get("Case", "Nom") != "Nom":
        return True
    if role == "possessor":  # with no genitive it is the first half of a compound, which seldom is a person
        return lexicon.names_living(token.lemma)
    if role == "subject":
        denied = lexicon.lists_word("denials", tokens[clause.predicate].lemma)
        return not denied or _has(clause, "presupposing", lexicon)
    if role != "object" or "Person[psor]" in feats:
        return True
    # A bare object is incorporated into its verb; an indefinite one is lost under negation or a yes/no question.
    bare = feats.get("Number") != "Plur" and not any(
        other.head == word + 1 or lexicon.lists_word("one", other.form) for other in tokens[max(0, word - 3) : word]
    )
    negated = tokens[token.head - 1].feats.get("Polarity") == "Neg" and not _has(clause, "presupposing", lexicon)
    return not (bare or negated or _has(clause, "question-particles", lexicon))


def _has(clause: Clause, listed: str, lexicon: Gazetteer) -> bool:
    tokens = clause.sentence.tokens
    return any(lexicon.lists_word(listed, tokens[word].lemma) for word in clause.words)


def is_degree(tokens: Sequence[Token], word: int, lexicon: Gazetteer) -> bool:
    """The pronoun of *that much* points to nothing."""
    bare = tokens[word].upos == "PRON" and tokens[word].feats.get("Case", "Nom") == "Nom"
    return bare and word + 1 < len(tokens) and lexicon.lists_word("degrees", tokens[word + 1].form)


def is_counted(tokens: Sequence[Token], word: int, lexicon: Gazetteer) -> bool:
    """A noun stays singular after a numeral, though its pronoun is plural."""
    before = tokens[max(0, word - 2) : word]
    return any(
        lexicon.lists_word("plural-quantifiers", token.form) or (token.upos == "NUM" and token.head == word + 1)
        for token in before
        if not lexicon.lists_word("one", token.form)
    )
