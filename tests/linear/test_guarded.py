import functools
import math

import numpy as np
import pytest
from graphs import grid
from interpreting import interpreting
from noisy_losses import about, regrets

import hannan as hn

T = 10_000
# The second arm looks bad for long enough to be dropped, and is then by far the better.
HIDDEN = np.c_[np.full(T, 0.5), np.arange(T) < T // 10]
ARMS, BALL = hn.Simplex(2), hn.Ball(5)


def safe_on_arms():
    return hn.AbernethyRakhlin(ARMS, feedback_range=(0, 1))


def guarded(domain, **options):
    return hn.Guarded(hn.LinearThompson(domain), hn.AbernethyRakhlin(domain, **options), seed=0)


class Stubborn(hn.Learner):
    def __init__(self):
        super().__init__(ARMS, feedback="total")

    def act(self):
        return np.array([1.0, 0.0])

    def update(self, loss):
        pass


def hidden_regret(learner):
    return hn.regret(ARMS, learner.run(HIDDEN), HIDDEN)


@pytest.mark.parametrize("seed", range(5))
def test_it_rescues_a_learner_that_is_misled(seed):
    alone = hn.LinearThompson(ARMS, seed=seed)
    assert hidden_regret(hn.Guarded(alone, safe_on_arms(), seed=seed)) < 600
    assert hidden_regret(alone) > 3500


def test_regret_stays_under_a_guarantee_that_the_learner_alone_breaks():
    losses, alone = HIDDEN.repeat(100, axis=0), hn.LinearThompson(ARMS, seed=0)
    learner = hn.Guarded(alone, safe_on_arms(), seed=0)
    bound = learner.guarantee(len(losses)).regret
    within, without = (hn.regret(ARMS, it.run(losses), losses) for it in (learner, alone))
    assert within < bound < without


def test_it_hands_over_from_a_rule_that_never_learns_when_the_formula_says():
    learner = hn.Guarded(Stubborn(), safe_on_arms(), seed=0)
    lead, heard, plays, due = 0.0, [], [], None
    for t, f in enumerate(HIDDEN, 1):
        plays.append(play := learner.act())
        if due is None:
            lead += (f @ play - (np.mean(heard) if heard else 0.5)) * (
                1 - 10 * learner._state.safe_plays
            )
            heard.append(f @ play)
            due = t if lead > (math.sqrt(10 * t) + 10) / 2 else None
        learner.update(loss=f @ play)
    assert 1000 < learner.handover == due < 4000
    assert hn.regret(ARMS, plays, HIDDEN) < 600


def test_on_friendly_losses_it_keeps_most_of_the_practical_gain():
    draw, pair = about([0.5, 0, 0, 0, 0]), (hn.LinearThompson(BALL), hn.AbernethyRakhlin(BALL))
    own = regrets(functools.partial(hn.Guarded, *pair), draw, T, 10)
    safe = regrets(functools.partial(hn.AbernethyRakhlin, BALL), draw, T, 10)
    assert own.max() < 0.3 * safe.mean()


@pytest.mark.parametrize("rounds", [10**6, 10**8])
@pytest.mark.parametrize("on_ball", [True, False])
def test_the_guarantee_follows_its_formula(rounds, on_ball):
    domain, p, L = BALL if on_ball else hn.Box(-1, 1, n=5), 0.1, math.log(4 / 0.05)
    safe = hn.AbernethyRakhlin(domain, delta=0.05 / 4)
    tried = math.floor(p * rounds + math.sqrt(2 * p * rounds * L) + L)
    union = L + 5 * math.log(1 + 2 * rounds if on_ball else 2)
    watch = (0.5 + math.sqrt(2 * union)) * math.sqrt(rounds / p) + (1.5 + union) / p + on_ball
    expected = 9 * safe.guarantee(tried).regret + safe.guarantee(rounds).regret + 2 * watch
    found = guarded(domain, delta=0.05 / 4).guarantee(rounds)
    assert (found.regret, found.delta) == pytest.approx((expected, 0.05))
    assert (found.kind, found.measure, found.adversary) == (
        "high-probability",
        "regret",
        "adaptive",
    )


def test_the_guarantee_beats_the_trivial_one_from_the_stated_horizon():
    learner = guarded(BALL, delta=0.0125)
    assert learner.guarantee(190_000).regret == 2 * 190_000
    assert learner.guarantee(200_000).regret < 2 * 200_000


def test_no_guarantee_outside_the_proof():
    used = hn.AbernethyRakhlin(BALL)
    used.run(np.full((5, 5), 0.1))
    unproved = [
        hn.SCRiBLe(BALL),
        hn.AbernethyRakhlin(BALL, horizon=10**6),
        hn.AbernethyRakhlin(BALL, alpha=0),
        hn.AbernethyRakhlin(BALL, delta=0.3),
        used,
    ]
    for safe in unproved:
        assert hn.Guarded(hn.LinearThompson(BALL), safe).guarantee(10**6) is None


@pytest.mark.parametrize(
    "make",
    [
        lambda: hn.Guarded(hn.PathLearner(grid(3)), hn.PathHedge(grid(3)), seed=0),
        lambda: hn.Guarded(hn.Thompson(3), hn.Exp3P(3), seed=0),
        lambda: hn.Guarded(Stubborn(), hn.AbernethyRakhlin(ARMS, seed=0)),
    ],
)
@interpreting()
def test_other_pairs_keep_the_contract(make):
    hn.check_learner(make)
    assert make().guarantee(10**8).regret < 2 * 10**7


CUBE = np.vstack([np.eye(3), -np.eye(3)])
CUT = hn.Polytope([*CUBE, [1, 1, 1]], np.ones(7))


@pytest.mark.parametrize(
    ("practical", "reserve"),
    [
        (hn.LinearThompson(BALL), hn.AbernethyRakhlin),
        (hn.LinearThompson(hn.Box(0, 1, n=3)), hn.AbernethyRakhlin),
        (hn.Thompson(3), hn.AbernethyRakhlin),
        (hn.LinearThompson(CUT), hn.FaceBonus),
        (hn.LinearThompson(grid(3)), hn.FlowHedge),
        (hn.PathLearner(grid(3)), hn.PathHedge),
        (hn.LinearThompson(hn.Points(CUBE)), hn.GeometricHedgeP),
    ],
)
def test_it_picks_a_reserve_with_a_guarantee(practical, reserve):
    learner = hn.Guarded(practical)
    assert type(learner._safe) is reserve
    assert learner.guarantee(10**9).delta == pytest.approx(0.05)
    assert (learner.certificate is None) == (reserve is not hn.FaceBonus)
    assert hn.Guarded(practical, feedback_range=(0, 0.5)).feedback_range == (0, 0.5)


def test_without_a_reserve_or_with_two_ranges_it_says_why():
    with pytest.raises(hn.HannanError, match="name a safe learner yourself"):
        hn.Guarded(hn.LinearThompson(hn.ConvexSet(2, lambda x: np.clip(x, -1, 1), radius=2)))
    with pytest.raises(hn.HannanError, match="feedback_range to the safe learner"):
        hn.Guarded(hn.LinearThompson(ARMS), safe_on_arms(), feedback_range=(0, 1))


def test_the_certificate_follows_its_formula_before_and_after_the_handover():
    segment = hn.Polytope([[1], [-1]], [1, 1])
    learner = hn.Guarded(hn.LinearThompson(segment), feedback_range=(-2, 2), seed=0)
    state, plays, losses = learner._state, [], np.full((300_000, 1), 0.5)

    def formula(watched, then):
        J = math.log(2 * watched * (watched + 1) / 0.0125)
        luck = 4 * (math.sqrt(20 * J * watched) + 10 * J)
        return state.lead + luck + 9 * then + state.safe.certified()

    plays.append(learner.run(losses))
    assert learner.handover is None
    assert learner.certificate == pytest.approx(formula(300_000, state.safe.certified()))
    state.lead += 10**4
    plays.append(learner.run(losses[:1]))
    then = state.safe.certified()
    plays.append(learner.run(-losses[:1000]))
    assert learner.handover == 300_001
    assert then < state.safe.certified()
    assert learner.certificate == pytest.approx(formula(300_001, then))
    heard = np.r_[losses, losses[:1], -losses[:1000]]
    assert hn.regret(segment, np.vstack(plays), heard) < learner.certificate < 0.1 * len(heard) * 4


def test_rewards_on_the_simplex_mirror_the_losses():
    by_loss, by_reward = (hn.Guarded(Stubborn(), safe_on_arms(), seed=0) for _ in range(2))
    for f in HIDDEN[900:1300]:
        play = by_loss.act()
        assert np.array_equal(play, by_reward.act())
        by_loss.update(loss=f @ play)
        by_reward.update(reward=1 - f @ play)


@pytest.mark.parametrize(
    ("practical", "safe", "message"),
    [
        (hn.Hedge(2), safe_on_arms(), "practical must be a bandit"),
        (safe_on_arms(), hn.LinearThompson(ARMS), "practical learner comes first"),
        (hn.LinearThompson(hn.Ball(2)), safe_on_arms(), "same domain"),
        (hn.LinearThompson(hn.Ball(3)), safe_on_arms(), "same domain"),
        (hn.LinearThompson(grid(2)), hn.PathHedge(grid(2)), "give them the same"),
    ],
)
def test_mistakes_are_named(practical, safe, message):
    with pytest.raises(hn.HannanError, match=message):
        hn.Guarded(practical, safe)
