import logging
from dataclasses import replace

import pytest

import dsense
from dsense.parser import ParserSettings
from dsense.training.discourse_parser import fit_parser


@pytest.fixture(scope="module")
def model(corpus):
    return dsense.train(corpus[:6])


def test_a_saved_model_parses_as_it_did(model, corpus, tmp_path):
    model.save(tmp_path / "m.dsense")
    parsed = list(model.parse(corpus[-1], implicit=True))
    assert {"Explicit", "Implicit"} <= {it["type"] for it in parsed}
    assert list(dsense.load(tmp_path / "m.dsense").parse(corpus[-1], implicit=True)) == parsed


def test_evaluate_scores_each_stage(model, corpus):
    stages = dsense.evaluate(model, corpus[6:], type="all").stages
    assert stages["connectives, exact"]["f1"] > 0.6
    assert stages["both arguments, partial"]["f1"] > stages["end to end, partial"]["f1"] > 0.3
    assert stages["end to end, partial"]["f1"] >= stages["end to end, exact"]["f1"]
    assert stages["end to end, exact"]["n"] == sum(bool(it.connective) for text in corpus[6:] for it in text.relations)
    assert 0.3 < stages["type of sentence pair"]["f1"] < 1


def test_the_corpus_sets_the_conventions(corpus):
    def without_ve(document):
        kept = [it for it in document.relations if it.connective.text(document.text).lower() != "ve"]
        return replace(document, relations=tuple(kept))

    model = dsense.train(map(without_ve, corpus[:4]))
    assert [it["connective"] for it in model.parse("Geldi ve oturdu. Aradı ama bulamadı.")] == ["ama"]


def test_unannotated_and_masked_texts_teach_nothing(corpus):
    masked = replace(corpus[2], relations=tuple(replace(it, masked=True) for it in corpus[2].relations))
    alone, *_ = fit_parser(corpus[:1])
    among, *_ = fit_parser([corpus[0], replace(corpus[1], relations=()), masked])
    assert {name: it.weights.tolist() for name, it in alone.items()} == {
        name: it.weights.tolist() for name, it in among.items()
    }


def test_a_table_trains_no_parser_and_says_so(caplog):
    rows = [
        {"connective": "ama", "arg1": "Aradım", "arg2": "bulamadım", "sense": "Comparison"},
        {"connective": "ve", "arg1": "Geldi", "arg2": "oturdu", "sense": "Expansion"},
    ]
    with caplog.at_level(logging.WARNING, "dsense"):
        model = dsense.train(dsense.from_records(rows))
    assert "cannot `parse`" in caplog.text
    with pytest.raises(dsense.DataError, match="Train it on"):
        model.parse("Aradım ama bulamadım.")
    assert dsense.evaluate(dsense.load(), dsense.from_records(rows)).stages is None


def test_marks_teach_connectives_in_a_language_without_a_lexicon(model, tmp_path):
    def sentence(*words):
        rows = [
            f"{number}\t{form}\t{form}\t{upos}\t_\t_\t0\troot\t_\tConn={'B-conn' if marked else 'O'}\n"
            for number, (form, upos, marked) in enumerate(words, 1)
        ]
        return "".join(rows) + "\n"

    clauses = sentence(("kom", "VERB", False), ("og", "CCONJ", True), ("gik", "VERB", False))
    nouns = sentence(("salt", "NOUN", False), ("og", "CCONJ", False), ("peber", "NOUN", False))
    (tmp_path / "marked.conllu").write_text((clauses + nouns) * 8, "utf-8")
    documents = dsense.read(tmp_path / "marked.conllu", lang="da")
    senses = {name: stage for name, stage in model.weights.items() if name.startswith("senses")}
    weights, settings, _ = fit_parser(documents)
    danish = replace(model, config=replace(model.config, lang="da"), weights=senses | weights, parser_settings=settings)
    assert danish.parse(documents).documents[0].tagged_connectives == documents[0].tagged_connectives
    with pytest.raises(dsense.DataError, match="CoNLL-U"):
        danish.parse("Han kom og gik.")
    with pytest.raises(dsense.DataError, match="--implicit"):
        danish.parse(documents, implicit=True)


def test_a_class_only_model_is_wrong_at_level_two_end_to_end_too(corpus):
    def classes(document):
        cut = [replace(it, senses=tuple(sense.partition(".")[0] for sense in it.senses)) for it in document.relations]
        return replace(document, relations=tuple(cut))

    model = dsense.train(map(classes, corpus[:3]))
    assert dsense.evaluate(model, corpus[6:8]).stages["end to end, partial"]["f1"] > 0.3
    assert dsense.evaluate(model, corpus[6:8], level=2).stages["end to end, partial"]["f1"] < 0.02


def test_thresholds_are_the_models_own(model, tmp_path):
    text = "Aradım ama bulamadım."
    replace(model, parser_settings=ParserSettings(thresholds=[("conjunction", 1.01)])).save(tmp_path / "strict.dsense")
    assert len(model.parse(text)) == 1
    assert len(dsense.load(tmp_path / "strict.dsense").parse(text)) == 0
