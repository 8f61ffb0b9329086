"""Some runs of one learner: the piece of work that goes to a thread or a cluster's worker."""

import copy

import numpy as np

from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError, under
from hannan.core.jit.bank import packed
from hannan.core.jit.state import is_compiled, with_zeros
from hannan.core.learner import Learner, random_of
from hannan.core.player import Player, refuse_loss
from hannan.core.random import Random, Role, stream_keys
from hannan.simulation.environments.base import Tally
from hannan.simulation.lanes.base import LANES
from hannan.simulation.lanes.match import LaneMatch, play_lanes
from hannan.simulation.lanes.twins import lane_match
from hannan.simulation.match import Match, play_runs
from hannan.simulation.pairing import Pairing
from hannan.simulation.progress import Progress
from hannan.simulation.record import STOP, Record

_FEWEST_BATCHES = 64


def batches(pair: Pairing) -> list[range]:
    """Batches long enough to hide their set-up, yet small, and enough to share out evenly.

    They do not depend on the workers, so that sums over runs are always rounded alike.
    """
    runs, n = pair.runs, pair.environment.dimension
    width = pair.environment._width(pair.learner.domain)
    by_time = 2 * 10**8 // (pair.rounds * (n + 10))
    by_memory = 10**6 // (len(pair.checkpoints) * (width + pair.environment._extras + 3) + n)
    size = max(1, min(by_time, by_memory, runs // _FEWEST_BATCHES))
    if _lanes(pair):  # their set-up is longer, and their sums are exact in any order
        size = LANES * max(1, max(size, min(by_time // 3, by_memory)) // LANES)
    return [range(first, min(first + size, runs)) for first in range(0, runs, size)]


def play_batch(progress: Progress, batch: tuple[Pairing, range]) -> tuple[Tally, Matrix]:
    """The runs' results, and their `Record.pooled` if the adversary adapts."""
    pair, runs = batch
    environment, domain = pair.environment, pair.learner.domain
    n, shape = environment.dimension, (len(runs), len(pair.checkpoints))
    record = Record(
        checkpoints=pair.checkpoints,
        incurred=np.zeros(shape),
        expected=np.zeros(shape),
        certificates=np.zeros(shape),
        totals=np.zeros((*shape, environment._width(domain))),
        pooled=np.zeros((shape[1], n if environment.adversary == "adaptive" else 0)),
        extras=np.zeros((*shape, environment._extras)),
        plays=np.zeros((len(runs), n)),
        signals=progress.signals(),
    )
    with under(f"learner {pair.name!r}"):
        _play(pair, np.column_stack([stream_keys(pair.seed, role, runs) for role in Role]), record)
    tally = {} if record.signals[STOP] else environment._tally(domain, record)
    sums = {"incurred": record.incurred, "expected": record.expected, "pulls": record.plays}
    return tally | sums | {"certificate": record.certificates}, record.pooled


def _lanes(pair: Pairing) -> LaneMatch | None:
    worthwhile = pair.runs >= LANES // 4 and not pair.delay
    return lane_match(pair.learner, pair.environment) if worthwhile else None


def _match(pair: Pairing, learner: Learner, key: int | None) -> Match:
    player, state = pair.environment._meet(learner, pair.rounds, pair.delay, key)
    return with_zeros(
        Match,
        pair.environment.dimension,
        player=player,
        environment=state,
        watched=player.learner if pair.environment.adversary == "adaptive" else np.zeros(0),
        features=learner._traits.features,
        means_change=pair.environment._means_change,
    )


def _play(pair: Pairing, keys: Integers, record: Record) -> None:
    if lanes := _lanes(pair):
        lanes, block = packed(lanes)
        play_lanes(lanes, block, block.copy(), keys, record)
        return
    match = _match(pair, pair.learner, None)
    unfinished = (
        _play_compiled(match, keys, record)
        if is_compiled(match)
        else _interpret(pair, keys, record)
    )
    if unfinished is not None and not record.signals[STOP]:
        refuse_loss(unfinished, "the loss of a play")


def _interpret(pair: Pairing, keys: Integers, record: Record) -> Player | None:
    """As `_play_compiled`, with a fresh copy of the learner for each run."""
    for run, (learner_key, environment_key) in enumerate(keys.tolist()):
        fresh = copy.deepcopy(pair.learner)
        fresh._rekey(learner_key)
        match = _match(pair, fresh, environment_key)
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
