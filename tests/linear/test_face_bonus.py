"""FaceBonus: its samplers and one-round inequalities by enumeration, its formulas and bounds."""

import copy
import itertools
from math import log, log1p, sqrt

import numpy as np
import pytest
from graphs import grid, tangle, uneven

import hannan as hn
from hannan.environments import Reversal
from hannan.linear.faces.samplers import ENTRIES, FACE, K

CUBE = np.vstack([np.eye(3), -np.eye(3)])
CUT = hn.Polytope([*CUBE, [1, 1, 1], [1, -2, 0.5]], [1] * 6 + [1.5, 2])
CROSS = hn.Polytope(list(itertools.product([-1, 1], repeat=3)), np.ones(8))
DOMAINS = {
    "cut cube": CUT,
    "four faces at each vertex": CROSS,
    "skewed": hn.Polytope(CUT.A @ [[1e3, 5, 0], [0, 1, 1], [0, 0, 1e-2]], CUT.b),
    "repeated faces": hn.Polytope([*CUBE, *CUBE, [0, 0, 0], [1, 1, 0]], [1] * 13 + [2]),
    "always tight": hn.Polytope([*CUBE, [1, 1, 1], [-1, -1, -1]], [1] * 6 + [0.5, -0.5]),
    "segment": hn.Box([0, 3], [2, 3]),
    "simplex": hn.Simplex(4),
    "paths": uneven(),
    "walks": tangle(),
}


def excess(y):
    return -np.log1p(-y) - y


def states(domain, count=8):
    """Learners whose point lies anywhere from the centre to within a millionth of a vertex."""
    rng = np.random.default_rng(0)
    for pull in np.geomspace(1, 1e7, count):
        state = hn.FaceBonus(domain, seed=0)._state
        state.theta[:] = pull * rng.standard_normal(len(state.theta))
        state.trust *= rng.choice([1, 30, 1e6], len(state.trust))
        state.baseline, state.rate = rng.uniform(-1, 1), state.rate / rng.choice([1, 20])
        state.choose()
        yield state


def corners(state):
    sampler, barrier, slack = state.sampler, state.barrier, state.slack
    sampler.fit_basis(barrier, slack)
    share = sampler.zoom()
    sampler.fit_simplex()
    ends = np.r_[0, share * sampler.chances.cumsum(), share, 1]
    for low, high in itertools.pairwise(ends):
        if high > low:
            play, note = np.zeros_like(state.point), np.zeros_like(state.note)
            sampler.play(barrier, slack, share, (low + high) / 2, play, note)
            yield high - low, play, note


def walks(state, arcs=(), vertex=0):
    """A walk's play is given by its arcs, as the faces are."""
    sampler, graph = state.sampler, state.sampler.graph
    if vertex == len(graph.first) - 1:
        sampler.arcs[: len(arcs)], note = arcs, np.zeros_like(state.note)
        sampler.describe(state.slack, len(arcs), note)
        yield sampler.steps[list(arcs)].prod(), np.bincount(arcs, minlength=sampler.count), note
    else:
        for arc in range(*graph.first[vertex : vertex + 2]):
            yield from walks(state, (*arcs, arc), graph.head[arc])


def outcomes(state):
    """Every draw's chance, play and note, and the point that they should average to."""
    draws = walks(state) if hasattr(state.sampler, "graph") else corners(state)
    chances, plays, notes = map(np.array, zip(*draws, strict=True))
    point = state.barrier.origin + state.barrier.basis @ state.barrier.z
    return chances, plays, notes.reshape(len(notes), -1, ENTRIES), point


