import collections
import json
import math

import numpy as np
import pytest
from scipy import optimize, special, stats
from traffic import coins, serve

import hannan as hn
from hannan.live.methods import method_names
from hannan.live.model.rows import Decision

MEANS = dict(zip("abcdef", [0.3, 0.35, 0.4, 0.45, 0.5, 0.55], strict=True))

METHODS = [name for name in method_names() if name != "contextual"]
every_method = pytest.mark.parametrize("method", METHODS)
other_methods = pytest.mark.parametrize("method", sorted({*METHODS} - {"thompson"}))


def play(decider, means, rounds, *, delay=0, offer=lambda _: None, before=lambda _: None):
    """Bernoulli rewards, each late by half to one and a half times `delay`. Returns the arms."""
    rng, due, arms = np.random.default_rng(0), collections.defaultdict(list), []
    for t in range(rounds):
        before(t)
        ticket = decider.decide(offer(t))
        arms.append(ticket.arm)
        reward = rng.random() < means[ticket.arm]
        due[t + int(delay * (0.5 + rng.random()))].append((ticket.id, reward))
        for id, reward in due.pop(t, []):
            decider.resolve(id, reward=reward)
    return arms


def from_the_log(log, method, arms, discount):
    """The next probabilities of `arms`, by the manual's formulas."""
    heard, gain, waiting, rounds, regret = (collections.Counter() for _ in range(5))
    for number, row in enumerate(log.iter_rows(named=True), 1):
        arm, weight = row["arm"], discount ** (len(log) - number)
        if row["reward"] is None:
            waiting[arm] += weight
            continue
        heard[arm] += weight
        gain[arm] += weight * row["reward"]
        for rival in json.loads(row["available"]):
            rounds[rival] += weight
            regret[rival] += (
                weight * (1 - row["reward"]) * (1 - (rival == arm) / row["probability"])
            )
    heard, gain, waiting, rounds, regret = (
        np.array([sums[arm] for arm in arms]) for sums in (heard, gain, waiting, rounds, regret)
    )
    n, t, pulls = len(arms), rounds.max() + 1, heard + waiting
    if method == "exp3":
        return pytest.approx(special.softmax(math.sqrt(math.log(n) / (n * t)) * regret))
    if method == "tsallisinf":
        behind = (regret.max() - regret) / math.sqrt(t)
        z = optimize.brentq(lambda z: np.sum((behind + z) ** -2.0) - 1, 1, n)
        return pytest.approx((behind + z) ** -2.0)
    means, budgets = gain / heard, math.log(pulls.sum()) / pulls
    bounds = means + np.sqrt(budgets)
    if method == "klucb":
        grid = np.linspace(0, 1, 100_001)[:, None]
        divergence = special.rel_entr(means, grid) + special.rel_entr(1 - means, 1 - grid)
        bounds = np.where(divergence <= budgets, grid, 0).max(axis=0)
    return pytest.approx((bounds == bounds.max()) / np.sum(bounds == bounds.max()))


@other_methods
@pytest.mark.parametrize("discount", [1.0, 0.995])
def test_the_state_is_the_stated_function_of_the_log(clock, method, discount):
    decider = hn.Decider(arms=MEANS, method=method, discount=discount, seed=0)
    play(decider, MEANS, 600, delay=30, offer=lambda t: [None, ["a", "b", "e"], ["c", "e"]][t % 3])
    log = decider.log()
    for arms in (list(MEANS), ["a", "d"], ["b", "c", "f"], ["d", "e", "f"]):
        found = np.array(list(decider.probabilities(arms).values()))
        assert found == from_the_log(log, method, arms, discount)


@every_method
@pytest.mark.parametrize(("available", "uniform_share"), [(None, 0.0), (["b", "d", "e"], 0.3)])
def test_logged_probabilities_match_the_frequencies(clock, method, available, uniform_share):
    decider = hn.Decider(arms=MEANS, method=method, uniform_share=uniform_share, seed=1)
    play(decider, MEANS, 40)
    expected, variance, drawn = (collections.Counter() for _ in range(3))
    for _ in range(1500):
        chances = decider.probabilities(available)
        ticket = decider.decide(available)
        assert ticket.probability == chances[ticket.arm] >= uniform_share / len(chances)
        assert sum(chances.values()) == pytest.approx(1, abs=1e-12)
        drawn[ticket.arm] += 1
        expected.update(chances)
        variance.update({arm: chance * (1 - chance) for arm, chance in chances.items()})
    assert set(drawn) <= set(available or MEANS)
    for arm in expected:
        assert abs(drawn[arm] - expected[arm]) <= 4 * math.sqrt(variance[arm])


@pytest.mark.parametrize("method", ["thompson", "exp3", "tsallisinf"])
def test_a_batch_is_drawn_with_its_logged_probabilities(method):
    decider = hn.Decider(arms=MEANS, method=method, seed=2)
    play(decider, MEANS, 40)
    decider.decide_many(50_000)
    drawn = decider.log()[40:].group_by("arm", "probability").len().sort("arm")
    assert drawn["arm"].to_list() == list(MEANS)
    assert stats.chisquare(drawn["len"], 50_000 * drawn["probability"]).pvalue > 0.001


