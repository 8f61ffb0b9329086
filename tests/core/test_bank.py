"""Copies of one State, as compiled code and as Python see them."""

import numpy as np
import pytest

from hannan.core.arrays import Scratch, Vector, constant
from hannan.core.jit.bank import Bank, Shared
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State


class Total(Shared):
    sums: Vector
    calls: int = 0


class Account(State):
    rates: Vector
    sums: Vector
    total: Total
    room: Scratch[Vector]
    last: float = -1.0


@kernel
def pay(bank, amounts):
    for i in range(len(amounts)):
        account = bank[i]
        account.last = amounts[i]
        account.total.calls += 1
        for k in range(2):
            account.sums[k] += account.rates[k] * amounts[i]
            account.total.sums[k] += account.rates[k] * amounts[i]


@pytest.mark.parametrize("sharing", [True, False])
def test_each_copy_has_its_own_numbers_but_for_what_is_shared(sharing):
    rates, total = constant(np.array([1.0, 10.0])), Total(sums=np.zeros(2))
    state = Account(rates=rates, sums=np.ones(2), total=total, room=np.zeros(2))
    bank = Bank(state, 4, sharing=sharing)
    bank.fields["sums"][1] = 5.0
    pay(bank, np.array([1.0, 2.0, 3.0]))
    fields = {path: values.tolist() for path, values in bank.fields.items()}
    assert fields == {
        "sums": [[2, 11], [7, 25], [4, 31], [1, 1]],
        "total.sums": [[6, 60]] if sharing else [[1, 10], [2, 20], [3, 30], [0, 0]],
        "total.calls": [3] if sharing else [1, 1, 1, 0],
        "last": [1, 2, 3, -1],
    }
    assert (bank[2].last, bank[2].sums.tolist()) == (3, [4, 31])
    bank[3].last = 9.0
    assert bank.fields["last"][3] == 9
    assert (state.last, state.sums.tolist()) == (-1, [1, 1])
