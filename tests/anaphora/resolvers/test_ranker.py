"""Scoring, training a ranker and searching for a salience order."""

import pytest

from dsense import resolve
from dsense.anaphora.pipeline import prepare
from dsense.anaphora.resolvers.ranker import Ranker
from dsense.errors import DataError, ModelError, UsageError
from dsense.evaluation.pronouns import cross_validate, score, search_orders
from dsense.formats import read_texts
from dsense.training.pronoun_ranker import train_ranker


@pytest.fixture
def objects(parsed):
    """Documents in which the pronoun always means the object, against every rule's preference."""
    return [
        parsed(
            "en",
            f"{one}/PROPN/2/nsubj/Case=Nom/(e1) met/VERB/0/root/fin {other}/PROPN/2/obj/Case=Acc/(e2)",
            "She/PRON/2/nsubj/(e2) smiled/VERB/0/root/fin",
        )
        for one, other in [("Ann", "Sue"), ("Jill", "Kate"), ("Lucy", "Ruth"), ("Eva", "Jane")]
    ]


def test_a_score_counts_the_head_of_any_other_mention(objects):
    assert score(resolve(objects, method="nearest")).all == (4, 4)
    assert score(resolve(objects, method="subject")).all == (0, 4)


def test_a_trained_ranker_learns_its_data_and_survives_saving(objects, answers, tmp_path):
    train_ranker(prepare(objects[1:])).save(tmp_path / "ranker.zip")
    assert answers(objects[0], ranker=tmp_path / "ranker.zip") == [("She", "Sue")]
    with pytest.raises(UsageError, match="trained on 'en'"):
        resolve("Geldi.", ranker=tmp_path / "ranker.zip")


def test_cross_validation_scores_every_document_once(objects):
    assert cross_validate(prepare(objects)).all == (4, 4)
    with pytest.raises(DataError, match="two documents"):
        cross_validate(prepare(objects[:1]))


def test_the_search_finds_the_orders_that_fit(objects):
    orders = search_orders(prepare(objects[:2]))
    assert len(orders) == 5040
    assert all((order.index("acc") < order.index("sub")) == (tally == (2, 2)) for order, tally in orders)
    assert orders[0][1] == (2, 2)


@pytest.mark.parametrize("job", [lambda text: score(resolve(text)), lambda text: train_ranker(prepare(text))])
def test_text_without_marks_is_refused(job):
    with pytest.raises(DataError, match="Entity="):
        job("Elif geldi. Oturdu.")


def test_a_damaged_ranker_is_named(tmp_path):
    (tmp_path / "ranker.zip").write_bytes(b"no zip")
    with pytest.raises(ModelError, match="damaged"):
        Ranker.load(tmp_path / "ranker.zip")


def test_the_ranker_beats_the_rules_on_english(outside):
    documents = list(read_texts([outside / "anaphora" / "english" / "dev"], lang="en"))
    learned = cross_validate(prepare(documents), folds=3).all
    assert learned.n == 259
    assert learned.right > score(resolve(documents, method="bfp")).all.right
