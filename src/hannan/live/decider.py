"""`Decider`: a bandit for a running service."""

import dataclasses
import functools
import importlib
import math
import os
import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from numpy.typing import ArrayLike

from hannan.contextual.contexts import Context, checked_context
from hannan.core import checks
from hannan.core.errors import HannanError, HannanWarning
from hannan.core.files import PathLike, is_database
from hannan.core.random import Role, stream_key
from hannan.live.analysis.history import prune_log, read_log
from hannan.live.analysis.status import read_status
from hannan.live.analysis.winner import Referee, Winner
from hannan.live.ledgers.turns import Ledger
from hannan.live.model.model import Model
from hannan.live.model.roster import Available
from hannan.live.model.settings import arm_name, as_tuple, first_arms, given_settings
from hannan.live.model.slates import MAX_SLATE
from hannan.live.model.tickets import Outcome, Request, Ticket, ticket_id, ticket_key, ticket_reward
from hannan.live.stores.protocol import Transaction
from hannan.live.stores.sqlite.ledger import SQLiteLedger
from hannan.live.stores.sqlite.memory import MemoryLedger
from hannan.live.stores.sqlite.opening import open_database

if TYPE_CHECKING:
    import polars as pl

    from hannan.tables import TableLike

__all__ = ["Decider", "Ticket", "is_decider", "is_url"]

Features = Mapping[str, Any]
_Item = TypeVar("_Item")

_MAX_BATCH = 1_000_000
_PLAIN = Request()
_TOO_LATE = "a reward came after its ticket had expired, and was not counted; see expire_after"


def is_url(source: object) -> bool:
    """True for a near miss too, which as a file's name would show its password in an error."""
    return isinstance(source, str) and bool(re.match(r"\s*postgres[\w+]*://", source, re.I))


def is_decider(source: object) -> bool:
    """Whether `source` names a database, which only a `Decider` may open."""
    return is_url(source) or (isinstance(source, str | os.PathLike) and is_database(source))


