"""What the reports say in words."""

from dataclasses import replace
from pathlib import Path

import pytest
from lxml import html

import dsense
from dsense.features.registry import GROUPS, meaning


@pytest.fixture(scope="module")
def ablation():
    """The user's column gives the sense of *ve*, which the connective cannot."""
    rows = [("ve", "a", "Expansion"), ("ve", "b", "Temporal"), ("ama", "a", "Comparison")] * 20
    records = [
        {"connective": form, "arg1": f"x{at}", "arg2": "y", "a_<b>": own, "sense": sense}
        for at, (form, own, sense) in enumerate(rows)
    ]
    return dsense.ablate(dsense.from_records(records), features="connective,column:a_<b>", folds=2)


def header(result, folder):
    dsense.write_report(result, folder / "report.html")
    return [it.text_content() for it in html.parse(folder / "report.html").xpath("//header/p")]


def test_every_format_opens_with_the_gain_in_the_users_own_words(ablation, tmp_path):
    dsense.write_report(ablation, tmp_path)
    start = f"Accuracy is {100 * ablation.rows[1].difference:.1f} points higher with the connective plus your column"
    assert header(ablation, tmp_path)[0].startswith(f"{start} “a_<b>” than with the connective alone: 100.0% against")
    assert (tmp_path / "report.md").read_text("utf-8").startswith(f"# Ablation\n\n**{start} “a\\_&lt;b>”")
    assert rf"\textbf{{{start} “a\_\textless" in (tmp_path / "report.tex").read_text("utf-8").partition("\\caption")[0]


@pytest.mark.parametrize(
    ("difference", "interval", "p", "start", "end"),
    [
        (-0.03, (-0.05, -0.01), 0.01, "Accuracy is 3.0 points lower", "(95% interval -5.0 to -1.0, p = 0.010)."),
        (0.01, (-0.02, 0.04), 0.4, "No difference in accuracy was shown", "a difference from -2.0 to +4.0 points."),
        (0.02, (0.01, 0.04), 0.06, "No difference in accuracy was shown", "less strict than the test."),
        (0.0, (0.0, 0.0), 1.0, "No difference in accuracy was shown", "(+0.0 points, p = 1.000)."),
    ],
)
def test_the_finding_says_no_more_than_the_test(ablation, tmp_path, difference, interval, p, start, end):
    row = ablation.rows[1]._replace(difference=difference, difference_interval=interval, p_value=p)
    sentence = header(replace(ablation, rows=[ablation.rows[0], row]), tmp_path)[0]
    assert sentence.startswith(start)
    assert sentence.endswith(end)


def test_the_gain_over_the_baseline_has_its_interval(ablation, tmp_path):
    result = replace(ablation.full, difference_interval=(0.2, 0.5))
    assert "(95% interval +20.0 to +50.0, p < 0.001)" in header(result, tmp_path)[1]


def test_every_group_is_spelled_out():
    assert len(set(map(meaning, GROUPS))) == len(GROUPS)


def test_training_says_what_the_base_adds_and_what_was_not_scored(run, annotations):
    shown = run("train", annotations / "00000101.xml", "--base", "bundled", "--folds", 2, "-o", "my.dsense").stdout
    over_base, over_data, *_ = shown.splitlines()
    assert "the base alone" in over_base
    assert "your data alone" in over_data
    # The table has the loss of each row against both together, and the sentence must turn it round.
    loss, low, _, high, *_ = shown.partition("\nyour data alone")[2].split()[4:]
    assert float(loss) < 0
    assert f"{-float(loss):.1f} points" in over_data
    assert f"{0 - float(high):+.1f} to {0 - float(low):+.1f}" in over_data
    page = html.parse("my.dsense.html").getroot().text_content()
    for words in ("00000101.xml", "starting from the bundled model", "saved as my.dsense", "Implicit", "arguments"):
        assert words in shown.partition("Micro F1")[0]
        assert words in page
    assert all(words in page for words in (meaning("host"), "What p tests", "Why counts differ"))


def test_a_count_opens_with_what_differs(run):
    for group, times in (("news", 1), ("tales", 4)):
        Path(group).mkdir()
        for number in range(8):
            rows = ["ama,a b,c d,Comparison"] * times + ["ve,a b,c d,Expansion"] * (5 - times)
            Path(group, f"{number}.csv").write_text("\n".join(["connective,arg1,arg2,sense", *rows]), "utf-8")
    first = run("count", "news", "tales", "-o", "counts.md").stdout.splitlines()[0]
    assert first.startswith("The groups differ in the connective “ama”, which has 160.0 per 1,000 words in “tales”")
    assert "against 40.0 in “news” (+120.0, 95% interval" in first
    assert Path("counts.md").read_text("utf-8").splitlines()[2].startswith("**The groups differ")
    assert "Nothing was tested" in run("count", "news").stdout.splitlines()[1]
