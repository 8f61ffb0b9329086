"""The contextual method through a real Decider, on each kind of store."""

import collections
import json
import math
import multiprocessing
import random
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hannan as hn
from hannan.live.errors import UnavailableError
from hannan.live.methods.contextual import method, trainer
from hannan.live.methods.contextual.trainer import Trainer

BEST = {"DE": "a", "FR": "b", "IT": "c"}
ARMS = {"a": {"kind": "x", "price": 3}, "b": {"kind": "y", "look": [0.5, 1]}, "c": None}
DE, FR = {"country": "DE", "basket": 30}, {"country": "FR", "basket": 30}
SETTINGS = {"arms": ARMS, "method": "contextual", "seed": 0}


def visitors(count, seed=0):
    rng = random.Random(seed)
    return [
        {
            "country": rng.choice(list(BEST)),
            "basket": rng.randrange(60),
            "likes": rng.sample("pqrs", 2),
            "embedding": [rng.randrange(8) / 4 for _ in range(3)],
        }
        for _ in range(count)
    ]


def reward_of(context, arm):
    return float(BEST[context["country"]] == arm)


def serve(decider, contexts, batch=10):
    for start in range(0, len(contexts), batch):
        some = contexts[start : start + batch]
        tickets = decider.decide_many(len(some), contexts=some)
        rewards = [reward_of(c, ticket.arm) for c, ticket in zip(some, tickets, strict=True)]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)
    return decider


def held(decider):
    decider.probabilities()
    return decider._ledger.era.method.trainer


def examples(decider):
    return decider._ledger.read(lambda tx, _: tx.examples(0, tx.last_example()))


def estimates(taught, decider):
    view = taught.view(decider._ledger.model.roster.present)
    return view.estimates('{"country":"IT","basket":7}', np.arange(3)).tolist()


def test_each_context_gets_its_arm_and_a_new_worker_agrees(store):
    decider, rest = serve(store(**SETTINGS), visitors(640), 20), 0.02 / 3
    expected = {"a": 0.98 + rest, "b": rest, "c": rest}
    assert decider.probabilities(context=DE) == pytest.approx(expected)
    assert decider.probabilities(["b", "c"], context=FR) == pytest.approx({"b": 0.99, "c": 0.01})
    assert [json.loads(text) for text in decider.log()["context"]] == visitors(640)
    assert "more when country is 'FR'" in store().status()["context"][1]
    assert estimates(held(store()), decider) == estimates(held(decider), decider)


@pytest.mark.parametrize("slate", [1, 2])
def test_logged_probabilities_are_the_frequencies_drawn(slate):
    decider = serve(hn.Decider(**SETTINGS, uniform_share=0.3), visitors(100))
    after, contexts = decider.last_id, visitors(1500, 1)
    for context in contexts:
        drawn = (
            decider.decide_slate(2, context=context)
            if slate > 1
            else [decider.decide(context=context)]
        )
        decider.resolve_many(
            [t.id for t in drawn], rewards=[reward_of(context, t.arm) for t in drawn]
        )
    log = decider.log(after=after)
    for country in BEST:
        rows = log.filter(log["context"].str.contains(country))
        for arm in ARMS:
            chances = rows.filter(arm=arm)["probability"].to_numpy()
            error = math.sqrt(((1 - chances) / chances**2).sum())
            assert (1 / chances).sum() == pytest.approx(len(rows) / slate, abs=3.5 * error)


def test_a_refused_context_or_feature_changes_nothing(store):
    decider = store(**SETTINGS)
    for bad in ({"a": [1, "b"]}, {"a": math.inf}, {"a": np.zeros(10_000)}):
        with pytest.raises(hn.HannanError, match="the feature 'a'"):
            decider.decide_many(2, contexts=[DE, bad])
        with pytest.raises(hn.HannanError, match="the feature 'a'"):
            decider.add_arm("a", features=bad)
    assert (decider.last_id, decider.features) == (0, ARMS)


def test_what_was_learnt_outlasts_pruning_and_settings(store):
    serve(decider := store(**SETTINGS), visitors(300), 30).prune(keep=0)
    assert not examples(decider)
    decider.configure(uniform_share=0.06)
    for seed in range(8):
        serve(
            store(), [visitor for visitor in visitors(90, seed) if visitor["country"] != "DE"], 30
        )
        decider.prune(keep=0)
    assert store().probabilities(context=DE)["a"] == pytest.approx(0.96)


def test_what_was_learnt_outlasts_pruning_on_a_busy_store(shared_store, monkeypatch):
    def refuse(*_):
        raise UnavailableError("another worker has the lock")

    decider = serve(shared_store(**SETTINGS), visitors(300), 30)
    monkeypatch.setattr(decider._ledger.store, "chore", refuse)
    decider.prune(keep=0)
    assert shared_store().probabilities(context=DE)["a"] > 0.9


