"""A test for the best arm that may be looked at at any time, however the arms were assigned.

For each ordered pair of arms a gambler bets on the first, decision by decision. The stakes are set
by the logged probabilities, so that no bet is favourable unless the first arm really is better.
By Ville's inequality, the gambler then ever multiplies its wealth by w with a chance of 1 / w.
"""

import dataclasses
import json
import math
from collections.abc import Callable
from typing import Self

import numpy as np

from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError
from hannan.live.analysis import history
from hannan.live.analysis.history import Columns
from hannan.live.ledgers.turns import RETURNS, Ledger
from hannan.live.model.model import MAX_CHANCES, Model
from hannan.live.model.roster import Roster
from hannan.live.model.settings import Settings
from hannan.live.stores.protocol import PENDING, Transaction

_BLOB = "winner"
_STAKES = 0.8 / 2.0 ** np.arange(8)
_ADVISED_SHARE = 0.2
# This share of the error rate is spent on the first arms, and the rest on every change to them.
_FIRST_SHARE = 0.8
# The test's progress is stored after so many decisions, to spare other workers reading them.
_STORED_EVERY = 100_000


@dataclasses.dataclass(frozen=True, kw_only=True)
class Winner:
    """What `Decider.winner` found. It is true if there is a winner, and its text says why.

    Attributes:
        arm: The arm that is better than every other, or None while none has shown that.
        leader: The arm that is nearest to winning, or None before any evidence.
        evidence: How strongly the rewards favour the leader over its closest rival. It starts at 1.
        needed: The evidence at which the leader wins.
        decisions: How many decisions the test has used.
        reason: All of this in a sentence or two.

    Examples:
        >>> hn.Decider(arms=["a", "b"]).winner().needed
        50.0
    """

    arm: str | None
    leader: str | None
    evidence: float
    needed: float
    decisions: int
    reason: str

    def __bool__(self) -> bool:
        return self.arm is not None

    def __str__(self) -> str:
        return self.reason


