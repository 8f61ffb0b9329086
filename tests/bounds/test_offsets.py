"""Losses far from 0, and losses that rounding has pushed just outside their range."""

import numpy as np
import pytest
from graphs import uneven
from interpreting import interpreting

import hannan as hn

N, T = 4, 200
SIMPLEX = hn.Simplex(N)
# Multiples of 1/64 stay exact at every offset here.
LOSSES = np.random.default_rng(0).binomial(64, [0.5, 0.4, 0.5, 0.6], (T, N)) / 64
LEARNERS = {
    "ogd": lambda **k: hn.OGD(SIMPLEX, horizon=T, **k),
    "euclidean": lambda **k: hn.FTRL(SIMPLEX, hn.Euclidean(), **k),
    "entropy": lambda **k: hn.FTRL(SIMPLEX, hn.Entropy(), **k),
    "barrier": lambda **k: hn.FTRL(SIMPLEX, hn.Barrier(), **k),
    "ftl": lambda **k: hn.FTL(SIMPLEX, **k),
    "ons": lambda **k: hn.ONS(SIMPLEX, exp_concavity=1, **k),
    "ader": lambda **k: hn.Ader(SIMPLEX, horizon=T, **k),
    "optimistic": lambda **k: hn.OptimisticOGD(SIMPLEX, **k),
    "hedge": lambda **k: hn.Hedge(N, **k),
}


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.parametrize("offset", [100, -101, 1.7e12])
@interpreting()
def test_on_a_simplex_it_does_not_matter_where_the_range_lies(name, offset):
    centred = LEARNERS[name](feedback_range=(-0.5, 0.5))
    moved = LEARNERS[name](feedback_range=(offset, offset + 1))
    if name != "ftl":
        assert moved.guarantee(T).regret == pytest.approx(centred.guarantee(T).regret)
    np.testing.assert_allclose(moved.run(LOSSES + offset), centred.run(LOSSES - 0.5), atol=1e-9)


@pytest.mark.parametrize("name", [*LEARNERS, "on a flat polytope"])
@pytest.mark.parametrize("ends", [None, (0, 1)])
@interpreting()
def test_a_constant_added_to_every_loss_changes_no_play(name, ends):
    flat = hn.Polytope([*-np.eye(N), np.ones(N), -np.ones(N)], [0] * N + [2, -2])
    make = LEARNERS.get(name, lambda **k: hn.OGD(flat, **k))
    moved = make(feedback_range=ends and (50, 51)).run(LOSSES[:50] + 50)
    np.testing.assert_allclose(moved, make(feedback_range=ends).run(LOSSES[:50]), atol=1e-9)


# Every path of this graph has two edges.
DIAMOND = hn.Paths([(0, 1), (1, 3), (0, 2), (2, 3)], 0, 3)
CORNERS = hn.Points([[1, 1, 0, 0], [0, 1, 1, 0], [0, 0, 1, 1]])
BANDITS = {
    "hedge, total": lambda **k: hn.PathHedge(DIAMOND, feedback="total", **k),
    "hedge, edge": lambda **k: hn.PathHedge(DIAMOND, **k),
    "hedge, full": lambda **k: hn.PathHedge(DIAMOND, feedback="full", **k),
    "geometric": lambda **k: hn.GeometricHedgeP(DIAMOND, **k),
    "bga": lambda **k: hn.BGA(DIAMOND, **k),
    "phases": lambda **k: hn.AwerbuchKleinberg(DIAMOND, **k),
    "vertices": lambda **k: hn.AwerbuchKleinberg(DIAMOND, form="graph", **k),
    "scrible": lambda **k: hn.SCRiBLe(SIMPLEX, **k),
    "fkm": lambda **k: hn.FKM(SIMPLEX, **k),
    "reduction": lambda **k: hn.AbernethyRakhlin(SIMPLEX, **k),
}