@pytest.mark.parametrize("name", DOMAINS)
def test_samplers_meet_their_conditions(name):
    for state in states(DOMAINS[name]):
        chances, plays, notes, point = outcomes(state)
        barrier, k, faces = state.barrier, notes[..., K], notes[0, :, FACE].astype(int)
        near = {"atol": 1e-7 * np.abs(plays).max()}
        assert chances.sum() == pytest.approx(1)
        np.testing.assert_allclose(chances @ plays, point, **near)
        assert isinstance(DOMAINS[name], hn.Paths) or all(map(DOMAINS[name].contains, plays))
        # For each coordinate as the loss, the faces' mean gains give its slope in every direction.
        np.testing.assert_allclose(chances @ k, 0, atol=1e-12)
        rises = -barrier.A[faces] / state.slack[faces, None]
        slopes = (plays - point).T @ (chances[:, None] * k) @ rises
        np.testing.assert_allclose(slopes, barrier.basis, **near)
        assert np.abs(k).sum(axis=1).max() <= state.sampler.size / 2
        assert (chances @ np.abs(k)).max() <= 4.4
        up, up_chance, down, down_chance = notes[0, :, K + 1 :].T
        np.testing.assert_allclose(chances @ np.maximum(k, 0) ** 2, up_chance * up**2, atol=1e-12)
        np.testing.assert_allclose(
            chances @ np.minimum(k, 0) ** 2, down_chance * down**2, atol=1e-12
        )


def test_near_a_vertex_with_many_faces_it_mostly_plays_that_vertex():
    chances, plays, notes, _ = outcomes(list(states(CROSS))[-2])
    assert chances[-1] > 0.99
    np.testing.assert_allclose(np.sort(np.abs(plays[-1])), [0, 0, 1], atol=1e-9)
    assert not notes[-1, :, K].any()


def fed(state, entry, gain):
    """What a face is fed for an estimated gain, and how much of that pays for its trust's rise."""
    face, slack = int(entry[FACE]), entry[FACE + 1]
    before, normal = state.trust[face], state.barrier.A[face]
    state.theta[:] = 0
    state.credit(entry, gain)
    rise, state.trust[face] = state.trust[face] - before, before
    return slack * state.theta @ normal / (normal @ normal), rise * slack * state.confidence


@pytest.mark.parametrize("name", ["cut cube", "four faces at each vertex", "simplex", "paths"])
def test_each_faces_estimate_is_optimistic_and_small_enough_to_step_by(name):
    """Without the bonus the mean below would exceed 1, as the exponential is convex."""
    rng = np.random.default_rng(1)
    for state in states(DOMAINS[name]):
        chances, _, notes, _ = outcomes(state)
        surprises = rng.choice([-1.0, 0.3, 1.0], len(chances)) - state.baseline
        for entries in notes.transpose(1, 0, 2):
            face, gains = int(entries[0, FACE]), -surprises * entries[:, K]
            if not gains.any():
                continue
            given, rises = np.transpose([*map(fed, itertools.repeat(state), entries, gains)])
            scale = state.slack[face] * state.trust[face]
            assert chances @ np.expm1((chances @ gains - given + rises) / scale) <= 1e-13
            assert (state.rate * given).max() < 0.75


@pytest.mark.parametrize("name", ["cut cube", "paths"])
def test_its_point_and_certificate_follow_the_formulas(name):
    domain, T, delta, rng = DOMAINS[name], 10**4, 0.1, np.random.default_rng(0)
    ends = (-0.25, 0.25) if name == "paths" else (-3, 5)
    learner = hn.FaceBonus(domain, horizon=T, delta=delta, feedback_range=ends, seed=0)
    state, (low, high) = learner._state, learner._total_range
    (m, n), A = state.barrier.A.shape, state.barrier.A
    Z = max(16, 4 * domain.max_hops if name == "paths" else 6.6 * n)
    L, S = log((m + 1) * (1 + log(1 + T * T)) / delta), m * log(T)
    G, omega, omega_0, eta, b, waste = np.zeros(m), np.full(m, Z * 1.0), 2 * Z + 4, 1 / Z, 0, 0
    f = rng.uniform(-1, 1, domain.dimension)
    for _ in range(1500):
        loss = np.clip(learner.act() @ f * 0.2 + rng.choice([-0.4, 0.4]), -1, 1)
        slack = 1 - A @ state.barrier.z
        np.testing.assert_allclose(A.T @ (eta * G + 1 / (slack - 1 / T)), 0, atol=1e-5)
        i, _, k, up, up_chance, down, down_chance = state.drawn.reshape(-1, ENTRIES).T
        i = i.astype(int)
        z, h = -(loss - b) * k, slack[i] * omega[i]
        c = np.minimum(h, 1 / (2 * eta))
        beta = h * excess(np.minimum(z, c / 2) / h)
        beta += up_chance * np.maximum(0, up + b * up - c / 2)
        beta += down_chance * np.maximum(0, down - b * down - c / 2)
        rho = np.minimum(beta, c / 4) * (c == h)
        g = np.minimum(z, c / 2) + beta + rho
        G[i] += g / slack[i]
        omega[i] += rho / (L * slack[i])
        waste += np.sum(beta + rho + excess(eta * g) / eta)
        omega_0 += omega_0 * excess(-(loss - b + z.sum()) / omega_0) / L
        eta, b = 1 / (Z + waste / S), b + 0.01 * (loss - b)
        learner.update(loss=(low + high + loss * (high - low)) / 2)
    earned = Z * S + 2 * waste + L * (m * Z + 2 * omega_0) + 4
    state.rounds = T  # so that the trivial bound does not hide it
    assert learner.certificate == pytest.approx(earned * (high - low) / 2, rel=1e-7)


