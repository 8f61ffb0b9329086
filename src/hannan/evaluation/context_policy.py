"""Policies that depend on the context, and a model of the rewards that does."""

import functools
import json
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.errors import HannanError, unknown
from hannan.evaluation.context_student import Student
from hannan.evaluation.log import Log
from hannan.evaluation.weighting import Predictions, warn_of_stranded
from hannan.live.model.columns import read_contexts
from hannan.live.model.contexts import readable

if TYPE_CHECKING:
    from hannan.live.decider import Decider

# From a context as JSON and the available arms, to an arm or to each arm's share.
Policy = Callable[[str, tuple[str, ...]], Any]
# The policy's probability of each logged arm, and a model's rewards.
Verdict = tuple[Vector, Predictions | None]
Columns = str | Iterable[str] | None


def logged_contexts(log: Log, columns: Columns) -> list[str]:
    """The context of each of the log's decisions, as JSON."""
    if columns is None and (columns := log.table.find("context")) is None:
        raise HannanError(
            f"{log.table.name} has no column 'context': name the columns with the features, as "
            "context=['country', 'basket'] or --context country --context basket; for none, "
            "give context=[]"
        )
    columns = [columns] if isinstance(columns, str) else list(columns)
    if log.reward_column in map(log.table.column, columns):
        raise HannanError(f"the reward, {log.reward_column!r}, cannot be part of a context")
    texts = list(read_contexts(log.table, columns))
    return [texts[row] for row in log.rows.tolist()]


def judge_function(log: Log, columns: Columns, function: Callable[..., Any]) -> Verdict:
    return _judge(
        log, logged_contexts(log, columns), lambda text, _: function(json.loads(readable(text)))
    )


def judge_decider(log: Log, columns: Columns, decider: "Decider") -> Verdict:
    own = set(decider.arms)
    if own.isdisjoint(log.names):
        raise HannanError(f"the Decider has none of the log's arms, such as {log.names[0]!r}")

    @functools.lru_cache(10_000)
    def policy(context: str, available: tuple[str, ...]) -> dict[str, float]:
        offer = [name for name in available if name in own]
        return decider.probabilities(offer, context=json.loads(readable(context))) if offer else {}

    blind = columns is None and decider.settings["method"] != "contextual"
    return _judge(log, ["{}"] * len(log.rows) if blind else logged_contexts(log, columns), policy)


def _judge(log: Log, contexts: list[str], policy: Policy) -> Verdict:
    """The model is the contextual method's. At each row, it has learnt only from earlier ones."""
    offers = [tuple(log.names[arm] for arm in arms) for arms in log.offers.lists()]
    offered = [set(names) for names in offers]
    positions = {name: i for i, name in enumerate(log.names)}
    student = Student(log)
    chances, expected, predicted = np.zeros((3, len(contexts)))
    stranded = 0
    rows = zip(contexts, log.offer_of.tolist(), log.arms.tolist(), strict=True)
    for row, (context, offer, arm) in enumerate(rows):
        answer = policy(context, offers[offer])
        try:
            shares = _shares(answer, positions, offered[offer])
        except HannanError as error:
            raise HannanError(f"the policy, at {log.table.row(log.rows[row])}: {error}") from None
        if not shares:
            stranded += 1
            shares = dict.fromkeys((positions[name] for name in offers[offer]), 1.0)
        total = sum(shares.values())
        chances[row] = shares.get(arm, 0.0) / total
        rewards = student.estimates(context, np.array([*shares, arm]))
        expected[row] = np.dot(list(shares.values()), rewards[:-1]) / total
        predicted[row] = rewards[-1]
        student.learn(arm, log.rewards.item(row), context)
    warn_of_stranded(log, stranded)
    return chances, Predictions(expected, predicted)


def _shares(answer: Any, positions: dict[str, int], offered: set[str]) -> dict[int, float]:
    """The positive shares of the offered arms, by position."""
    if isinstance(answer, str) or (hasattr(answer, "__index__") and np.ndim(answer) == 0):
        answer = {answer: 1.0}
    if not isinstance(answer, Mapping):
        raise HannanError(f"it must give an arm or a dict of shares, not {type(answer).__name__}")
    shares = {}
    for name, share in answer.items():
        if (name := str(name)) not in positions:
            raise unknown("arm", name, positions)
        if not (type(share) is float and 0 <= share <= 1):
            share = checks.number(f"the share of arm {name!r}", share, 0.0, 1e100)
        if share and name in offered:
            shares[positions[name]] = share
    return shares
