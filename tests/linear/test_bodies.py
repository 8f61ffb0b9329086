"""SCRiBLe and FKM, and what they share with the reduction: any body, position and unit."""

import copy
import functools
import math

import numpy as np
import pytest
from graphs import tangle
from interpreting import interpreting
from noisy_losses import about, regrets
from proved import proved

import hannan as hn
from hannan.core.jit.kernel import kernel

M = np.array([1.0, -2, 3, -4, 5])
CUBE = hn.Box(-1, 1, n=5)
CUT_CUBE = hn.Polytope([*np.eye(5), *-np.eye(5), -np.sign(M)], [1] * 10 + [3])
TRIANGLE = hn.Polytope([*-np.eye(3), [1, 2, 1], [-1, -2, -1]], [0, 0, 0, 2, -2])
BODIES = {
    "ball": hn.Ball(3, 2, center=[1, 0, -5]),
    "box": hn.Box([0, 1, -3], [2, 1, 4]),
    "simplex": hn.Simplex(3),
    "flat polytope": TRIANGLE,
    "flows": tangle(),
}
KINDS = {hn.AbernethyRakhlin: 3, hn.FKM: 4, hn.SCRiBLe: 5}  # how many of the bodies each takes
PAIRS = [(kind, name) for kind, count in KINDS.items() for name in list(BODIES)[:count]]


def loss_vector(domain):
    """One whose losses just fit in [-1, 1]."""
    f = np.random.default_rng(0).normal(size=domain.dimension)
    return f / max(abs(f).max(), *(abs(f @ domain.minimize(sign * f)) for sign in (1, -1)))


@pytest.mark.parametrize("name", BODIES)
def test_scrible_is_unbiased_by_enumeration(name):
    """Its step on the mean estimate must give the point that FTRL gives on the true loss."""
    domain, f = BODIES[name], loss_vector(BODIES[name])
    learner = hn.SCRiBLe(domain, horizon=100, seed=0)
    learner.run(np.tile(f, (200, 1)))
    body = learner._state.body
    ends = [(axis, sign) for axis in range(body.axes) for sign in (1.0, -1.0)]
    plays, estimates = np.empty((len(ends), len(f))), []
    with interpreting():
        for play, (axis, sign) in zip(plays, ends, strict=True):
            body.probe(axis, sign, play)
            body.column(axis, body.axes * sign, column := np.empty(len(body.theta)))
            (twin := copy.deepcopy(body)).charge(f @ play, column)
            estimates.append(twin.theta - body.theta)
    assert all(map(domain.contains, plays))
    # How the body's own coordinates price a move: the true loss, written in them.
    expected = {
        "ball": lambda: 2 * f,
        "box": lambda: f[[0, 2]] * [1, 3.5],
        "simplex": lambda: f - f[0] + np.mean(estimates, axis=0)[0],
    }.get(name, lambda: f @ body.barrier.basis)()
    assert np.mean(estimates, axis=0) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("name", list(BODIES)[:4])
def test_scrible_probes_the_dikin_ellipsoid_of_ftrl(name):
    domain, f = BODIES[name], loss_vector(BODIES[name])
    learner = hn.SCRiBLe(domain, horizon=100, seed=0)
    learner.run(np.tile(f, (50, 1)))
    body = learner._state.body
    ahead, behind = np.empty((2, body.axes, 3))
    with interpreting():
        for axis in range(body.axes):
            body.probe(axis, 1.0, ahead[axis])
            body.probe(axis, -1.0, behind[axis])
    x, axes = (ahead[0] + behind[0]) / 2, (ahead - behind) / 2
    hessian = hn.Barrier()._function(domain).hessian(x)
    assert axes @ hessian @ axes.T == pytest.approx(np.eye(body.axes), abs=1e-6)


