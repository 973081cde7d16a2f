"""Features in words that a linguist reads."""

from dsense.features import columns
from dsense.features.registry import ALONE, DESCRIPTIONS

_PLAIN = {
    "None": "unmarked",
    "Fin": "finite",
    "Conv": "converb",
    "Part": "participle",
    "Vnoun": "verbal noun",
    "Inf": "infinitive",
    "Ger": "gerund",
    "Ind": "indicative",
    "Cnd": "conditional",
    "Des": "conditional",
    "Imp": "imperative",
    "Opt": "optative",
    "Sub": "subjunctive",
}


def describe(feature: str) -> str:
    name, _, rest = feature.removeprefix(ALONE).partition("=")
    value, _, form = rest.partition("@")
    if columns.is_column(name):
        return f"your column “{name.removeprefix(columns.PREFIX)}” is {value}"
    number = name[-1] if name[-1] in "12" else ""
    phrase = DESCRIPTIONS[name.removesuffix(number) + "#" * len(number)].replace("#", number)
    if "[" in phrase:
        before, _, tail = phrase.partition("[")
        choices, _, after = tail.partition("]")
        phrase = before + choices.split("|")[("True", "False", "None").index(value)] + after
    described = phrase.format(" ".join(_PLAIN.get(word, word) for word in value.split(" ")))
    return f"with “{form}”, {described}" if form else described
