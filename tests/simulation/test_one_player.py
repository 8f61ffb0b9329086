"""A learner plays, and is bounded, alike whatever drives it."""

import numpy as np
import pytest
from cases import CASES
from graphs import tangle
from interpreting import interpreting

import hannan as hn
from hannan import environments as env
from hannan.contract import sample_losses
from hannan.core.player import hear, tell

ROUNDS = 20
LEARNERS = CASES | {
    "adahedge_with_a_range": lambda: hn.AdaHedge(3, feedback_range=(0, 1)),
    "guarded_edges": lambda: hn.Guarded(hn.PathUCB(tangle()), hn.PathHedge(tangle()), seed=0),
}
# A table has no contexts, and on `Reals` no point is best: tests/contextual and tests/convex
# play those learners.
NAMES = [name for name in LEARNERS if name not in ("linucb", "squarecb", "coin_betting")]


def both_ways(learner, losses, delay):
    """The results against a table of these losses, and against an adversary that reads them."""
    reader = env.Adversary(losses.shape[1], lambda past: losses[past.round])
    options = {"rounds": len(losses), "runs": 1, "seed": 0, "delay": delay, "checkpoints": 4}
    return [hn.simulate({"it": learner}, each, **options) for each in (env.Table(losses), reader)]


@pytest.mark.parametrize("delay", [0, 7])
@pytest.mark.parametrize("name", NAMES)
@interpreting()
def test_a_table_and_an_adversary_give_the_same_regret_and_bound(name, delay):
    learner = LEARNERS[name]()
    table, adversary = both_ways(learner, sample_losses(learner, ROUNDS), delay)
    np.testing.assert_array_equal(adversary.regret["it"], table.regret["it"])
    np.testing.assert_array_equal(adversary.pulls["it"], table.pulls["it"])
    bound = table.guarantees["it"]
    assert adversary.guarantees["it"] == (bound if bound and bound.covers("adaptive") else None)


@pytest.mark.parametrize("name", NAMES)
@interpreting()
def test_the_simulator_decides_as_streaming_does(name):
    learner = LEARNERS[name]()
    losses = sample_losses(learner, ROUNDS)
    options = {"rounds": ROUNDS, "runs": 1, "seed": 0, "checkpoints": ROUNDS}
    result = hn.simulate({name: learner}, env.Table(losses), **options)
    plays = []
    for row in losses:
        decision = learner.act()
        tell(learner, hear(learner.feedback, decision, row))
        plays.append(np.eye(len(row))[decision] if learner.feedback == "arm" else decision)
    best = [total @ learner.domain.minimize(total) for total in losses.cumsum(axis=0)]
    expected = (losses * plays).sum(axis=1).cumsum() - best
    np.testing.assert_allclose(result.regret[name][0], expected, atol=1e-7)
    assert np.array_equal(result.pulls[name][0], np.cumsum(plays, axis=0)[-1])


def test_adahedge_plays_the_delayed_rule_whose_bound_is_shown():
    losses = 1 - np.eye(2)[(np.arange(20_000) + 101) // 202 % 2]
    for result in both_ways(hn.AdaHedge(2, feedback_range=(0, 1)), losses, 100):
        assert round(result.regret["it"][0, -1]) == 511
        assert round(result.guarantees["it"].regret) == 2071


@pytest.mark.parametrize("feedback", ["edge", "total"])
@interpreting()
def test_a_router_hears_an_adversary_late_and_knows_how_late(feedback):
    router, delay = hn.PathUCB(tangle(), feedback=feedback, seed=0), 5
    losses = np.random.default_rng(0).random((15, router.domain.dimension)).repeat(10, axis=0)
    result, plays = both_ways(router, losses, delay)[1], []
    for t in range(len(losses)):
        plays.append(router.act())
        if t >= delay:
            heard = hear(feedback, plays[t - delay], losses[t - delay])
            told = {"losses" if feedback == "edge" else "loss": heard}
            router.observe(plays[t - delay], **told, age=delay)
    assert np.array_equal(result.pulls["it"][0], np.sum(plays, axis=0))
