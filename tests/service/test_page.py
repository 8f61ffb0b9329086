"""The status page and the explorer."""

import contextlib
import html
import http.client
import http.server
import re
import threading

import numpy as np
import pytest
from browser import DESKTOP, NAMES, PHONE, needs_browser, tab
from service_process import Service

import hannan as hn
from hannan.service.page import pages
from hannan.service.page.numbers import number, percent
from hannan.service.page.plots import plots

OFF_SCREEN = """[...document.querySelectorAll("td, th, p, svg text")].filter((part) => {
  const box = part.getBoundingClientRect();
  return box.left < 0 || box.right > innerWidth || part.scrollWidth > part.offsetWidth + 1;
}).map((part) => part.textContent)"""


def play(decider, means, batches, size=20):
    rng = np.random.default_rng(0)
    for _ in range(batches):
        tickets = decider.decide_many(size)
        rewards = [
            rng.normal(means[ticket.arm], 100) if means[ticket.arm] else 0 for ticket in tickets
        ]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)


def words(reply):
    assert reply.headers["content-type"].startswith("text/html")
    content = re.search('<div id="content">(.*)</main>', reply.text, re.S)[1]
    return " ".join(html.unescape(re.sub("<.*?>", " ", content, flags=re.S)).split())


@pytest.fixture
def call(serving, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "_LONGEST", 0)
    return serving(tmp_path)


@contextlib.contextmanager
def proxy(service):
    """The address of a proxy that has the service under a prefix, and nothing else."""

    class Relay(http.server.BaseHTTPRequestHandler):
        def relay(self):
            try:
                assert self.path.startswith("/tools/hannan/")
                body = self.rfile.read(int(self.headers.get("content-length", 0))) or None
                path = self.path.removeprefix("/tools/hannan")
                reply = service(self.command, path, body, **self.headers)
            except (AssertionError, OSError, http.client.HTTPException):
                return self.send_error(502)
            self.send_response_only(reply.status)
            for header in reply.headers.items():
                self.send_header(*header)
            self.end_headers()
            return self.wfile.write(reply.text.encode())

        do_GET = do_POST = relay

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/tools/hannan/"
        server.shutdown()


def list_the_deciders_in_the_explorer(page):
    page.set_viewport_size(DESKTOP)
    page.get_by_role("link", name="API").click()
    page.get_by_role("button", name="Authorize").click()
    page.fill(".auth-container input", "token")
    page.click(".auth-container .authorize")
    page.click(".auth-container .btn-done")
    page.click("#operations-manage-list_deciders .opblock-summary-control")
    page.click(".execute")
    assert '"shop"' in page.inner_text(".live-responses-table")


@pytest.mark.slow
@needs_browser
def test_in_a_browser_behind_a_proxy_with_a_token_and_two_workers(place, home):
    shop = hn.Decider(**place, arms=NAMES, uniform_share=0.4, seed=0, fsync=False)
    means = dict(zip(NAMES, (2000, 2400, 2100, 1900), strict=True))
    play(shop, means, 50)
    allowed = {"authorization": "Bearer token"}
    with (
        Service(home, "--workers", 2, HANNAN_TOKEN="token") as service,
        proxy(service) as address,
        tab(http_credentials={"username": "any", "password": "token"}, viewport=DESKTOP) as page,
    ):
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        service("PUT", "/v1/deciders/other", {"arms": ["a"]}, **allowed)
        page.goto(address)
        page.get_by_role("link", name="shop").click()
        assert page.inner_text(".conclusion").startswith(f"{NAMES[1]!r} is the winner")
        assert page.locator("script, img").count() == 1
        assert page.locator("table").first.locator("tbody th").all_inner_texts() == NAMES

        def colours():
            return page.locator("polyline").evaluate_all(
                "all => all.map(l => l.getAttribute('stroke'))"
            )

        before, read = colours(), page.inner_text("#read")
        assert len(set(before)) == len(NAMES)
        play(shop, means | {NAMES[1]: 0}, 100)
        assert page.inner_text(".trouble").startswith(f"{NAMES[1]!r} is in trouble")
        assert not page.inner_text(".conclusion").startswith(f"{NAMES[1]!r} is the winner")
        assert colours() == before
        assert page.inner_text("#read") != read
        for size in (DESKTOP, PHONE):
            page.set_viewport_size(size)
            assert page.evaluate(OFF_SCREEN) == []
            assert page.locator(".trouble").bounding_box()["y"] < 200
        page.get_by_role("link", name="All deciders").click()
        page.locator(".worse").wait_for()
        assert page.evaluate(OFF_SCREEN) == []

        if "name" not in place:  # the explorer is the same on every store
            list_the_deciders_in_the_explorer(page)

        page.goto(address)
        assert page.is_hidden("#stale")
        service.kill()
        page.locator("#stale").wait_for()
        assert all(url.startswith(address) for url in asked)


