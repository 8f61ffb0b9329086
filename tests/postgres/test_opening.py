"""Names, versions, rights and passwords."""

import copy
import pickle
import traceback
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.reduction import ForkingPickler
from pathlib import Path

import pytest
from postgres_server import PASSWORD, sql, url_at

import hannan as hn


def test_one_database_keeps_its_deciders_apart(postgres_url):
    awkward = "it's {a} \\ 100% é;--"
    shop = hn.Decider(postgres_url, name="shop", arms=["a"])
    other = hn.Decider(postgres_url, name=awkward, arms=[awkward], method="ucb")
    shop.decide(key=awkward)
    ticket = other.decide(key=awkward, context={awkward: "\0"})
    assert ticket.arm == awkward
    assert other.add_reward(key=awkward, amount=1, event=awkward) == "counted"
    assert other.remove_arm(awkward)
    assert shop.status()["pending"].to_list() == [1]
    with pytest.raises(hn.HannanError, match="did you mean 'shop'"):
        hn.Decider(postgres_url, name="shp")
    with pytest.raises(hn.HannanError, match="it has method='thompson'"):
        hn.Decider(postgres_url, name="shop", method="ucb")
    for name in (None, "", " shop", "a/b", "..", "a\0", "x" * 201, 3):
        with pytest.raises(hn.HannanError, match="name"):
            hn.Decider(postgres_url, name=name, arms=["a"])


def test_closing_ends_the_sessions_and_logs_nothing(postgres, caplog):
    url = postgres.new_database()
    with hn.Decider(url, name="shop", arms=["a"]) as decider:
        decider.decide()
    sql(url_at(postgres.port, "postgres"), f"DROP DATABASE {url.rpartition('/')[2]}")
    assert not caplog.records


def test_workers_may_all_create_it_at_once(postgres_url):
    with ThreadPoolExecutor(6) as pool:
        shops = pool.map(lambda _: hn.Decider(postgres_url, name="shop", arms=["a"]), range(6))
        ids = [shop.decide().id for shop in shops]
        assert sorted(ids) == hn.Decider(postgres_url, name="shop").log()["id"].to_list()


def test_what_is_not_ours_is_refused_and_left_alone(postgres, postgres_url, monkeypatch):
    with pytest.raises(hn.HannanError, match="needs its arms' names"):
        hn.Decider(postgres_url, name="shop")
    sql(postgres_url, "CREATE SCHEMA hannan; CREATE TABLE hannan.theirs ()")
    with pytest.raises(hn.HannanError, match="another program's tables"):
        hn.Decider(postgres_url, name="shop", arms=["a"])
    sql(postgres_url, "DROP TABLE hannan.theirs")
    decider = hn.Decider(postgres_url, name="shop", arms=["a"])
    sql(postgres_url, "UPDATE hannan.version SET version = 3")
    with pytest.raises(hn.HannanError, match="version 3; upgrade"):
        hn.Decider(postgres_url, name="shop")
    sql(postgres_url, "DELETE FROM hannan.deciders; DELETE FROM hannan.heads")
    with pytest.raises(hn.HannanError, match="deleted"):
        decider.decide()
    latin = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(hn.HannanError, match="UTF8"):
        hn.Decider(latin, name="shop", arms=["a"])
    monkeypatch.setattr("psycopg.ConnectionInfo.server_version", 120_022)
    with pytest.raises(hn.HannanError, match="it is PostgreSQL 12, and Hannan needs 13"):
        hn.Decider(postgres_url, name="shop")


def test_a_user_needs_no_right_but_an_empty_schema(postgres_url):
    sql(postgres_url, f"CREATE ROLE modest LOGIN PASSWORD '{PASSWORD}'")
    url = postgres_url.replace("//hannan:", "//modest:")
    with pytest.raises(hn.HannanError, match="permission denied"):
        hn.Decider(url, name="shop", arms=["a"])
    sql(postgres_url, "CREATE SCHEMA hannan AUTHORIZATION modest")
    with hn.Decider(url, name="shop", arms=["a"]) as decider:
        assert decider.resolve(decider.decide().id, reward=1) == "counted"


def test_no_message_has_the_password(postgres_url, cli):
    with hn.Decider(postgres_url, name="shop", arms=["a"]) as decider:
        assert "shop" in repr(decider)
        assert PASSWORD not in repr(decider)
    bare = postgres_url.replace(f":{PASSWORD}", "")
    for url in (
        postgres_url + "_missing",
        postgres_url + "?no_such_option=1",
        postgres_url + "?sslmode=wrong",
        f"{bare}?password={PASSWORD}x",
        postgres_url.replace("postgresql:", "postgresql+psycopg:"),
        f" {postgres_url}",
        *(postgres_url.replace(PASSWORD, f"{PASSWORD}{mark}{PASSWORD}") for mark in "x@/%? "),
    ):
        with pytest.raises(hn.HannanError) as caught:
            hn.Decider(url, name="shop", timeout=0)
        assert PASSWORD not in "".join(traceback.format_exception(caught.value))
    misplaced = (["live"], ["live", "status", "shop.db"])
    for command in (["live", "status"], ["evaluate"], ["live", "copy", postgres_url], *misplaced):
        assert PASSWORD not in cli(*command, postgres_url, "--name", "missing").error


def test_no_address_is_taken_for_a_file_s_name(postgres, postgres_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    database = postgres_url.rpartition("/")[2]
    pairs = f"host=127.0.0.1 port={postgres.port} dbname={database} user=hannan password={PASSWORD}"
    with hn.Decider(pairs, name="shop", arms=["a"]) as decider:
        assert PASSWORD not in repr(decider)
    for mistaken in (
        pairs.replace(" ", ";"),
        pairs.replace("user=hannan", "user="),
        pairs.title().replace(PASSWORD.title(), PASSWORD),
        Path(postgres_url),
        f"DATABASE_URL={postgres_url}",
        postgres_url.replace("postgresql", "mysql"),
    ):
        for name in (None, "shop"):
            with pytest.raises(hn.HannanError, match="cannot read the URL") as caught:
                hn.Decider(mistaken, name=name, arms=["a"])
            assert PASSWORD not in "".join(traceback.format_exception(caught.value))
    assert not list(tmp_path.iterdir())
    for file in ("user=ann.db", "postgres.db", "ann@example.com.db"):
        hn.Decider(file, arms=["a"]).close()
        assert Path(file).exists()


def test_only_the_program_s_own_processes_are_handed_the_password(postgres_url, monkeypatch):
    with hn.Decider(postgres_url, name="shop", arms=["a"]) as decider:
        stored = pickle.dumps(decider)
        assert PASSWORD.encode() not in stored
        assert pickle.loads(ForkingPickler.dumps(decider)).arms == ["a"]
        assert copy.deepcopy(decider).arms == ["a"]
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    assert pickle.loads(stored).arms == ["a"]
