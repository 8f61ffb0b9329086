"""What `status` says of recent rewards and of arms in trouble."""

import numpy as np
import pytest
from traffic import Service, coins, column, latencies, serve

import hannan as hn
from hannan.live.analysis.status import overview_of


def test_a_failing_arm_has_a_note_for_as_long_as_it_fails(store):
    means = {"acme": 200, "bolt": 300}
    decider, reward = store(arms=means, seed=0), latencies(means)
    serve(decider, reward, 30, 100)
    assert not column(decider, "note")
    means["acme"] = 900
    for batches in (1, 30):
        serve(decider, reward, batches, 200)
        notes = column(decider, "note")
        assert ("rewards have fallen" in notes["acme"], notes["bolt"]) == (True, None)
        assert column(decider, "recent_reward")["acme"] == pytest.approx(-900, abs=30)
        assert column(decider, "mean_reward")["acme"] > -300
    means["acme"] = 200
    serve(decider, reward, 30, 100)
    assert not column(decider, "note")


@pytest.mark.parametrize("only_clicks", [False, True])
def test_steady_click_rates_draw_no_note_and_a_collapse_does(clock, only_clicks):
    rates = {"a": 0.06, "b": 0.04}
    decider, click = hn.Decider(arms=rates, seed=0), coins(rates)
    service = Service(decider, clock, lambda arm: ((r := click(arm)) or not only_clicks) and (r, 1))
    for _ in range(10):
        service.run(5, 200, 60)
        assert not column(decider, "note")
    rates["a"] = 0
    service.run(8, 200, 60)
    assert column(decider, "note")["a"]


def test_with_a_context_arms_are_ranked_as_if_each_had_every_occasion():
    """Arm a is the better one overall, but is chosen only where everything pays little."""
    pays = {("lean", "a"): 0.35, ("lean", "b"): 0.0, ("rich", "a"): 0.8, ("rich", "b"): 0.95}
    decider = hn.Decider(arms=["a", "b"], method="contextual", uniform_share=0.2, seed=0)
    kinds = ["lean", "lean", "lean", "rich"] * 10
    for _ in range(50):
        tickets = decider.decide_many(40, contexts=[{"kind": kind} for kind in kinds])
        rewards = [pays[kind, ticket.arm] for kind, ticket in zip(kinds, tickets, strict=True)]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)
    raw = dict(decider.log().select("arm", "reward").group_by("arm").mean().rows())
    assert raw["a"] < raw["b"]
    assert column(decider, "mean_reward") == pytest.approx({"a": 0.4625, "b": 0.2375}, abs=0.05)
    assert column(decider, "probability") == pytest.approx({"a": 0.7, "b": 0.3}, abs=0.08)
    assert decider.winner().arm == "a"
    assert decider.compare("b")["difference"][0] == pytest.approx(0.225, abs=0.08)


def test_the_totals_keep_a_removed_arm_and_an_overview_feeds_nothing(store):
    rates = {"a": 0.6, "b": 0.3, "c": 0.1}
    decider = store(arms=rates, seed=0)
    serve(decider, coins(rates), 10)
    late = decider.decide_many(3, available=["c"])
    decider.remove_arm("c")
    decider.resolve(late[0].id, reward=1)
    before = decider.probabilities()
    overview = decider._ledger.read(overview_of)
    assert overview.totals == {"decisions": 503, "pending": 2, "resolved": 501, "expired": 0}
    assert [row["arm"] for row in overview.comparison] == ["b"]
    assert decider.probabilities() == pytest.approx(before, abs=1e-4)


@pytest.mark.parametrize("arms", [[], ["a"], list(map(str, range(30)))])
def test_a_decider_without_rewards_has_a_status_and_no_winner(arms):
    decider = hn.Decider(arms=arms)
    assert decider.status()["mean_reward"].to_list() == [None] * len(arms)
    assert not decider._ledger.read(overview_of).winner
    assert decider.compare()["difference"].to_list() == [None] * max(len(arms) - 1, 0)
    assert np.isclose(decider.winner().evidence, 1)
