"""The two middle values of a few numbers."""

import math

from hannan.core.arrays import Vector
from hannan.core.jit.kernel import kernel

# Up to here, sorting without branches beats selecting with them.
_FEW = 24


@kernel
def middles(values: Vector) -> tuple[float, float]:
    """The lower and the upper median. It reorders `values`, which are not empty and not NaN."""
    count = len(values)
    middle = (count - 1) // 2
    if count <= _FEW:
        # An insertion sort that orders only the lower half.
        for i in range(1, count):
            carried = values[i]
            for j in range(min(i, count // 2 + 1)):
                values[j], carried = min(values[j], carried), max(values[j], carried)
            values[i] = carried
        return values[middle], values[count // 2]
    # Hoare's selection, until the lower median is in its place.
    left, right = 0, count - 1
    while left < right:
        pivot, i, j = values[middle], left, right
        while i <= j:
            while values[i] < pivot:
                i += 1
            while values[j] > pivot:
                j -= 1
            if i <= j:
                values[i], values[j] = values[j], values[i]
                i, j = i + 1, j - 1
        left, right = (i if j < middle else left), (j if middle < i else right)
    upper = math.inf
    for i in range(count // 2, count):
        upper = min(upper, values[i])
    return values[middle], upper
