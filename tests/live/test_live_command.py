import pytest

import hannan as hn
from hannan.tables import read_table


@pytest.fixture
def file(tmp_path, cli):
    path = tmp_path / "router.db"
    created = cli("live", "create", path, "--arms", '007, =1+1,"x, y"', "--seed", 0, "--json")
    assert [arm["arm"] for arm in created.json["arms"]] == ["007", "=1+1", "x, y"]
    return path


def test_create_stores_every_setting(tmp_path, cli):
    flags = "--method ucb --feedback-range -500 0 --discount 0.9 --uniform-share 0.1"
    flags += " --expire-after inf --expired-reward -500 --arms a --arms b"
    assert cli("live", "create", tmp_path / "new.db", *flags.split()).status == 0
    decider = hn.Decider(tmp_path / "new.db")
    assert decider.arms == ["a", "b"]
    assert list(decider.settings.values()) == ["ucb", (-500, 0), 0.9, 0.1, float("inf"), -500]


def test_creating_again_keeps_the_file(file, cli):
    assert "it has method" in cli("live", "create", file, "--arms=y", "--method=ucb").error
    assert cli("live", "create", file, "--arms", "007,z").status == 0
    assert hn.Decider(file).arms == ["007", "=1+1", "x, y", "z"]


def test_decide_resolve_and_status(file, cli):
    ticket = cli("live", "decide", file, "--available", "007", "--json").json
    assert ticket == {"id": (id := ticket["id"]), "arm": "007", "probability": 1.0}
    assert cli("live", "resolve", file, id, "--reward", 0.5).out.startswith("1 counted, 0 repeat")
    assert cli("live", "resolve", file, id, "--reward", 0.5, "--json").json["repeat"] == 1
    assert "conflicts" in cli("live", "resolve", file, id, "--reward", 1).error
    first = cli("live", "status", file, "--json").json["arms"][0]
    assert (first["decisions"], first["mean_reward"]) == (1, 0.5)
    assert len(cli("live", "decide", file, "--count", 1000, "--json").json) == 1000
    assert cli("live", "decide", file).out.split()[4] == str(hn.Decider(file).last_id)


def test_rewards_from_a_table(file, cli, tmp_path):
    a, b, c, d = (row["id"] for row in cli("live", "decide", file, "--count", 4, "--json").json)
    table = tmp_path / "rewards.csv"
    table.write_text(f"ID;Reward\r\n{c};0,5\r\n{a};\r\n{b};1\r\n{c};0,5\r\n")
    outcome = cli("live", "resolve", file, "--from", table, "--json")
    assert outcome.json == {"counted": 2, "repeat": 1}
    assert "passed over 1 of its rows" in outcome.err
    table.write_text(f"id,reward\n{d},1\n9,1\n")
    assert "unknown ticket id 9" in cli("live", "resolve", file, "--from", table).error
    assert hn.Decider(file).log()["reward"].to_list() == [None, 1, 0.5, None]


@pytest.mark.parametrize("extension", ["csv", "tsv", "parquet", "xlsx"])
def test_an_export_reads_back_as_the_log(file, cli, tmp_path, extension):
    cli("live", "decide", file, "--count", 30)
    assert cli("live", "export", file, "--output", tmp_path / f"log.{extension}").status == 0
    log, table = hn.Decider(file).log(), read_table(tmp_path / f"log.{extension}")
    assert table.columns == log.columns
    assert table.numbers("id").tolist() == log["id"].to_list()
    assert table.text("arm").equals(log["arm"])
    assert table.text("available").equals(log["available"])
    assert table.numbers("probability") == pytest.approx(log["probability"].to_numpy())


def test_export_to_standard_output(file, cli):
    header = "id,time,arm,probability,reward,status,available\n"
    assert cli("live", "export", file).out == header
    cli("live", "decide", file, "--count", 3, "--available", "=1+1")
    assert cli("live", "export", file).out.count(",'=1+1,1.0,,pending,") == 3
    first, *later = cli("live", "export", file, "--json").json
    assert cli("live", "export", file, "--after", first["id"], "--json").json == later


def test_evaluate_reads_an_export(tmp_path, cli):
    with hn.Decider(tmp_path / "router.db", arms=["007", "7"], uniform_share=1, seed=0) as decider:
        for ticket in decider.decide_many(100):
            decider.resolve(ticket.id, reward=0.25 if ticket.arm == "007" else 0.75)
        from_the_log = hn.evaluate(decider.log(), "007")
    cli("live", "export", tmp_path / "router.db", "--output", tmp_path / "log.csv")
    for result in (from_the_log, hn.evaluate(tmp_path / "log.csv", "007")):
        assert result.values["doubly_robust"] == pytest.approx(0.25, abs=0.02)


