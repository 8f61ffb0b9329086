"""The contextual method through a real Decider, beside Vowpal Wabbit.

It needs vowpalwabbit, PostgreSQL, and the folders `contexts` and `prompts` of HANNAN_DATA.
"""

import collections
import contextlib
import itertools
import os
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import psutil

import hannan as hn
from benchmarks import context_worlds as worlds
from benchmarks.context_worlds import BATCH, Features, World
from benchmarks.harness import Figure
from tests.postgres_server import Cluster, sql

PEER = "--cb_explore_adf -q sa --squarecb --cb_min_cost -1 --cb_max_cost 0 --quiet"
SEEDS = range(3)


class Player:
    """`seconds` is the processor time of its own calls, and `rates` those of the arms it chose."""

    def __init__(self, world: World) -> None:
        self.world, self.seconds, self.rates = world, 0.0, list[float]()
        self.due = collections.defaultdict[int, list[Any]](list)

    def timed(self, call: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        start = time.process_time()
        result = call(*args, **keywords)
        self.seconds += time.process_time() - start
        return result

    def play(self, start: int) -> None:
        """One batch of decisions."""
        world = self.world
        if world.rotating and start:
            self.rotate(world.offers[start, 0] - 1, world.offers[start, -1])
        for note, reward in self.due.pop(start // BATCH, ()):
            self.learn(note, reward)
        for row in range(start, min(start + BATCH, len(world.contexts))):
            place, note = self.choose(row)
            self.rates.append(world.rates[row, place])
            if world.delays is None:
                self.learn(note, float(world.clicks[row, place]))
            else:
                report = note, float(world.clicks[row, place])
                self.due[(row + world.delays[row]) // BATCH + 1].append(report)

    def rotate(self, old: int, new: int) -> None:
        """Only a Decider needs telling."""

    def choose(self, row: int) -> tuple[int, Any]:
        raise NotImplementedError

    def learn(self, note: Any, reward: float) -> None:
        raise NotImplementedError


class Ours(Player):
    def __init__(self, world: World, seed: int, **settings: Any) -> None:
        super().__init__(world)
        first = world.offers[0] if world.rotating else range(len(world.arms))
        arms = {str(arm): world.arms[arm] for arm in first}
        self.some = len(arms) > world.offers.shape[1]
        self.decider = hn.Decider(arms=arms, seed=seed, **{"method": "contextual"} | settings)

    def rotate(self, old: int, new: int) -> None:
        self.timed(self.decider.add_arm, str(new), features=self.world.arms[new])
        self.timed(self.decider.remove_arm, str(old))

    def choose(self, row: int) -> tuple[int, Any]:
        names = list(map(str, self.world.offers[row].tolist()))
        available = names if self.some else None
        ticket = self.timed(self.decider.decide, available, context=self.world.contexts[row])
        return names.index(ticket.arm), ticket.id

    def learn(self, note: Any, reward: float) -> None:
        if reward or self.world.delays is None:
            self.timed(self.decider.resolve, note, reward=reward)


class VowpalWabbit(Player):
    """It is told of silence too. Its time leaves out writing its text, and drawing the arm."""

    def __init__(self, world: World) -> None:
        import vowpalwabbit

        super().__init__(world)
        self.workspace, self.random = vowpalwabbit.Workspace(PEER), np.random.default_rng(0)
        self.contexts = _as_text(world.contexts)
        arms = _as_text([features or {} for features in world.arms])
        self.arms = [f"|a id={arm} {text}" for arm, text in enumerate(arms)]

    def choose(self, row: int) -> tuple[int, Any]:
        lines = [f"shared |s {self.contexts[row]}", *(self.arms[a] for a in self.world.offers[row])]
        chances = np.array(self.timed(self.workspace.predict, lines))
        place = int(self.random.choice(len(chances), p=chances / chances.sum()))
        return place, (lines, place, chances[place])

    def learn(self, note: Any, reward: float) -> None:
        lines, place, chance = note
        lines[1 + place] = f"0:{-reward}:{chance} {lines[1 + place]}"
        self.timed(self.workspace.learn, lines)


def _as_text(dicts: Sequence[Features]) -> list[str]:
    """The same features, with each number standardised beforehand."""
    numbers = collections.defaultdict(list)
    for name, value in itertools.chain.from_iterable(map(dict.items, dicts)):
        if isinstance(value, int | float):
            numbers[name].append(value)
    scales = {name: (np.mean(values), np.std(values) or 1) for name, values in numbers.items()}

    def terms(name: str, value: Any) -> list[str]:
        label = re.sub(r"[\s:|]", "_", name)
        if isinstance(value, str):
            value = re.findall(r"\w+", value.lower()) if " " in value else [value]
        if name in scales:
            return [f"{label}:{(value - scales[name][0]) / scales[name][1]:.4g}"]
        if len(value) and isinstance(value[0], str):
            return [f"{label}={re.sub('[:|]', '_', word)}" for word in dict.fromkeys(value)]
        return [f"{label}{place}:{entry:.4g}" for place, entry in enumerate(value)]

    return [
        " ".join(term for pair in one.items() if pair[1] is not None for term in terms(*pair))
        for one in dicts
    ]


def in_turns(*players: Player) -> list[float]:
    """Each one's mean reward. A decision takes a second of the store's clock."""
    now = time.time()
    with mock.patch("time.time", lambda: now):
        for turn in range(0, len(players[0].world.contexts), 10 * BATCH):
            for player, start in itertools.product(players, range(turn, turn + 10 * BATCH, BATCH)):
                now = 1.8e9 + start
                player.play(start)
    return [statistics.fmean(player.rates) for player in players]


def contest(name: str, runs: Sequence[World], least: float | None = None) -> tuple[Figure, float]:
    """The mean reward over the runs, and the ratio of times. The peer plays only the first."""
    ours, peer = Ours(runs[0], 0), VowpalWabbit(runs[0])
    first, theirs = in_turns(ours, peer)
    rewards = [first, *(in_turns(Ours(run, seed))[0] for seed, run in enumerate(runs) if seed)]
    times = " / ".join(f"{1e6 * p.seconds / len(p.rates):.0f} us" for p in (ours, peer))
    detail = f"runs {np.round(rewards, 3)}; Vowpal Wabbit {theirs:.3f}; {times}"
    figure = Figure(name, [statistics.fmean(rewards)], "a decision", least, detail=detail)
    return figure, ours.seconds / peer.seconds


def real_data(folder: Path) -> Iterator[Figure]:
    paths = sorted(folder.glob("contexts/*.parquet"))
    figures, ratios = zip(*(contest(p.stem, [worlds.table(p)] * 3) for p in paths), strict=True)
    yield from figures
    yield Figure("tables", [statistics.fmean(f.value for f in figures)], "a decision", 0.82)
    yield Figure("time / the peer's, tables", [statistics.geometric_mean(ratios)], at_most=0.8)
    for column, least in (("prompt", 0.59), ("embedding", 0.70)):
        world = worlds.topics(folder / "prompts" / "mmlu.parquet", column)
        yield contest(f"topic by {column}", [world] * 3, least)[0]


def generated() -> Iterator[Figure]:
    yield contest("25 classes", [worlds.classes(seed) for seed in SEEDS])[0]
    for name, rotating, least in (("rotating items", True, 0.20), ("10,000 items", False, 0.25)):
        runs = [worlds.catalogue(seed, rotating=rotating) for seed in SEEDS]
        figure, ratio = contest(name, runs, least)
        yield from (figure, Figure(f"time / the peer's, {name}", [ratio], at_most=0.5))
    runs = [worlds.banners(seed) for seed in range(4)]
    pairs = [in_turns(Ours(w, seed), Ours(w, seed, method=None)) for seed, w in enumerate(runs)]
    ours, plain = np.mean(pairs, axis=0)
    name, detail = "useless context / the default method", f"{ours:.2%} / {plain:.2%}"
    yield Figure(name, [ours / plain], at_least=0.97, detail=detail)


def on_a_store(kind: str, written: Callable[[], int], **place: Any) -> Iterator[Figure]:
    """Rotating items. A call is any one of deciding, resolving, adding and removing."""
    player, times = Ours(worlds.catalogue(0, rotating=True, rounds=6000), 0, **place), []

    def timed(call: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        start = time.perf_counter()
        result = call(*args, **keywords)
        times.append(time.perf_counter() - start)
        return result

    with contextlib.closing(player.decider), mock.patch.object(player, "timed", timed):
        before = written()
        for start in range(0, len(player.world.contexts), BATCH):
            player.play(start)
        size = (written() - before) / len(player.rates) / 1000
    median, high, most = 1e3 * np.quantile(times, [0.5, 0.99, 1])
    detail = f"{high:.2f} ms / {median:.2f} ms; longest {most:.0f} ms"
    yield Figure(f"99th percentile / median, {kind}", [high / median], at_most=20, detail=detail)
    yield Figure(f"written for a decision, {kind}", [size], "kB", at_most=40)


def stores() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        process, path = psutil.Process(), Path(folder, "shop.db")
        yield from on_a_store("file", lambda: process.io_counters().write_chars, path=path)
    with Cluster(fsync=True) as cluster:
        url, query = cluster.new_database(), "SELECT pg_current_wal_lsn() - '0/0'"
        yield from on_a_store(
            "PostgreSQL", lambda: int(sql(url, query)[0][0]), path=url, name="shop"
        )


def measure() -> Iterator[Figure]:
    in_turns(Ours(worlds.classes(0, 2, 200), 0))  # so that no compiling is timed
    if data := os.environ.get("HANNAN_DATA"):
        yield from real_data(Path(data))
    yield from generated()
    yield from stores()
