"""The Turkish language profile."""

from dsense.lang.profiles import Profile

TURKISH = Profile(
    "tr",
    "cp1254",
    pro_drop=True,
    head_final=True,
    negations=frozenset({"değil", "yok"}),
    modals=dict.fromkeys(["gerek", "lazım", "zorunda", "şart"], "Necessity"),
    bare_predicates=frozenset({"var", "yok", "değil", "lazım"}),
    trailing_predicates=frozenset({"değil", "mi", "mı", "mu", "mü", "i"}),
    complementisers=frozenset({"diye", "gibi", "de"}),
    focus_particles=frozenset({"de", "da", "bile", "dahi", "ise"}),
    light_verbs=frozenset({"et", "yap", "ol", "ver", "al", "kıl"}),
    adverbial_nouns=frozenset({"gün", "sabah", "akşam", "gece", "hafta", "ay", "yıl", "yaz", "kış", "zaman", "kez"}),
    fixed_polarities={
        "ne … ne": {"Polarity1": "Negative", "Polarity2": "Negative"},
        "-Ir -mAz": {"Polarity2": "Positive"},
    },
    suspending_connectives=frozenset(
        {"", "ve", "veya", "ya da", "ama", "fakat", "ancak", "hem", "hem de", "hatta", "sonra"}
        | {"hem … hem", "ne … ne", "ya … ya", "bir yandan … bir yandan"}
    ),
)
