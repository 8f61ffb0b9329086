"""The Deciders that one worker serves: some files, or all those in one database."""

import threading
from pathlib import Path
from typing import Any, Self

from hannan.core.errors import HannanError, unknown
from hannan.live.decider import Decider, is_url
from hannan.live.errors import MissingError


class Deciders:
    def __init__(self, stores: list[str], *, fsync: bool, timeout: float) -> None:
        self._options: dict[str, Any] = {"fsync": fsync, "timeout": timeout}
        self._opened: dict[str, Decider] = {}
        self._opening = threading.Lock()
        self._catalogue = None
        if any(map(is_url, stores)):
            if len(stores) > 1:
                raise HannanError("serve either files or one database, not several of these")
            from hannan.live.stores.postgres.catalogue import Catalogue

            self._url, self._catalogue = stores[0], Catalogue(stores[0], timeout)
            for name in self.names():
                self.open(name)
        else:
            for name, path in _by_stem(stores).items():
                self._opened[name] = Decider(path, **self._options)

    def names(self) -> list[str]:
        """A decider that is added to the database is served at once."""
        return list(self._opened) if self._catalogue is None else self._catalogue.names()

    def open(self, name: str) -> Decider:
        """This may wait for the store, so it belongs in a thread."""
        if name not in self._opened:
            if name not in (names := self.names()):
                raise MissingError(str(unknown("decider", name, names)))
            with self._opening:
                if name not in self._opened:
                    self._opened[name] = Decider(self._url, name=name, **self._options)
        return self._opened[name]

    def check(self) -> None:
        """Raise unless every store answers."""
        names = self.names()
        if self._catalogue is None:
            for name in names:
                _ = self._opened[name].last_id

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for decider in self._opened.values():
            decider.close()


def _by_stem(files: list[str]) -> dict[str, Path]:
    paths: dict[str, Path] = {}
    for path in map(Path, files):
        if path.stem in paths:
            raise HannanError(
                f"{paths[path.stem]} and {path} would both be served as {path.stem!r}"
            )
        paths[path.stem] = path.absolute()
    return paths
