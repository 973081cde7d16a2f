"""The rule-based resolvers by name. The one other method is the ranker, which learns from their choices."""

from collections.abc import Callable

from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse
from dsense.anaphora.resolvers import animacy, baselines, bfp, centering, deixis, slist
from dsense.anaphora.resolvers.collocation import Collocation
from dsense.anaphora.resolvers.salience import Salience
from dsense.anaphora.resolvers.weighted import Weigher

Resolver = Callable[[Discourse], Chains]
"""Decides every one of `discourse.anaphors`, starting from `discourse.new_chains()`."""

WEIGHERS: dict[str, type[Weigher]] = {"salience": Salience, "collocation": Collocation}
RESOLVERS: dict[str, Resolver] = {
    "nearest": baselines.nearest_noun,
    "subject": baselines.previous_subject,
    "centering": centering.resolve,
    "bfp": bfp.resolve,
    "slist": slist.resolve,
    "deixis": deixis.resolve,
    "animacy": animacy.resolve,
    **{name: weigher.resolve for name, weigher in WEIGHERS.items()},
}
METHODS = (*RESOLVERS, "ranker")
