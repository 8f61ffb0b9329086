"""How terms become numbers: their scales, and the principal components of a kernel on contexts."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Scratch, Vector
from hannan.core.elementary import exp_negative
from hannan.core.jit.state import State
from hannan.live.methods.contextual.lookup import ABSENT, Lookup
from hannan.live.methods.contextual.survey import CLIP, Survey
from hannan.live.methods.contextual.terms import Terms, is_quantity

Singles = NDArray[np.float32]

_COLUMNS = 1024
_LANDMARKS = 192
MOST_COMPONENTS = 96
_NEIGHBOURS = 3
_LEAST_EIGENVALUE = 1e-2


class Code(State):
    """It is fitted to a sample, and then stays as it is."""

    known: Lookup  # the terms that the sample had twice; the first have the landmarks' columns
    centres: Vector
    gains: Vector  # 0 for a term that never varied
    reach: float  # scales a row's values to a mean square length of 1
    column_reach: float  # and from there, its columns to a total variance of 1
    landmarks: Singles  # a row for each column
    lengths: Vector  # the landmarks' squared lengths
    usual: Vector  # the mean of the kernel at each landmark
    axes: Singles  # a row for each landmark
    kernel: Scratch[Singles]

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
                value = min(max(value * self.gains[at], -CLIP), CLIP)
            term["value"], term["place"] = value * term["share"] * self.reach, at
        return unscaled

    def embed(self, terms: Terms, components: Singles) -> None:
        """Set the components of one context, whose terms have been standardised."""
        kernel, length = self.kernel, 0.0
        kernel[:] = 0.0
        for term in terms.terms[: terms.size]:
            if 0 <= term["place"] < len(self.landmarks):
                u, row = (
                    np.float32(term["value"] * self.column_reach),
                    self.landmarks[term["place"]],
                )
                length += float(u * u)
                for j in range(len(kernel)):
                    kernel[j] += u * row[j]
        lengths, usual = self.lengths, self.usual
        for j in range(len(kernel)):
            near = exp_negative(min(2.0 * kernel[j] - length - lengths[j], 0.0))
            kernel[j] = 0.5 * kernel[j] + 2.0 * near - usual[j]
        components[:], axes = 0.0, self.axes
        for j in range(0, len(kernel), 4):
            a, b, c, d = kernel[j], kernel[j + 1], kernel[j + 2], kernel[j + 3]
            first, second, third, fourth = axes[j], axes[j + 1], axes[j + 2], axes[j + 3]
            for i in range(len(components)):
                components[i] += (a * first[i] + b * second[i]) + (c * third[i] + d * fourth[i])


def fit_code(sample: list[str], *, components: bool) -> Code:
    """`sample` has dicts in their stored form, the latest last."""
    survey, rows = Survey(sample), len(sample)
    centres, gains = survey.scales()
    values = survey.standardised(centres, gains) * survey.terms["share"]
    squares = survey.summed(values**2) / rows
    variances = squares - (survey.summed(values) / rows) ** 2
    known = np.argsort(-variances, kind="stable")
    known = known[survey.counts[known] > 1]
    columns = known[variances[known] > 1e-9][: _COLUMNS if components else 0]
    reach, spread = 1 / math.sqrt(squares.sum() or 1), math.sqrt(variances[columns].sum() or 1)
    points = survey.matrix(columns, values / spread)
    return Code(
        known=Lookup.of(survey.keys[known]),
        centres=centres[known],
        gains=gains[known],
        reach=reach,
        column_reach=1 / (reach * spread),
        **_kernel_components(_landmarks(points) if len(columns) else points[:0]),
    )


def _landmarks(points: Singles) -> Singles:
    """Each is the mean of a recent point and its nearest, so that no one's context is stored."""
    count = min(len(points) + 3 & ~3, _LANDMARKS)  # `embed` takes four at a time
    distances = (points**2).sum(axis=1) - 2 * np.resize(
        points[-_LANDMARKS:], (count, points.shape[1])
    ) @ points.T
    nearest = np.argpartition(distances, min(_NEIGHBOURS, len(points)) - 1)[:, :_NEIGHBOURS]
    landmarks: Singles = points[nearest].mean(axis=1)
    return landmarks


def _kernel_components(landmarks: Singles) -> dict[str, Any]:
    """Nystrom's features, for the sum of a linear and a Gaussian kernel."""
    products = landmarks @ landmarks.T
    lengths = products.diagonal().copy()
    kernel = products / 2 + 2 * np.exp(np.minimum(2 * products - lengths - lengths[:, None], 0))
    usual = kernel.sum(axis=0) / max(len(kernel), 1)
    sizes, axes = np.linalg.eigh(
        kernel - usual - usual[:, None] + usual.sum() / max(len(kernel), 1)
    )
    kept = np.flatnonzero(sizes > _LEAST_EIGENVALUE)[::-1][:MOST_COMPONENTS]
    return {
        "landmarks": landmarks.T.copy(),
        "lengths": lengths.astype(float),
        "usual": usual.astype(float),
        "axes": np.ascontiguousarray(axes[:, kept] / np.sqrt(sizes[kept]), np.float32),
        "kernel": np.zeros(len(landmarks), np.float32),
    }
