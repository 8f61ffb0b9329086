"""Every route, on both stores."""

import collections
import math
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from prometheus_client.parser import text_string_to_metric_families

import hannan as hn

SHOP = "/v1/deciders/shop"


@pytest.fixture
def decider(place):
    with hn.Decider(**place, arms=["a", "b", "c"], expire_after=math.inf) as opened:
        yield opened


@pytest.fixture
def call(serving, place, decider):
    return serving(place["path"])


def test_a_decision_and_its_reward_reach_the_store(call, decider):
    first = call("POST", f"{SHOP}/decisions")
    assert (first.status, first.json["id"]) == (201, decider.last_id)
    assert first.json["probability"] == pytest.approx(1 / 3)
    body = {"available": ["b"], "context": {"country": "DE", "basket": 4.5}, "key": "user-17"}
    for _ in range(2):
        keyed = call("POST", f"{SHOP}/decisions", body).json
        assert keyed == {"id": decider.last_id, "arm": "b", "probability": 1.0}
    ticket = f"{SHOP}/decisions/{decider.last_id}"
    for outcome in ("counted", "repeat"):
        reply = call("PUT", ticket, {"reward": 1})
        assert (reply.status, reply.json) == (200, {"outcome": outcome})
    assert "conflicts" in call("PUT", ticket, {"reward": 0}).problem(409)
    rows = decider.log().select("arm", "reward").rows()
    assert rows == [(first.json["arm"], None), ("b", 1.0)]

    status = call("GET", SHOP).json
    assert (status["name"], status["settings"]["expire_after"]) == ("shop", None)
    for shown, kept in zip(status["arms"], decider.status().to_dicts(), strict=True):
        assert shown.items() >= kept.items()
    plain, logged = call("GET", f"{SHOP}/log").json["decisions"]
    assert (plain["context"], plain["key"]) == (None, None)
    assert logged.items() >= body.items()


def test_events_add_up_and_each_counts_once(call, decider):
    ticket = call("POST", f"{SHOP}/decisions", {"key": "ada"}).json
    for body, outcome in [
        ({"key": "ada", "amount": 80, "event": "order"}, "counted"),
        ({"id": ticket["id"], "amount": 80, "event": "order"}, "repeat"),
        ({"id": ticket["id"], "amount": -20.5}, "counted"),
    ]:
        assert call("POST", f"{SHOP}/rewards", body).json == {"outcome": outcome}
    for body, status in [
        ({"key": "ada", "amount": 81, "event": "order"}, 409),
        ({"key": "bob", "amount": 1}, 404),
        ({"amount": 1}, 422),
        ({"key": "ada", "amount": math.inf}, 422),
    ]:
        call("POST", f"{SHOP}/rewards", body).problem(status)
    assert decider.log()["reward"].to_list() == [59.5]


def test_batches_slates_and_pages(call):
    tickets = call("POST", f"{SHOP}/decisions/batch", {"count": 25}).json["tickets"]
    rewards = [{"id": ticket["id"], "reward": 0.5} for ticket in tickets]
    spoilt = [*rewards, {"id": 99, "reward": 0}]
    assert "99" in call("PUT", f"{SHOP}/decisions/batch", {"rewards": spoilt}).problem(404)
    reply = call("PUT", f"{SHOP}/decisions/batch", {"rewards": rewards})
    assert reply.json == {"outcomes": ["counted"] * 25}
    slate = call("POST", f"{SHOP}/slates", {"size": 2}).json["tickets"]
    assert len({ticket["arm"] for ticket in slate}) == 2

    pages, after = [], 0
    while (page := call("GET", f"{SHOP}/log?after={after}&limit=10").json)["decisions"]:
        pages.append(page["decisions"])
        after = page["next_after"]
    assert [len(page) for page in pages] == [10, 10, 7]
    rows = [row for page in pages for row in page]
    assert [{name: row[name] for name in tickets[0]} for row in rows] == tickets + slate
    assert [row["slate"] for row in rows[-3:]] == [None, *[slate[0]["id"]] * 2]


def test_a_page_of_long_rows_ends_early_and_loses_none(serving, tmp_path):
    arms = [f"{number:01000}" for number in range(100)]
    tickets = hn.Decider(tmp_path / "shop.db", arms=arms).decide_many(60)
    call = serving(tmp_path / "shop.db")
    first = call("GET", f"{SHOP}/log")
    assert 3e6 < len(first.text) < 5e6
    rest = call("GET", f"{SHOP}/log?after={first.json['next_after']}").json["decisions"]
    assert [row["id"] for row in first.json["decisions"] + rest] == [t.id for t in tickets]


