"""The rule-based resolvers by name. The ranker, which learns from them, is the only other method."""

from collections.abc import Callable

from dsense.anaphora import aykac, baselines, bfp, deixis, slist
from dsense.anaphora.chains import Chains
from dsense.anaphora.discourse import Discourse

Resolver = Callable[[Discourse], Chains]
"""Decides every one of `discourse.anaphors`, starting from `discourse.new_chains()`."""

RESOLVERS: dict[str, Resolver] = {
    "nearest": baselines.nearest_noun,
    "subject": baselines.previous_subject,
    "centering": aykac.resolve,
    "bfp": bfp.resolve,
    "slist": slist.resolve,
    "deixis": deixis.resolve,
}
METHODS = (*RESOLVERS, "ranker")
