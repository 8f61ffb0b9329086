"""A Decider that is judged on rows which it has learnt from, and which would flatter it."""

from typing import TYPE_CHECKING

import numpy as np

from hannan.core.errors import HannanError
from hannan.evaluation.log import Log
from hannan.live.analysis.warm_start import has_learnt

if TYPE_CHECKING:
    from hannan.live.decider import Decider

_ROWS_COMPARED = 10


def is_own_log(decider: "Decider", log: Log) -> bool:
    """Whether the Decider made these decisions. A table that it was taught is refused."""
    table = log.table
    if has_learnt(decider._ledger, table.text(log.arm_column), table.numbers(log.reward_column)):
        raise HannanError(
            f"the Decider has learnt from {table.name}, which would flatter it; judge it on other "
            "rows, or replay its method with method="
        )
    if not table.find("status") or not table.find("id") or table.kind("id") == "text":
        return False
    ids, same = table.numbers("id")[log.rows], []
    for row in np.linspace(0, len(ids) - 1, _ROWS_COMPARED).astype(int).tolist():
        theirs = decider.log(after=max(int(ids[row]) - 1, 0), limit=1)
        if theirs["id"].to_list() == [ids[row]]:
            same.append(theirs["arm"][0] == log.names[log.arms[row]])
    return bool(same) and all(same)