def test_arms_keep_their_names_in_a_path(call, decider):
    name = "eu/west 1? 100% <b>é"
    path = f"{SHOP}/arms/{quote(name, safe='')}"
    assert [call("PUT", path).json["added"] for _ in range(2)] == [True, False]
    assert call("GET", f"{SHOP}/arms").json["arms"] == decider.arms == ["a", "b", "c", name]
    assert [call("DELETE", path).json["removed"] for _ in range(2)] == [True, False]
    assert decider.arms == ["a", "b", "c"]


def test_the_winner_and_the_comparison(serving, place):
    with hn.Decider(**place, arms=["a", "b"], uniform_share=1, seed=0) as decider:
        call = serving(place["path"])
        assert call("GET", f"{SHOP}/winner").json["arm"] is None
        tickets = decider.decide_many(300)
        decider.resolve_many([t.id for t in tickets], rewards=[t.arm == "b" for t in tickets])
        found = call("GET", f"{SHOP}/winner?delta=0.01").json
        assert (found["arm"], found["text"]) == ("b", str(decider.winner(delta=0.01)))
        for query, control in (("", "a"), ("?control=b", "b")):
            rows = decider.compare(control).to_dicts()
            assert call("GET", f"{SHOP}/comparison{query}").json == {
                "control": control,
                "arms": rows,
            }
        for arm in decider.arms:
            decider.remove_arm(arm)
        assert call("GET", f"{SHOP}/comparison").json == {"control": None, "arms": []}


def test_a_contextual_decider_learns_over_http(serving, place):
    hn.Decider(**place, arms=["DE", "FR"], method="contextual", seed=0).close()
    call, contexts = serving(place["path"]), [{"country": "DE"}, {"country": "FR"}] * 10
    for _ in range(15):
        batch = call("POST", f"{SHOP}/decisions/batch", {"count": 20, "contexts": contexts})
        rewards = [
            {"id": ticket["id"], "reward": float(ticket["arm"] == context["country"])}
            for ticket, context in zip(batch.json["tickets"], contexts, strict=True)
        ]
        call("PUT", f"{SHOP}/decisions/batch", {"rewards": rewards})
    assert sum(each["reward"] for each in rewards) >= 17
    assert "country" in call("GET", SHOP).json["arms"][0]["context"]


def test_text_tags_vectors_and_the_features_of_arms_arrive_whole(serving, home):
    call, boots = serving(home), {"kind": "shoes", "tags": ["warm"], "look": [0.5, -2.0]}
    call("PUT", SHOP, {"arms": {"boots": boots, "cap": None}, "method": "contextual"})
    assert call("PUT", f"{SHOP}/arms/clogs", {"features": {"price": 3}}).json["added"]
    assert not call("PUT", f"{SHOP}/arms/clogs", {"features": {"price": 35}}).json["added"]
    features = {"boots": boots, "clogs": {"price": 35}}
    assert call("GET", f"{SHOP}/arms").json == {
        "arms": ["boots", "cap", "clogs"],
        "features": features,
    }
    context = {"query": "warm shoes 🥾", "likes": ["outdoor", "sale"], "embedding": [0.25, -1.5]}
    assert call("POST", f"{SHOP}/decisions", {"context": context}).status == 201
    assert call("GET", f"{SHOP}/log").json["decisions"][0]["context"] == context


