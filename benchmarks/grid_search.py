"""The peer of `dsense ablate`: a plain scikit-learn script that runs a grid search for each row of an ablation.

    python benchmarks/grid_search.py RELATIONS.jsonl ROWS

It has the same five folds by document and three inner folds. It gets its best case: features that need no analyser,
vectorised once for each row, a grid of only three values, and no test of significance.
"""

import json
import sys
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_predict

GRID = {"C": [0.1, 1, 10]}
GROUPS: dict[str, Callable[[list[str]], list[str]]] = {
    "first word": lambda words: words[:1],
    "last word": lambda words: words[-1:],
    "last two letters": lambda words: [word[-2:] for word in words[-1:]],
    "last four letters": lambda words: [word[-4:] for word in words[-1:]],
    "length": lambda words: [str(len(words).bit_length())],
    "negation": lambda words: [word for word in words if word in ("değil", "yok", "hiç")],
    "pronouns": lambda words: [word for word in words if word in ("ben", "sen", "o", "biz", "siz", "onlar")],
    "comma": lambda words: [str(any("," in word for word in words))],
    "stems": lambda words: [word[:5] for word in words],
}


def features(relation: dict[str, str], groups: list[str], crossed: bool) -> dict[str, int]:
    connective = relation["connective"].lower()
    found = {connective: 1}
    for argument in ("arg1", "arg2"):
        words = relation[argument].lower().split()
        for name in groups:
            for value in GROUPS[name](words):
                found[f"{name}:{argument}={value}"] = 1
                if crossed:
                    found[f"{name}:{argument}={value}@{connective}"] = 1
    return found


def main(path: str, row_count: str) -> None:
    relations = [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]
    classes = np.array([it["sense"].split(".")[0] for it in relations])
    documents = [it["doc"] for it in relations]
    rows = [("connective only", [], False), ("all", list(GROUPS), False)]
    for name in GROUPS:
        others = [it for it in GROUPS if it != name]
        rows += [(f"+ {name}", [name], False), (f"× {name}", [name], True), (f"− {name}", others, False)]
    for name, groups, crossed in islice(cycle(rows), int(row_count)):
        matrix = DictVectorizer().fit_transform([features(it, groups, crossed) for it in relations])
        search = GridSearchCV(LogisticRegression(), GRID, cv=3)
        predicted = cross_val_predict(search, matrix, classes, groups=documents, cv=GroupKFold(5))
        print(f"{name}\t{accuracy_score(classes, predicted):.3f}\t{f1_score(classes, predicted, average='macro'):.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
