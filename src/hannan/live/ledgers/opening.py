"""Finding or creating a Decider's store, and the ledger that suits it."""

import os
from pathlib import Path
from typing import Any

from hannan.core.errors import HannanError
from hannan.core.files import PathLike
from hannan.live.errors import MissingError
from hannan.live.ledgers.arm_changes import add_arms, adding
from hannan.live.ledgers.base import Ledger, check_arms
from hannan.live.ledgers.turns import TurnLedger
from hannan.live.methods import method_named
from hannan.live.model.roster import Roster
from hannan.live.model.settings import Settings, Setup
from hannan.live.stores.address import is_url
from hannan.live.stores.contents import Contents
from hannan.live.stores.memory import MemoryStore
from hannan.live.stores.protocol import Store
from hannan.live.stores.sqlite.opening import open_file


def open_ledger(
    path: PathLike | None,
    name: str | None,
    arms: dict[str, str | None] | None,
    given: dict[str, Any],
    seed_key: int | None,
    *,
    fsync: bool,
    timeout: float,
) -> Ledger:
    """Open a Decider that agrees with the `given` settings, or create one if there are `arms`."""

    def new(label: str) -> Contents:
        check_arms(settings := Settings(**given), len(arms or ()))
        setup = Setup.new(settings, seed_key, label, list(arms or ()))
        return Contents(setup.dumps(), adding(Roster([]), 0, arms or {}, declared=True))

    if "method" in given:
        method_named(given["method"])
    kind: type[Ledger] = TurnLedger
    store: Store
    if path is None or path == ":memory:":
        if arms is None:
            raise MissingError("a new Decider needs the names of its arms")
        store = MemoryStore(new(str(name or "")))
    elif is_url(path):
        from hannan.live.ledgers.log import LogLedger
        from hannan.live.stores.postgres.catalogue import Catalogue

        create = None if arms is None else lambda: new(str(name))
        kind, store = LogLedger, Catalogue(os.fspath(path), timeout).open(name, create)
    elif name is not None:
        raise HannanError("name= is for a PostgreSQL URL; a file holds only one Decider")
    else:
        contents = None if arms is None else new(Path(path).stem)
        store = open_file(Path(path).resolve(), contents, fsync=fsync, timeout=timeout)
    try:
        ledger = kind(store, seed_key)
        ledger.era.setup.check_agreement(store.name, given)
        if arms:
            add_arms(ledger, arms, declared=True)
    except BaseException:
        store.close()
        raise
    return ledger