def test_the_index_puts_trouble_first_and_outlives_a_missing_file(serving, tmp_path):
    files = [tmp_path / f"{name}.db" for name in ("bare", "lost", "<waiting>")]
    for file in files:
        with hn.Decider(file, arms=[] if file.stem == "bare" else ["a"]) as decider:
            for _ in decider.arms:
                decider.decide()
    call = serving(*files)
    files[1].unlink()
    index = words(call("GET", "/"))
    assert index.startswith("Deciders lost : The store is down")
    assert index.endswith("lost Down – – <waiting> Running 1 1 bare No decisions yet 0 0")  # noqa: RUF001
    assert "The store is down" in words(call("GET", "/?decider=lost"))
    assert "Decisions 0" in words(call("GET", "/?decider=bare"))
    mistyped = call("GET", "/?decider=barr")
    assert (mistyped.status, "did you mean 'bare'" in words(mistyped)) == (404, True)


def test_among_many_arms_the_likeliest_is_shown_and_removed_ones_still_count(call, tmp_path):
    assert "no deciders yet" in words(call("GET", "/"))
    means = dict.fromkeys(map(str, range(200)), 1000)
    with hn.Decider(tmp_path / "shop.db", arms=means, seed=0, fsync=False) as shop:
        play(shop, means, 10, 200)
        shop.add_arm("newcomer")
        for _ in range(5):
            shop.resolve(shop.decide(["newcomer"]).id, reward=9000)
        busiest = shop.status().sort("decisions")["arm"][-1]
        shop.remove_arm(busiest)
    page = words(call("GET", "/"))
    assert all(part in page for part in ("newcomer", "Decisions 2,005", "Of 200 arms", "no test"))


def test_the_comparison_is_the_decider_s_and_looking_changes_nothing(call, tmp_path):
    with hn.Decider(tmp_path / "shop.db", arms=["a", "b", "c"], seed=0, fsync=False) as shop:
        play(shop, {"a": 500, "b": 520, "c": 510}, 10)
        before, page = shop.probabilities(), words(call("GET", "/?decider=shop&control=b"))
        assert shop.probabilities() == pytest.approx(before, abs=1e-3)
        assert "Difference from b" in page
        for low, high in shop.compare("b").select("low", "high").rows():
            assert f"{number(low, '+')} to {number(high, '+')}" in page


def test_a_page_is_kept_for_a_while(serving, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "_SHORTEST", 60)
    with hn.Decider(tmp_path / "shop.db", arms=["a"]) as shop:
        first = (call := serving(tmp_path))("GET", "/").text
        shop.decide()
        assert call("GET", "/").text == first


def test_figures_have_no_exponents():
    values = (2400.4, 1e15, 999.96, 0.0000123456, -0.5, 7.0, 12, None)
    written = [
        "2,400",
        "1,000,000,000,000,000",
        "1,000",
        "0.0000123",
        "-0.500",
        "7",
        "12",
        "\N{EN DASH}",
    ]
    assert list(map(number, values)) == written
    assert list(map(percent, (0, 1e-9, 0.1234, 1 - 1e-9, 1))) == [
        "0%",
        "<0.1%",
        "12.3%",
        ">99.9%",
        "100%",
    ]


def test_the_plots_follow_a_change():
    made = np.array([[100.0, 100], [100, 100], [20, 180]])
    total = made * [[4, 2], [4, 2], [0, 2]]
    ages, widths = np.array([7200, 600, 0]), made.sum(axis=1)
    shares, rewards = plots(
        {"a": True, "b": False}, ages, widths, made, made, total, total**2 / made
    )
    assert shares.lines["a"] == "0.0,50.0 50.0,50.0 100.0,90.0"
    assert rewards.lines == {
        "a": "0.0,0.0 50.0,0.0 100.0,100.0",
        "b": "0.0,50.0 50.0,50.0 100.0,50.0",
    }
    assert [text for _, text in rewards.ages] == ["2 h ago", "10 min ago", "now"]
