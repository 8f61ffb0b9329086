"""`Decider`: a bandit for a running service."""

import dataclasses
import functools
import json
import math
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self

from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.core.files import PathLike, is_database
from hannan.core.random import Role, stream_key
from hannan.live import arguments
from hannan.live.analysis import comparison
from hannan.live.analysis.comparison import Winner
from hannan.live.analysis.history import read_log
from hannan.live.analysis.status import read_status
from hannan.live.arguments import available_names, ticket_id
from hannan.live.ledgers import arm_changes, erasing
from hannan.live.ledgers.opening import open_ledger
from hannan.live.model.contexts import checked_context, readable
from hannan.live.model.model import Model
from hannan.live.model.settings import arm_name, checked_label, given_settings
from hannan.live.model.slates import MAX_SLATE
from hannan.live.model.tickets import MAX_ID, Outcome, Request, Ticket
from hannan.live.stores.address import is_url
from hannan.live.stores.protocol import Transaction

if TYPE_CHECKING:
    import polars as pl

    from hannan.tables import TableLike

Features = Mapping[str, Any]

_PLAIN = Request()


def is_decider(source: object) -> bool:
    """Whether `source` names a database, which only a `Decider` may open."""
    return is_url(source) or (isinstance(source, str | os.PathLike) and is_database(source))