@pytest.mark.parametrize("T", [10**9, 10**12])
@pytest.mark.parametrize(
    ("domain", "m", "Z", "unit"), [(CUT, 8, 19.8, 1), (grid(4), 24, 24, 6)], ids=["cube", "grid"]
)
def test_the_bound_known_beforehand(domain, m, Z, unit, T):
    product = m * log((m + 1) * (1 + log1p(T * T)) / 0.01) * log1p(T * T)
    learner = hn.FaceBonus(domain, horizon=T, delta=0.01)
    found = learner.guarantee(T)
    assert found.regret == pytest.approx(unit * (15 * Z * sqrt(product * T) + 32 * Z * product))
    assert (found.kind, found.delta, found.adversary) == ("high-probability", 0.01, "adaptive")
    assert learner.guarantee(T + 1) is None


def test_there_is_a_certificate_only_within_the_proof():
    losses, learner = np.full((10, 3), 0.1), hn.FaceBonus(CUT, horizon=10)
    assert learner.certificate == 0
    learner.run(losses)
    assert learner.certificate == 20
    learner.run(losses[:1])
    assert learner.certificate is None
    assert hn.FaceBonus(CUT, feedback_range=None).certificate is None


def test_when_the_losses_reverse_every_run_gains_and_stays_under_its_certificate():
    """Without the bonus it is slow to return, as SCRiBLe is, and its regret is positive."""
    learner, T = hn.FaceBonus(CUT, horizon=40_000), 40_000
    result = hn.simulate(learner, Reversal(3), rounds=T, runs=10, seed=0)
    regret, earned = result.regret["facebonus"], result.certificate["facebonus"]
    assert regret[:, -1].max() < -0.1 * T
    assert (regret <= earned).all()
    assert earned[:, -1].max() < T


@pytest.mark.parametrize("name", DOMAINS)
def test_it_learns_and_plays_within_the_domain(name):
    domain, rng = DOMAINS[name], np.random.default_rng(0)
    losses = np.tile(rng.uniform(0.1, 1, domain.dimension), (20_000, 1))
    plays = hn.FaceBonus(domain, feedback_range=None, seed=0).run(losses)
    assert all(map(domain.contains, plays[::200]))
    gaps = (plays - domain.minimize(losses[0])) @ losses[0]
    assert gaps[-2000:].mean() < 0.15 * gaps[:100].mean()


@pytest.mark.parametrize("declared", [True, False])
def test_a_constant_and_a_unit_change_no_play(declared):
    def plays(shift, unit):
        ends = (shift - unit, shift + unit) if declared else None
        learner = hn.FaceBonus(CUT, feedback_range=ends, seed=0)
        for _ in range(300):
            yield (play := learner.act())
            learner.update(loss=shift + unit * play @ [0.3, -0.2, 0.1])

    np.testing.assert_allclose([*plays(50, 8)], [*plays(0, 1)], atol=1e-7)


@pytest.mark.parametrize("domain", [hn.Box(2, 2), hn.Simplex(1), hn.Paths([(0, 1)], 0, 1)])
def test_a_domain_of_one_point(domain):
    learner = hn.FaceBonus(domain, horizon=1)
    assert domain.contains(copy.copy(learner).run([[0.1]] * 5)[-1])


def test_a_curved_body_is_refused():
    with pytest.raises(hn.HannanError, match="needs a Polytope, Box, Simplex or Paths"):
        hn.FaceBonus(hn.Ball(2))