@pytest.mark.parametrize("name", BANDITS)
@pytest.mark.parametrize("ends", [None, (0, 1)])
@interpreting()
def test_nor_does_it_change_a_bandits_play_or_bound(name, ends):
    plain = BANDITS[name](horizon=T, feedback_range=ends, seed=0)
    moved = BANDITS[name](horizon=T, feedback_range=ends and (10, 11), seed=0)
    np.testing.assert_allclose(moved.run(LOSSES + 10), plain.run(LOSSES), atol=1e-6)
    assert moved.guarantee(T) == plain.guarantee(T)


@interpreting()
def test_nor_on_a_box_with_a_fixed_coordinate():
    box, losses = hn.Box([-1, 1], [1, 1]), LOSSES[:, :2] / 2
    plain, moved = (
        hn.AbernethyRakhlin(box, feedback_range=(c - 1, c + 1), seed=0) for c in (0, 10)
    )
    np.testing.assert_allclose(moved.run(losses + np.array([0, 10])), plain.run(losses))
    assert moved.guarantee(10**6) == plain.guarantee(10**6)


@pytest.mark.parametrize(
    ("domain", "misses"),
    [
        (uneven(), True),
        (CORNERS, True),
        (hn.Points([[1, 0], [0, 1], [1, 1]]), False),
        (hn.Box([0, 2], [1, 2]), True),
        (hn.Box([0, 0], [1, 0]), False),
        (hn.Ball(2, center=[5, 5]), False),
    ],
)
@interpreting()
def test_totals_are_centred_just_where_a_shifted_loss_is_still_linear(domain, misses):
    assert (hn.BGA(domain, feedback_range=(0, 1))._state.shift > 0) == misses


@interpreting()
def test_one_huge_loss_hides_no_difference_among_the_others():
    leader = hn.FTL(SIMPLEX)
    leader.update([1e30, 1, 0, 1])
    assert leader.act().tolist() == [0, 0, 1, 0]


@interpreting()
def test_a_far_offset_costs_no_digits_without_a_range():
    plays = LEARNERS["entropy"]().run(LOSSES)
    np.testing.assert_allclose(LEARNERS["entropy"]().run(LOSSES + 1.7e12), plays, atol=1e-12)
    arms, best = plays.argmax(axis=1), np.eye(N)[LOSSES.argmin(axis=1)]
    for options in ({}, {"swap": True}, {"comparator": best}, {"comparator": best[0]}):
        for decisions in (plays, arms):
            far, near = (hn.regret(SIMPLEX, decisions, LOSSES + k, **options) for k in (1.7e12, 0))
            assert far == pytest.approx(near, abs=1e-9)


@pytest.mark.parametrize("name", ["hedge", "ogd"])
@interpreting()
def test_rounding_at_the_ends_of_a_range_is_forgiven(name):
    rounded, exact = np.array([[1.0000000000000004, -2e-17, 0.5, 1]] * 2), [[1, 0, 0.5, 1]] * 2
    first, second = (LEARNERS[name](feedback_range=(0, 1)) for _ in range(2))
    first.update(rounded[0])
    second.update(exact[0])
    assert np.array_equal(first.run(rounded), second.run(exact))
    assert rounded[0, 0] > 1
    with pytest.raises(hn.HannanError, match=r"loss\[1\] must be in the range \[0, 1\]"):
        first.update([1.0000000000000004, 1 + 1e-9, 0, 0])


@interpreting()
def test_arms_forgive_rounding_and_no_more():
    first, second = hn.KLUCB(2, seed=0), hn.KLUCB(2, seed=0)
    for learner, reward in ((first, 1.0000000000000004), (second, 1.0)):
        learner.act()
        learner.update(reward=reward)
        learner.observe(1, loss=1 - reward)
    assert np.array_equal(first.run(LOSSES[:, :2]), second.run(LOSSES[:, :2]))
    for ends, reward in [
        ((0, 1), -1e-9),
        ((0, 1e300), -1e-6),
        ((1.7e12, 1.7e12 + 1), 1.7e12 - 0.1),
    ]:
        with pytest.raises(hn.HannanError, match="reward must be in the range"):
            hn.UCB(2, feedback_range=ends).observe(0, reward=reward)