@dataclasses.dataclass(frozen=True, kw_only=True)
class Contest:
    """The test as it stands after one id. `wealth[a, b]` has a logarithm for each stake."""

    after: int = 0
    decisions: int = 0
    total: float = 0.0
    entrants: int = 0
    arms: tuple[tuple[str, int], ...] = ()  # each name, with the first id that counts for it
    wealth: Matrix = dataclasses.field(default_factory=lambda: np.zeros((0, 0, len(_STAKES))))

    def dumps(self) -> bytes:
        return json.dumps({**vars(self), "wealth": self.wealth.tolist()}).encode()

    @classmethod
    def loads(cls, data: bytes) -> Self:
        stored = json.loads(data)
        arms = tuple(map(tuple, stored["arms"]))
        wealth = np.reshape(stored["wealth"], (len(arms), len(arms), len(_STAKES)))
        return cls(**{**stored, "arms": arms, "wealth": wealth})

    def among(self, model: Model, returns: int) -> Self:
        """For today's arms. One that is new, or has come back, starts afresh."""
        arms = tuple(zip(model.roster.names, model.records["first_id"].tolist(), strict=True))
        now = [at for at, arm in enumerate(arms) if arm in self.arms]
        before = [self.arms.index(arms[at]) for at in now]
        wealth = np.zeros((len(arms), len(arms), len(_STAKES)))
        wealth[np.ix_(now, now)] = self.wealth[np.ix_(before, before)]
        ever = len(arms) + len(model.roster.removed) + returns
        return dataclasses.replace(self, arms=arms, wealth=wealth, entrants=ever)

    @property
    def has_first_arms(self) -> bool:
        return self.entrants == len(self.arms) and all(first <= 1 for _, first in self.arms)

    def needed(self, delta: float) -> float:
        """The wealth that an arm must reach against each of the others.

        While the arms are the first ones, an arm that is not the best has one fixed rival that it
        cannot beat. Once they change, every ordered pair that could ever meet is paid for: the
        n-th arm makes 2 (n - 1) of them, which share 1 / (n (n - 1)) of what is left of `delta`.
        """
        n = self.entrants
        if self.has_first_arms:
            return n / _FIRST_SHARE / delta
        return 2 * n * (n - 1) ** 2 / (1 - _FIRST_SHARE) / delta

    def skipping_to(self, id: int) -> Self:
        """Past rows that cannot be read, of which the first is pending.

        A ticket may be pending because of its reward, so every bet on it counts as lost.
        """
        if id <= self.after:
            return self
        return dataclasses.replace(self, after=id, wealth=self.wealth + np.log1p(-_STAKES))

    def advanced(self, rows: Columns, stop: int, roster: Roster, settings: Settings) -> Self:
        """After the first `stop` of some more rows of the log."""
        low, high = settings.feedback_range
        # To leave out the tickets that expired would favour an arm that hides its failures.
        ids, rewards = rows["id"][:stop], np.nan_to_num(rows["reward"][:stop], nan=low)
        first_ids = np.array([first for _, first in self.arms], np.int64)
        arms = np.array([roster.positions.get(arm, -1) for arm in rows["arm"][:stop]], np.int64)
        # The tickets of a slate are not independent. Its first is a fair draw by itself.
        alone = [
            slate in (None, id) for slate, id in zip(rows["slate"], ids.tolist(), strict=False)
        ]
        usable = np.flatnonzero(alone & (arms >= 0))
        chances = _chances(rows, usable, roster) * (ids[usable, None] >= first_ids)
        known = chances[np.arange(len(usable)), arms[usable]] > 0
        usable, chances = usable[known], chances[known]

        scaled = (rewards[usable] - low) / (high - low)
        totals = self.total + np.cumsum(np.append(0.0, scaled))
        earlier = self.decisions + np.arange(len(usable))
        surprises = np.where(earlier > 0, scaled - totals[:-1] / np.maximum(earlier, 1), 0.0)
        wealth = self.wealth.copy()
        for arm in np.unique(arms[usable]):
            own = arms[usable] == arm
            bets = surprises[own, None] * _odds(chances[own], arm, settings, self.entrants)
            for k, stake in enumerate(_STAKES):
                wealth[arm, :, k] += np.log1p(stake * bets).sum(axis=0)
                wealth[:, arm, k] += np.log1p(-stake * bets).sum(axis=0)
        return dataclasses.replace(
            self,
            after=int(ids[-1]),
            decisions=self.decisions + len(usable),
            total=float(totals[-1]),
            wealth=wealth,
        )


def _chances(rows: Columns, usable: Integers, roster: Roster) -> Matrix:
    """Every present arm's probability in each of those rows, or 0 where it is not known."""
    by_offer: dict[str, list[tuple[int, bytes]]] = {}
    for place, row in enumerate(usable.tolist()):
        by_offer.setdefault(rows["offer"][row], []).append((place, rows["chances"][row]))
    chances = np.zeros((len(usable), len(roster.names) + 1))  # the last is for removed arms
    for offer, members in by_offer.items():
        names = json.loads(offer)
        positions = [roster.positions.get(name, -1) for name in names]
        if logged := [(place, data) for place, data in members if data]:
            values = np.frombuffer(b"".join(data for _, data in logged), "<f4")
            places = [place for place, _ in logged]
            shares = values.reshape(len(places), len(names)).astype(np.float64)
            # A slate's sum to its size.
            chances[np.ix_(places, positions)] = shares / shares.sum(axis=1, keepdims=True)
        if len(names) == 2:  # the first format logged one probability, which here tells both
            for place in (place for place, data in members if not data):
                own, arm = rows["probability"][usable[place]], rows["arm"][usable[place]]
                chances[place, positions] = [own if name == arm else 1 - own for name in names]
    return chances[:, :-1]


def _odds(chances: Matrix, arm: int, settings: Settings, entrants: int) -> Matrix:
    """What a unit of surprise in `arm`'s reward wins against each rival."""
    own = chances[:, [arm]]
    if settings.method != "contextual":
        return chances / (chances + own)
    # Stakes that varied with the context would favour the contexts in which both arms are tried.
    least = settings.uniform_share / entrants
    return np.asarray((chances > 0) * np.minimum(least / own, 1.0))


