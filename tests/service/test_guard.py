"""Who may call, and with what."""

import base64
import contextlib

import pytest
from service_process import reply_from

import hannan as hn
from hannan.service.access import Tokens, check_address
from hannan.service.guard import MAX_BODY

SHOP = "/v1/deciders/shop"
DECISIONS = f"{SHOP}/decisions"


@pytest.fixture
def decider(tmp_path):
    with hn.Decider(tmp_path / "shop.db", arms=["a", "b"]) as opened:
        yield opened


@pytest.fixture(autouse=True)
def _no_tokens(monkeypatch):
    for variable in ("HANNAN_TOKEN", "HANNAN_DECIDE_TOKEN"):
        monkeypatch.delenv(variable, raising=False)


def test_a_web_page_cannot_drive_a_service_without_tokens(serving, decider, tmp_path):
    call = serving(tmp_path / "shop.db")
    for host in ("shop.example", "localhost.example:80", "127.0.0.1.example", "localhost:80@x", ""):
        assert "Host" in call("POST", DECISIONS, {}, host=host).problem(403)
        assert call("GET", f"{SHOP}/log", host=host).status == 403
    for origin in ("https://shop.example", "null", "http://127.0.0.1:1"):
        assert "another site" in call("POST", DECISIONS, origin=origin).problem(403)
    for kind in ("text/plain", "application/x-www-form-urlencoded", "text/plain;application/json"):
        for body in (b"", b"{}"):
            assert "Content-Type" in call("POST", DECISIONS, body, content_type=kind).problem(415)
    assert call("POST", DECISIONS, b"{}").status == 415
    assert "access-control-allow-origin" not in call("OPTIONS", DECISIONS).headers
    assert decider.last_id == 0
    for host in ("localhost:8000", "LOCALHOST", "[::1]:8000", "127.0.0.1"):
        kind = "Application/JSON; charset=utf-8"
        assert call("POST", DECISIONS, {}, host=host, content_type=kind).status == 201


def test_a_limited_token_only_decides_and_resolves(serving, decider, tmp_path):
    call = serving(tmp_path / "shop.db", tokens=Tokens(["old", "new"], ["limited"]))
    document = call("GET", "/openapi.json").json
    for path, operations in document["paths"].items():
        path = path.format(name="other", id=1, arm="decisions", key="rewards")
        for method, operation in operations.items():
            statuses = [
                call(method.upper(), path, authorization=offered).status
                for offered in ("", "Bearer ol", "Bearer é", "new", "Bearer limited", "bearer new")
            ]
            expected = [401] * 4 + [403] if path != "/healthz" else [200] * 5
            if operation["tags"] == ["decide"]:
                expected[-1] = statuses[-1]
            assert statuses[:-1] == expected, (method, path)
            assert statuses[-1] not in (401, 403)
            assert ("security" in operation) == (path != "/healthz")
    named = {"authorization": "Bearer old", "host": "decisions.example"}
    assert call("POST", DECISIONS, **named).status == 201


def test_a_browser_s_password_opens_the_page_and_nothing_else(serving, decider, tmp_path):
    call = serving(tmp_path / "shop.db", tokens=Tokens(["to:ken"]))
    password = "Basic " + base64.b64encode(b"anyone:to:ken").decode()
    assert call("GET", "/", authorization="Basic ?=a").headers["www-authenticate"][:5] == "Basic"
    assert call("GET", "/", authorization=password).status == 200
    assert call("POST", DECISIONS, authorization=password).status == 401


@pytest.mark.parametrize("chunked", [False, True])
def test_a_long_body_is_refused_before_it_has_all_been_sent(serving, decider, tmp_path, chunked):
    with contextlib.closing(serving(tmp_path / "shop.db").connect()) as connection:
        connection.putrequest("POST", DECISIONS)
        connection.putheader("Content-Type", "application/json")
        if chunked:
            connection.putheader("Transfer-Encoding", "chunked")
            connection.endheaders(b"%x\r\n%s\r\n" % (MAX_BODY + 1, b" " * (MAX_BODY + 1)))
        else:
            connection.putheader("Content-Length", MAX_BODY + 1)
            connection.endheaders()
        assert "4,194,304 bytes" in reply_from(connection).problem(413)


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "shop.example"])
def test_only_loopback_goes_without_a_token(host, cli, monkeypatch):
    monkeypatch.setattr("socket.create_server", lambda *_, **__: pytest.fail("it tried to listen"))
    assert "needs a token" in cli("serve", "shop.db", "--host", host).error
    check_address(host, Tokens(limited=["token"]))


def test_tokens_come_from_the_environment_and_from_files(tmp_path, monkeypatch):
    file = tmp_path / "tokens"
    file.write_bytes(b"\xef\xbb\xbffirst\r\n\r\n second \r\n")
    monkeypatch.setenv("HANNAN_TOKEN", "third")
    monkeypatch.setenv("HANNAN_DECIDE_TOKEN", "fourth")
    tokens = Tokens.read(file, None)
    assert tokens == Tokens(["third", "first", "second"], ["fourth"])
    assert "first" not in repr(tokens)
    for text in ("\n", "two words"):
        file.write_text(text)
        with pytest.raises(hn.HannanError, match="must hold a token"):
            Tokens.read(None, file)
    with pytest.raises(hn.HannanError, match="cannot read the tokens"):
        Tokens.read(tmp_path / "missing", None)
    monkeypatch.setenv("HANNAN_TOKEN", "")
    with pytest.raises(hn.HannanError, match="HANNAN_TOKEN must hold a token"):
        Tokens.read(None, None)
