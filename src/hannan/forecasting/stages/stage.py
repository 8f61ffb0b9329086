"""What every step of a combination has in common."""

import math

from hannan.core.arrays import Vector, assign
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State

# Each lead up to here learns alone. Longer ones share with their neighbours, eight to a doubling.
_SEPARATE_LEADS = 48
LEAD_GROUPS = _SEPARATE_LEADS + 80


class Stage(State):
    """A step sees each row twice: when its forecast is issued, and when its outcome is heard.

    Between the two, the caller keeps the row's `given` numbers and the `memo` that `issue` wrote.
    This base class changes nothing, and so stands in for a step that was not asked for.
    """

    @property
    def memo_size(self) -> int:
        return 0

    def issue(self, given: Vector, out: Vector, memo: Vector) -> float:
        assign(out, given)
        return given[0]  # type: ignore[no-any-return]

    def hear(self, given: Vector, memo: Vector, outcome: float) -> float:
        """Learn, unless the outcome is NaN. Return the outcome that later steps learn from."""
        return outcome


@inline_kernel
def lead_group(lead: float) -> int:
    """`lead` is the number of earlier times whose outcomes a forecast had to do without."""
    if lead < _SEPARATE_LEADS:
        return int(lead)
    return min(_SEPARATE_LEADS + int(8 * math.log2(lead / _SEPARATE_LEADS)), LEAD_GROUPS - 1)
