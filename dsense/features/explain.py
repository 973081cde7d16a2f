"""Features in words that a linguist reads."""

from dsense.features.registry import ALONE

_PHRASES = {
    "connective:form": "the connective is “{}”",
    "lexicon:usual": "the lexicon lists it under {}",
    "host:kind": "the kind of connective is {}",
    "host:particle": "the particle “{}” follows it",
    "host:modifier": "“{}” modifies it",
    "host:governs": "it governs a verb in {}",
    "host:verb": "the verb starts with “{}…”",
    "host:part": "the marker holds “{}…”",
    "position:order": "the order is {}",
    "position:place": "it stands {} Arg2",
    "position:opens": "it [opens|does not open] the sentence",
    "centering:trans": "the Centering transition is {}",
    "tam:Tense#": "the tense of Arg# is {}",
    "tam:Aspect#": "the aspect of Arg# is {}",
    "tam:Modality#": "the modality of Arg# is {}",
    "tam:SameTense": "the tenses [match|differ|do not apply]",
    "tam:SameAspect": "the aspects [match|differ|do not apply]",
    "tam:SameModality": "the modalities [match|differ|are unmarked]",
    "predicate:Pred#": "the predicate of Arg# is {}",
    "predicate:SamePred": "the predicate types [match|differ|are unknown]",
    "person:Person#": "the person of Arg# is {}",
    "person:SameSubject": "the subjects [are the same|differ|are unknown]",
    "polarity:Polarity#": "Arg# is {}",
    "polarity:SamePolarity": "the polarities [match|differ|are unknown]",
    "suspension:SuspendedAffixation": "[an|no|no] affix is suspended",
    "neighbours:first#": "Arg# starts with “{}”",
    "neighbours:last#": "the last word of Arg# is “{}…”",
    "neighbours:second": "the second word of Arg2 is “{}…”",
    "neighbours:opening": "Arg2 opens with “{}…”",
    "endings:end#": "Arg# ends in “-{}”",
    "endings:rhyme": "the arguments end [alike|differently]",
    "words:in#": "Arg# has the word “{}…”",
    "cues:hint#": "Arg# has a word that signals {}",
    "cues:lead": "Arg2 opens with a word that signals {}",
    "cues:negation#": "Arg# has a negation word",
    "shape:shared": "content words shared by the arguments: {}",
    "shape:length#": "Arg# has {} words",
    "shape:number#": "Arg# has a number",
    "shape:longer": "{} is over twice as long as the other argument",
    "shape:parallel": "the arguments [share|do not share] their first or last word",
    "shape:repeated": "{} words of the shorter argument recur in the other",
    "shape:apart": "{} words stand between the arguments",
    "shape:joint": "the punctuation between the arguments is: {}",
    "shape:question": "the later argument is a question",
    "pairs:tenses": "the tenses are {}",
    "pairs:aspects": "the aspects are {}",
    "pairs:polarities": "the polarities are {}",
    "pairs:predicates": "the predicates are {}",
    "pairs:persons": "the persons are {}",
    "pairs:forms": "the verb forms are {}",
    "pairs:mood#": "the mood of Arg# is {}",
    "lemmas:lemma#": "the predicate of Arg# is “{}”",
    "syntax:together": "the clauses are in [one sentence|different sentences]",
    "syntax:role#": "the predicate of Arg# is: {}",
    "syntax:depends#": "Arg# depends on the other argument as {}",
    "syntax:subject#": "the subject of Arg# is: {}",
    "layout:sentences#": "sentences in Arg#: {}",
    "layout:starts#": "Arg# [starts|does not start] a sentence",
    "layout:ends#": "Arg# [ends|does not end] a sentence",
    "layout:breaks": "sentence breaks between the arguments: {}",
    "layout:block": "the later argument [opens a|opens no] paragraph or turn",
    "layout:speaker": "the speaker [is the same|changes]",
    "marks:other": "another connective is marked: {}",
    "lemmas:same": "the predicates are [the same word|different words]",
}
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
    number = name[-1] if name[-1] in "12" else ""
    phrase = _PHRASES[name.removesuffix(number) + "#" * len(number)].replace("#", number)
    if "[" in phrase:
        before, _, tail = phrase.partition("[")
        choices, _, after = tail.partition("]")
        phrase = before + choices.split("|")[("True", "False", "None").index(value)] + after
    described = phrase.format(" ".join(_PLAIN.get(word, word) for word in value.split(" ")))
    return f"with “{form}”, {described}" if form else described
