"""Names, versions, rights and passwords."""

import copy
import pickle
import subprocess
import traceback
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.reduction import ForkingPickler
from pathlib import Path

import pytest
from postgres_server import PASSWORD, program, sql

import hannan as hn


def test_one_database_keeps_its_deciders_apart(postgres_url):
    awkward = "it's {a} \\ 100% é;--"
    shop = hn.Decider(postgres_url, name="shop", arms=["a"])
    other = hn.Decider(postgres_url, name=awkward, arms=[awkward], method="ucb")
    shop.decide(key=awkward)
    assert other.decide(key=awkward, context={awkward: "\0"}) == hn.Ticket(
        id=1, arm=awkward, probability=1.0
    )
    other.resolve(1, reward=1)
    assert other.remove_arm(awkward)
    assert shop.status()["pending"].to_list() == [1]
    with pytest.raises(hn.HannanError, match="did you mean 'shop'"):
        hn.Decider(postgres_url, name="shp")
    with pytest.raises(hn.HannanError, match="created with method='thompson'"):
        hn.Decider(postgres_url, name="shop", method="ucb")
    for name in (None, "", " shop", "a/b", "..", "a\0", "x" * 201, 3):
        with pytest.raises(hn.HannanError, match="name"):
            hn.Decider(postgres_url, name=name, arms=["a"])


def test_workers_may_all_create_it_at_once(postgres_url):
    with ThreadPoolExecutor(6) as pool:
        ids = pool.map(
            lambda _: hn.Decider(postgres_url, name="shop", arms=["a"]).decide().id, range(6)
        )
        assert sorted(ids) == [1, 2, 3, 4, 5, 6]


def test_what_is_not_ours_is_refused_and_left_alone(postgres, postgres_url):
    with pytest.raises(hn.HannanError, match="needs its arms' names"):
        hn.Decider(postgres_url, name="shop")
    sql(postgres_url, "CREATE SCHEMA hannan; CREATE TABLE hannan.theirs ()")
    with pytest.raises(hn.HannanError, match="another program's tables"):
        hn.Decider(postgres_url, name="shop", arms=["a"])
    sql(postgres_url, "DROP TABLE hannan.theirs")
    decider = hn.Decider(postgres_url, name="shop", arms=["a"])
    sql(postgres_url, "UPDATE hannan.version SET version = 2")
    with pytest.raises(hn.HannanError, match="version 2; upgrade"):
        hn.Decider(postgres_url, name="shop")
    sql(postgres_url, "DELETE FROM hannan.deciders; DELETE FROM hannan.heads")
    with pytest.raises(hn.HannanError, match="deleted"):
        decider.decide()
    latin = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(hn.HannanError, match="UTF8"):
        hn.Decider(latin, name="shop", arms=["a"])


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


def test_only_the_program_s_own_processes_are_handed_the_password(postgres_url, monkeypatch):
    with hn.Decider(postgres_url, name="shop", arms=["a"]) as decider:
        stored = pickle.dumps(decider)
        assert PASSWORD.encode() not in stored
        assert pickle.loads(ForkingPickler.dumps(decider)).arms == ["a"]
        assert copy.deepcopy(decider).arms == ["a"]
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    assert pickle.loads(stored).arms == ["a"]


def test_version_1_of_the_schema_continues(postgres_url):
    dump = Path(__file__).with_name("schema_v1.sql")
    load = [program("psql"), "--no-psqlrc", "--set=ON_ERROR_STOP=1", f"--file={dump}", postgres_url]
    subprocess.run(load, check=True, capture_output=True, timeout=60)
    with hn.Decider(postgres_url, name="shop") as decider:
        assert decider.arms == ["a", "b"]
        assert decider.status().select("pending", "resolved").rows() == [(1, 2), (1, 1)]
        assert decider.decide(key="user").id == 5
        assert decider.resolve(5, reward=1) == "counted"
        assert decider.decide().id == 7
