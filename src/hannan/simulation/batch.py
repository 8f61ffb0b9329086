"""Some runs of one learner: the piece of work that goes to a thread or a cluster's worker."""

import copy
from dataclasses import dataclass

import numpy as np

from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError
from hannan.core.jit.state import is_compiled, packed
from hannan.core.learner import Learner, random_of
from hannan.core.player import Player, refuse_loss
from hannan.core.random import Random, Role, stream_keys
from hannan.simulation.environments.base import Environment, Tally
from hannan.simulation.lanes.base import LANES
from hannan.simulation.lanes.match import LaneMatch, play_lanes
from hannan.simulation.lanes.twins import lane_match
from hannan.simulation.match import Match, play_runs
from hannan.simulation.progress import Progress
from hannan.simulation.record import STOP, Record, new_record

_FEWEST_BATCHES = 64


@dataclass(frozen=True, kw_only=True)
class Pairing:
    """A learner against an environment. Calling it plays the given runs."""

    name: str
    learner: Learner
    environment: Environment
    checkpoints: Integers
    runs: int
    delay: int
    seed: int
    progress: Progress

    def _lanes(self) -> LaneMatch | None:
        if self.delay or self.runs < LANES // 4:
            return None
        return lane_match(self.learner, self.environment)

    def batches(self) -> list[range]:
        """Batches long enough to hide their set-up, yet small, and enough to share out evenly.

        They do not depend on the workers, so that sums over runs are always rounded alike.
        """
        runs, n = self.runs, self.environment.dimension
        width = self.environment._width(self.learner.domain)
        by_time = 2 * 10**8 // (int(self.checkpoints[-1]) * (n + 10))
        by_memory = 10**6 // (len(self.checkpoints) * (width + self.environment._extras + 3) + n)
        size = max(1, min(by_time, by_memory, runs // _FEWEST_BATCHES))
        if self._lanes():  # their set-up is longer, and their sums are exact in any order
            size = LANES * max(1, max(size, min(by_time // 3, by_memory)) // LANES)
        return [range(first, min(first + size, runs)) for first in range(0, runs, size)]

    def __call__(self, runs: range) -> tuple[Tally, Matrix]:
        """The runs' results, and their `Record.pooled` if the adversary adapts."""
        environment, domain = self.environment, self.learner.domain
        keys = np.column_stack([stream_keys(self.seed, role, runs) for role in Role])
        sizes = environment.dimension, environment._width(domain), environment._extras
        with self.progress.watching() as signals:
            pooled = environment.adversary == "adaptive"
            record = new_record(len(runs), self.checkpoints, *sizes, pooled, signals)
            try:
                self._play(keys, record)
            except HannanError as error:
                raise HannanError(f"learner {self.name!r}: {error}") from error
            tally = {} if signals[STOP] else environment._tally(domain, record)
        sums = {"incurred": record.incurred, "expected": record.expected, "pulls": record.plays}
        return tally | sums | {"certificate": record.certificates}, record.pooled

    def _match(self, learner: Learner, key: int | None) -> Match:
        player, state = self.environment._meet(learner, int(self.checkpoints[-1]), self.delay, key)
        return Match(
            player=player,
            environment=state,
            watched=player.learner if self.environment.adversary == "adaptive" else np.zeros(0),
            features=learner._traits.features,
            means_change=self.environment._means_change,
            totals=np.zeros(self.environment.dimension),
            plays=np.zeros(self.environment.dimension),
        )

    def _play(self, keys: Integers, record: Record) -> None:
        if lanes := self._lanes():
            lanes, block = packed(lanes)
            play_lanes(lanes, block, block.copy(), keys, record)
            return
        match = self._match(self.learner, None)
        unfinished = (
            _play_compiled(match, keys, record)
            if is_compiled(match)
            else self._interpret(keys, record)
        )
        if unfinished is not None and not record.signals[STOP]:
            refuse_loss(unfinished, "the loss of a play")

    def _interpret(self, keys: Integers, record: Record) -> Player | None:
        """As `_play_compiled`, with a fresh copy of the learner for each run."""
        for run, (learner_key, environment_key) in enumerate(keys.tolist()):
            fresh = copy.deepcopy(self.learner)
            fresh._rekey(learner_key)
            match = self._match(fresh, environment_key)
            match.environment.random.key = environment_key
            if not match.play(record, run):
                return match.player
        return None


def _play_compiled(match: Match, keys: Integers, record: Record) -> Player | None:
    """Play a run for each row of `keys`. Returns the player of one that did not finish, if any."""
    match, block = packed(match)
    random = random_of(match.player) or Random(key=0)
    try:
        return None if play_runs(match, block, block.copy(), random, keys, record) else match.player
    except IndexError as error:  # only users' steps check their indices
        raise HannanError(
            "an index is out of range in a compiled step of your own; "
            "construct it with interpreted=True to see the line"
        ) from error
