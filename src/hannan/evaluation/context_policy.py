"""Policies that depend on the context, and a model of the rewards that does."""

import functools
import json
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Vector
from hannan.core.errors import HannanError, unknown
from hannan.evaluation.log import Log
from hannan.evaluation.weighting import Predictions, warn_of_stranded
from hannan.live.methods.contextual.terms import units
from hannan.live.methods.contextual.trainer import Trainer, wait
from hannan.live.model.columns import read_contexts
from hannan.live.model.contexts import checked_context, readable
from hannan.live.model.rows import Arm, Example

if TYPE_CHECKING:
    from hannan.live.decider import Decider

# From a context as JSON and the available arms, to an arm or to each arm's share.
Policy = Callable[[str, tuple[str, ...]], Any]
# The policy's probability of each logged arm, and a model's rewards.
Verdict = tuple[Vector, Predictions | None]
Columns = str | Iterable[str] | None


class Student:
    """The contextual method, as in a `Decider` with the log's arms whose rewards come at once."""

    def __init__(self, log: Log, discount: float = 1.0) -> None:
        given = log.features
        self._arms = [
            Arm(name, serial, features=checked_context(given.get(name), "an arm's features"))
            for serial, name in enumerate(log.names)
        ]
        self._journal: list[Example] = []
        self._trainer, self._decisions = Trainer(discount=discount), np.zeros(len(log.names), int)
        # The first row has no earlier one, so it borrows the second's reward.
        self._latest = float(log.rewards[1])

    def probabilities(self, context: str, offer: Integers, uniform_share: float) -> Vector:
        own, made = np.full(len(offer), 1 / len(offer)), (self._decisions, len(self._journal))
        if view := self._trainer.view(self._arms):
            view.learner.choose(units(context), view.catalogue, offer, *made, uniform_share, own)
        own += uniform_share * (1 / len(offer) - own)
        return own

    def estimates(self, context: str, offer: Integers) -> Vector:
        """These arms' rewards."""
        view = self._trainer.view(self._arms)
        if view is None or view.learner.low == view.learner.high:
            return np.full(len(offer), self._latest)
        return view.estimates(context, offer)

    def learn(self, position: int, reward: float, context: str) -> None:
        journal, arm, self._latest = self._journal, self._arms[position], reward
        number = len(journal) + 1
        journal.append(
            Example(number, number, arm.name, 1, reward, None, 1.0, arm.features, context)
        )
        self._decisions[position] += 1
        if number - self._trainer.taught >= wait(self._trainer.taught):
            self._trainer.advance(lambda after, through: journal[after:through], number)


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