class Referee:
    """One worker's progress through the test."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._contest = self._stored = Contest()

    def catch_up(self) -> tuple[Contest, int] | None:
        """The test up to the first pending ticket, and how many decisions wait from that one on.

        With too many arms there is no test.
        """
        ledger, waiting, upgraded = self._ledger, 0, False
        if (start := ledger.read(self._start)) is None:
            return None
        contest, roster, last_id = start
        for rows in history.slices(ledger, contest.after):
            upgraded = rows["chances"][-1] is not None
            pending = np.flatnonzero(rows["status"] == PENDING)
            if stop := int(pending[0]) if len(pending) else len(rows["id"]):
                contest = contest.advanced(rows, stop, roster, ledger.settings)
            if len(pending):
                waiting = max(last_id - int(rows["id"][stop]), 0) + 1
                break
        self._contest = contest
        # To write would upgrade a file that workers of the first format may still be using.
        if upgraded and contest.after - self._stored.after >= _STORED_EVERY:
            ledger.change(lambda tx, _: _keep(tx, contest))
        return contest, waiting

    def before_pruning(self) -> Callable[[Transaction, int], None]:
        """What to call as the decisions up to an id are deleted, so that their evidence stays.

        If some of them are still pending, the test passes over all from the first of those: to
        use only the ones that were slow to report would be to choose by the reward.
        """
        progress = self.catch_up()

        def pruned(tx: Transaction, through: int) -> None:
            if progress is not None:
                _keep(tx, progress[0].skipping_to(through))

        return pruned

    def winner(self, delta: float) -> Winner:
        if (progress := self.catch_up()) is None:
            raise HannanError(f"winner() compares at most {MAX_CHANCES} arms")
        contest, waiting = progress
        names, needed = [name for name, _ in contest.arms], contest.needed(delta)
        arm = leader = None
        evidence = 1.0
        if len(names) < 2:
            reason = "There is no winner, as the test needs two arms or more."
        elif not contest.decisions:
            reason = "There is no winner yet, as the test has no rewards to go on."
        else:
            pairs = np.logaddexp.reduce(contest.wealth, axis=2) - math.log(len(_STAKES))
            np.fill_diagonal(pairs, math.inf)
            first = int(pairs.min(axis=1).argmax())
            leader, rival = names[first], names[int(pairs[first].argmin())]
            evidence = math.exp(min(pairs[first].min(), 700.0))
            standing = (
                f"after {contest.decisions:,} decisions, the evidence that it beats its closest "
                f"rival, {rival!r}, is {evidence:.3g}, and {needed:.3g} is needed"
            )
            if evidence >= needed:
                arm = leader
                reason = f"{leader!r} is the winner, with an error rate of {delta:g}: {standing}."
            else:
                reason = f"There is no winner yet. {leader!r} leads: {standing}."
        if arm is None and len(names) > 1:
            reason += _obstacles(waiting, self._ledger.settings)
        return Winner(
            arm=arm,
            leader=leader,
            evidence=evidence,
            needed=needed,
            decisions=contest.decisions,
            reason=reason,
        )

    def _start(self, tx: Transaction, model: Model) -> tuple[Contest, Roster, int] | None:
        if len(model.roster.names) > MAX_CHANCES:
            return None
        edition, data = tx.blob(_BLOB) or (0, b"")
        if edition > self._stored.after:
            self._stored = Contest.loads(data)
        ahead = self._stored if self._stored.after > self._contest.after else self._contest
        returns, _ = tx.blob(RETURNS) or (0, b"")
        return ahead.among(model, returns), model.roster, model.last_id


def _keep(tx: Transaction, contest: Contest) -> None:
    if contest.after > tx.edition(_BLOB):
        tx.set_blob(_BLOB, contest.after, contest.dumps())


def _obstacles(waiting: int, settings: Settings) -> str:
    text = ""
    if waiting:
        text += f" The last {waiting:,} decisions count once the oldest pending ticket is settled."
    if settings.uniform_share < _ADVISED_SHARE:
        text += (
            " The method starves the test of the arms that it doubts; a Decider made with "
            f"uniform_share={_ADVISED_SHARE} or more would feed it."
        )
    return text