@pytest.mark.parametrize("name", list(BODIES)[:4])
@interpreting()
def test_fkm_is_unbiased_on_a_signed_frame(name):
    """From the centre, a small step projects to itself, so the mean step shows the estimate."""
    domain, f = BODIES[name], loss_vector(BODIES[name])
    state = hn.FKM(domain, horizon=10**8)._state
    probe, shrink, step = state.epochs.settings[0]
    flat = np.eye(3)
    for row in flat:
        state.body.flatten(row)
    frame = np.linalg.svd(flat)[2][: domain._rank]
    moves = []
    for direction in (*frame, *-frame):
        state.unshrunk[:], state.direction[:] = domain._center, direction
        state.update(f @ (domain._center + probe * direction))
        moves.append((1 - shrink) * (state.unshrunk - domain._center))
    assert -np.mean(moves, axis=0) * domain._rank / (step * probe) == pytest.approx(
        flat @ f, abs=1e-7
    )


def test_fkm_follows_its_formulas():
    T, f = 10**4, np.array([0.6, 0, -0.8])
    rho, x = math.sqrt(3) * T**-0.25, np.zeros(3)
    for y in hn.FKM(hn.Ball(3), horizon=T, seed=0).run(np.tile(f, (3000, 1))):
        assert np.linalg.norm(y - x) == pytest.approx(rho)
        v = (y - x) / np.linalg.norm(y - x)
        x = hn.Ball(3, 1 - rho).project(x - f @ y * v / math.sqrt(T))


@kernel
def kinked_loss(x, best):
    """Convex on [-1, 1], and from -1 to 1 there."""
    return abs(x - best) - 1.0


@kernel
def regret_on_kinked_loss(state, best, rounds):
    regret = 0.0
    for _ in range(rounds):
        state.choose()
        loss = kinked_loss(state.point[0], best)
        state.update(loss)
        regret += loss - kinked_loss(best, best)
    return regret


def test_fkm_learns_a_convex_loss_within_its_bound():
    """The run is long enough that staying at the centre would break the bound."""
    T, best = 10**7, 0.8
    learner = hn.FKM(hn.Ball(1), horizon=T, convex=True, seed=0)
    regret = regret_on_kinked_loss(learner._state, best, T)
    assert regret < learner.guarantee(T).regret < T * best


@pytest.mark.parametrize("kind", [hn.SCRiBLe, hn.FKM, hn.BGA, hn.GeometricHedge])
@pytest.mark.parametrize("told", ["loss", "reward"])
@interpreting()
def test_an_offset_range_on_the_simplex_changes_no_play_and_no_bound(kind, told):
    plain, raised = (
        kind(hn.Simplex(3), horizon=10**5, feedback_range=(c, c + 1), seed=0) for c in (0, 100)
    )
    assert raised.guarantee(10**5) == plain.guarantee(10**5)
    for f in np.random.default_rng(0).random((100, 3)):
        play = plain.act()
        assert raised.act() == pytest.approx(play, abs=1e-6)
        plain.update(**{told: f @ play})
        raised.update(**{told: 100 + f @ play})


@pytest.mark.parametrize(("kind", "name"), PAIRS)
@pytest.mark.parametrize("horizon", [10**5, None])
def test_plays_lie_in_the_body_and_regret_under_the_guarantee(kind, name, horizon):
    domain = BODIES[name]
    learner = kind(domain, horizon=horizon, seed=0)
    losses = np.tile(loss_vector(domain), (10**5, 1))
    plays = learner.run(losses)
    assert all(map(domain.contains, plays[::499]))
    idle = hn.regret(domain, np.tile(plays[:100].mean(axis=0), (10**5, 1)), losses)
    assert hn.regret(domain, plays, losses) < min(learner.guarantee(10**5).regret, 0.85 * idle)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("make", [lambda r: hn.Ball(3, r), lambda r: hn.Box(0, r, n=3)])
