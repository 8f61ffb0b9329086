"""Files that Hannan 0.1.0 made, and the present format's fixture. Never regenerate them."""

import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

import hannan as hn

STORED = Path(__file__).with_name("stored")
RELEASE = json.loads((STORED / "v1/router.json").read_text())


@pytest.fixture
def copy(tmp_path, clock):
    clock.now = RELEASE["time"]
    return lambda name: Path(shutil.copy(STORED / name, tmp_path))


def version(path):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def test_it_continues_as_the_release_did(copy):
    with hn.Decider(copy("v1/router.db"), method="thompson", discount=0.999) as decider:
        assert decider.prior == "flat"
        for found, expected in zip(decider.status().rows(), RELEASE["status"], strict=True):
            assert found == pytest.approx(tuple(expected))
        for id, arm, probability in RELEASE["next"]:
            ticket = decider.decide()
            assert (ticket.id, ticket.arm) == (id, arm)
            assert ticket.probability == pytest.approx(probability, rel=1e-9)
            decider.resolve(id, reward=-100.0 * (id % 9))


@pytest.mark.parametrize("name", ["v1/router.db", "v1/clicks.db"])
def test_reading_changes_nothing_and_the_first_write_upgrades(copy, name, monkeypatch):
    monkeypatch.setattr("hannan.live.analysis.winner._STORED_EVERY", 1)
    with hn.Decider(path := copy(name)) as reader:
        log, status, winner = reader.log(), reader.status(), reader.winner()
    assert path.read_bytes() == (STORED / name).read_bytes()
    with hn.Decider(path) as reader, hn.Decider(path) as writer:
        with pytest.raises(hn.HannanError, match="never issued"):
            writer.resolve(10**6, reward=0)
        assert version(path) == 1
        writer.decide_many(0)
        assert version(path) == 2
        for decider in (reader, writer):
            assert decider.log().equals(log)
            assert decider.status().equals(status)
            assert decider.winner() == winner
        assert writer.decide(key="k", context={"x": 1}) == reader.decide(key="k")
    assert hn.Decider(path).prior == "flat"


def test_a_worker_of_the_release_cannot_write_after_the_upgrade(copy):
    with contextlib.closing(sqlite3.connect(path := copy("v1/router.db"))) as old:
        old.execute(its_first_query := "SELECT checksum, records FROM state").fetchall()
        hn.Decider(path).decide()
        with pytest.raises(sqlite3.OperationalError, match="no such column"):
            old.execute(its_first_query)


def test_its_pending_tickets_count(copy):
    with hn.Decider(copy("v1/clicks.db")) as decider:
        status = decider.status()
        clicked = (status["resolved"] / status["decisions"]).to_list()
        assert status["mean_reward"].to_list() == pytest.approx(clicked, rel=0.15)


def test_its_log_of_two_arms_can_name_a_leader(copy, clock):
    clock.now += 86_400
    assert hn.Decider(copy("v1/clicks.db")).winner().decisions == 600


def test_version_2_files_still_open(copy):
    expected = json.loads((STORED / "v2/offers.json").read_text())
    with hn.Decider(copy("v2/offers.db")) as decider:
        assert decider.prior == "pooled"
        assert decider.log().drop("time").rows() == [tuple(row) for row in expected["log"]]
        assert decider.probabilities() == pytest.approx(expected["probabilities"])
        assert decider.winner().evidence == pytest.approx(expected["evidence"])
        assert decider.decide(key="user-3").id == expected["ticket"]
