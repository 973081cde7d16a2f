import pytest

from dsense.core import sense_paths


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("TEMPORAL: Asynchronous: precedence", ("Temporal.Asynchronous.Precedence",)),
        ("CONTİNGENCY.Cause", ("Contingency.Cause",)),
        ("COMPARISON: Pragmatic Contrast", ("Comparison.Pragmatic-contrast",)),
        ("Contingency.Condition.Arg2 as condition", ("Contingency.Condition.Arg2-as-cond",)),
        ("Contingency.Cause+Belief (Arg1-gives-evidence)", ("Contingency.Cause+Belief",)),
        ("Expansion; expansion;Q\\A", ("Expansion", "Hypophora")),
        (" ", ()),
    ],
)
def test_spellings_give_one_path(label, expected):
    assert sense_paths.parse(label) == expected


def test_level_two_ignores_variants_and_a_partial_sense_is_valid():
    assert sense_paths.cut("Contingency.Cause+Belief.Reason+Belief", 2) == "Contingency.Cause"
    assert sense_paths.cut("Contingency.Cause", 3) == "Contingency.Cause"
    assert sense_paths.is_correct("Contingency.Cause.Reason", ["Expansion", "Contingency.Cause"], 3)
    assert sense_paths.is_correct("Contingency.Cause.Reason", ["Contingency.Cause.Result"], 2)
    assert not sense_paths.is_correct("Contingency.Cause.Reason", ["Contingency.Cause.Result"], 3)
    assert not sense_paths.is_correct("Contingency", ["Contingency.Cause"], 2)
