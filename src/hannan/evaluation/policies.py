"""From each kind of policy that does not learn, to its probability of each logged arm."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from hannan.core import checks
from hannan.core.errors import HannanError, unknown
from hannan.evaluation.log import Log
from hannan.evaluation.source import is_open_decider
from hannan.evaluation.weighting import Predictions, warn_of_stranded

if TYPE_CHECKING:
    from hannan.core.arrays import Vector
    from hannan.live.decider import Decider

_MODEL_GROWTH = 1.2
_ROWS_COMPARED = 10


def judge(
    log: Log, policy: Any, context: str | Iterable[str] | None
) -> tuple[str, Vector, Predictions | None]:
    """The policy in words, its probability of each logged arm, and a model's rewards."""
    if not (callable(policy) or is_open_decider(policy)):
        words, shares = _describe(policy, log)
        if context is None:
            return words, *_judge_fixed(log, shares)
        mix = dict(zip(log.names, shares.tolist(), strict=True))
        return words, *judge(log, lambda _: mix, context)[1:]
    # These need the compiler, which is slow to import.
    from hannan.evaluation.context_policy import judge_decider, judge_function

    if callable(policy):
        return "the given function", *judge_function(log, context, policy)
    if _is_own_log(policy, log):
        # Each row is judged by what was known before it, which is how it was decided.
        nothing = 0 * log.rewards
        return "the Decider, as it learnt,", log.probabilities, Predictions(nothing, nothing)
    return "the Decider", *judge_decider(log, context, policy)


def _describe(policy: Any, log: Log) -> tuple[str, Vector]:
    """A fixed policy in words, and its arms' shares."""
    if policy is None or (isinstance(policy, str) and policy == "uniform"):
        if policy in log.names:
            log.cautions.warn(
                "took 'uniform' for the uniform policy, though an arm has that name too; for the "
                "arm, give the policy {'uniform': 1}, or --share uniform=1"
            )
        return "the uniform policy", np.ones(len(log.names))
    words, shares = "the given mix of arms", dict.fromkeys(log.names, 0.0)
    if isinstance(policy, str) or hasattr(policy, "__index__"):
        checks.one_of("policy", str(policy), ["uniform", *log.names])
        words, policy = f"always pulling {str(policy)!r}", {policy: 1.0}
    elif not isinstance(policy, Mapping):
        raise HannanError(
            'policy must be "uniform", the name of an arm, a dict of shares, a function, a '
            f"Decider or a learner, not {type(policy).__name__}"
        )
    for name, share in policy.items():
        if str(name) not in shares:
            raise unknown("arm", str(name), log.names)
        shares[str(name)] = checks.number(f"the share of arm {name!r}", share, 0.0)
    if not (largest := max(shares.values())):
        raise HannanError("the policy must give some arm a share above 0")
    return words, np.array(list(shares.values())) / largest


def _judge_fixed(log: Log, shares: Vector) -> tuple[Vector, Predictions]:
    """It chooses among the available arms in proportion to `shares`; evenly if all have none.

    The model is each arm's mean reward so far, counting the overall mean as one pull. Fitting it
    to later rows too would bias it where the logging policy was learning from them.
    """
    total, rows, arms = log.offers.total, len(log.rewards), len(log.names)
    stranded = total(shares) == 0
    mass = total(shares) + stranded * total(np.ones(arms))
    warn_of_stranded(log, int(stranded[log.offer_of].sum()))
    sums, pulls = np.full(arms, log.rewards.mean()), np.ones(arms)
    (expected, predicted), start = np.empty((2, rows)), 0
    while start < rows:
        block, means = slice(start, start := int(_MODEL_GROWTH * start) + 1), sums / pulls
        earned = np.where(stranded, total(means), total(shares * means)) / mass
        expected[block], predicted[block] = earned[log.offer_of[block]], means[log.arms[block]]
        sums += np.bincount(log.arms[block], log.rewards[block], arms)
        pulls += np.bincount(log.arms[block], minlength=arms)
    chances = (shares[log.arms] + stranded[log.offer_of]) / mass[log.offer_of]
    return chances, Predictions(expected, predicted)


def _is_own_log(decider: Decider, log: Log) -> bool:
    """Whether the Decider made these decisions. A table that it was taught is refused."""
    from hannan.live.analysis.warm_start import has_learnt

    table = log.table
    if has_learnt(decider._ledger, table.text(log.arm_column), table.numbers(log.reward_column)):
        raise HannanError(
            f"the Decider has learnt from {table.name}, which would flatter it; judge it on other "
            "rows, or replay its method with method="
        )
    if not table.find("status") or not table.find("id") or table.kind("id") == "text":
        return False
    ids, same = table.numbers("id")[log.rows], []
    for row in np.linspace(0, len(ids) - 1, _ROWS_COMPARED).astype(int).tolist():
        theirs = decider.log(after=max(int(ids[row]) - 1, 0), limit=1)
        if theirs["id"].to_list() == [ids[row]]:
            same.append(theirs["arm"][0] == log.names[log.arms[row]])
    return bool(same) and all(same)
