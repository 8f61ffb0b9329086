"""The default method, with no settings."""

import itertools
import math

import numpy as np
import pytest
from scipy import stats
from traffic import coins, latencies, serve

import hannan as hn
from hannan.live.methods.thompson import _magnify


def span_widths(decisions):
    widths = []
    for _ in range(0, decisions, 4):
        for width in (4 * 2**k for k in range(20)):
            if widths.count(width) == 5:
                widths[(at := widths.index(width)) : at + 2] = [2 * width]
        widths.append(4)
    return widths


def z_squared(difference, variance, *sizes):
    return difference**2 / (max(variance, difference**2 / 8) * sum(1 / size for size in sizes))


def by_the_manual(arms, rewards, count):
    """The probabilities, row by row from docs/algorithms/decider.md, for arms that do not drift."""
    t, y = len(arms), (rewards - rewards.min()) / np.ptp(rewards)
    spans = np.repeat(np.arange(len(widths := span_widths(t))), widths)[:t]
    cells = np.unique(spans * count + arms, return_inverse=True)[1]
    within = (y - (np.bincount(cells, y) / np.bincount(cells))[cells]) ** 2
    since, cuts = np.zeros(count, int), 0
    while True:
        kept = spans >= since[arms]
        own = [kept & (arms == arm) for arm in range(count)]
        level, belief = np.zeros(len(widths)), np.bincount(spans, kept) + 10
        for _ in range(2):
            theta = np.array([(y - level[spans])[rows].mean() for rows in own])
            level = np.bincount(spans, (y - theta[arms]) * kept) / belief
        residuals, tests = y - theta[arms] - level[spans], []
        information = 1 - np.bincount(cells)[cells] / belief[spans]
        for arm, span in itertools.product(range(count), range(len(widths))):
            parts = own[arm] & (spans < span), own[arm] & (spans >= span)
            if parts[0].any() and (own[arm] & (spans == span)).any():
                sizes = [information[rows].sum() for rows in parts]
                then, now = (residuals[r].sum() / n for r, n in zip(parts, sizes, strict=True))
                variance = max(*(y[rows].var() for rows in parts), within[spans >= span].mean())
                tests.append((z_squared(now - then, variance, *sizes), arm, span, now, now > then))
        score, arm, span, *_ = max(tests)
        if score <= 6 + math.log(t + 1):
            break
        since[arm], cuts = span, cuts + 1
    n, m, v = np.array([(rows.sum(), y[rows].mean(), y[rows].var()) for rows in own]).T
    means = np.array([(y - level[spans])[rows].mean() for rows in own])
    flips = n * (m * (1 - m) / v) ** ((n - 1) / (n - 1 + math.log(2 + n.sum())))
    outcomes = np.array([flips * means, flips * (1 - means)])
    prior = 1 + outcomes.sum(axis=1, keepdims=True)
    betas, grid = (
        stats.beta(*(outcomes + prior / prior.min())),
        np.linspace(0, 1, 20_001)[1:-1, None],
    )
    below = np.maximum(betas.cdf(grid), 1e-300)
    chances = (betas.pdf(grid) / below * below.prod(axis=1, keepdims=True)).sum(axis=0) / 20_000
    best = chances.argmax()
    floors = np.sqrt(v[best] / ((means[best] - means) ** 2 + v[best] / n))
    floors = np.maximum(np.where(since, 4, 2), floors) / 8
    for arm in range(count):
        score, _, _, now, _ = max((x for x in tests if x[1] == arm and x[4]), default=[0] * 5)
        floors[arm] *= math.exp(score / 2) if theta[arm] + now > means[best] else 1
    firsts = np.where(since, np.cumsum([1, *widths])[since], 0)
    chances = np.maximum(chances, np.minimum(floors / np.sqrt(count * (t + 1 - firsts)), 1 / count))
    return chances / chances.sum(), cuts


def test_the_probabilities_are_the_manuals(store):
    means = {"a": 200, "b": 210, "c": 260}
    decider, reward, cuts = store(arms=means, seed=0), latencies(means), []
    for means["a"], batches in ((200, 4), (200, 36), (330, 5)):
        serve(decider, reward, batches, 10)
        log = decider.log()
        arms = np.array([list(means).index(arm) for arm in log["arm"]])
        expected, made = by_the_manual(arms, log["reward"].to_numpy(), 3)
        assert list(decider.probabilities().values()) == pytest.approx(expected, rel=1e-4)
        cuts.append(made)
    assert cuts[1] == 0 < cuts[2]


def test_a_failed_provider_is_left_and_wins_its_traffic_back(store):
    rates = {"acme": 0.99, "bolt": 0.95, "core": 0.9}
    decider, reward = store(arms=rates, seed=0), coins(rates)
    serve(decider, reward, 40, 100)
    rates["acme"], calls = 0, 0
    while decider.probabilities()["acme"] > 0.2:
        calls += serve(decider, reward, 1, 1).count("acme")
    assert 0 < calls <= 10
    assert serve(decider, reward, 40, 50).count("acme") < 80
    rates["acme"] = 0.99
    serve(decider, reward, 50, 20)
    assert decider.probabilities()["acme"] > 0.5


