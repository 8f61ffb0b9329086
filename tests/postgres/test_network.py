"""What passes between a worker and the database, and what happens when it does not arrive."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from postgres_server import Network, require, sql

import hannan as hn
from hannan.live.errors import UnavailableError
from hannan.live.stores.postgres import snapshot

SUBMIT = b"hannan.submit"


@pytest.fixture
def network(postgres_url):
    with Network(postgres_url, record=True) as relay:
        yield relay


@pytest.fixture
def decider(network):
    with hn.Decider(network.url, name="shop", arms=["a", "b", "c"]) as opened:
        opened.decide()
        yield opened


def logged(decider):
    rows = decider.log().select("id", "arm", "probability").to_dicts()
    return [hn.Ticket(**row) for row in rows]


def test_deciding_and_resolving_each_take_one_round_trip(decider, network, monkeypatch):
    monkeypatch.setattr(snapshot, "MAX_AGE", 600)
    network.sent.clear()
    for number in range(50):
        ticket = decider.decide(key=f"user {number}" if number % 2 else None)
        decider.resolve(ticket.id, reward=1)
    assert len(network.sent) == 100


@pytest.mark.parametrize(
    "decide",
    [
        lambda decider: [decider.decide()],
        lambda decider: [decider.decide(key="user")],
        lambda decider: decider.decide_many(3, keys=[None, "user", None]),
        lambda decider: decider.decide_slate(2),
    ],
    ids=["plain", "keyed", "batch", "slate"],
)
@pytest.mark.parametrize("fate", ["lose_answer_to", "hold_back"])
def test_a_decision_that_is_sent_twice_is_logged_once(decider, network, decide, fate):
    getattr(network, fate)(SUBMIT)
    tickets = decide(decider)
    assert network.sprung
    if fate == "hold_back":
        network.deliver()
    assert logged(decider)[1:] == tickets


@pytest.mark.parametrize("fate", ["lose_answer_to", "hold_back"])
def test_a_reward_that_is_sent_twice_is_counted_once(decider, network, fate):
    id = decider.last_id
    for call, outcome in [
        (lambda: decider.resolve_many([id, id], rewards=[0.5, 0.5]), ["counted", "repeat"]),
        (lambda: decider.add_reward(id, amount=2), "counted"),
        (lambda: decider.add_reward(id, amount=4, event="order"), "counted"),
    ]:
        getattr(network, fate)(SUBMIT)
        assert call() == outcome
        assert network.sprung
        if fate == "hold_back":
            network.deliver()
    assert decider.status().select("resolved", "mean_reward").sum().row(0) == (1, 6.5)


def test_a_change_whose_commit_is_not_answered_happens_once(decider, network):
    network.lose_answer_to(b"COMMIT\0")
    assert decider.add_arm("d")
    assert network.sprung
    network.lose_answer_to(b"INSERT INTO hannan.receipts")
    decider.delete()
    assert network.sprung


def test_a_fold_whose_commit_is_not_answered_happens_once(decider, network):
    ids = [ticket.id for ticket in decider.decide_many(200)]
    network.lose_answer_to(b"UPDATE hannan.heads")
    decider.resolve_many(ids, rewards=[1.0] * 200)
    assert network.sprung
    decider.decide_many(200)
    assert decider.status().select("pending", "resolved").sum().row(0) == (201, 200)


def test_a_worker_that_hangs_in_a_change_holds_up_no_decision(decider, network, postgres_url):
    def hang(tx, model):
        with hn.Decider(postgres_url, name="shop", timeout=5) as other:
            tickets = other.decide_many(600)
            other.resolve_many([ticket.id for ticket in tickets], rewards=[1.0] * 600)
            assert other.status()["resolved"].sum() == 600
            other.decide()
        assert sql(postgres_url, "SELECT last_id FROM hannan.heads") == [(0,)]

    decider._ledger.change(hang)
    assert decider.status()["resolved"].sum() == 600


def test_a_worker_that_hangs_in_a_refit_holds_up_no_decision(postgres_url):
    settings = {"name": "shop", "arms": ["a", "b"], "method": "contextual", "timeout": 30}
    frozen, other = (hn.Decider(postgres_url, **settings) for _ in range(2))

    def hang(tx):
        tx.set_blob("swept", 10**6, b"")
        assert tx.edition("swept") == 10**6
        start = time.monotonic()
        for _ in range(10):
            other.resolve(other.decide(context={"n": 1}).id, reward=1)
        assert time.monotonic() - start < 25

    frozen._ledger.store.run(hang, writing=True)


def test_a_connection_that_dies_in_silence_is_replaced(network):
    with hn.Decider(network.url, name="shop", arms=["a"], timeout=4) as decider:
        network.swallow(SUBMIT)
        assert [decider.decide()] == logged(decider)
        assert network.sprung


def test_a_server_that_falls_silent_is_given_up_on(network):
    with hn.Decider(network.url, name="shop", arms=["a"], timeout=1) as decider:
        decider.decide()
        network.round_trip, start = 20.0, time.monotonic()
        with pytest.raises(UnavailableError, match="no answer within the timeout"):
            decider.decide()
        assert time.monotonic() - start < 10
        network.round_trip = 0.0
        assert [decider.decide()] == logged(decider)[1:]


def test_all_that_was_acknowledged_survives_a_crash_even_without_synchronous_commit(postgres):
    options = "-c synchronous_commit=off -c default_transaction_isolation=serializable"
    url = f"{postgres.new_database()}?options={options.replace(' ', '%20').replace('=', '%3D')}"
    with hn.Decider(url, name="shop", arms=["a", "b"]) as decider:
        for call in (
            decider.decide,
            lambda: decider.resolve(decider.last_id, reward=1),
            lambda: decider.add_reward(decider.last_id, amount=1),
            lambda: decider.add_arm("c"),
        ):
            call()
            before = decider.status().drop("probability").rows()
            postgres.crash()
            postgres.start()
            assert decider.status().drop("probability").rows() == before


def test_it_works_behind_transaction_pooling(postgres, postgres_url):
    require("pgbouncer")

    def work(decider):
        for number in range(60):
            ticket = decider.decide(context={"n": number})
            decider.resolve(ticket.id, reward=ticket.arm == "b")
            decider.add_arm(f"arm {number % 3}")

    with postgres.pgbouncer(postgres_url, connections=2) as url:
        workers = [hn.Decider(url, name="shop", arms=["a", "b"]) for _ in range(5)]
        with ThreadPoolExecutor(5) as pool:
            list(pool.map(work, workers))
        assert len(workers[0].log()) == 300
        assert workers[0].prune(keep=10) == 290
        assert workers[1].status()["resolved"].sum() == 300
        assert sql(postgres_url, "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'") == [
            (0,)
        ]
