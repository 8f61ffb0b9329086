"""A method with state of its own takes one file."""

import sys

import pytest

from hannan.live import methods

GREEDY = """
from hannan.live.model.method import Method


class Greedy(Method):
    columns = 1  # each arm's total, which is stored with the model

    def settled(self, model, rows, rewards):
        for row, reward in zip(rows, rewards or ()):
            model.own[model.roster.positions[row.arm], 0] += reward - (row.reward or 0)

    def weigh(self, model, offer, context, out):
        best = model.own[offer, 0] == model.own[offer, 0].max()
        out[:] = best / best.sum()

    def describe(self, journal, model):
        return {"total": model.own[:, 0].tolist()}


METHOD = Greedy
"""


@pytest.fixture
def greedy(tmp_path, monkeypatch):
    (tmp_path / "greedy.py").write_text(GREEDY)
    monkeypatch.setattr(methods, "__path__", [*methods.__path__, str(tmp_path)])
    methods.method_names.cache_clear()
    yield "greedy"
    methods.method_names.cache_clear()
    del sys.modules[f"{methods.__name__}.greedy"]


def test_a_module_among_the_methods_works_on_every_store(store, greedy):
    one = store(arms=["a", "b"], method=greedy)
    one.resolve(one.decide(["a"]).id, reward=2)
    one.prune(keep=0)
    one.add_reward(one.decide(["b"]).id, amount=3)
    other = store()
    assert other.status()["total"].to_list() == [2, 3]
    assert other.decide().arm == "b"
