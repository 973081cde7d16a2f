"""Which feature groups matter: each added to the connective, each crossed with it, and each left out."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from dsense.core.document import Document
from dsense.errors import UsageError, check_choice
from dsense.evaluation import crossval, thesis_protocol
from dsense.evaluation.experiment import Experiment
from dsense.evaluation.results import Ablation, AblationRow
from dsense.features.registry import ABOUT_CONNECTIVE, ALONE, CROSSED, THESIS, alone, checked
from dsense.notes import note
from dsense.training.dataset import TYPES, build

PROTOCOLS = ("documents", "thesis")
_CONNECTIVE = ("connective",)
_MORPHOSYNTAX = tuple(name for name in THESIS if name != "centering")

System = tuple[tuple[str, ...], ...]
"""The feature groups of each family of relations."""


class _Row(NamedTuple):
    name: str
    system: System
    against: System | None


def _without(system: System, names: Collection[str]) -> System:
    """Once the connective is left out, the other groups are blind to it."""
    kept = [[group for group in groups if group not in names] for groups in system]
    return tuple(tuple(map(alone, groups) if "connective" in names else groups) for groups in kept)


def _left_out_in_turn(name: str, system: System, inherited: Collection[str]) -> Iterator[_Row]:
    """A base cannot unlearn the groups that are `inherited` from it, so they get no row."""
    used = checked(group for groups in system for group in groups)
    for group in (it for it in used if it not in inherited):
        describing = [it for it in ABOUT_CONNECTIVE[1:] if it in used and group == "connective"]
        yield _Row(f"{name} − {group}", _without(system, [group, *describing]), system)
        if describing:
            yield _Row(f"{name} − {group}, keeping {' and '.join(describing)}", _without(system, [group]), system)


def _proposed_rows(
    added: Sequence[str], full: System, full_name: str, crossing: bool, inherited: Collection[str]
) -> Iterator[_Row]:
    def everywhere(*groups: str) -> System:
        return (groups,) * len(full)

    first = everywhere(*_CONNECTIVE)
    yield _Row("connective only", first, None)
    for name in added:
        yield _Row(f"connective + {name}", everywhere("connective", alone(name)), first)
        if crossing and name not in ABOUT_CONNECTIVE:
            yield _Row(f"connective × {name}", everywhere("connective", alone(name), CROSSED + name), first)
    if set(_MORPHOSYNTAX[1:]) <= set(added):
        yield _Row("connective + all morphosyntax", everywhere(*_MORPHOSYNTAX), first)
    if set(THESIS[1:]) <= set(added):
        yield _Row("all thesis groups", everywhere(*THESIS), first)
        yield from _left_out_in_turn("thesis groups", everywhere(*THESIS), inherited)
    yield _Row(full_name, full, first)
    yield from _left_out_in_turn(full_name, full, inherited)


def _distinct(rows: Iterable[_Row]) -> list[_Row]:
    """Two systems are compared once, in the first row that does so."""
    kept: dict[frozenset[System | None], _Row] = {}
    for row in rows:
        if any(row.system) and row.system != row.against:
            kept.setdefault(frozenset([row.system, row.against]), row)
    return list(kept.values())


def _shown(system: System) -> tuple[str, ...]:
    names = dict.fromkeys(name.removeprefix(ALONE) for groups in system for name in groups)
    return tuple("connective" + name if name.startswith(CROSSED) else name for name in names)


def ablate(documents: Sequence[Document], experiment: Experiment, protocol: str) -> Ablation:
    check_choice("protocol", protocol, PROTOCOLS)
    asked = (
        checked(experiment.features) if experiment.features is not None else THESIS if protocol == "thesis" else None
    )
    config = experiment.narrowed(replace(experiment, features=asked).config(documents))
    if experiment.base and not config.tied:
        raise UsageError(
            "the base was trained without the connective group, which an ablation starts from: name another"
        )
    if experiment.base:
        note("Every row starts from the whole base. Its groups are those that it learns from your data on top.")
    added = replace(experiment, features=[*_CONNECTIVE, *(asked or THESIS)], base=None).config(documents).all_groups[1:]
    # What `train` would fit. If that has no connective, it is blind to it.
    full: System = _without(tuple(config.groups.values()), () if config.tied else _CONNECTIVE)
    crossing = any(
        it.connective and it.type in TYPES[experiment.scored] for document in documents for it in document.relations
    )
    stored = experiment.base.config.groups if experiment.base else {}
    inherited = [name for family in config.groups for name in stored.get(family, ())]
    rows = _distinct(_proposed_rows(added, full, "chosen groups" if asked else "default groups", crossing, inherited))
    names = {row.system: row.name for row in reversed(rows)}
    systems = {row.system: dict(zip(config.groups, row.system, strict=True)) for row in rows}
    needed = {
        family: tuple(dict.fromkeys(name for it in systems.values() for name in it[family])) for family in config.groups
    }
    everything = replace(config, groups=needed, tied=True)

    if protocol == "thesis":
        note("The thesis's protocol filters the test set by its answers, so its scores flatter any system.")
        documents = thesis_protocol.narrowed(documents, everything, experiment)
    dataset = build(documents, everything, experiment.jobs)
    dataset.check_columns(experiment.base)
    design = (thesis_protocol.design if protocol == "thesis" else crossval.grouped_design)(dataset, experiment)
    scorer, found = crossval.compare(dataset, design, list(systems.values()), experiment)
    outcomes = dict(zip(systems, found, strict=True))

    tested = scorer.tested(
        [(it.name, outcomes[it.system], names[it.against], outcomes[it.against]) for it in rows if it.against]
    )
    scored = [AblationRow(rows[0].name, _CONNECTIVE, scorer.scores(found[0]))]
    scored += [own._replace(features=_shown(row.system)) for own, row in zip(tested, rows[1:], strict=True)]
    detail = scorer.evaluation(outcomes[full], systems[full])
    tried = {family: checked([*_CONNECTIVE, *added, *groups]) for family, groups in config.groups.items()}
    return Ablation(scorer.provenance(tried), scored, detail.baseline, detail, names[full])
