"""Options go to a job's keywords by name, so a name that matched none would do nothing."""

import ast
import importlib
import inspect
import pkgutil

import pytest


@pytest.mark.parametrize(
    ("module", "function", "job"),
    [
        ("combine", "command", "hannan.combine"),
        ("evaluate", "command", "hannan.evaluate"),
        ("route", "command", "hannan.route"),
        ("game", "command", "hannan.solve_game"),
        ("serve", "command", "hannan.service.server.serve"),
        ("live", "learn", "hannan.Decider.learn"),
    ],
)
def test_every_option_is_read_by_its_command_or_its_job(module, function, job):
    if module == "serve":
        pytest.importorskip("fastapi")
    source = ast.parse(inspect.getsource(importlib.import_module(f"hannan.cli.{module}")))
    (command,) = (node for node in source.body if getattr(node, "name", None) == function)
    read = {node.id for line in command.body for node in ast.walk(line) if type(node) is ast.Name}
    taken = inspect.signature(pkgutil.resolve_name(job)).parameters
    assert {option.arg for option in command.args.args} <= {*read, *taken}


def test_only_one_table_comes_from_standard_input(cli):
    for words in ("combine - --outcomes -", "game - -", "route - - --source A --target B"):
        assert "standard input" in cli(*words.split()).error
