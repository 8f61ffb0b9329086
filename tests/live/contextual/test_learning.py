"""What the contextual method earns in small worlds, and what it says of them."""

import collections

import numpy as np
import pytest

import hannan as hn

COUNTRIES = ["DE", "FR"]


def contextual(arms, **settings):
    return hn.Decider(arms=arms, method="contextual", seed=0, **settings)


def play(decider, batches, visitor, rate, *, seed=0, each=None):
    """The mean rate of each batch of 20 decisions. `each` is called before a batch."""
    rng, earned = np.random.default_rng(seed), []
    for batch in range(batches):
        each and each(batch)
        contexts = [visitor(rng) for _ in range(20)]
        tickets = decider.decide_many(20, contexts=contexts)
        rates = [rate(c, ticket.arm) for c, ticket in zip(contexts, tickets, strict=True)]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rng.random(20) < rates)
        earned.append(np.mean(rates))
    return np.array(earned)


def country(rng):
    return {"country": COUNTRIES[rng.integers(2)]}


def at_home(context, arm):
    return 0.7 if context["country"] == arm else 0.3


def test_words_of_a_prompt_choose_the_arm_and_are_named():
    def prompt(rng):
        words = [f"w{i}" for i in rng.integers(300, size=12)]
        return {"prompt": " ".join([*words, rng.choice(["Python?", "poem,"])])}

    def rate(context, arm):
        return 0.9 if ("Python" in context["prompt"]) == (arm == "coder") else 0.2

    decider = contextual(["coder", "writer"])
    assert play(decider, 30, prompt, rate)[-10:].mean() > 0.85
    assert "more when prompt has the word 'python'" in decider.status()["context"][0]


def test_an_embedding_is_learnt_and_a_useless_one_crowds_out_nothing():
    centres = dict(zip(COUNTRIES, np.random.default_rng(1).normal(size=(2, 96)), strict=True))

    def embedded(rng):
        return {"embedding": 0.4 * centres[COUNTRIES[rng.integers(2)]] + rng.normal(size=96)}

    def near(context, arm):
        return (
            0.8
            if (context["embedding"] @ (centres["DE"] - centres["FR"]) > 0) == (arm == "DE")
            else 0.2
        )

    decider = contextual(COUNTRIES)
    assert play(decider, 30, embedded, near)[-10:].mean() > 0.74
    assert decider.status()["context"][0].endswith("depending on embedding.")
    noisy = play(
        contextual(COUNTRIES), 50, lambda r: country(r) | {"e": r.normal(size=96)}, at_home
    )
    assert noisy[-10:].mean() > 0.66


def test_a_new_item_starts_from_what_similar_ones_earned():
    def kind(item):
        return ["boots", "caps", "socks"][int(item) % 3]

    def rotate(batch):
        decider.add_arm(str(batch + 12), features={"kind": kind(batch + 12)})
        decider.remove_arm(str(batch))

    def rate(context, arm):
        return (
            0.05
            if kind(arm) == "socks"
            else at_home(context, "DE" if kind(arm) == "boots" else "FR")
        )

    decider = contextual({str(item): {"kind": kind(item)} for item in range(12)})
    assert play(decider, 60, country, rate, each=rotate)[-20:].mean() > 0.63
    said = dict(decider.status()["arm", "context"].rows())
    assert "more when country is 'DE'" in said["69"]
    assert "less because its kind is 'socks'" in said["71"]
    for name in ("boots", "caps"):
        decider.add_arm(name, features={"kind": name})
    assert decider.probabilities(["boots", "caps"], context={"country": "FR"})["caps"] > 0.98
    decider.add_arm("caps", features={"kind": "socks"})
    assert decider.probabilities(["boots", "caps"], context={"country": "FR"})["caps"] < 0.02


@pytest.mark.parametrize("form", ["tags", "vector"])
def test_an_item_that_is_like_the_context_is_found_though_both_are_new(form):
    vectors = np.random.default_rng(0).normal(size=(500, 48))

    def described(topic):
        return [f"t{topic}", "any"] if form == "tags" else vectors[topic]

    decider = contextual({str(topic): {"about": described(topic)} for topic in range(500)})
    rng, right = np.random.default_rng(0), []
    for low in [0] * 400 + [250] * 40:
        offer = low + rng.choice(250, 4, replace=False)
        ticket = decider.decide(list(map(str, offer)), context={"wants": described(offer[0])})
        right.append(ticket.arm == str(offer[0]))
        decider.resolve(ticket.id, reward=right[-1])
    assert np.mean(right[-40:]) > 0.85