def test_each_mistake_has_its_status_and_names_its_cause(call, decider):
    decider.configure(feedback_range=(0, 1))
    id = decider.decide().id
    decisions, json = f"{SHOP}/decisions", {"content_type": "application/json"}
    for method, path, body, status, cause in [
        ("POST", "/v1/deciders/shp/decisions", {}, 404, "did you mean 'shop'"),
        ("POST", "/v1/deciders/%00/decisions", {}, 404, "unknown decider"),
        ("GET", "/nowhere", None, 404, "/nowhere"),
        ("DELETE", decisions, None, 405, "DELETE"),
        ("POST", decisions, b"{", 400, "not JSON"),
        ("POST", decisions, b"[" * 100_000, 400, "body"),
        ("POST", decisions, [], 422, "the body"),
        ("POST", decisions, {"availible": ["a"]}, 422, "availible"),
        ("POST", decisions, {"available": ["z"]}, 422, "unknown arm 'z'"),
        ("POST", decisions, {"available": []}, 422, "available"),
        ("POST", decisions, {"available": ["\ud800"]}, 422, "ud800"),
        ("POST", decisions, {"key": "a\0b"}, 422, "key"),
        ("POST", decisions, {"context": {"user": {"age": 3}}}, 422, "user"),
        ("POST", decisions, {"context": {"essay": "x" * 200_000}}, 422, "essay"),
        ("POST", decisions, {"context": {"cut": "gift \ud83c"}}, 422, "half"),
        ("POST", decisions, {"key": "\ud83c"}, 422, "key"),
        ("POST", f"{decisions}/batch", {"count": 10_001}, 422, "10000"),
        ("POST", f"{decisions}/batch", {"count": 2, "contexts": [{}]}, 422, "contexts"),
        ("POST", f"{SHOP}/slates", {"size": 4}, 422, "4"),
        ("PUT", f"{decisions}/{id + 1}", {"reward": 1}, 404, "never issued"),
        ("PUT", f"{decisions}/{10**30}", {"reward": 1}, 422, "id"),
        ("PUT", f"{decisions}/one", {"reward": 1}, 422, "id"),
        ("PUT", f"{decisions}/{id}", {"reward": 2}, 422, "reward"),
        ("PUT", f"{decisions}/{id}", {"reward": "1"}, 422, "reward"),
        ("PUT", f"{decisions}/{id}", {"reward": math.nan}, 422, "reward"),
        ("PUT", f"{decisions}/{id}", {}, 422, "reward"),
        ("DELETE", f"{SHOP}/arms/z", None, 404, "unknown arm 'z'"),
        ("GET", f"{SHOP}/log?limit=10001", None, 422, "limit"),
        ("GET", f"{SHOP}/winner?delta=1", None, 422, "delta"),
        ("GET", f"{SHOP}/comparison?control=z", None, 422, "unknown arm 'z'"),
        ("PATCH", SHOP, {"uniform_share": 2}, 422, "uniform_share"),
        ("PUT", SHOP, {"arms": ["a"], "discount": 0.5}, 409, "discount"),
        ("POST", f"{SHOP}/prune", {}, 422, "older_than"),
    ]:
        assert cause in call(method, path, body, **json).problem(status), (method, path)
    assert decider.log()["status"].to_list() == ["pending"]
    assert call("POST", f"{SHOP}/arms/a").headers["allow"] == "DELETE, PUT"
    assert call("POST", SHOP).headers["allow"] == "DELETE, GET, PATCH, PUT"


def test_callers_at_once_each_get_their_own_answer(call, decider):
    decider.configure(feedback_range=(0, 1))

    def visit(number):
        offer = ["z"] if number % 10 == 0 else None
        reply = call("POST", f"{SHOP}/decisions", {"context": {"n": number}, "available": offer})
        if offer:
            return reply.status
        reward = 2 if number % 10 == 1 else number / 1000
        return call("PUT", f"{SHOP}/decisions/{reply.json['id']}", {"reward": reward}).status

    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(visit, range(120))) == ([422, 422] + [200] * 8) * 12
    for row in call("GET", f"{SHOP}/log").json["decisions"]:
        number = row["context"]["n"]
        assert row["reward"] == (None if number % 10 == 1 else number / 1000)


def test_batches_at_once_each_get_their_own_tickets(call, decider):
    def ask(size):
        contexts = [{"size": size if size != 5 else {}}] * size
        return call("POST", f"{SHOP}/decisions/batch", {"count": size, "contexts": contexts})

    with ThreadPoolExecutor(12) as pool:
        replies = dict(enumerate(pool.map(ask, range(24))))
    assert "size" in replies.pop(5).problem(422)
    logged = dict(decider.log().select("id", "context").rows())
    assert len(logged) == sum(replies)
    for size, reply in replies.items():
        contexts = [logged[ticket["id"]] for ticket in reply.json["tickets"]]
        assert contexts == [f'{{"size":{size}}}'] * size


def samples(call):
    found = collections.defaultdict(dict)
    for family in text_string_to_metric_families(call("GET", "/metrics").text):
        for sample in family.samples:
            found[sample.name][tuple(sample.labels.values())] = sample.value
    return found


def test_metrics_count_requests_and_tickets(call, decider):
    decider.add_arm(odd := 'say "hi" \\')
    for _ in range(3):
        call("POST", f"{SHOP}/decisions", {"available": [odd]})
    call("GET", "/a-path-that-must-not-become-a-label")
    found = samples(call)
    counts = found["hannan_request_duration_seconds_count"]
    assert counts == {("decide", "201"): 3, ("none", "404"): 1}
    assert found["hannan_tickets"][odd, "shop", "pending"] == 3
    assert found["hannan_store_up"] == {(): 1}
