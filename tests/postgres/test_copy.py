"""`hannan live copy`, among files and databases."""

import shutil
import time
from pathlib import Path

import pytest
from postgres_server import Network

import hannan as hn
from hannan.live.stores import protocol

OLD_FILE = Path(__file__).parents[1] / "stored/0.2.0/deciders/thompson.db"


def fill(decider):
    """Something of every kind, with rewards last, so that a database has yet to fold them."""
    decider.resolve(decider.decide(["a"], key="pruned").id, reward=0)
    contexts = [{"country": country} for country in ("DE", "FR")] * 150
    tickets = decider.decide_many(300, contexts=contexts, keys=[f"user {i}" for i in range(300)])
    decider.resolve_many([t.id for t in tickets[:290]], rewards=[i % 3 / 2 for i in range(290)])
    decider.remove_arm("gone")
    decider.prune(keep=100)
    decider.decide_slate(2)
    for arm in "ab":
        decider.decide([arm], key="user 299")
    decider.add_reward(key="user 299", amount=1, event="order")
    decider.resolve(tickets[295].id, reward=1)
    decider._ledger._fold = lambda tx: (decider._ledger.era, tx.head)
    decider.add_reward(tickets[250].id, amount=7)
    return tickets


def everything(decider):
    def learnt(tx, model):
        return model.records.tolist(), model.evidence.pairs.sums.tobytes()

    return {
        "settings": decider.settings,
        "log": decider.log().rows(),
        "status": decider.status().select("arm", "pending", "resolved").rows(),
        "features": decider.features,
        "event": decider.add_reward(key="user 299", amount=1, event="order"),
        "model": decider._ledger.look(learnt),
        "pruned key": decider.decide(key="pruned"),
    }


def examples(decider):
    return decider._ledger.look(lambda tx, model: tx.examples(0, 10**9))


@pytest.mark.parametrize("method", ["thompson", "contextual"])
def test_a_decider_goes_whole_through_every_kind_of_copy(
    cli, tmp_path, postgres_url, method, monkeypatch
):
    monkeypatch.setattr(protocol, "PAGE", 70)
    settings = {
        "arms": {"a": {"size": 1}, "b": None, "gone": None},
        "method": method,
        "discount": 0.999,
        "seed": 1,
    }
    original = hn.Decider(postgres_url, name="shop", **settings)
    tickets = fill(original)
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
        assert everything(copy) == everything(original)
        stored = examples(original)
        assert examples(copy)[: len(stored)] == stored
        revised = [row.id for row in examples(copy)[len(stored) :] if (row.reward or 0) >= 7]
        assert revised == [tickets[250].id] * (method == "contextual")
    drawn = []
    for decider in (copy, hn.Decider(postgres_url, name="shop")):
        assert decider.resolve(tickets[294].id, reward=1) == "counted"
        decider.configure(uniform_share=1)
        drawn.append([ticket.arm for ticket in decider.decide_many(20)])
    assert drawn[0] == drawn[1]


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


def test_an_old_file_is_copied_and_left_as_it_was(cli, tmp_path, postgres_url):
    file = Path(shutil.copy(OLD_FILE, tmp_path / "old.db"))
    assert cli("live", "copy", file, postgres_url).status == 0
    assert file.read_bytes() == OLD_FILE.read_bytes()
    old, copy = hn.Decider(file), hn.Decider(postgres_url, name="old")
    assert copy.log().equals(old.log())
    assert copy.probabilities() == pytest.approx(old.probabilities())


@pytest.mark.parametrize("mode", [0o600, 0o640, None])
def test_a_copy_is_as_private_as_its_source(cli, tmp_path, postgres_url, mode):
    source = [tmp_path / "shop.db"] if mode else [postgres_url, "--name", "shop"]
    hn.Decider(source[0], name=None if mode else "shop", arms=["a"]).close()
    if mode:
        source[0].chmod(mode)
    assert cli("live", "copy", *source, copy := tmp_path / "copy.db").status == 0
    assert copy.stat().st_mode & 0o777 & ~(mode or 0o600) == 0


def test_a_copy_survives_a_lost_connection_and_replaces_nothing(cli, tmp_path, postgres_url):
    source, file = hn.Decider(postgres_url, name="shop", arms=["a"]), tmp_path / "backup.db"
    source.decide_many(5)
    with Network(postgres_url) as network:
        network.lose_answer_to(b"FROM hannan.keyed")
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
