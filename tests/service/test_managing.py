"""Creating, changing and deleting Deciders, and serving on while their stores come and go."""

import contextlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from postgres_server import PASSWORD, Network

import hannan as hn
from hannan.service import deciders

ALL = "/v1/deciders"
SHOP = f"{ALL}/shop"


def test_a_decider_s_whole_life_is_followed_by_another_worker(serving, home):
    one, other = serving(home), serving(home)
    wanted = {"arms": ["a", "b"], "uniform_share": 0.5, "expire_after": None}
    created, repeated = (call("PUT", SHOP, wanted) for call in (one, other))
    assert (created.status, repeated.status, created.json) == (201, 200, repeated.json)
    assert other("GET", ALL).json == {"deciders": ["shop"]}

    key = "ada/1@example.com"
    visit = {"key": key, "context": {"town": "Oslo"}}
    ticket = other("POST", f"{SHOP}/decisions", visit).json
    settings = one("PATCH", SHOP, {"discount": 0.9, "uniform_share": None}).json["settings"]
    assert settings == created.json["settings"] | {"discount": 0.9, "uniform_share": 0}
    assert other("PATCH", SHOP, settings).json["settings"] == settings
    assert other("POST", f"{SHOP}/decisions", visit).json == ticket

    other("PUT", f"{SHOP}/decisions/{ticket['id']}", {"reward": 7})
    assert one("DELETE", f"{SHOP}/keys/{quote(key, safe='')}").json == {"forgotten": 1}
    (row,) = other("GET", f"{SHOP}/log").json["decisions"]
    assert (row["key"], row["context"], row["reward"]) == (None, None, 7)
    assert one("POST", f"{SHOP}/prune", {"keep": 0}).json == {"deleted": 1}
    assert [arm["decisions"] for arm in one("POST", f"{SHOP}/reset").json["arms"]] == [0, 0]

    assert one("DELETE", SHOP).json == {"deleted": 1}
    assert one("PUT", SHOP, {"arms": ["c"]}).status == 201
    assert other("POST", f"{SHOP}/decisions").json["arm"] == "c"
    one("DELETE", SHOP)
    assert "unknown decider" in other("POST", f"{SHOP}/decisions").problem(404)
    assert other("DELETE", SHOP).status == 404
    assert other("GET", "/healthz").status == 200


def test_the_number_of_deciders_is_limited(serving, home, monkeypatch):
    monkeypatch.setattr(deciders, "MAX_DECIDERS", 2)
    call = serving(home)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda name: call("PUT", f"{ALL}/{name}", {"arms": []}), "abcd"))
    assert sorted(reply.status for reply in replies) == [201, 201, 409, 409]
    assert "limit of 2" in call("PUT", SHOP, {"arms": []}).problem(409)


def test_no_name_reaches_outside_the_folder(serving, tmp_path):
    (folder := tmp_path / "served").mkdir()
    hn.Decider(tmp_path / "private.db", arms=["a"]).close()
    (folder / "link.db").symlink_to(tmp_path / "private.db")
    (folder / "dangling.db").symlink_to(tmp_path / "new.db")
    before, call = sorted(tmp_path.rglob("*")), serving(folder)
    for name in (
        "..",
        "../private",
        "..\\private",
        ".a",
        "a\0",
        "a\n",
        "a:b",
        "é" * 101,
        "link",
        "dangling",
    ):
        for method, body in (("PUT", {"arms": ["a"]}), ("GET", None), ("DELETE", None)):
            assert call(method, f"{ALL}/{quote(name, safe='')}", body).status in (404, 409, 422)
    assert call("PUT", SHOP, {"arms": ["a"], "discount": 7}).status == 422
    assert sorted(tmp_path.rglob("*")) == before
    assert call("PUT", f"{ALL}/{quote('Spring sale 2.0')}", {"arms": ["a"]}).status == 201
    assert hn.Decider(folder / "Spring sale 2.0.db").arms == ["a"]


