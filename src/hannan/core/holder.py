"""What an old pickle gets in place of a private class that has changed or gone."""

import functools
from typing import Any, Self


class Holder:
    """It keeps the object's fields as attributes, and a named tuple's values as `_values`."""

    _values: tuple[Any, ...] = ()

    def __new__(cls, *values: Any) -> Self:
        self = super().__new__(cls)
        if values:
            self._values = values
        return self


@functools.cache
def holder(name: str) -> type[Holder]:
    return type(name, (Holder,), {})
