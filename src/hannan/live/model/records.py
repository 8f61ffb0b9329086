"""What a Decider remembers of each arm."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Records = NDArray[Any]

# Stored as it is. From `waiting` on, each term fades by the discount with every later decision.
RECORD = np.dtype(
    [
        ("first_id", "<i8"),  # tickets before this one belong to an earlier arm of the same name
        ("pending", "<i8"),
        ("resolved", "<i8"),
        ("expired", "<i8"),
        ("total", "<f8"),  # of the rewards, in the user's units
        ("waiting", "<f8"),  # pending decisions
        ("heard", "<f8"),  # rewards
        ("gain", "<f8"),  # their sum, each scaled to [0, 1]
        ("rounds", "<f8"),  # rewards, for any arm, of decisions that could have chosen this one
        ("regret", "<f8"),  # over those, the loss suffered less this arm's estimated loss
        ("spread", "<f8"),  # the scaled rewards' squared distances from their mean
    ]
)
# The record of format version 1.
FIRST_RECORD = np.dtype(RECORD.descr[:-1])


def added_record(records: Records, first_id: int) -> Records:
    """A new arm's record. It starts level with the leader, so that every method tries it."""
    record = np.zeros(1, RECORD)
    record["first_id"] = first_id
    record["regret"] = records["regret"].max() if len(records) else 0.0
    return record


def upgraded(stored: bytes | bytearray) -> Records:
    """Records of version 1, each with the largest spread that its mean allows."""
    old = np.frombuffer(stored, FIRST_RECORD)
    records = np.zeros(len(old), RECORD)
    records[list(FIRST_RECORD.names or ())] = old
    heard, gain = old["heard"], old["gain"]
    records["spread"] = gain * np.maximum(heard - gain, 0.0) / np.where(heard > 0, heard, 1.0)
    return records