def test_the_contexts_of_a_table_are_pruned_in_their_turn(store):
    decider = store(**SETTINGS)
    table = {"arm": list("abc") * 20, "country": list(BEST) * 20, "reward": [1, 0, 0] * 20}
    decider.learn(table, context=["country"])
    serve(decider, visitors(60))
    decider.prune(keep=60)
    decider.prune(older_than=3600)
    assert sum(not row.id for row in examples(decider)) == 60
    decider.prune(keep=50)
    assert all(row.id for row in examples(decider))


def test_the_journal_stays_short(store, monkeypatch):
    monkeypatch.setattr(trainer, "WINDOW", 200)
    monkeypatch.setattr(method, "_EXAMPLES_UNSAVED", 50)
    monkeypatch.setattr(method, "_BYTES_AN_EXAMPLE", 10**6)
    assert 200 <= len(examples(serve(store(**SETTINGS), visitors(800), 40))) < 350


def assert_model_is_that_of_the_log(decider):
    decider.prune(keep=10**9)  # a write, so that PostgreSQL folds in the latest rewards
    now, journal = held(decider), examples(decider)
    latest = {row.id: (row.arm, row.reward) for row in journal}
    log = decider.log()["id", "arm", "reward"].rows()
    assert [row.id for row in journal if row.weight] == [id for id, *_ in log][: len(latest)]
    assert latest == {id: (arm, reward) for id, arm, reward in log if id in latest}
    assert len(latest) > len(log) / 2
    assert all((row.features is None) == (row.arm == "c") for row in journal)
    (rebuilt := Trainer(discount=1.0)).advance(lambda a, b: journal[a:b], len(journal))
    assert estimates(now, decider) == estimates(rebuilt, decider)


def test_threads_share_one_model(store):
    decider = store(**SETTINGS)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda seed: serve(decider, visitors(80, seed), batch=2), range(4)))
    assert_model_is_that_of_the_log(decider)


def serve_and_acknowledge(open_decider, receipts, seed):
    decider = open_decider()
    with receipts.open("ab", buffering=0) as file:
        for turn, context in enumerate(visitors(5000, seed)):
            if turn % 20 == 0:
                decider.add_arm("a", features={"kind": "x", "price": seed + turn})
            ticket = decider.decide(context=context)
            decider.resolve(ticket.id, reward=reward_of(context, ticket.arm))
            file.write(json.dumps([ticket.id, ticket.arm, context]).encode() + b"\n")


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_killed_workers_lose_nothing_and_leave_the_model_of_the_log(shared_store, tmp_path):
    serve(shared_store(**SETTINGS), visitors(20)).close()
    rng, receipts, deadline = random.Random(0), [], time.monotonic() + 200

    def new_worker():
        receipts.append(tmp_path / f"{len(receipts)}.txt")
        receipts[-1].touch()
        arguments = shared_store, receipts[-1], len(receipts)
        fork = multiprocessing.get_context("fork")
        (worker := fork.Process(target=serve_and_acknowledge, args=arguments, daemon=True)).start()
        return worker

    def acknowledged():
        return [line for file in receipts for line in file.read_text().split("\n")[:-1]]

    workers, count = [new_worker() for _ in range(3)], 0
    while count < 700:
        count += rng.randrange(120)
        while len(acknowledged()) < count:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        workers[victim := rng.randrange(3)].kill()
        workers[victim].join()
        workers[victim] = new_worker()
    for worker in workers:
        worker.kill()
        worker.join()

    log = (survivor := shared_store()).log().rows_by_key("id", named=True, unique=True)
    for id, arm, context in map(json.loads, acknowledged()):
        found = log[id]["arm"], json.loads(log[id]["context"]), log[id]["reward"]
        assert found == (arm, context, reward_of(context, arm))
    assert_model_is_that_of_the_log(survivor)


def test_a_new_arm_gets_an_even_share_until_it_is_heard_from(store):
    decider = serve(store(**SETTINGS), visitors(300), 30)
    decider.add_arm("new")
    arms = collections.Counter(
        t.arm for t in decider.decide_many(200, available=["c", "new"], contexts=[DE] * 200)
    )
    assert 80 < arms["new"] < 130
    assert decider.probabilities(context=DE)["new"] == 0.25


def test_a_late_or_changed_reward_counts_as_its_sum(store, clock):
    decider = store(arms=["once", "often"], method="contextual", seed=0)
    for _ in range(12):
        once, often = (decider.decide_many(8, available=[arm]) for arm in decider.arms)
        for first, second in zip(once, often, strict=True):
            decider.add_reward(first.id, amount=20)
            decider.add_reward(second.id, amount=15)
        clock.now += 60
        for ticket in often:
            decider.add_reward(ticket.id, amount=15)
    decider.prune(keep=10**9)
    view = held(decider).view(decider._ledger.model.roster.present)
    once, often = view.estimates("{}", np.arange(2))
    assert 17 < once < 25 < 28 < often
