"""`evaluate`: what another policy would have earned, from a log of decisions."""

from collections.abc import Callable, Iterable, Mapping
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.evaluation.assignment import probability_column
from hannan.evaluation.intervals import Intervals
from hannan.evaluation.log import Log, read_probabilities
from hannan.evaluation.policies import judge
from hannan.evaluation.result import EvaluateResult
from hannan.evaluation.source import Source
from hannan.evaluation.weighting import effective_size, weighted_estimates
from hannan.tables import TableLike

if TYPE_CHECKING:
    from hannan.core.learner import Learner
    from hannan.live.decider import Decider

__all__ = ["EvaluateResult", "evaluate"]

Function = Callable[[dict[str, Any]], Any]


def evaluate(
    table: TableLike,
    policy: "str | int | Mapping[Any, float] | Function | Decider | Learner | None" = None,
    *,
    method: str | None = None,
    options: Mapping[str, Any] | None = None,
    policy_probability: str | None = None,
    arm: str = "arm",
    reward: str = "reward",
    probability: str = "probability",
    available: str | None = None,
    time: str | None = None,
    user: str | None = None,
    context: str | Iterable[str] | None = None,
    arms: Iterable[object] | None = None,
    delta: float = 0.05,
    seed: int | None = None,
    name: str | None = None,
    sheet: str | int | None = None,
    time_format: str | None = None,
) -> EvaluateResult:
    """Estimate the mean reward that another policy would have earned on logged decisions.

    A fixed policy gets inverse propensity, self-normalised and doubly robust estimates (Dudík,
    Langford and Li, "Doubly robust policy evaluation and learning", ICML 2011, arXiv:1103.4601). A
    learner is replayed through the log, with rejection sampling where the probabilities vary.

    Args:
        table: A `Decider`, its file, its URL or its log, or any path or pandas, Polars or Arrow
            table with a row per decision.
        policy: "uniform" (the default), the name of an arm to pull always, or a dict of each
            arm's share. Or a function from a context to either of those. Or a `Decider`, which is
            judged as it stands. Or a learner over arms, to replay. None of them is changed.
        method: Instead of `policy`, what to replay: a `Decider`'s method, such as "thompson" or
            "contextual", or else the name of a learner.
        options: That Decider's settings, or that learner's keywords.
        policy_probability: Instead of `policy`, a column with the new policy's probability of
            the arm that was pulled. This suits a policy that depends on a context.
        arm: The column with the arm that was pulled.
        reward: The column with its reward.
        probability: The column with the probability with which it was chosen. A log without
            one is taken for an A/B test, with a warning.
        available: The column that lists the arms each decision could choose among. By default,
            the one named "available", if there is one.
        time: The column that orders the rows. By default they are in order, or have a
            `Decider`'s ids.
        user: The column that says whose row it is, where a user may have several. By default,
            one with a name such as "user", "visitor_id" or "customer".
        context: The columns with each decision's features, or one column of JSON objects. By
            default, the one named "context". Given for a fixed policy, it sharpens the doubly
            robust estimate.
        arms: The names of all the arms, in a learner's order. By default, those in the log,
            sorted. For the contextual method, it may be a dict of their features.
        delta: The probability that an interval misses.
        seed: Fixes the random draws of a replay.
        name: The `Decider`'s name, where `table` is a database's URL.
        sheet: The sheet of a workbook, by its name or its position from 1.
        time_format: How times are written, such as "%y/%m/%d", where the table leaves doubt.

    Examples:
        >>> log = {"arm": ["a", "b"] * 50, "reward": [1, 0, 0, 1] * 25, "probability": [0.5] * 100}
        >>> hn.evaluate(log, "a").values["ips"]
        0.5
        >>> log["country"] = ["DE", "DE", "FR", "FR"] * 25
        >>> def by_country(context):
        ...     return "a" if context["country"] == "DE" else "b"
        >>> hn.evaluate(log, by_country, context=["country"]).values["ips"]
        1.0
    """
    z = -NormalDist().inv_cdf(checks.fraction("delta", delta) / 2)
    if sum(choice is not None for choice in (policy, method, policy_probability)) > 1:
        raise HannanError("give only one of policy, method and policy_probability")
    if not isinstance(options, Mapping | None):
        raise HannanError(f"options must be a dict of the method's keywords, not {options!r}")
    if options and method is None:
        raise HannanError("options are a method's keywords: name the method too")
    source = Source(table, name, sheet=sheet, time_format=time_format)
    named = [arm, reward, policy_probability]
    log = Log(
        source,
        arm=arm,
        reward=reward,
        probability=probability_column(source.table, probability, named),
        available=available,
        time=time,
        arms=arms,
        user=user,
    )
    intervals = Intervals(log.rewards, z, log.users)

    if method is not None or hasattr(policy, "act"):
        from hannan.evaluation.replay import replay  # the compiler is slow to import

        words, estimate, size = replay(log, policy, method, options, context, intervals, seed)
        estimates = {"replay": estimate}
    else:
        if policy_probability is None:
            words, chances, predictions = judge(log, policy, context)
        else:
            words, predictions = f"the policy in {log.table.column(policy_probability)!r}", None
            chances = read_probabilities(log.table, policy_probability, 0.0)[log.rows]
        weights = chances / log.probabilities
        estimates = weighted_estimates(log, weights, predictions, intervals)
        size = effective_size(weights)

    estimates = {"logged": intervals.around(log.rewards), **estimates}
    return EvaluateResult(
        policy=words,
        values={name: value for name, (value, _, _) in estimates.items()},
        intervals={name: (low, high) for name, (_, low, high) in estimates.items()},
        delta=float(delta),
        effective_sample_size=size,
        decisions=len(log.rows),
        unresolved=len(log.table) - len(log.rows),
        assumption=log.assumption,
        _cautions=tuple(log.cautions),
        _to_native=log.table.to_native,
    )