class Decider:
    """Chooses among named arms, and learns from rewards that come late, twice or never.

    All its state is in one SQLite file, which threads and processes on one machine may share,
    also across a fork, or in a PostgreSQL database, which many machines may. Whatever a call has
    returned survives the death of its process.

    The settings from `method` to `prior` are fixed when it is created. None means the stored
    value, or the default for a new Decider; one that differs from the stored value is refused.

    Args:
        path: The file, or a `postgresql://` URL. With None the state is in this process's memory.
        name: Which of the Deciders in a PostgreSQL database this is.
        arms: The names of the arms of a new file. On reopening, the stored arms stand.
        method: "thompson" (the default), "ucb", "klucb", "exp3", "tsallisinf" or "contextual".
        feedback_range: The range of rewards, by default (0, 1).
        discount: Below the default of 1, a reward fades by this factor with each later decision,
            so that about the last 1 / (1 - discount) decisions are remembered.
        uniform_share: The share of probability spread evenly over the available arms, by
            default 0, or 0.02 for the contextual method. It keeps every arm in the log, which
            `evaluate` and `winner` need.
        expire_after: The seconds after which an unresolved ticket expires: by default a day, and
            never for `math.inf`.
        expired_reward: The reward that silence stands for. A ticket counts as it once expired,
            and in part while it is overdue. By default silence teaches nothing.
        prior: For Thompson sampling, "pooled" (the default) expects a new arm to be like the
            others, and measures the rewards' spread. "flat" is the rule of Hannan 0.1.
        seed: Fixes the draws; a new file keeps it. Workers with one seed still draw differently.
        fsync: Wait for the disk in every call, so that what it returned survives power loss too.
        timeout: The seconds to wait for another process's lock before giving up.

    Examples:
        >>> decider = hn.Decider(arms=["acme", "bolt"], seed=0)
        >>> ticket = decider.decide()
        >>> decider.resolve(ticket.id, reward=1)
        'counted'
    """

    def __init__(
        self,
        path: PathLike | None = None,
        *,
        name: str | None = None,
        arms: Iterable[str] | None = None,
        method: str | None = None,
        feedback_range: checks.Range | None = None,
        discount: float | None = None,
        uniform_share: float | None = None,
        expire_after: float | None = None,
        expired_reward: float | None = None,
        prior: str | None = None,
        seed: int | None = None,
        fsync: bool = False,
        timeout: float = 30.0,
    ) -> None:
        if not isinstance(path, str | os.PathLike | None):
            raise HannanError(f"path must be a file's name, not {path!r}; give arms as arms=")
        given = given_settings(
            method=method,
            feedback_range=feedback_range,
            discount=discount,
            uniform_share=uniform_share,
            expire_after=expire_after,
            expired_reward=expired_reward,
            prior=prior,
        )
        key = None if seed is None else stream_key(seed, Role.LEARNER)
        first = None if arms is None else first_arms(arms)
        timeout = checks.number("timeout", timeout, 0.0)
        self._reopening: dict[str, Any] = {
            "name": name,
            "seed": seed,
            "fsync": fsync,
            "timeout": timeout,
        }
        if is_url(path):
            postgres = importlib.import_module("hannan.live.stores.postgres.catalogue")
            self._ledger: Ledger = postgres.open_ledger(
                path, name, first, given, key, timeout=timeout
            )
        elif name is not None:
            raise HannanError("name= is for a PostgreSQL URL; a file holds only one Decider")
        else:
            file = None if path in (None, ":memory:") else Path(path or "").resolve()
            database = open_database(file, first, given, key, fsync=fsync, timeout=timeout)
            self._ledger = (SQLiteLedger if file else MemoryLedger)(database, key)
        self._referee = Referee(self._ledger)

    def decide(
        self,
        available: Iterable[str] | None = None,
        *,
        context: Features | None = None,
        key: str | None = None,
    ) -> Ticket:
        """Choose an arm, and record the decision.

        Args:
            available: The arms to choose among, by default all. A removed arm is passed over.
            context: What is known of the occasion, as a flat dict of numbers, texts and booleans.
                It is logged, and the contextual method chooses by it.
            key: Whom or what the decision is for. The same key gets the same ticket again, and
                no new decision is made, for as long as that ticket's arm is available.
        """
        if available is None and context is None and key is None:
            return self._ledger.decide(_PLAIN)[0]
        keys = None if key is None else [ticket_key(key)]
        contexts = None if context is None else [checked_context(context)]
        return self._ledger.decide(Request(_names(available), 1, contexts, keys))[0]

    def decide_many(
        self,
        count: int,
        *,
        available: Iterable[str] | None = None,
        contexts: Iterable[Features | None] | None = None,
        keys: Iterable[str | None] | None = None,
    ) -> list[Ticket]:
        """Make `count` decisions in one transaction: all of them, or after an error none.

        `contexts` and `keys` have an item for each decision, as `decide` takes it.
        """
        count = checks.count("count", count, 0, _MAX_BATCH)
        checked = (
            _each("contexts", contexts, count, _context),
            _each("keys", keys, count, ticket_key),
        )
        return self._ledger.decide(Request(_names(available), count, *checked))

    def decide_slate(
        self, size: int, *, available: Iterable[str] | None = None, context: Features | None = None
    ) -> list[Ticket]:
        """Choose `size` distinct arms to show together, and return their tickets in random order.

        A ticket's probability is that of its arm being in the slate. Resolve each by itself.
        """
        size = checks.count("a slate's size", size, 1, MAX_SLATE)
        return self._ledger.decide(
            Request(_names(available), size, [_context(context)], None, True)
        )

    def resolve(self, id: int, *, reward: float) -> Outcome:
        """Report a ticket's reward, in any order and from any process.

        Returns:
            "counted"; "repeat" if the ticket already had this reward; or "expired", with a
            warning, if the reward came too late to count.

        Raises:
            HannanError: The id is unknown, or the reward is out of range or conflicts with an
                earlier one.
        """
        id = ticket_id(id)
        reward = ticket_reward(id, reward, *self._ledger.settings.feedback_range)
        if (outcome := self._ledger.resolve((id,), (reward,))[0]) == "expired":
            warnings.warn(_TOO_LATE, HannanWarning, stacklevel=2)
        return outcome

    def resolve_many(self, ids: Iterable[int], *, rewards: ArrayLike) -> list[Outcome]:
        """Resolve several tickets in one transaction: all of them, or after an error none."""
        given = as_tuple("ids", ids, "ticket ids")
        checks.count("the number of ids", len(given), 0, _MAX_BATCH)
        values = checks.floats("rewards", rewards, (len(given),)).tolist()
        numbers, ends = [ticket_id(id) for id in given], self._ledger.settings.feedback_range
        values = [ticket_reward(*pair, *ends) for pair in zip(numbers, values, strict=True)]
        if "expired" in (outcomes := self._ledger.resolve(numbers, values)):
            warnings.warn(_TOO_LATE, HannanWarning, stacklevel=2)
        return outcomes

    def learn(
        self,
        table: "TableLike",
        *,
        arm: str = "arm",
        reward: str | None = None,
        count: str | None = None,
        probability: str | None = None,
        context: Iterable[str] | None = None,
        cap: float = 10.0,
    ) -> int:
        """Start from an old log, or from totals, and return how many decisions that stood for.

        The rows guide later decisions. They stay out of the log, the counts and `winner`.

        Args:
            table: A file or data frame, with a row for each decision or for each arm.
            arm: The column of arms. Rows of arms that the Decider lacks are passed over.
            reward: The column of rewards, by default `reward`. With `count` it holds their sums,
                unless it is named `mean_reward`.
            count: For totals, the column that says how many decisions a row stands for.
            probability: The column of the old rule's probabilities. Give it if that rule used
                a context which this Decider does not get.
            context: The columns that make up each row's context, for the contextual method.
            cap: How much of each arm's past is believed: as many rows as would hold this many
                clicks, or `math.inf` for all. Rows with contexts are all believed.
        """
        from hannan.live.analysis.warm_start import learn
        from hannan.tables import read_table

        cap = cap if cap == math.inf else checks.number("cap", cap, 0.0)
        columns = {"arm": arm, "reward": reward, "count": count, "probability": probability}
        return learn(self._ledger, read_table(table), context=context, cap=cap, **columns)

    def add_arm(self, name: str) -> bool:
        """Add an arm; False if it is there already. One that was removed starts afresh."""
        return self._ledger.add_arm(arm_name(name))

    def remove_arm(self, name: str) -> bool:
        """Remove an arm; False if that was done already. Its tickets can still be resolved."""
        return self._ledger.remove_arm(arm_name(name))

    @property
    def arms(self) -> list[str]:
        """The names of the arms, oldest first."""
        return self._ledger.read(lambda _, model: list(model.roster.names))

    @property
    def last_id(self) -> int:
        """The id of the latest decision, or 0 before the first."""
        return self._ledger.read(lambda _, model: model.last_id)

    @property
    def settings(self) -> dict[str, Any]:
        """The settings from `method` to `expired_reward`, by their keywords."""
        settings = dataclasses.asdict(self._ledger.settings)
        return {name: value for name, value in settings.items() if name != "prior"}

    @property
    def prior(self) -> str:
        """Thompson sampling's prior: "pooled", or "flat", as in every file made by Hannan 0.1."""
        return self._ledger.settings.prior

    def probabilities(
        self, available: Iterable[str] | None = None, *, context: Features | None = None
    ) -> dict[str, float]:
        """The probability of each arm in the next call to `decide` with the same arguments."""
        names, checked = _names(available), _context(context)

        def outlook(_: Transaction, model: Model) -> dict[str, float]:
            offer = model.roster.select(names)
            chances = model.weigh(offer, checked, model.settings.uniform_share).tolist()
            return {model.roster.names[at]: chances[i] for i, at in enumerate(offer)}

        return self._ledger.read(outlook)

    def status(self) -> "pl.DataFrame":
        """A row for each arm, covering the time since it was added, pruned decisions included.

        The columns are `arm`, `probability` (in the next decision, if it has no context),
        `decisions`, `pending`, `resolved`, `expired` and `mean_reward`, which counts overdue
        tickets as `expired_reward`. The contextual method adds `context`, which says what matters
        to each arm. While an arm's recent rewards contradict its record, `note` says so.
        """
        return read_status(self._ledger)

    def winner(self, delta: float = 0.05) -> Winner:
        """Whether one arm has shown itself better than every other. Ask as often as you like.

        Args:
            delta: The largest chance of ever naming an arm that is no better than some other.
        """
        return self._referee.winner(checks.fraction("delta", delta))

    def log(self, *, after: int = 0, limit: int | None = None) -> "pl.DataFrame":
        """A row for each decision whose id is above `after`, in order, and at most `limit` rows.

        The columns are `id`, `time` (UTC), `arm`, `probability`, `reward` (empty until resolved),
        `status` ("pending", "resolved" or "expired") and `available` (a JSON list of names).
        Where they were used, `context` (a JSON object), `key` and `slate` (the id of the slate's
        first ticket) follow.
        """
        most = math.inf if limit is None else checks.count("limit", limit, 0)
        return read_log(self._ledger, checks.count("after", after, 0), most)

    def prune(
        self, *, older_than: float | None = None, keep: int | None = None, keys: bool = False
    ) -> int:
        """Delete old decisions from the log, and return how many.

        Pending tickets stay, and so does all that was learnt. No id is used again.

        Args:
            older_than: Delete only decisions made at least this many seconds ago.
            keep: Spare this many of the latest decisions.
            keys: Also forget the keys of deleted decisions, so that each is drawn for afresh.
        """
        if older_than is None and keep is None:
            raise HannanError("say what to prune: give older_than, keep or both")
        age = 0.0 if older_than is None else checks.number("older_than", older_than, 0.0)
        spared = 0 if keep is None else checks.count("keep", keep, 0)
        ledger = self._ledger
        last, clock = ledger.change(lambda _, model: (model.last_id, ledger.clock))
        return prune_log(ledger, last - spared, clock - age, keys, self._referee.before_pruning())

    def close(self) -> None:
        """Release the file. Nothing is lost by not calling this."""
        self._ledger.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickled or copied Decider opens the same file."""
        if (address := self._ledger.store.address) is None:
            raise HannanError("a Decider in memory cannot be copied or pickled; give it a path")
        return functools.partial(type(self), **self._reopening), (address,)

    def __repr__(self) -> str:
        store = self._ledger.store
        where = "" if store.address is None else f"{store.name!r}, "
        return f"Decider({where}method={self._ledger.settings.method!r})"


def _names(available: Any) -> Available:
    if available is None:
        return None
    names = as_tuple("available", available, "names")
    return names if set(map(type, names)) == {str} else tuple(map(arm_name, names))


def _context(given: Any) -> Context | None:
    return None if given is None else checked_context(given)


def _each(name: str, values: Any, count: int, check: Callable[[Any], _Item]) -> list[_Item] | None:
    if values is None:
        return None
    if isinstance(values, Mapping):
        raise HannanError(f"{name} must be a list, with an item for each decision")
    if len(items := as_tuple(name, values, "items, one for each decision")) != count:
        raise HannanError(f"{name} has {len(items):,} items, but count is {count:,}")
    return [check(item) for item in items]