@pytest.mark.parametrize(
    ("size", "unit"), [(1e150, 1), (1e-150, 1), (1, 1e150), (1, 1e-150), (1e150, 1e150)]
)
def test_units_change_no_play(kind, make, size, unit):
    losses = np.random.default_rng(0).uniform(-0.1, 0.3, (300, 3))
    plain, scaled = kind(make(1), seed=0), kind(make(size), feedback_range=(-unit, unit), seed=0)
    assert scaled.run(losses * (unit / size)) / size == pytest.approx(plain.run(losses), abs=1e-9)
    assert proved(scaled, 300) / unit == pytest.approx(proved(plain, 300))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("domain", [hn.Simplex(1), hn.Box([1, 1], [1, 1])], ids=repr)
def test_a_single_point_is_always_played(kind, domain):
    learner = kind(domain, seed=0)
    assert (learner.run(np.full((200, domain.dimension), 0.3)) == 1).all()
    assert learner.guarantee(200).regret >= 0


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["ball", "simplex"])
def test_ten_million_rounds_past_the_horizon_stay_in_the_body(kind, name):
    learner = kind(BODIES[name], horizon=1000, seed=0)
    losses = np.tile(loss_vector(BODIES[name]), (10**5, 1))
    for _ in range(100):
        plays = learner.run(losses)
    assert all(map(BODIES[name].contains, plays[::100]))


on_ball = about(M / 2 / np.linalg.norm(M))


def on_cube(rng, rounds):
    return M / 30 + 0.1 * rng.choice([-1, 1], (rounds, 5))


def on_arms(rng, rounds):
    return 1.0 * (rng.random((rounds, 5)) > [0.7, 0.6, 0.5, 0.4, 0.3])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "domain", "draw", "expected", "bound"),
    [
        (hn.AbernethyRakhlin, hn.Simplex(5), on_arms, (134, 616), 8167),
        (hn.AbernethyRakhlin, hn.Ball(5), on_ball, (474, 2179), 27752),
        (hn.AbernethyRakhlin, CUBE, on_cube, (318, 1212), 11523),
        (hn.SCRiBLe, hn.Ball(5), on_ball, (164, 691), 10732),
        (hn.SCRiBLe, CUBE, on_cube, (236, 1200), 23995),
        (hn.SCRiBLe, CUT_CUBE, on_cube, (210, 1062), 35589),
        (hn.FKM, hn.Ball(5), on_ball, (278, 1865), 25149),
    ],
)
def test_regret_matches_an_independent_implementation(kind, domain, draw, expected, bound):
    options = {"feedback_range": (0, 1)} if draw is on_arms else {}
    for T, reference in zip((1000, 10_000), expected, strict=True):
        make = functools.partial(kind, domain, horizon=T, **options)
        assert regrets(make, draw, T, 40).mean() == pytest.approx(reference, rel=0.15)
    assert round(kind(domain, horizon=10**5, **options).guarantee(10**5).regret) == bound


def test_no_guarantee_outside_the_proofs():
    assert hn.SCRiBLe(hn.Ball(3), eta=0.2).guarantee(100) is None
    assert hn.SCRiBLe(hn.Ball(3), feedback_range=None).guarantee(100) is None
    assert hn.FKM(hn.Ball(3), horizon=100).guarantee(101) is None


def test_fkm_runs_on_an_own_set():
    disc = hn.ConvexSet(2, hn.Ball(2).project, radius=1, inner_radius=1)
    losses = np.tile([0.6, 0.8], (200, 1))
    assert hn.FKM(disc, seed=0).run(losses) == pytest.approx(hn.FKM(hn.Ball(2), seed=0).run(losses))


@pytest.mark.parametrize(
    "make",
    [
        *(lambda kind=kind: kind(hn.Reals(2)) for kind in KINDS),
        lambda: hn.AbernethyRakhlin(TRIANGLE),
        lambda: hn.FKM(hn.ConvexSet(2, hn.Ball(2).project, radius=1)),
    ],
)
def test_a_body_that_cannot_work_is_refused(make):
    with pytest.raises(hn.HannanError, match="needs a"):
        make()