@pytest.mark.parametrize(("unit", "origin"), [(1e-9, 0), (1e80, 0), (1000, -3e7)])
def test_the_unit_changes_no_probability(unit, origin):
    def probabilities(unit, origin):
        means = {"a": 200, "b": 205, "c": 260}
        decider, reward = hn.Decider(arms=means, seed=0), latencies(means)
        for means["a"] in (200, 300):
            serve(decider, lambda arm: origin + unit * reward(arm), 20, 20)
        return decider.log()["probability"].to_list()

    assert probabilities(unit, origin) == pytest.approx(probabilities(1, 0), rel=1e-6)
    assert min(probabilities(unit, origin)) > 0


@pytest.mark.parametrize(("together", "drifting"), [(True, False), (False, True)])
def test_the_past_fades_only_while_the_arms_drift_apart(together, drifting):
    rates = dict.fromkeys("abcd", 0.0)
    decider, reward = hn.Decider(arms=rates, uniform_share=0.5, seed=0), coins(rates)
    for x in np.linspace(0, 0.2, 30):
        rates |= {arm: 0.2 + x * (together or arm == "a") for arm in rates}
        serve(decider, reward, 1, 400)
    assert decider._ledger.read(lambda _, model: model.standing().drifting) is drifting


def test_a_step_that_all_arms_share_changes_no_choice():
    means = {"a": 200, "b": 230, "c": 260}
    decider, reward = hn.Decider(arms=means, seed=0), latencies(means)
    serve(decider, reward, 100, 20)
    means |= {arm: mean + 300 for arm, mean in means.items()}
    assert serve(decider, reward, 100, 20).count("a") > 1750


@pytest.mark.parametrize(("top", "noise"), [(1000, 0), (None, 0.3)])
def test_an_arm_with_rare_large_rewards_is_not_written_off(top, noise):
    for seed in range(4):
        rng = np.random.default_rng(seed)
        pays = {"small": ([0.8, 1], [0, 10]), "rare": ([0.94, 0.985, 1], [0, 10, 400])}

        def reward(arm, rng=rng, pays=pays):
            shares, amounts = pays[arm]
            return amounts[np.searchsorted(shares, rng.random())] * (1 + noise * rng.random())

        decider = hn.Decider(arms=pays, feedback_range=top and (0, top), seed=seed)
        serve(decider, reward, 30, 100)
        assert decider.probabilities()["rare"] > 0.2


def test_added_amounts_have_no_top_though_all_so_far_were_of_one_size():
    decider = hn.Decider(arms=["small", "rare"], seed=0)
    for arm, every in (("small", 5), ("rare", 20)):
        for ticket in decider.decide_many(400, available=[arm])[::every]:
            decider.add_reward(ticket.id, amount=10)
    decider.configure(expire_after=1e-9)
    assert decider.probabilities()["rare"] > 0.08


@pytest.mark.parametrize("rate", [0.01, 0.5, 0.99])
def test_a_new_arm_does_not_flood_the_traffic(rate):
    decider = hn.Decider(arms=["a", "b"], seed=0)
    serve(decider, coins({"a": rate, "b": rate}), 10, 500)
    decider.add_arm("new")
    assert 0.25 < decider.probabilities()["new"] < 0.7


@pytest.mark.parametrize("ends", [None, (-5000, 0), (-1e9, 1e9)])
def test_latencies_are_learnt_however_wide_the_range(ends):
    decider = hn.Decider(arms=["a", "b", "c"], feedback_range=ends, seed=0)
    arms = serve(decider, latencies({"a": 240, "b": 220, "c": 200}), 100)
    assert arms.count("c") > 0.8 * len(arms)


def test_magnifying_keeps_the_chance_to_lead():
    def chance(a, b):
        return stats.norm.cdf(np.diff(np.log(a / b))[0] / np.sqrt(np.sum(1 / a + 1 / b)))

    a, b = np.array([3e16, 9e16 + 9e8]), np.array([1e16, 3e16])
    before = chance(a, b)
    _magnify(a, b)
    assert 0.6 < before == pytest.approx(chance(a, b), abs=1e-5)
    assert a.max() < 1e8


@pytest.mark.parametrize("count", [3, 2000])
def test_the_cells_hold_the_log_and_grow_with_its_logarithm(count):
    decider, rng = hn.Decider(arms=map(str, range(count)), seed=0), np.random.default_rng(0)
    serve(decider, lambda _: rng.normal(), 4, 2000)
    decider.remove_arm("1")
    serve(decider, lambda _: rng.normal(), 1, 1)
    spans, log = decider._ledger.model.evidence.spans, decider.log()
    widths, cells = spans.spans["width"][1 : spans.used], spans.cells[: spans.filled()]
    assert widths.tolist() == [*span_widths(8000 + 1)[:-1], 1]
    assert len(widths) <= 4 * math.log2(8000)
    log = log.with_columns(span=np.repeat(np.arange(len(widths)), widths), at=log["arm"].cast(int))
    rewards = log.filter(log["arm"] != "1").group_by("span", "at").agg("reward").sort("span", "at")
    assert cells["count"].tolist() == rewards["reward"].list.len().to_list()
    assert cells["mean"] == pytest.approx(rewards["reward"].list.mean().to_numpy())
    assert cells["spread"] / cells["count"] == pytest.approx(
        rewards["reward"].list.var(0).to_numpy()
    )
    assert min(decider.probabilities().values()) > 0
