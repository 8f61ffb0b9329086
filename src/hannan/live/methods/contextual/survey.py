"""The distinct terms of a sample of dicts, and the scales of their values."""

import json
import math

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Vector
from hannan.core.jit.state import State
from hannan.live.methods.contextual.lookup import ABSENT, Lookup
from hannan.live.methods.contextual.terms import ENTRY, NUMBER, WORD, Terms, is_quantity, units

Singles = NDArray[np.float32]

_CLIP = 3.0


class Scales(State):
    """How terms become numbers. It is fitted to a sample, and then stays as it is."""

    known: Lookup  # a survey's `ranked` terms
    centres: Vector
    gains: Vector
    reach: float  # scales a dict's values to a mean square length of 1

    def standardise(self, terms: Terms) -> bool:
        """Replace the values and set the places. Says whether some quantity had no scale."""
        unscaled = False
        for term in terms.terms[: terms.size]:
            value, at = term["value"], self.known.find(term["key"])
            if at == ABSENT:
                # A new word or tag counts at once.
                value, unscaled = (0.0, True) if is_quantity(term["kind"]) else (1.0, unscaled)
            else:
                value -= self.centres[at]
                unscaled |= is_quantity(term["kind"]) and value != 0.0 and not self.gains[at]
                value = min(max(value * self.gains[at], -_CLIP), _CLIP)
            term["value"], term["place"] = value * term["share"] * self.reach, at
        return unscaled


class Survey:
    """`places` and `values` are by term, and `kinds`, `counts` and `variances` by distinct term.

    Attributes:
        ranked: The distinct terms that came twice or more, with the most varied first.
    """

    def __init__(self, texts: list[str]) -> None:
        self._text, self.ends = units("".join(texts)), np.zeros(len(texts), np.int64)
        reader = Terms.room(len(self._text))
        reader.read_all(self._text, self.ends)
        self.terms, self.distinct = reader.terms[: reader.size], Lookup.room(reader.size)
        self.places = places = self.terms["key"].copy()
        self.distinct.number(places)
        self._examples = np.zeros(self.distinct.size, np.int64)
        self._examples[places] = np.arange(len(places))
        self.kinds, self.counts = self.terms["kind"][self._examples], np.bincount(places)
        centres, gains = self._centres_and_gains()
        standard = (self.terms["value"] - centres[places]) * gains[places]
        self.values = standard.clip(-_CLIP, _CLIP) * self.terms["share"]
        squares = np.bincount(places, self.values**2) / len(texts)
        self.variances = squares - (np.bincount(places, self.values) / len(texts)) ** 2
        order = np.argsort(-self.variances, kind="stable")
        self.ranked = ranked = order[self.counts[order] > 1]
        known, reach = Lookup.room(len(ranked)), 1 / math.sqrt(squares.sum() or 1)
        known.number(self.distinct.keys[ranked])
        self.scales = Scales(known=known, centres=centres[ranked], gains=gains[ranked], reach=reach)

    def matrix(self, chosen: Integers) -> Singles:
        """The terms' values, in a row for each dict and a column for each chosen term."""
        columns = np.full(len(self.counts), len(chosen))
        columns[chosen] = np.arange(len(chosen))
        table = np.zeros((len(self.ends), len(chosen) + 1), np.float32)
        rows = np.arange(len(self.ends)).repeat(np.diff(self.ends, prepend=0))
        table[rows, columns[self.places]] = self.values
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

    def _centres_and_gains(self) -> tuple[Vector, Vector]:
        """The gain is 0 for a term that never varies."""
        centres, gains = np.zeros(len(self.counts)), (self.counts < len(self.ends)).astype(float)
        quantities = (self.kinds == ENTRY) | (self.kinds == NUMBER)
        if quantities.any():
            wanted = quantities[self.places]
            values, places = self.terms["value"][wanted], self.places[wanted]
            # By term and then by value, several times as quickly as `np.lexsort`.
            order, narrow = values.argsort(), np.min_scalar_type(len(gains))
            order = order[places[order].astype(narrow).argsort(kind="stable")]
            means, spreads = _trimmed(values[order], self.counts[quantities])
            centres[quantities], gains[quantities] = means, 1 / np.where(spreads, spreads, math.inf)
        return centres, gains


def _trimmed(values: Vector, sizes: Integers) -> tuple[Vector, Vector]:
    """The mean and deviation of each sorted run, with its highest and lowest 1% drawn in."""
    starts, cut = sizes.cumsum() - sizes, sizes // 100
    # A number that seldom leaves its usual value would lose all its spread to the trimming.
    cut *= values[starts + cut] < values[starts + sizes - 1 - cut]
    low, high = values[starts + cut], values[starts + sizes - 1 - cut]
    values = values.clip(low.repeat(sizes), high.repeat(sizes)) - low.repeat(sizes)
    means = np.add.reduceat(values, starts) / sizes
    squares = np.add.reduceat((values - means.repeat(sizes)) ** 2, starts)
    return low + means, np.sqrt(squares / sizes)
