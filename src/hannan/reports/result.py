"""What the results of all jobs share."""

import abc
from collections.abc import Callable

from hannan.core.files import PathLike
from hannan.reports.page import Section, write_page


class Result(abc.ABC):
    """A result that shows itself as a page, and in a notebook. Its `repr` is its conclusion."""

    _conclusion: Callable[[], str]

    @abc.abstractmethod
    def _section(self) -> Section: ...

    def report(self, path: PathLike) -> None:
        """Write a self-contained HTML page with the conclusion, the scores and the plots."""
        write_page(path, self._section())

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._conclusion()}>"

    def _repr_html_(self) -> str:
        return self._section().fragment()
