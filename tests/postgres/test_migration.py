"""Databases that 0.2.0 made, with what it said of each Decider in them."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from postgres_server import Network, program, sql

import hannan as hn

STORED = Path(__file__).parents[1] / "stored/0.2.0/deciders"
SHAPE = """SELECT table_name, column_name, data_type, is_nullable, column_default
    FROM information_schema.columns WHERE table_schema = 'hannan' UNION ALL
    SELECT tablename, indexdef, '', '', '' FROM pg_indexes WHERE schemaname = 'hannan' UNION ALL
    SELECT proname, prosrc, '', '', '' FROM pg_proc WHERE pronamespace = 'hannan'::regnamespace"""


def load(url, dump):
    command = [program("psql"), "--no-psqlrc", "--set=ON_ERROR_STOP=1", f"--file={STORED / dump}"]
    subprocess.run([*command, url], check=True, capture_output=True, timeout=60)


def standing(status):
    """Tickets expire as the fixture ages."""
    return [(row["arm"], row["decisions"], row["resolved"]) for row in status]


@pytest.mark.parametrize("dump", ["postgres", "postgres-worn"])
def test_every_decider_arrives_whole(postgres_url, dump):
    load(postgres_url, f"{dump}.sql")
    for name, was in json.loads((STORED / f"{dump}.json").read_text()).items():
        with hn.Decider(postgres_url, name=name) as decider:
            assert json.loads(json.dumps(decider.settings)) == was["settings"]
            assert (decider.arms, decider.last_id) == (was["arms"], was["last_id"])
            assert standing(decider.status().to_dicts()) == standing(was["status"])
            for row, old in zip(decider.log().drop("time").rows(), was["log"], strict=True):
                assert [*row[:3], *row[5:]] == old[:3] + old[5:]
                assert (row[4] == "resolved") == (old[4] == "resolved")
                assert row[4] != "resolved" or row[3] == old[3]
            if dump == "postgres" and name != "contextual":
                chances = decider.probabilities()
                assert max(chances, key=chances.get) == "a"
            reward = was["settings"]["feedback_range"][1]
            assert decider.resolve(was["pending"][-1], reward=reward) == "counted"
            assert decider.decide().id > was["last_id"]


@pytest.mark.parametrize("name", ["worn", "worn contextual"])
def test_keys_keep_their_tickets_and_can_be_forgotten(postgres_url, name):
    load(postgres_url, "postgres-worn.sql")
    was = json.loads((STORED / "postgres-worn.json").read_text())[name]
    with hn.Decider(postgres_url, name=name) as decider:
        pruned = decider.decide(key="user-0")
        assert [pruned.id, pruned.arm] == was["pruned_key"]
        assert decider.decide(key="mover").id == was["pending"][0]
        assert decider.forget("mover") == 2
        assert not decider.log()["context"].str.contains("town").any()


def test_workers_migrate_once_and_leave_a_new_database_s_schema(postgres, postgres_url):
    load(postgres_url, "postgres-unfolded.sql")
    view = (
        "SELECT name, d.arm FROM hannan.decisions d JOIN hannan.deciders ON deciders.id = decider"
    )
    sql(postgres_url, f"CREATE VIEW public.report AS {view}")
    with Network(postgres_url) as network, ThreadPoolExecutor(3) as pool:
        network.lose_answer_to(b"INSERT INTO hannan.keyed")
        deciders = list(pool.map(lambda _: hn.Decider(network.url, name="shop"), range(3)))
        assert network.sprung
        assert standing(deciders[0].status().to_dicts()) == [("a", 3, 2), ("b", 2, 1)]
        assert deciders[1].decide(key="user").id == 5
    assert len(sql(postgres_url, "SELECT * FROM public.report")) == 6
    hn.Decider(new := postgres.new_database(), name="shop", arms=["a"]).close()
    assert sorted(sql(postgres_url, SHAPE), key=str) == sorted(sql(new, SHAPE), key=str)


def test_each_call_of_an_old_worker_fails_at_its_first_statement(postgres_url):
    import psycopg

    load(postgres_url, "postgres-unfolded.sql")
    ((me,),) = sql(postgres_url, "SELECT id FROM hannan.deciders")
    calls = [
        f"""CALL hannan.submit({me}, 1, '{{"rewards": [[5, 1.0]], "life": "inf"}}', 1000)""",
        f"SELECT hannan.news({me}, '[null, null, 0, 0]', false)",
        "SELECT hannan.commit_durably()",
    ]
    for call in calls:
        sql(postgres_url, call)
    hn.Decider(postgres_url, name="shop").close()
    for call in calls:
        with pytest.raises(psycopg.errors.UndefinedFunction):
            sql(postgres_url, call)
    assert sql(postgres_url, "SELECT version FROM hannan.version") == [(2,)]


def test_version_2_of_the_schema_opens_whole(postgres_url):
    load(postgres_url, dump := STORED.parents[1] / "0.3.0/deciders/postgres.sql")
    for name, was in json.loads(dump.with_suffix(".json").read_text()).items():
        with hn.Decider(postgres_url, name=name) as decider:
            assert (decider.settings, decider.features) == (was["settings"], was["features"])
            assert decider.log().drop("time").rows() == list(map(tuple, was["log"]))
            assert standing(decider.status().to_dicts()) == list(map(tuple, was["status"]))
            assert decider.probabilities(context={"country": "FR"})["a"] > 0.7
            amount = decider.log().filter(key="user-99")["reward"][0]
            assert decider.add_reward(key="user-99", amount=amount, event="order") == "repeat"
