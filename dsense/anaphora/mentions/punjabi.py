"""Completes a Punjabi clause's mentions with their number, gender and animacy."""

from dsense.anaphora.mentions.mention import Mention
from dsense.lang.gazetteer import UNKNOWN, Traits, agrees, filled
from dsense.lang.pa.inflection import Inflection

_ACTOR = Traits(animacy="Hum,Nhum,Org")
_LIFELESS = Traits(animacy="Inan,Place,Org")


class PunjabiMentions(Inflection):
    def complete(self, found: list[Mention]) -> list[Mention]:
        """The mentions with their traits filled in, and without the pronouns that are part of a connective."""
        kept = [mention for mention in found if not self._in_connective(mention)]
        for mention in kept:
            if mention.form == "pronoun":
                mention.traits = filled(mention.traits, self._pronoun(mention))
            elif mention.form in ("noun", "name"):
                self._describe(mention)
            if mention.token.deprel.startswith("nmod") and self.is_marked(mention.word, "genitive"):
                mention.function = "possessor"
        for group in kept:
            if group.form == "group":
                first = next(mention for mention in kept if mention.word == group.word and mention is not group)
                group.traits = filled(group.traits, Traits(animacy=first.traits.animacy))
        return kept

    def _in_connective(self, mention: Mention) -> bool:
        if mention.form != "pronoun" or not self.has(mention.word, "connective-postpositions", "case", "fixed"):
            return False
        return self.forms[mention.word] in self.gazetteer.words("proximals") and mention.traits.number != "Plur"

    def _pronoun(self, mention: Mention) -> Traits:
        word = mention.word
        if self.tree.below(word, "case"):
            traits = Traits(number="Sing")  # the plural has an oblique form of its own
        else:
            traits = UNKNOWN if mention.traits.number else self.verb_agreement(word, mention.function, mention.governor)
        if self.has(word, "inessive", "case") and mention.traits.number != "Plur":  # the plural is *among them*
            return filled(traits, _LIFELESS)
        sex = "" if (traits.number, traits.gender) == ("Plur", "Masc") else traits.gender
        return filled(traits._replace(sex=sex), _ACTOR if self._acts(mention) else UNKNOWN)

    def _acts(self, mention: Mention) -> bool:
        speaks = mention.function == "subject" and self.forms[mention.governor] in self.gazetteer.words("speech-verbs")
        return speaks or any(self.has(mention.word, case, "case") for case in ("ergative", "personal-postpositions"))

    def _describe(self, noun: Mention) -> None:
        word, token = noun.word, noun.token
        shown = self.verb_agreement(word, noun.function, noun.governor)
        citation, number = self.declined(word, shown)
        listed = self.gazetteer.traits("names" if token.upos == "PROPN" else "nouns", self.forms[word], citation)
        if self.has(word, "plural-quantifiers", "nummod", "det", "amod"):
            number = "Plur"
        number = listed.number or token.feats.get("Number") or number
        traits = filled(noun.traits._replace(number=number), listed)
        if traits.number == "Plur":
            traits = filled(traits, Traits(gender=traits.sex))
        elif shown.number == "Sing" and not traits.sex:
            traits = filled(traits, Traits(gender=shown.gender, sex=shown.gender if noun.form == "name" else ""))
        traits = filled(traits, _ACTOR if self._acts(noun) else UNKNOWN)
        if noun.form == "noun":
            noun.key = citation + "+" * (traits.number == "Plur")
        # One respected person can take plural verbs and pronouns.
        if traits.number == "Sing" and (self.is_titled(word) or shown.number == "Plur") and agrees(traits, _ACTOR):
            traits = traits._replace(number="Sing,Plur", gender="")
        noun.traits = traits
