"""Which feature groups matter: the thesis's nine rows, then each group left out."""

from collections.abc import Collection, Iterable, Sequence

from dsense.document import Document
from dsense.errors import check_choice
from dsense.evaluation import crossval, thesis_protocol
from dsense.evaluation.results import Ablation, AblationRow
from dsense.evaluation.significance import holm
from dsense.evaluation.trial import scored_rows
from dsense.features.groups import THESIS, checked
from dsense.features.recipe import plan
from dsense.training.dataset import build, narrowed_to

PROTOCOLS = ("documents", "thesis")
_CONNECTIVE = ("connective",)
_MORPHOSYNTAX = tuple(name for name in THESIS if name != "centering")


def rows_for(available: Collection[str], full: Sequence[str], full_name: str) -> dict[tuple[str, ...], str]:
    """Each row's groups with its name. A set of groups that comes up twice keeps its first name."""
    named = [
        (_CONNECTIVE, "connective only"),
        *((("connective", name), f"connective + {name}") for name in THESIS[1:]),
        (_MORPHOSYNTAX, "connective + all morphosyntax"),
        (THESIS, "all thesis groups"),
    ]
    if set(THESIS) <= set(available):
        named += [(_less(THESIS, name), f"thesis groups − {name}") for name in THESIS]
    named += [(tuple(full), full_name), *((_less(full, name), f"{full_name} − {name}") for name in full)]
    rows: dict[tuple[str, ...], str] = {}
    for groups, name in named:
        if groups and set(groups) <= set(available):
            rows.setdefault(groups, name)
    return rows


def _less(groups: Sequence[str], name: str) -> tuple[str, ...]:
    return tuple(other for other in groups if other != name)


def ablate(
    documents: Sequence[Document],
    *,
    features: str | Iterable[str] | None,
    labels: str,
    attributes: str,
    type: str,
    level: int,
    protocol: str,
    folds: int,
    repeats: int,
    seed: int,
    jobs: int,
) -> Ablation:
    check_choice("protocol", protocol, PROTOCOLS)
    crossval.check_counts(folds, repeats, seed)
    asked = checked(features) if features is not None else THESIS if protocol == "thesis" else None
    full = narrowed_to(plan([], asked, labels, attributes), type).all_groups
    recipe = narrowed_to(plan(documents, [*full, *(_CONNECTIVE if asked else THESIS)], labels, attributes), type)
    full = tuple(name for name in full if name in recipe.all_groups) or _CONNECTIVE
    cut = None if labels == "disrpt" else level
    if protocol == "thesis":
        dataset = build(thesis_protocol.narrowed(documents, recipe, type, cut), recipe, jobs)
        design = thesis_protocol.design(dataset, cut, repeats, seed)
    else:
        dataset = build(documents, recipe, jobs)
        design = crossval.grouped_design(dataset, scored_rows(dataset, type), folds, repeats, seed)

    rows = rows_for(recipe.all_groups, full, "chosen groups" if asked else "default groups")
    systems = [dict.fromkeys(recipe.groups, groups) for groups in rows]
    trial, outcomes = crossval.compare(dataset, design, systems, type, cut, seed, jobs)
    p_values = [None, *holm([trial.p_value(own, outcomes[0]) for own in outcomes[1:]])]
    scored = [
        AblationRow(name, groups, trial.scores(own), p_value)
        for (groups, name), own, p_value in zip(rows.items(), outcomes, p_values, strict=True)
    ]
    place = list(rows).index(full)
    detail = trial.evaluation(outcomes[place], systems[place])
    return Ablation(trial.setting(recipe.groups), scored, detail.baseline, detail)
