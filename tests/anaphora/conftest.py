import pytest

from dsense import resolve
from dsense.formats import read_texts

FEATS = {
    "sg": "Number=Sing",
    "pl": "Number=Plur",
    "com": "Gender=Com",
    "neut": "Gender=Neut",
    "fin": "VerbForm=Fin",
    "inf": "VerbForm=Inf",
}


@pytest.fixture
def parsed(tmp_path):
    """A document from sentences of `form[=lemma]/UPOS/head/deprel` words; further parts are features or `(marks)`."""

    def build(lang, *sentences):
        lines = []
        for sentence in sentences:
            for number, word in enumerate(sentence.split(), 1):
                spelling, upos, head, deprel, *more = word.split("/")
                form, _, lemma = spelling.partition("=")
                feats = "|".join(FEATS.get(part, part) for part in more if part in FEATS or "=" in part) or "_"
                misc = next((f"Entity={part}" for part in more if "(" in part or ")" in part), "_")
                lines.append("\t".join([str(number), form, lemma or form, upos, "_", feats, head, deprel, "_", misc]))
            lines.append("")
        path = tmp_path / f"text{len(list(tmp_path.iterdir()))}.conllu"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        (document,) = read_texts([path], lang=lang)
        return document

    return build


@pytest.fixture
def answers():
    """Each anaphor's text with its referent's, or with its kind when it has none."""

    def run(source, method=None, **options):
        (found,) = resolve(source, method=method, **options)
        return [(it.anaphor.text, it.referent.text if it.referent else it.kind) for it in found.anaphors]

    return run
