"""Late feedback, for every linear bandit that takes it."""

import collections
import copy

import numpy as np
import pytest
from graphs import uneven
from interpreting import interpreting

import hannan as hn
from hannan.core.jit.state import lasting_fields
from hannan.core.player import hear, tell
from hannan.environments import NoisyMean, Table

BALL, PATHS = hn.Ball(3), uneven()
ON_BALL = NoisyMean([0.3, 0, -0.4], noise=0.3)
ON_PATHS = np.array([0.1, 0.9, 0.1, 0.9, 0.1, 0.9, 0.5])
T = 20_000
TUNED = {"horizon": T, "feedback_range": (0, 1), "tuning": "practical"}
ESTIMATING = {
    "scrible": lambda: hn.SCRiBLe(BALL, horizon=T),
    "reduction": lambda: hn.AbernethyRakhlin(BALL, horizon=T),
    "fkm": lambda: hn.FKM(BALL, horizon=T),
    "bga": lambda: hn.BGA(PATHS, **TUNED),
    "phases": lambda: hn.AwerbuchKleinberg(PATHS, **TUNED),
    "vertices": lambda: hn.AwerbuchKleinberg(PATHS, form="graph", **TUNED),
    "geometric": lambda: hn.GeometricHedgeP(PATHS, **TUNED),
    "hedge, edge": lambda: hn.PathHedge(PATHS, **TUNED),
    "hedge, total": lambda: hn.PathHedge(PATHS, feedback="total", **TUNED),
}


def learnt(state):
    paths = lasting_fields(state)
    [path] = paths.keys() & {"scores", "body.theta", "learner.total", "unshrunk"}
    return getattr(*paths[path])


@pytest.mark.parametrize("name", ESTIMATING)
@interpreting()
def test_a_note_holds_all_that_is_learnt_from_whatever_is_decided_meanwhile(name):
    prompt = ESTIMATING[name]()
    prompt.reseed(0)
    row = ON_BALL._means if prompt.domain is BALL else ON_PATHS
    for _ in range(30):
        heard = hear(prompt.feedback, prompt.act(), row)
        late = copy.deepcopy(prompt)._state
        late.write_note(note := np.empty(late.note_size))
        late.choose()
        late.learn(note, row if prompt.feedback == "edge" else heard)
        tell(prompt, heard)
        np.testing.assert_array_equal(learnt(late), learnt(prompt._state))


def test_a_short_delay_costs_little_but_voids_the_guarantee():
    prompt, late = (
        hn.simulate({"it": ESTIMATING["scrible"]()}, ON_BALL, rounds=T, runs=4, seed=0, delay=delay)
        for delay in (0, 20)
    )
    before, after = (result.regret["it"][:, -1].mean() for result in (prompt, late))
    assert before != after < 1.2 * before
    assert [result.summary()["bound"][0] is None for result in (prompt, late)] == [False, True]


@pytest.mark.parametrize("kind", [hn.LinearThompson, hn.PathLearner])
@interpreting()
def test_simulate_agrees_with_a_queue_and_observe(kind):
    learner, delay = kind(PATHS), 7
    rng = np.random.default_rng(0)
    losses = rng.random((40, learner.domain.dimension)).repeat(5, axis=0)
    result = hn.simulate({"it": learner}, Table(losses), rounds=200, runs=1, seed=3, delay=delay)
    learner.reseed(3)
    plays, queue = [], collections.deque()
    for row in losses:
        plays.append(play := learner.act())
        queue.append(
            (play, {"losses": row} if learner.feedback == "edge" else {"loss": row @ play})
        )
        if len(queue) > delay:
            play, heard = queue.popleft()
            learner.observe(play, **heard, **({} if kind is hn.LinearThompson else {"age": delay}))
    assert result.regret["it"][0, -1] == pytest.approx(hn.regret(learner.domain, plays, losses))


@interpreting()
def test_an_own_set_takes_a_delay_interpreted():
    disc = hn.ConvexSet(3, BALL.project, radius=1, inner_radius=1)
    learners = {"own": hn.FKM(disc), "built in": hn.FKM(BALL)}
    own, built_in = hn.simulate(
        learners, ON_BALL, rounds=100, runs=1, seed=0, delay=5
    ).regret.values()
    assert own == pytest.approx(built_in)