def test_arms_and_pruning(file, cli):
    assert cli("live", "add-arm", file, "new", "--json").json == {"added": True}
    assert cli("live", "remove-arm", file, "007").out == "Removed 007\n"
    assert hn.Decider(file).arms == ["=1+1", "x, y", "new"]
    cli("live", "decide", file, "--count", 2)
    cli("live", "resolve", file, hn.Decider(file).last_id, "--reward", 1)
    assert cli("live", "prune", file, "--older-than", 0, "--json").json == {"deleted": 1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("status missing.db", "does not exist"),
        ("decide router.db --available 07", "did you mean '007'"),
        ("resolve router.db 1", "either a ticket's id and --reward"),
        ("resolve router.db 1 --reward 1 --from rewards.csv", "either a ticket's id"),
        ("resolve router.db 1 --reward 1", "never issued"),
        ("export router.db --output router.db", "must end in"),
        ("decide router.db --context land=DE", "a JSON object"),
        ("decide router.db --slate 2 --key ann", "only one of --key and --slate"),
        ("decide router.db --key-column user", "need --contexts"),
        ("status router.db --name other", "PostgreSQL URL"),
        ("prune router.db", "--older-than"),
        ("configure router.db", "say what to change"),
        ("configure router.db --default share", "unknown setting"),
        ("add-reward router.db --amount 1", "either a ticket's id or a key"),
        ("add-arm router.db new --features price=3", "a JSON object"),
        ("create other.db", "either --arms"),
        ("create other.db --arms a,,b", "an arm's name"),
    ],
)
def test_mistakes(file, cli, monkeypatch, arguments, message):
    monkeypatch.chdir(file.parent)
    assert message in cli("live", *arguments.split()).error
    assert list(file.parent.iterdir()) == [file]


def test_contexts_keys_and_slates(file, cli, tmp_path):
    ticket = cli("live", "decide", file, "--context", '{"land": "DE"}', "--key=ann", "--json").json
    (table := tmp_path / "visits.csv").write_text("user,land,basket\nann,DE,4.5\n007,FR,\n")
    tickets = cli("live", "decide", file, "--contexts", table, "--key-column=user", "--json").json
    assert tickets[0] == ticket
    first, _ = cli("live", "decide", file, "--slate", 2, "--context", "{}", "--json").json
    assert hn.Decider(file).log().select("context", "key", "slate").rows() == [
        ('{"land":"DE"}', "ann", None),
        ('{"land":"FR","basket":null}', "007", None),
        ("{}", None, first["id"]),
        ("{}", None, first["id"]),
    ]


def test_learn_and_winner(file, cli, tmp_path):
    (table := tmp_path / "totals.csv").write_text("arm,n,won\n007,100,90\n=1+1,100,5\n")
    flags = ["--count", "n", "--reward", "won", "--cap", "inf", "--json"]
    assert cli("live", "learn", file, table, *flags).json == {"decisions": 200}
    assert hn.Decider(file).probabilities()["007"] > 0.7
    assert cli("live", "winner", file, "--json").json["arm"] is None
    assert cli("live", "winner", file).out.startswith("There is no winner yet")


def test_status_spells_out_its_notes(file, cli):
    with hn.Decider(file) as decider:
        for arm, reward in (("007", 1), ("=1+1", 1), ("007", 0), ("=1+1", 1)):
            tickets = decider.decide_many(200, available=[arm])
            decider.resolve_many([ticket.id for ticket in tickets], rewards=[reward] * 200)
        note = decider.status()["note"][0]
    assert f"007: {note}" in cli("live", "status", file).out


def test_a_row_of_units_gets_no_decision(file, cli, tmp_path):
    (table := tmp_path / "visits.csv").write_text("country,basket\n,EUR\nDE,4.5\nFR,3\n")
    assert len(cli("live", "decide", file, "--contexts", table, "--json").json) == 2


def test_arms_with_features(tmp_path, cli):
    (table := tmp_path / "items.csv").write_text("Arm;kind;price\n007;shoes;79,5\ncap;hat;\n")
    assert cli("live", "create", path := tmp_path / "shop.db", "--arms-from", table).status == 0
    assert "Set the" in cli("live", "add-arm", path, "cap", "--features", '{"tags": ["a"]}').out
    features = {"007": {"kind": "shoes", "price": 79.5}, "cap": {"tags": ["a"]}}
    assert hn.Decider(path).features == features
    table.write_text("arm,price\ncap,1\ncap,2\n")
    assert "earlier row" in cli("live", "create", path, "--arms-from", table).error


def test_an_experiment_from_start_to_finish(shared_store, cli):
    def live(verb, *arguments):
        return cli("live", verb, *shared_store.words(), *arguments, "--json").json

    live("create", "--arms", "old,new", "--discount", 0.9)
    settings = live("configure", "--uniform-share", 1, "--default", "discount")
    assert (settings["uniform_share"], settings["discount"]) == (1, 1)
    ticket = live("decide", "--key", "ann")
    assert live("add-reward", "--key=ann", "--amount=20", "--event=a") == {"outcome": "counted"}
    assert live("add-reward", ticket["id"], "--amount=20", "--event=a") == {"outcome": "repeat"}
    live("add-reward", "--key=ann", "--amount", -5)
    assert [row["arm"] for row in live("compare", "--control", "new")] == ["old"]
    assert live("forget", "--key", "ann") == {"forgotten": 1}
    assert [(row["reward"], row.get("key")) for row in live("export")] == [(15, None)]
    live("reset")
    assert live("export") == []
    live("delete")
    assert cli("live", "status", *shared_store.words()).error
