"""Where the served Deciders are kept: in some files, in a folder or in a database.

`find` gives those that are there now, by name, and `address` says where a new one would go.
"""

import os
import re
from pathlib import Path
from typing import Any

from hannan.core.errors import HannanError
from hannan.live.errors import ConflictError, UnavailableError
from hannan.live.stores.address import is_url

# The arguments that open a Decider.
Address = dict[str, Any]

_SUFFIXES = (".db", ".sqlite", ".sqlite3")
_NAME = re.compile(r"\w([\w .-]*\w)?")
_LONGEST_NAME = 200


class Files:
    def __init__(self, files: list[str]) -> None:
        self._paths: dict[str, Path] = {}
        for path in map(Path, files):
            if other := self._paths.get(path.stem):
                raise HannanError(f"{other} and {path} would both be served as {path.stem!r}")
            self._paths[path.stem] = path.absolute()

    def find(self) -> dict[str, Address]:
        return {name: {"path": path} for name, path in self._paths.items()}


class Folder:
    def __init__(self, folder: str) -> None:
        self._folder = Path(folder).resolve()

    def find(self) -> dict[str, Address]:
        """Links are passed over, as they could lead out of the folder."""
        try:
            files = [e for e in os.scandir(self._folder) if e.is_file(follow_symlinks=False)]
        except OSError as error:
            raise UnavailableError(f"cannot read {self._folder}: {error.strerror}") from None
        found: dict[str, Address] = {}
        for path in sorted(Path(file.path) for file in files if file.name.endswith(_SUFFIXES)):
            if not path.name.startswith("."):
                found.setdefault(path.stem, {"path": path})
        return found

    def address(self, name: str) -> Address:
        path = self._folder / f"{name}.db"
        if path.is_symlink() or path.resolve().parent != self._folder:
            raise ConflictError(f"{path.name} would lead out of the served folder")
        return {"path": path}


class Database:
    def __init__(self, url: str, timeout: float) -> None:
        from hannan.live.stores.postgres.catalogue import Catalogue

        self._url, self._catalogue = url, Catalogue(url, timeout)

    def find(self) -> dict[str, Address]:
        return {name: self.address(name) for name in self._catalogue.names()}

    def address(self, name: str) -> Address:
        return {"path": self._url, "name": name}


def place_of(stores: list[str], timeout: float) -> Files | Folder | Database:
    if not any(is_url(store) or Path(store).is_dir() for store in stores):
        return Files(stores)
    if len(stores) > 1:
        raise HannanError("serve either files, one folder or one database, not several of these")
    return Database(stores[0], timeout) if is_url(stores[0]) else Folder(stores[0])


def new_name(name: str) -> str:
    """One rule for every store, so that a Decider can be copied from any to any other."""
    if not _NAME.fullmatch(name) or len(name.encode()) > _LONGEST_NAME:
        raise HannanError(
            f"a new Decider's name must be letters, digits and _, with spaces, dots or hyphens "
            f"between them, in at most {_LONGEST_NAME} bytes, not {name!r}"
        )
    return name
