"""The distinct terms of a sample of dicts, and the scales of their values."""

import json
import math

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Vector
from hannan.live.methods.contextual.terms import ENTRY, NUMBER, WORD, Terms, units

CLIP = 3.0


class Survey:
    """`keys`, `kinds` and `counts` are by distinct term, and `places` has that of each term."""

    def __init__(self, texts: list[str]) -> None:
        self._text, self.ends = units("".join(texts)), np.zeros(len(texts), np.int64)
        reader = Terms.room(len(self._text))
        reader.read_all(self._text, self.ends)
        self.terms = reader.terms[: reader.size]
        self.keys, self.places = np.unique(self.terms["key"], return_inverse=True)
        self._examples = np.zeros(len(self.keys), np.int64)
        self._examples[self.places] = np.arange(len(self.terms))
        self.kinds, self.counts = self.terms["kind"][self._examples], self.summed(None)

    def summed(self, values: Vector | None) -> Vector:
        return np.bincount(self.places, values).astype(float)

    def scales(self) -> tuple[Vector, Vector]:
        """Each one's centre and gain. The gain is 0 for one that never varies."""
        centres, gains = np.zeros(len(self.keys)), (self.counts < len(self.ends)).astype(float)
        quantities = (self.kinds == ENTRY) | (self.kinds == NUMBER)
        if quantities.any():
            wanted = quantities[self.places]
            values, places = self.terms["value"][wanted], self.places[wanted]
            # By term and then by value, several times as quickly as `np.lexsort`.
            order = values.argsort()
            order = order[
                places[order].astype(np.min_scalar_type(len(gains))).argsort(kind="stable")
            ]
            means, spreads = _trimmed(values[order], self.counts[quantities].astype(np.int64))
            centres[quantities], gains[quantities] = means, 1 / np.where(spreads, spreads, math.inf)
        return centres, gains

    def standardised(self, centres: Vector, gains: Vector) -> Vector:
        values: Vector = (self.terms["value"] - centres[self.places]) * gains[self.places]
        return values.clip(-CLIP, CLIP)

    def matrix(self, chosen: Integers, values: Vector) -> NDArray[np.float32]:
        """The terms' `values`, in a row for each dict and a column for each chosen term."""
        columns = np.full(len(self.keys), len(chosen))
        columns[chosen] = np.arange(len(chosen))
        table = np.zeros((len(self.ends), len(chosen) + 1), np.float32)
        rows = np.arange(len(self.ends)).repeat(np.diff(self.ends, prepend=0))
        table[rows, columns[self.places]] = values
        return table[:, :-1]

    def label(self, place: int) -> tuple[str, str]:
        """A distinct term's name, and its text, word or tag."""
        term = self.terms[self._examples[place]]
        name, value = (
            json.loads(f'"{self._text[start:stop].tobytes().decode("utf-16-le", "replace")}"')
            for start, stop in (
                (term["name_start"], term["name_stop"]),
                (term["start"], term["stop"]),
            )
        )
        return name, value.lower() if term["kind"] == WORD else value


def _trimmed(values: Vector, sizes: Integers) -> tuple[Vector, Vector]:
    """The mean and deviation of each sorted run, with its highest and lowest 1% drawn in."""
    starts, cut = sizes.cumsum() - sizes, sizes // 100
    # A number that seldom leaves its usual value would lose all its spread to the trimming.
    cut *= values[starts + cut] < values[starts + sizes - 1 - cut]
    low, high = values[starts + cut], values[starts + sizes - 1 - cut]
    values = values.clip(low.repeat(sizes), high.repeat(sizes)) - low.repeat(sizes)
    means = np.add.reduceat(values, starts) / sizes
    return low + means, np.sqrt(
        np.add.reduceat((values - means.repeat(sizes)) ** 2, starts) / sizes
    )
