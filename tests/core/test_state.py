import copy
import pickle

import numpy as np
import pytest

from hannan.core.arrays import Matrix, Scratch, Vector, constant
from hannan.core.jit.bank import packed
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State, entry_point, is_compiled, lasting_fields


class Scale(State):
    factors: Matrix

    def of(self, value):
        return value * self.factors[1, 2]


class Tally(State):
    scale: Scale
    history: Vector
    spare: Scratch[Vector]
    total: float = 0.0
    count: int = 0
    used: bool = False

    def add(self, value):
        self.total += self.scale.of(value)
        self.history[self.count] = self.total
        self.count += 1
        self.used = True
        return self.count


class PythonScale:
    def of(self, value):
        return 5.0 * value


@kernel
def add_twice(tally):
    tally.add(1.0)
    tally.add(2)


def new_tally(scale=None):
    scale = scale or Scale(factors=constant(np.arange(6.0).reshape(2, 3)))
    return Tally(scale=scale, history=np.zeros(4), spare=np.zeros(1))


def test_python_kernels_and_entry_points_share_one_state():
    tally = new_tally()
    assert (tally.used, tally.add(1.0), tally.used) == (False, 1, True)
    add_twice(tally)
    assert entry_point(tally, "add", 0.0)(3) == 4
    assert tally.history.tolist() == [5, 10, 20, 35]


def test_a_python_part_runs_the_same_method_interpreted():
    tally = new_tally(PythonScale())
    assert not is_compiled(tally)
    assert entry_point(tally, "add", 0.0)(2.0) == 1
    assert tally.total == 10


@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s)), lambda s: packed(s)[0]]
)
def test_duplicates_are_independent(duplicate):
    tally = new_tally()
    tally.add(1.0)
    twin = duplicate(tally)
    twin.add(1.0)
    assert (tally.history.tolist(), twin.history.tolist()) == ([5, 0, 0, 0], [5, 10, 0, 0])


def test_writing_a_packed_block_back_rewinds_the_state():
    original = new_tally()
    tally, block = packed(original)
    before = block.copy()
    add_twice(tally)
    block[:] = before
    assert (tally.count, tally.history.any()) == (0, False)
    assert tally.scale.factors is original.scale.factors


def test_python_may_grow_an_array_but_not_change_its_type():
    tally = new_tally()
    tally.history = np.zeros(9)
    tally.count = 8
    tally.add(1.0)
    assert tally.history[8] == 5
    with pytest.raises(TypeError):
        tally.history = np.zeros(9, np.int64)


def test_scratch_is_not_saved():
    assert set(lasting_fields(new_tally())) == {
        "scale.factors",
        "history",
        "total",
        "count",
        "used",
    }
