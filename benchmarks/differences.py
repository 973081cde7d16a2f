"""How often `count` finds a difference between random halves of one genre, and how often a planted one.

    python -m benchmarks.differences DATA_FOLDER [--trials N]

To plant a difference, each text of one half gets one more *oysa* for every 200 words, on average.
"""

import argparse
import logging
import random
from pathlib import Path

import dsense
from benchmarks.layouts import GENRES
from dsense.counting.differences import differences
from dsense.counting.study import Unit
from dsense.evaluation.significance import SIGNIFICANT
from dsense.report.render import markdown
from dsense.report.table import Table, percent

PLANTED = 1 / 200


def trial(units: list[Unit], planted: float, seed: int) -> list[str]:
    """The connectives and senses that are found to differ."""
    chance = random.Random(seed)
    extra = next(it for unit in units for it in unit.occurrences)._replace(connective_form="oysa", sense="Comparison")
    halves = []
    for place, unit in enumerate(chance.sample(units, len(units))):
        added = sum(chance.random() < planted for _ in range(unit.words)) if place % 2 else 0
        halves.append(unit._replace(group=str(place % 2), occurrences=[*unit.occurrences, *[extra] * added]))
    return [it.name for it in differences(halves, seed) if it.p_value < SIGNIFICANT]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of outside corpora")
    parser.add_argument("--trials", type=int, default=400, help="random halves of each genre")
    options = parser.parse_args()
    logging.getLogger("dsense").setLevel(logging.ERROR)
    rows = []
    for genre in GENRES:
        units, seeds = list(dsense.count(options.data / "turkish-text" / genre).units), range(options.trials)
        alarms = sum(bool(trial(units, 0, seed)) for seed in seeds) / len(seeds)
        found = sum("oysa" in trial(units, PLANTED, seed) for seed in seeds[::10]) / len(seeds[::10])
        rows.append([genre, str(len(units)), percent(alarms), percent(found)])
    header = ("Genre", "Texts", "False alarms (%)", "Planted one found (%)")
    table = Table("differences", f"{options.trials} random halves, a tenth of them planted", header, rows)
    print(markdown.document("Differences", [table], f"dsense {dsense.__version__}"))


if __name__ == "__main__":
    main()
