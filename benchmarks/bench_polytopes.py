"""`FaceBonus` and `FlowHedge`: their regret beside their rivals', their speed and their stamina."""

import functools
import statistics
from collections.abc import Callable, Iterator

import numpy as np

import hannan as hn
from benchmarks.harness import Figure, ratio, seconds
from benchmarks.polytopes import Body, Network, blocks, cross, cut, grid, regret

T = 100_000
Problem = Body | Network


def play(
    kind: Callable[..., hn.Learner], problem: Problem, losses: str, rounds: int, runs: int
) -> tuple[list[float], list[hn.Learner]]:
    learners = [kind(problem.domain, horizon=rounds, seed=run) for run in range(runs)]
    return [regret(it, problem, losses, rounds, run) for run, it in enumerate(learners)], learners


def guarded(domain: hn.Domain, horizon: int, seed: int) -> hn.Guarded:
    return hn.Guarded(hn.LinearThompson(domain), seed=seed)


def on_bodies() -> Iterator[Figure]:
    for name, body, losses, runs in (
        ("Cut 5", cut(5), "steady", 20),
        ("Cut 5", cut(5), "reversal", 100),
        ("Cut 5", cut(5), "faint", 10),
        ("Cross 4", cross(4), "steady", 10),
        ("Cut 20", cut(20), "steady", 1),
    ):
        for kind in (hn.FaceBonus, hn.SCRiBLe, guarded):
            found, learners = play(
                kind, body, losses, T, runs if kind is not guarded else 1 + runs // 10
            )
            title = f"{name}, {losses}, {kind.__name__}, {len(found)} runs"
            on_target = (name, kind) == ("Cut 5", hn.FaceBonus)
            steady, reversal = (on_target and losses == each for each in ("steady", "reversal"))
            yield Figure(
                f"{title}: mean regret", [np.mean(found)], "", at_most=steady * 1400 or None
            )
            if runs >= 100 and kind is not guarded:
                tail = np.quantile(found, 0.99)
                yield Figure("  its 99% quantile", [tail], "", at_most=0 if reversal else None)
            if kind is not hn.SCRiBLe:
                earned = statistics.mean(learner.certificate for learner in learners)
                yield Figure("  its certificate", [earned], "", at_most=steady * 13_000 or None)


def on_the_grid() -> Iterator[Figure]:
    network, runs = grid(), {10**4: 20, 10**5: 5, 10**6: 2}
    by_totals = functools.partial(hn.PathHedge, feedback="total")
    ours, theirs = (
        [np.mean(play(kind, network, "steady", *size)[0]) for size in runs.items()]
        for kind in (hn.FlowHedge, by_totals)
    )
    title, detail = "Grid, a million rounds", f"{ours[-1]:,.0f} / {theirs[-1]:,.0f}"
    yield Figure(
        f"{title}: FlowHedge / PathHedge", [ours[-1] / theirs[-1]], at_most=0.2, detail=detail
    )
    for name, regrets, most in (("FlowHedge", ours, 0.6), ("PathHedge", theirs, None)):
        slope = np.polyfit(np.log(list(runs)), np.log(regrets), 1)[0]
        yield Figure(f"  the fitted exponent of {name}", [slope], "", at_most=most)


def a_round(kind: Callable[..., hn.Learner], body: Body, rounds: int) -> Callable[[], float]:
    losses = next(blocks(body, "steady", rounds, 0))
    learner = kind(body.domain, horizon=T, seed=0)
    return lambda: seconds(lambda: learner.run(losses)) / rounds


def stamina() -> Iterator[Figure]:
    for kind, problem in ((hn.FaceBonus, cut(5)), (hn.FlowHedge, grid())):
        learner = kind(problem.domain, seed=0)
        found = regret(learner, problem, "reversal", 10**7, 0)
        broken = sum(not np.isfinite(field).all() for field in learner._snapshot().values())
        title = f"{kind.__name__} after ten million rounds with a reversal, fields not finite"
        yield Figure(title, [broken], "", at_most=0, detail=f"regret {found:,.0f}")


def measure() -> Iterator[Figure]:
    for n, rounds in ((5, 10_000), (20, 4000)):
        ours, theirs = (a_round(kind, cut(n), rounds) for kind in (hn.FaceBonus, hn.SCRiBLe))
        yield ratio(f"Cut {n}, a round of FaceBonus / SCRiBLe", ours, theirs, repeats=9, at_most=1)
    yield from on_bodies()
    yield from on_the_grid()
    yield from stamina()
