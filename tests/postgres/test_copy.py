"""`hannan live copy`, among files and databases."""

import contextlib
import sqlite3
import time
from pathlib import Path

import pytest
from postgres_server import Network

import hannan as hn
from hannan.live.stores import copying


def fill(decider):
    """Something of every kind, with rewards last, so that a database has yet to fold them."""
    contexts = [{"country": country} for country in ("DE", "FR")] * 150
    tickets = decider.decide_many(300, contexts=contexts, keys=[f"user {i}" for i in range(300)])
    decider.resolve_many(
        [t.id for t in tickets[:290]], rewards=[t.id % 3 / 2 for t in tickets[:290]]
    )
    decider.remove_arm("gone")
    decider.prune(keep=100)
    decider.decide_slate(2)
    decider.decide(["b"], key="user 299")
    decider.resolve(295, reward=1)


def everything(decider):
    model, lessons = decider._ledger.read(
        lambda tx, model: (
            bytes(model.bytes),
            [*map(tuple, [*tx.lessons(0, 10**9), *model.lessons])],
        )
    )
    return {
        "settings": decider.settings,
        "log": decider.log().rows(),
        "status": decider.status().drop("probability").rows(),
        "winner": decider.winner(),
        "model": model,
        "lessons": lessons,
        "pruned key": decider.decide(["a", "b", "gone"], key="user 2"),
    }


@pytest.mark.parametrize("method", ["thompson", "contextual"])
def test_a_decider_goes_whole_through_every_kind_of_copy(
    cli, tmp_path, postgres_url, method, monkeypatch
):
    monkeypatch.setattr(copying, "PAGE", 70)
    settings = {"arms": ["a", "b", "gone"], "method": method, "discount": 0.999, "seed": 1}
    original = hn.Decider(postgres_url, name="shop", **settings)
    fill(original)
    expected = everything(original)
    first, second = tmp_path / "first.db", tmp_path / "second.db"
    for arguments, place in [
        ((postgres_url, first, "--name", "shop"), {"path": first}),
        ((first, second), {"path": second}),
        ((second, postgres_url), {"path": postgres_url, "name": "second"}),
        (
            (postgres_url, postgres_url, "--name", "second", "--to-name", "last"),
            {"path": postgres_url, "name": "last"},
        ),
    ]:
        assert cli("live", "copy", *arguments, "--json").json == {"last_id": original.last_id}
        copy = hn.Decider(**place)
        assert everything(copy) == expected
    assert copy.resolve(300, reward=1) == original.resolve(300, reward=1) == "counted"
    assert copy.decide_many(20) == hn.Decider(postgres_url, name="shop").decide_many(20)


def test_a_ticket_that_was_overdue_is_expired_once(cli, tmp_path, postgres_url):
    with hn.Decider(
        tmp_path / "shop.db", arms=["a"], expire_after=0.01, expired_reward=0
    ) as source:
        source.decide_many(3)
    time.sleep(0.02)
    assert cli("live", "copy", tmp_path / "shop.db", postgres_url).status == 0
    copy = hn.Decider(postgres_url, name="shop")
    assert copy.status().select("pending", "expired").row(0) == (0, 3)
    assert copy.log()["status"].to_list() == ["expired"] * 3


def test_a_file_of_version_1_is_copied_and_left_as_it_was(cli, tmp_path, postgres_url):
    with contextlib.closing(sqlite3.connect(file := tmp_path / "old.db")) as connection:
        connection.executescript((Path(__file__).parents[1] / "live/decider_v1.sql").read_text())
    assert cli("live", "copy", file, postgres_url).status == 0
    with contextlib.closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)
    old, copy = hn.Decider(file), hn.Decider(postgres_url, name="old")
    assert copy.log().equals(old.log())
    assert copy.probabilities() == pytest.approx(old.probabilities())


def test_a_copy_survives_a_lost_connection_and_replaces_nothing(cli, tmp_path, postgres_url):
    source, file = hn.Decider(postgres_url, name="shop", arms=["a"]), tmp_path / "backup.db"
    source.decide_many(5)
    with Network(postgres_url) as network:
        network.lose_answer_to(b"FROM hannan.keys")
        assert cli("live", "copy", network.url, file, "--name", "shop").status == 0
        assert network.sprung
        network.lose_answer_to(b"INSERT INTO hannan.receipts")
        assert cli("live", "copy", file, network.url).status == 0
        assert network.sprung
    assert [path.name for path in tmp_path.iterdir()] == ["backup.db"]
    assert hn.Decider(postgres_url, name="backup").log().equals(source.log())
    assert "already exists" in cli("live", "copy", postgres_url, file, "--name", "shop").error
    assert "already has" in cli("live", "copy", file, postgres_url, "--name", "shop").error
    assert "cannot write" in cli("live", "copy", file, tmp_path / "no" / "folder.db").error
