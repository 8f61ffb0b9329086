"""The principal components of a kernel on contexts, which let the model follow curves."""

import math
from typing import Self

import numpy as np

from hannan.core.arrays import Scratch, Vector
from hannan.core.elementary import exp_negative
from hannan.core.jit.state import State
from hannan.live.methods.contextual.survey import Singles, Survey
from hannan.live.methods.contextual.terms import Terms

_COLUMNS = 1024
_LANDMARKS = 192
MOST_COMPONENTS = 96
_NEIGHBOURS = 3
_LEAST_EIGENVALUE = 1e-2


class Components(State):
    """Nystrom's features, for the sum of a linear and a Gaussian kernel."""

    reach: float  # scales the columns, which are a survey's first terms, to a total variance of 1
    landmarks: Singles  # a row for each column
    lengths: Vector  # the landmarks' squared lengths
    usual: Vector  # the mean of the kernel at each landmark
    axes: Singles  # a row for each landmark
    kernel: Scratch[Singles] = np.zeros(_LANDMARKS, np.float32)

    @classmethod
    def fitted(cls, survey: Survey) -> Self:
        """To a sample of contexts, with the latest last."""
        columns = survey.ranked[survey.variances[survey.ranked] > 1e-9][:_COLUMNS]
        spread = math.sqrt(survey.variances[columns].sum() or 1)
        landmarks = _landmarks(survey.matrix(columns) / spread)
        products = landmarks @ landmarks.T
        lengths = products.diagonal().astype(float)
        kernel = products / 2 + 2 * np.exp(np.minimum(2 * products - lengths - lengths[:, None], 0))
        usual = kernel.mean(axis=0)
        sizes, axes = np.linalg.eigh(kernel - usual - usual[:, None] + usual.mean())
        kept = np.flatnonzero(sizes > _LEAST_EIGENVALUE)[::-1][:MOST_COMPONENTS]
        return cls(
            reach=1 / (survey.scales.reach * spread),
            landmarks=landmarks.T.copy(),
            lengths=lengths,
            usual=usual,
            axes=np.ascontiguousarray(axes[:, kept] / np.sqrt(sizes[kept]), np.float32),
        )

    def embed(self, terms: Terms, out: Singles) -> None:
        """Set the components of one context, whose terms have been standardised."""
        lengths, usual, axes, length = self.lengths, self.usual, self.axes, 0.0
        kernel, components = self.kernel[: len(usual)], out[: axes.shape[1]]
        kernel[:], components[:] = 0.0, 0.0
        for term in terms.terms[: terms.size]:
            if 0 <= term["place"] < len(self.landmarks):
                u, row = np.float32(term["value"] * self.reach), self.landmarks[term["place"]]
                length += float(u * u)
                for j in range(len(kernel)):
                    kernel[j] += u * row[j]
        for j in range(len(kernel)):
            near = exp_negative(min(2.0 * kernel[j] - length - lengths[j], 0.0))
            kernel[j] = 0.5 * kernel[j] + 2.0 * near - usual[j]
        for j in range(0, len(kernel), 4):
            a, b, c, d = kernel[j], kernel[j + 1], kernel[j + 2], kernel[j + 3]
            first, second, third, fourth = axes[j], axes[j + 1], axes[j + 2], axes[j + 3]
            for i in range(len(components)):
                components[i] += (a * first[i] + b * second[i]) + (c * third[i] + d * fourth[i])


def _landmarks(points: Singles) -> Singles:
    """Each is the mean of a recent point and its nearest, so that no one's context is stored."""
    # `embed` takes four at a time, and so many are enough for contexts that never vary.
    count = min(len(points) + 3 & ~3, _LANDMARKS) if points.size else 4
    recent = np.resize(points[-_LANDMARKS:], (count, points.shape[1]))
    distances = (points**2).sum(axis=1) - 2 * recent @ points.T
    nearest = np.argpartition(distances, min(_NEIGHBOURS, len(points)) - 1)[:, :_NEIGHBOURS]
    landmarks: Singles = points[nearest].mean(axis=1)
    return landmarks
