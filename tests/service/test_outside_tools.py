"""The OpenAPI document, in the hands of tools that know nothing else of Hannan."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

import hannan as hn
from hannan.service.access import Tokens

pytestmark = [pytest.mark.slow, pytest.mark.release]

USE_THE_CLIENT = """
import sys
from hannan_client import AuthenticatedClient
from hannan_client.api.decide import decide, resolve
from hannan_client.models import DecisionRequest, Reward

client = AuthenticatedClient(sys.argv[1], "token", httpx_args={"trust_env": False})
ticket = decide.sync("shop", client=client, body=DecisionRequest(available=["b"]))
print(ticket.arm, resolve.sync("shop", ticket.id, client=client, body=Reward(0.5)).outcome)
print(resolve.sync("shop", 7, client=client, body=Reward(0.5)).code)
"""


@pytest.fixture
def tool(tmp_path):
    """They pin other versions of Hannan's dependencies, so they are installed apart."""
    if not (folder := os.environ.get("HANNAN_OPENAPI_TOOLS")):
        pytest.skip("HANNAN_OPENAPI_TOOLS does not name a folder with st and openapi-python-client")

    def run(name, *arguments):
        done = subprocess.run(
            [shutil.which(name, path=Path(folder).absolute()), *arguments],
            cwd=tmp_path,
            env=os.environ | {"NO_PROXY": "127.0.0.1"},
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_a_generated_client_makes_and_resolves_a_decision(tool, serving, tmp_path):
    with hn.Decider(tmp_path / "shop.db", arms=["a", "b"]) as decider:
        call = serving(tmp_path / "shop.db", tokens=Tokens(["token"]))
        (tmp_path / "openapi.json").write_text(call("GET", "/openapi.json").text)
        (tmp_path / "options.json").write_text('{"post_hooks": []}')
        options = ["--path=openapi.json", "--config=options.json", "--meta=none"]
        tool("openapi-python-client", "generate", "--fail-on-warning", *options)
        assert tool("python", "-c", USE_THE_CLIENT, call.url) == "b counted\nnot_found\n"
        assert decider.log().select("arm", "reward").rows() == [("b", 0.5)]


def test_schemathesis_gets_only_the_replies_that_are_documented(
    tool, serving, place, home, tmp_path
):
    examples = os.environ.get("HANNAN_FUZZ_EXAMPLES", "10")
    with hn.Decider(**place, arms=["a", "b", "c"], method="contextual") as decider:
        last = decider.decide_many(10)[-1].id
        call = serving(home, tokens=Tokens(["token"]))
        (tmp_path / "schemathesis.toml").write_text('[parameters]\n"path.name" = "shop"\n')
        checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
        options = [f"--checks={checks}", "--seed=0", f"--max-examples={examples}"]
        options += ["--phases=examples,coverage,fuzzing", "--header=Authorization: Bearer token"]
        run = ("st", "run", f"{call.url}/openapi.json", *options)
        tool(*run, "--exclude-operation-id=delete")
        assert decider.last_id > last
    (tmp_path / "schemathesis.toml").unlink()
    tool(*run, "--include-operation-id=create", "--include-operation-id=delete")