def test_ten_thousand_arms_are_the_limit_and_fill_a_slate():
    decider = contextual({str(item): {"kind": f"k{item % 20}"} for item in range(10_000)})
    with pytest.raises(hn.HannanError, match=r"10,?000"):
        decider.add_arm("one more")
    rng = np.random.default_rng(0)
    for _ in range(60):
        slate = decider.decide_slate(5, available=list(map(str, rng.choice(10_000, 60))))
        decider.resolve_many([t.id for t in slate], rewards=[int(t.arm) % 20 == 7 for t in slate])
    assert sum(int(ticket.arm) % 20 == 7 for ticket in decider.decide_slate(10)) >= 9


def test_an_arm_that_returns_starts_afresh():
    decider = contextual(["good", "fair"])
    play(decider, 10, country, lambda _, arm: 0.5 * (arm == "fair"))
    late = decider.decide(["good"])
    decider.remove_arm("good")
    decider.add_arm("good")
    decider.resolve(late.id, reward=0)
    assert play(decider, 5, country, lambda _, arm: 1.0 if arm == "good" else 0.5)[-1] > 0.9


@pytest.mark.parametrize("discount", [None, 0.995])
def test_swapped_tastes_are_followed(discount):
    decider = contextual(COUNTRIES, discount=discount)
    play(decider, 100, country, at_home)
    assert play(decider, 30, country, lambda *pair: 1 - at_home(*pair))[-10:].mean() > 0.65


def test_a_failed_arm_is_left_and_wins_its_traffic_back():
    decider, rates = contextual(["best", "spare"]), {"best": 0.99, "spare": 0.8}
    play(decider, 50, country, lambda _, arm: rates[arm])
    assert (
        play(decider, 30, country, lambda _, arm: rates[arm] * (arm == "spare"))[4:].mean() > 0.76
    )
    assert play(decider, 60, country, lambda _, arm: rates[arm], seed=1)[-10:].mean() > 0.98


def report_later(decider, clock, steps, rate, due, reward=lambda rng: 1.0):
    """Only some tickets are reported, at the step that `due` gives. Returns each step's arms."""
    rng, waiting, chosen = np.random.default_rng(0), collections.defaultdict(list), []
    for step in range(steps):
        clock.now += 1
        if ids := waiting.pop(step, None):
            decider.resolve_many(ids, rewards=[reward(rng) for _ in ids])
        contexts = [country(rng) for _ in range(20)]
        tickets = decider.decide_many(20, contexts=contexts)
        for context, ticket in zip(contexts, tickets, strict=True):
            if rng.random() < rate(step, context, ticket.arm):
                waiting[due(step, rng)].append(ticket.id)
        chosen.append([t.arm == c["country"] for c, t in zip(contexts, tickets, strict=True)])
    return np.array(chosen)


@pytest.mark.parametrize(
    "due",
    [
        lambda step, rng: step + 1 + int(rng.exponential(5)),
        lambda step, rng: step + 20,
        lambda step, rng: step // 25 * 25 + 25,
    ],
    ids=["scattered", "slow", "in bulk"],
)
def test_only_clicks_are_reported_and_late(clock, due):
    chosen = report_later(
        contextual(COUNTRIES), clock, 130, lambda _, *pair: at_home(*pair) - 0.25, due
    )
    assert chosen[-50:].mean() > 0.9


def test_an_arm_that_hangs_is_left(clock):
    def answers(step, context, arm):
        return step < 30 or arm != "DE"

    decider = contextual(COUNTRIES)
    report_later(
        decider, clock, 60, answers, lambda step, _: step + 1, lambda rng: rng.uniform(1, 2)
    )
    assert decider.log()["arm"][-300:].to_list().count("DE") < 30


def test_optional_ratings_are_not_taken_for_failures(clock):
    decider, rng = contextual(["loved", "rated"]), np.random.default_rng(0)
    for _ in range(100):
        clock.now += 1
        tickets = [
            t for t in decider.decide_many(20) if rng.random() < (0.2 if t.arm == "loved" else 0.5)
        ]
        stars = [rng.integers(3, 6) if t.arm == "loved" else rng.integers(1, 6) for t in tickets]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=stars)
    assert decider.probabilities()["loved"] > 0.98


def test_a_sorted_table_and_totals_are_learnt():
    rng = np.random.default_rng(0)
    rows = [(*rng.choice(COUNTRIES, 2), rng.random()) for _ in range(1500)]
    rows = sorted((int(u < at_home({"country": c}, arm)), arm, c) for arm, c, u in rows)
    decider = contextual(COUNTRIES)
    decider.learn(
        dict(zip(["reward", "arm", "country"], zip(*rows, strict=True), strict=True)),
        context=["country"],
    )
    assert all(decider.probabilities(context={"country": c})[c] > 0.98 for c in COUNTRIES)
    decider = contextual(list("abc"))
    decider.learn({"arm": list("abc"), "count": [9000] * 3, "clicks": [180, 270, 90]}, cap=np.inf)
    assert decider.probabilities()["b"] > 0.98
