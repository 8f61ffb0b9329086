"""The one error and the one warning that users see."""

import contextlib
import difflib
import warnings
from collections.abc import Iterable, Iterator
from inspect import currentframe
from traceback import walk_stack


class HannanError(ValueError):
    """A bad argument, value or file. The call that raised it changed nothing.

    Examples:
        >>> try:
        ...     hn.UCB(0)
        ... except hn.HannanError as error:
        ...     print(error)
        n must be ...
    """


class HannanWarning(UserWarning):
    """Something in the input that was handled, but that the user should know about.

    Examples:
        To stop at any such warning:

        >>> import warnings
        >>> with warnings.catch_warnings(action="error", category=hn.HannanWarning):
        ...     result = hn.combine({"y": [1, 2, 4], "a": [1, 3, 3], "b": [2, 2, 5]})
    """


@contextlib.contextmanager
def under(place: str) -> Iterator[None]:
    """Begin the message of a `HannanError` in the block with the `place` where it arose."""
    try:
        yield
    except HannanError as error:
        raise HannanError(f"{place}: {error}") from error


def warn(message: str) -> None:
    """Give a `HannanWarning` that points at the user's own call."""
    callers = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(currentframe()))
    depth = next((i for i, name in enumerate(callers) if not name.startswith("hannan.")), 0)
    warnings.warn(message, HannanWarning, stacklevel=depth + 1)


def unknown(what: str, name: object, known: Iterable[str]) -> HannanError:
    """The error for a name that is not among `known`, with the nearest one suggested."""
    spellings = {option.casefold(): option for option in known}
    if nearest := difflib.get_close_matches(str(name).casefold(), spellings, n=1):
        return HannanError(f"unknown {what} {name!r}; did you mean {spellings[nearest[0]]!r}?")
    options = [repr(option) for option in spellings.values()]
    shown = ", ".join(options[:20]) + (", ..." if len(options) > 20 else "")
    return HannanError(f"unknown {what} {name!r}; choose from {shown}")
