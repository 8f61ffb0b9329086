"""Every command that takes a Decider's file takes a URL too, and says the same."""

import re

import pytest

from hannan.cli import live


@pytest.mark.parametrize("method", ["thompson", "contextual"])
def test_the_commands_answer_as_they_do_for_a_file(cli, tmp_path, postgres_url, method):
    (old := tmp_path / "old.csv").write_text("arm,reward,country\na,1,DE\nb,0,FR\n")
    context = ["--context", "country"] if method == "contextual" else []

    def session(*place):
        def run(command, *arguments):
            answer = cli("live", command, *place, *arguments, "--json")
            assert answer.status == 0, answer.err
            said[command] = re.sub(r'\d{15}|"time": ?"[^"]*"', "", answer.out)
            return answer.json

        said = {}
        run("create", "--arms", "a,b", "--method", method, "--uniform-share", 0.5, "--seed", 0)
        run("learn", old, *context)
        run("decide", "--key", "user", "--context", '{"country": "DE"}')
        run("add-reward", "--key", "user", "--amount", 1, "--event", "order")
        for reward, ticket in enumerate(run("decide", "--count", 3)):
            run("resolve", ticket["id"], "--reward", reward)
        run("configure", "--uniform-share", 1)
        run("add-arm", "c")
        run("remove-arm", "a")
        for ticket in run("decide", "--slate", 2):
            run("resolve", ticket["id"], "--reward", 1)
        run("forget", "--key", "user")
        run("prune", "--keep", 3)
        for command in ("status", "export", "compare", "winner", "reset", "delete"):
            run(command)
        return said

    said = session(postgres_url, "--name", "shop")
    assert said == session(tmp_path / "shop.db")
    commands = {each.callback.__name__.replace("_", "-") for each in live.app.registered_commands}
    assert set(said) == commands - {"copy"}
