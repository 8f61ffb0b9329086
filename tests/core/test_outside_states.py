"""A State that is defined outside the package."""

import subprocess
import sys

import numpy as np
import pytest

import hannan as hn
from hannan.core.arrays import Vector
from hannan.core.jit.state import State, entry_point

SCRIPT = """
from hannan.arms.base import arm_fields
from hannan.arms.steps import ArmState
from hannan.core.random import Random

class Mine(ArmState):
    def choose(self):
        return {arm}

print(Mine(random=Random(key=0), **arm_fields(3, None)).act())
"""


@pytest.mark.slow
def test_an_edit_to_a_script_takes_effect(tmp_path):
    for arm in "12":
        (script := tmp_path / "mine.py").write_text(SCRIPT.format(arm=arm))
        assert subprocess.check_output([sys.executable, script], text=True).strip() == arm


class Outer(State):
    inner: State

    def value(self):
        return self.inner.value()


def test_a_state_defined_again_runs_its_new_code():
    def define(number):
        class Inner(State):
            def value(self):
                return number

        return Inner()

    assert [Outer(inner=define(number)).value() for number in (1, 2)] == [1, 2]


class Faulty(State):
    values: Vector

    def value(self):
        return self.values[3]

    def allocate(self):
        self.values[0] = 1.0
        return (self.values * 2.0)[0]

    def misspell(self):
        self.values[0] = 1.0
        return self.valeus[0]

    def delegate(self):
        return self.misspell()


def test_an_index_out_of_range_is_an_error():
    outer = Outer(inner=Faulty(values=np.zeros(3)))
    with pytest.raises(IndexError):
        entry_point(outer, "value")()


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("allocate", r"Faulty.allocate, at line \d+ .*self.values \* 2.0.*makes a new array"),
        ("delegate", r"Faulty.misspell, at line \d+ .*self.valeus.*Unknown attribute 'valeus'"),
    ],
)
def test_a_step_that_cannot_compile_is_named_in_one_line(step, message):
    with pytest.raises(hn.HannanError, match=message) as refusal:
        entry_point(Faulty(values=np.zeros(3)), step)()
    assert "\n" not in str(refusal.value)


class Grown(State):
    old: float
    added: int = 7


def test_a_field_that_an_old_pickle_lacks_takes_its_default():
    state = object.__new__(Grown)
    state.__setstate__({"old": 2.0})
    assert (state.old, state.added) == (2.0, 7)