class Decider:
    """Chooses among named arms, and learns from rewards that come late, twice or never.

    All its state is in one SQLite file, which threads and processes on one machine may share,
    also across a fork, or in a PostgreSQL database, which many machines may. Whatever a call has
    returned survives the death of its process, and a loss of power.

    The arguments from `method` to `expired_reward` are its settings, which `configure` changes.
    None means the stored value, or the default for a new Decider. Any other value is refused if
    the Decider has never had it.

    Args:
        path: The file, or a `postgresql://` URL. With None the state is in this process's memory.
        name: Which of the Deciders in a PostgreSQL database this is.
        arms: The arms' names, or a dict from each name to its features or None. On reopening,
            names that the Decider has never had are added, and removed arms stay removed.
        method: "thompson" (the default), "ucb", "klucb", "exp3", "tsallisinf" or "contextual".
        feedback_range: The lowest and highest possible reward. Others are then refused.
        discount: Below the default of 1, a reward fades by this factor with each later decision,
            so that about the last 1 / (1 - discount) decisions are remembered.
        uniform_share: The share of probability spread evenly over the available arms. With 1,
            the Decider is an A/B test.
        expire_after: The seconds after which it stops waiting for a ticket's reward: by default a
            day, and never for `math.inf`. A reward that comes later still counts.
        expired_reward: The reward that silence stands for. By default it works that out.
        seed: Fixes the draws; a new Decider keeps it. Workers that share one still draw
            differently, and so do Deciders with different names or arms.
        fsync: With False, calls on a file do not wait for the disk, so a loss of power may undo
            the latest.
        timeout: The seconds for which a call waits for other workers before giving up.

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
        arms: Iterable[str] | Mapping[str, Features | None] | None = None,
        method: str | None = None,
        feedback_range: checks.Range | None = None,
        discount: float | None = None,
        uniform_share: float | None = None,
        expire_after: float | None = None,
        expired_reward: float | None = None,
        seed: int | None = None,
        fsync: bool = True,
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
        )
        seed_key = None if seed is None else stream_key(seed, Role.LEARNER)
        declared = None if arms is None else arguments.declared_arms(arms)
        timeout = checks.number("timeout", timeout, 0.0)
        self._reopen = functools.partial(
            type(self), name=name, seed=seed, fsync=fsync, timeout=timeout
        )
        self._ledger = open_ledger(
            path, name, declared, given, seed_key, fsync=fsync, timeout=timeout
        )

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
            context: What is known of the occasion, as a dict of numbers, texts, booleans, lists of
                tags and vectors. It is logged, and the contextual method chooses by it.
            key: Whom or what the decision is for. The same key gets the same ticket again, and
                no new decision is made, whenever that ticket's arm is available.
        """
        if available is None and context is None and key is None:
            return self._ledger.decide(_PLAIN)[0]
        keys = None if key is None else [checked_label("a key", key)]
        contexts = None if context is None else [checked_context(context)]
        return self._ledger.decide(Request(available_names(available), 1, contexts, keys))[0]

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
        count = checks.count("count", count, 0, arguments.MAX_BATCH)
        texts = arguments.each("contexts", contexts, count, checked_context)
        labels = arguments.each("keys", keys, count, functools.partial(checked_label, "a key"))
        return self._ledger.decide(Request(available_names(available), count, texts, labels))

    def decide_slate(
        self, size: int, *, available: Iterable[str] | None = None, context: Features | None = None
    ) -> list[Ticket]:
        """Choose `size` distinct arms to show together, and return their tickets in random order.

        A ticket's probability is that of its arm being in the slate. Resolve each by itself.
        """
        size = checks.count("a slate's size", size, 1, MAX_SLATE)
        texts = arguments.each("contexts", [context], 1, checked_context)
        return self._ledger.decide(Request(available_names(available), size, texts, slate=True))

    def resolve(self, id: int, *, reward: float) -> Outcome:
        """Report a ticket's reward, at any later time and from any process.

        Returns:
            "counted", or "repeat" if the ticket already had this reward.

        Raises:
            HannanError: The id is unknown, or the reward conflicts with an earlier one.
        """
        id = ticket_id(id)
        if type(reward) is not float:
            reward = checks.number(f"ticket {id}'s reward", reward)
        return self._ledger.resolve((id,), (reward,))[0]

    def resolve_many(self, ids: Iterable[int], *, rewards: ArrayLike) -> list[Outcome]:
        """Resolve several tickets in one transaction: all of them, or after an error none."""
        return self._ledger.resolve(*arguments.ids_and_rewards(ids, rewards))

    def add_reward(
        self,
        id: int | None = None,
        *,
        key: str | None = None,
        amount: float,
        event: str | None = None,
    ) -> Outcome:
        """Add to a ticket's reward, as for each purchase or, with a negative amount, a refund.

        Args:
            id: The ticket's id.
            key: In place of an id, the key. The amount goes to the ticket that it was given last.
            amount: What to add to the sum so far, which starts at 0.
            event: A name for this event, such as an order's number. However often it is sent for
                one ticket or key, it then counts once.

        Returns:
            "counted", or "repeat" if the ticket already had this event.

        Raises:
            HannanError: The id or the key is unknown, or the event had another amount.
        """
        if (id is None) == (key is None):
            raise HannanError("say whose reward this is: give either a ticket's id or a key")
        ticket = checked_label("a key", key) if id is None else ticket_id(id)
        name = None if event is None else checked_label("an event", event)
        return self._ledger.add_reward(ticket, checks.number("amount", amount), name)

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

    def add_arm(self, name: str, *, features: Features | None = None) -> bool:
        """Add an arm; False if it is there already. One that was removed starts afresh.

        Args:
            name: The arm's name.
            features: What the contextual method should know of it, in the form of a context.
                They replace any that the arm has.
        """
        wanted = {arm_name(name): arguments.features_text(name, features)}
        return arm_changes.add_arms(self._ledger, wanted, declared=False)

    def remove_arm(self, name: str) -> bool:
        """Remove an arm; False if that was done already. Its tickets can still be resolved."""
        return arm_changes.remove_arm(self._ledger, arm_name(name))

    @property
    def arms(self) -> list[str]:
        """The names of the arms, oldest first."""
        return self._ledger.look(lambda _, model: list(model.roster.names))

    @property
    def features(self) -> dict[str, dict[str, Any] | None]:
        """Each arm's features, or None if it has none."""
        return {
            arm.name: json.loads(readable(arm.features or "{}")) or None
            for arm in self._ledger.look(lambda _, model: model.roster.arms)
            if arm.removed is None
        }

    @property
    def last_id(self) -> int:
        """The id of the latest decision, or 0 before the first."""
        return self._ledger.look(lambda tx, _: tx.head.last_id)

    @property
    def settings(self) -> dict[str, Any]:
        """The settings, as the keywords that would give another Decider the same rule."""
        return dataclasses.asdict(self._ledger.look(lambda _, model: model.settings))

    def configure(self, /, **settings: Any) -> dict[str, Any]:
        """Change some settings for every worker, and return them all.

        None puts a setting back to its default. The log, the keys and the evidence stay.
        """
        self._ledger.configure(settings)
        return self.settings

    def probabilities(
        self, available: Iterable[str] | None = None, *, context: Features | None = None
    ) -> dict[str, float]:
        """The probability of each arm in the next call to `decide` with the same arguments."""
        names = available_names(available)
        checked = None if context is None else checked_context(context)

        def outlook(_: Transaction, model: Model) -> dict[str, float]:
            offer = model.roster.select(names)
            chances = model.weigh(offer, checked, model.settings.uniform_share).tolist()
            return {model.roster.names[at]: chances[i] for i, at in enumerate(offer)}

        return self._ledger.read(outlook)

    def status(self) -> "pl.DataFrame":
        """A row for each arm, covering the time since it was added, pruned decisions included.

        The columns are `arm`, `probability`, `decisions`, `pending`, `resolved`, `expired`,
        `mean_reward`, `recent_reward` and `silence`, which says whether and how that counts.
        The contextual method adds `context`, which says what matters to each arm. While an arm
        fails or is silent, `note` says so.
        """
        return read_status(self._ledger)

    def winner(self, delta: float = 0.05) -> Winner:
        """Whether one arm has shown itself better than every other. Ask as often as you like.

        Args:
            delta: The largest chance of ever naming an arm that is no better than some other.
        """
        return comparison.winner(self._ledger, checks.fraction("delta", delta))

    def compare(self, control: str | None = None, *, delta: float = 0.05) -> "pl.DataFrame":
        """A row for each other arm, with how much better it is. Ask as often as you like.

        The columns are `arm`, `difference`, `low` and `high`, and the same relative to the
        control's mean: `relative`, `relative_low` and `relative_high`.

        Args:
            control: The arm to compare with, by default the oldest.
            delta: The chance that an interval ever misses the true difference.
        """
        return comparison.compare(self._ledger, control, checks.fraction("delta", delta))

    def log(
        self, *, after: int = 0, limit: int | None = None, max_bytes: int | None = None
    ) -> "pl.DataFrame":
        """A row for each decision whose id is above `after`, in order, and at most `limit` rows.

        The columns are `id`, `time` (UTC), `arm`, `probability`, `reward` (empty until resolved),
        `status` ("pending", "resolved" or "expired") and `available` (a JSON list of names).
        Where they were used, `context` (a JSON object), `key` and `slate` (the id of the slate's
        first ticket) follow. With `max_bytes`, it ends once it has about that size.
        """
        most = math.inf if limit is None else checks.count("limit", limit, 0)
        room = math.inf if max_bytes is None else checks.count("max_bytes", max_bytes)
        return read_log(self._ledger, checks.count("after", after, 0, MAX_ID), most, room)

    def prune(
        self, *, older_than: float | None = None, keep: int | None = None, keys: bool = False
    ) -> int:
        """Erase old decisions, with their contexts, and return how many.

        Pending tickets stay, and so does all that was learnt.

        Args:
            older_than: Delete only decisions made at least this many seconds ago.
            keep: Spare this many of the latest decisions.
            keys: Also forget the keys of deleted decisions, so that each is drawn for afresh.
        """
        if older_than is None and keep is None:
            raise HannanError("say what to prune: give older_than, keep or both")
        age = 0.0 if older_than is None else checks.number("older_than", older_than, 0.0)
        spared = 0 if keep is None else checks.count("keep", keep, 0)
        return erasing.prune(self._ledger, age, spared, keys)

    def forget(self, key: str) -> int:
        """Erase a key and its contexts, and return how many tickets it had.

        Those stay in the log with their rewards, but no longer say whose they were.
        """
        return erasing.forget(self._ledger, checked_label("a key", key))

    def reset(self) -> None:
        """Erase the log, the keys and all that was learnt. The arms and the settings stay."""
        erasing.reset(self._ledger)

    def delete(self) -> None:
        """Delete the whole Decider, and close it. Other workers' calls then fail."""
        self._ledger.store.delete()

    def check(self) -> None:
        """Raise a `HannanError` if a decision could not be stored now, as a health check would."""
        self._ledger.store.check()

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
        return self._reopen, (address,)

    def __repr__(self) -> str:
        store = self._ledger.store
        where = "" if store.address is None else f"{store.name!r}, "
        return f"Decider({where}method={self._ledger.settings.method!r})"