def test_a_folder_s_other_files_are_passed_over(serving, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "accounts.db")) as foreign:
        foreign.execute("CREATE TABLE accounts (name)")
    (tmp_path / "notes.txt").write_text("Not a Decider")
    call = serving(tmp_path)
    hn.Decider(tmp_path / "shop.sqlite", arms=["a"]).close()
    assert call("GET", ALL).json == {"deciders": ["shop"]}
    assert call("GET", "/healthz").status == 200
    for method, body in (("PUT", {"arms": ["a"]}), ("DELETE", None)):
        assert "not a Decider's" in call(method, f"{ALL}/accounts", body).problem(409)


def test_named_files_are_fixed_and_one_that_is_restored_is_served_again(serving, tmp_path, caplog):
    hn.Decider(file := tmp_path / "shop.db", arms=["a"]).close()
    call = serving(file)
    assert call("PUT", SHOP, {"arms": ["a"]}).status == 200
    assert "serve a folder" in call("PUT", f"{ALL}/new", {"arms": ["a"]}).problem(409)
    assert "serve a folder" in call("DELETE", SHOP).problem(409)
    for part in tmp_path.iterdir():
        part.unlink()
    assert "shop.db" in call("POST", f"{SHOP}/decisions").problem(503)
    assert all("shop.db" not in call("GET", "/healthz").problem(503) for _ in range(2))
    assert caplog.text.count("shop.db") == 1
    hn.Decider(file, arms=["restored"]).close()
    assert call("POST", f"{SHOP}/decisions").json["arm"] == "restored"
    assert call("GET", "/healthz").json == {"status": "ok"}


@contextlib.contextmanager
def locked(place):
    if "name" in place:
        import psycopg

        with psycopg.connect(place["path"]) as holder:
            holder.execute("LOCK TABLE hannan.decisions IN SHARE MODE")
            yield
    else:
        with contextlib.closing(sqlite3.connect(place["path"])) as holder:
            holder.execute("BEGIN IMMEDIATE")
            yield


def test_a_locked_store_is_a_503_until_it_is_free_again(serving, place, home):
    arms = [str(number) for number in range(30)]
    hn.Decider(**place, arms=arms).close()
    call = serving(home, timeout=1)
    with locked(place), ThreadPoolExecutor(30) as pool:
        replies = pool.map(
            lambda arm: call("POST", f"{SHOP}/decisions", {"available": [arm]}), arms
        )
        assert {(reply.status, reply.headers["retry-after"]) for reply in replies} == {(503, "1")}
        assert call("GET", "/healthz").status == 503
    assert call("POST", f"{SHOP}/decisions").status == 201
    assert len(call("GET", f"{SHOP}/log").json["decisions"]) == 1
    assert call("GET", "/healthz").status == 200


def test_a_locked_file_holds_up_no_other(serving, tmp_path):
    arms = [str(number) for number in range(60)]
    for name in ("shop", "other"):
        hn.Decider(tmp_path / f"{name}.db", arms=arms).close()
    call = serving(tmp_path, timeout=100)
    with contextlib.ExitStack() as waiting, locked({"path": tmp_path / "shop.db"}):
        for arm in arms:
            link = waiting.enter_context(contextlib.closing(call.connect()))
            body = f'{{"size": 1, "available": ["{arm}"]}}'
            link.request("POST", f"{SHOP}/slates", body, {"content-type": "application/json"})
        assert call("POST", f"{ALL}/other/slates", {"size": 1}).status == 201
        assert call("PUT", f"{ALL}/new", {"arms": ["a"]}).status == 201
        assert hn.Decider(tmp_path / "shop.db").last_id == 0


def test_a_database_that_is_lost_shows_everywhere_without_its_password(serving, postgres_url):
    with Network(postgres_url) as network:
        call = serving(network.url, timeout=1)
        assert call("GET", ALL).json == {"deciders": []}
        hn.Decider(postgres_url, name="shop", arms=["a"]).close()
        assert call("POST", f"{SHOP}/decisions").status == 201
    assert PASSWORD not in call("POST", f"{SHOP}/decisions").problem(503)
    assert call("GET", "/healthz").status == 503
    assert "hannan_store_up 0.0" in call("GET", "/metrics").text
    assert "The store is down" in (page := call("GET", "/").text)
    assert PASSWORD not in page