@other_methods
def test_a_batch_decides_as_single_calls_do(clock, method):
    single, batch = (hn.Decider(arms=MEANS, method=method, seed=3) for _ in range(2))
    assert play(single, MEANS, 50) == play(batch, MEANS, 50)
    tickets = [single.decide() for _ in range(200)], batch.decide_many(200)
    assert [ticket.arm for ticket in tickets[0]] == [ticket.arm for ticket in tickets[1]]


@every_method
def test_pending_decisions_do_not_pile_onto_one_arm(clock, method):
    decider = hn.Decider(arms=MEANS, method=method, seed=0)
    counts = collections.Counter(decider.decide().arm for _ in range(600))
    assert all(70 <= counts[arm] <= 130 for arm in MEANS)


@every_method
def test_a_better_arm_added_halfway_takes_over_despite_late_rewards(clock, method):
    decider = hn.Decider(arms=MEANS, method=method, seed=0)
    arms = play(
        decider,
        MEANS | {"new": 0.75},
        6000,
        delay=200,
        before=lambda t: t == 2000 and decider.add_arm("new"),
    )
    assert arms[2000:2100].count("new") >= 100 / 7
    assert arms[-1000:].count("new") >= 750


@every_method
def test_a_worse_arm_added_late_is_tried_and_dropped(clock, method):
    decider = hn.Decider(arms=MEANS, method=method, seed=0)
    play(decider, MEANS, 2000)
    decider.add_arm("new")
    arms = play(decider, MEANS | {"new": 0.1}, 3000, delay=200)
    assert arms[:100].count("new") >= 100 / 7
    assert arms[-1000:].count("new") <= 50


@every_method
@pytest.mark.parametrize("absent", ["bad", "good"])
def test_an_absence_neither_helps_nor_harms_an_arm(method, absent):
    means = {"bad": 0.2, "fair": 0.5, "good": 0.8}
    decider = hn.Decider(arms=means, method=method, seed=0)
    play(decider, means, 1000)
    play(decider, means, 2000, offer=lambda _: means.keys() - {absent})
    assert play(decider, means, 300).count("good") >= 200


@other_methods
def test_a_discount_follows_a_provider_that_changes(clock, method):
    def share_after_the_change(discount):
        decider = hn.Decider(arms=["a", "b"], method=method, discount=discount, seed=0)
        for arm, reward in (("a", 0.9), ("b", 0.5)):
            ids = [ticket.id for ticket in decider.decide_many(3000, available=[arm])]
            decider.resolve_many(ids, rewards=[reward] * 3000)
        serve(decider, coins({"a": 0.9, "b": 0.5}), 80)
        return play(decider, {"a": 0.1, "b": 0.5}, 1500, delay=10)[-500:].count("b") / 500

    assert share_after_the_change(0.998) > 0.8
    assert share_after_the_change(1.0) < 0.2


@every_method
def test_the_order_of_rewards_and_their_unit_do_not_matter(method):
    def learnt(order, low, high):
        decider = hn.Decider(
            arms=MEANS, method=method, discount=0.99, feedback_range=(low, high), seed=0
        )
        tickets = decider.decide_many(100)
        for ticket in tickets[::order]:
            decider.resolve(ticket.id, reward=low + (high - low) * MEANS[ticket.arm])
        return decider.probabilities()

    assert learnt(-1, -5e90, 0) == pytest.approx(learnt(1, 0, 1), abs=1e-7)


@every_method
@pytest.mark.parametrize("discount", [1e-300, 0.5, 1.0])
def test_extreme_records_keep_the_probabilities_valid(method, discount):
    decider = hn.Decider(arms=["a", "b", "c"], method=method, discount=discount, seed=0)
    for means in ({"a": 1, "b": 0, "c": 1}, {"a": 0, "b": 0, "c": 0}):
        play(decider, means, 1200, delay=3, offer=lambda t: ["a", "b"] if t > 20 else None)
        chances = list(decider.probabilities().values())
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("method", ["ucb", "klucb"])
def test_an_arm_that_never_reports_does_not_take_every_decision(method):
    decider = hn.Decider(arms=["good", "poor", "silent"], method=method, seed=0)
    for _ in range(3000):
        ticket = decider.decide()
        if ticket.arm != "silent":
            decider.resolve(ticket.id, reward=0.7 if ticket.arm == "good" else 0.3)
    assert decider.status()["decisions"][2] < 300


@pytest.mark.parametrize(
    ("method", "learner"),
    [("ucb", hn.UCB), ("klucb", hn.KLUCB), ("exp3", hn.Exp3), ("tsallisinf", hn.TsallisINF)],
)
def test_with_prompt_rewards_four_methods_match_their_learners(method, learner):
    decider, twin = (
        hn.Decider(arms=MEANS, method=method, feedback_range=(0, 1)),
        learner(len(MEANS), seed=0),
    )
    rng, names = np.random.default_rng(0), list(MEANS)

    def follow(_, model):
        """Fold in the learner's own choice, as a store does with another worker's."""
        offer = model.roster.offer(None).text
        model.issue(rows := [Decision(t + 1, t + 1, 0, 0, offer, names[arm], chances[arm])])
        model.settle(rows, [reward], 0)

    for t in range(300):
        chances = twin.probabilities.tolist()
        if t >= len(names):  # each orders the first pulls in its own way
            assert list(decider.probabilities().values()) == pytest.approx(chances, abs=2e-9)
        arm = twin.act()
        twin.update(reward=(reward := MEANS[names[arm]] + rng.uniform(-0.3, 0.3)))
        decider._ledger.change(follow)
