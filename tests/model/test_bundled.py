"""The bundled model is as good as the manual says, and was trained on the features that the code gives today."""

import dsense


def test_accuracy_on_a_text_that_it_never_saw():
    result = dsense.evaluate(dsense.load(), dsense.sample(), level=2)
    assert result.provenance.warnings == ()
    assert result.accuracy >= 0.85
    assert result.stages["end to end, partial"]["f1"] >= 0.6


def test_accuracy_on_peoples_labels(outside):
    result = dsense.evaluate(dsense.load(), dsense.read(outside / "ted-mdb/Turkish"))
    assert result.accuracy >= 0.91
    assert result.stages["connectives, exact"]["f1"] >= 0.78


def test_its_weights_are_for_todays_features(corpus):
    """Whatever recurs in some of the training texts has a weight. A changed feature fails here until a rebuild."""
    bundled, small = dsense.load(), dsense.train(corpus)
    assert bundled.config == small.config
    for family in bundled.config.groups:
        name = f"senses/{family}:"
        assert set(small.weights[name].features) - set(bundled.weights[name].features) == set()

    def templates(stage):
        return {feature.rpartition("|")[2].partition("=")[0] for feature in stage.features if "=" in feature}

    for name in (name for name in small.weights if name.startswith("parser/")):
        assert len(templates(small.weights[name]) - templates(bundled.weights[name])) <= 2, name
