"""The facts about a language's grammar that its UD tokens do not show. A language with no profile gets the defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, field


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(frozen=True, eq=False)
class Profile:
    code: str
    codepage: str = "cp1252"
    name: str = ""
    pro_drop: bool = False
    head_final: bool = False
    """The predicate ends its clause, and a subordinator follows the predicate."""
    negations: frozenset[str] = frozenset()
    """Lemmas that negate a clause, for treebanks that do not give them `Polarity=Neg`."""
    modals: Mapping[str, str] = field(default_factory=dict)
    """Lemma to `Ability` or `Necessity`."""
    future_auxiliaries: frozenset[str] = frozenset()
    bare_predicates: frozenset[str] = frozenset()
    """Nominal lemmas that are a predicate even with no copula."""
    trailing_predicates: frozenset[str] = frozenset()
    """Lemmas that complete the predicate before them, in a head-final language."""
    complementisers: frozenset[str] = frozenset()
    """Lemmas that turn the finite clause before them into part of another, in a head-final language."""
    focus_particles: frozenset[str] = frozenset()
    """Lemmas that treebanks tag as conjunctions, but that stand inside a clause."""
    light_verbs: frozenset[str] = frozenset()
    adverbial_nouns: frozenset[str] = frozenset()
    """Nouns of time, which stand in the nominative without being a subject."""
    fixed_polarities: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Connectives that settle an argument's polarity, whatever the form of its predicate."""
    suspending_connectives: frozenset[str] = frozenset()
    """Connectives across which one affix can serve two predicates. Empty where the language has no such thing."""


_GENERAL = (
    Profile(
        "en",
        negations=_words("not n't never no neither nor nothing nobody none hardly"),
        modals=dict.fromkeys(["can", "could", "may", "might", "able"], "Ability")
        | dict.fromkeys(["must", "should", "ought", "need"], "Necessity"),
        future_auxiliaries=_words("will shall"),
    ),
    Profile(
        "it",
        pro_drop=True,
        negations=_words("non mai né neanche nemmeno neppure niente nulla nessuno"),
        modals={"potere": "Ability", "riuscire": "Ability", "dovere": "Necessity", "bisognare": "Necessity"},
    ),
    Profile(
        "da",
        negations=_words("ikke aldrig ingen intet hverken"),
        modals={"kunne": "Ability", "skulle": "Necessity", "måtte": "Necessity", "burde": "Necessity"},
        future_auxiliaries=_words("ville"),
    ),
    Profile(
        "de",
        negations=_words("nicht nie niemals kein nichts niemand"),
        modals={"können": "Ability", "dürfen": "Ability", "müssen": "Necessity", "sollen": "Necessity"},
    ),
    Profile("pt", pro_drop=True, negations=_words("não nunca nem"), modals={"poder": "Ability", "dever": "Necessity"}),
    Profile("pl", "cp1250", pro_drop=True, negations=_words("nie nigdy")),
    Profile("lt", "cp1257", pro_drop=True, negations=_words("ne niekada")),
    Profile("ru", "cp1251", negations=_words("не нет никогда")),
)
GENERAL = {profile.code: profile for profile in _GENERAL}
