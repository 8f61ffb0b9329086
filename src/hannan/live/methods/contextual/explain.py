"""What matters to each arm, in words.

The model estimates each arm's reward in recent contexts. A term matters if the estimates are
clearly different where it is present. The words come from those contexts: the model holds no text.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.text import printable
from hannan.live.methods.contextual.learner import Learner, View, identity
from hannan.live.methods.contextual.survey import Survey
from hannan.live.methods.contextual.terms import ENTRY, NUMBER, TAG, WORD
from hannan.live.model.rows import Arm

NOTHING = "No feature clearly matters yet."
_MOST_ESTIMATES, _MOST_TERMS, _MOST_CLAUSES = 1_000_000, 300, 3
_CLEAR = 3.5  # standard errors
_LONGEST_LABEL = 80
_PHRASES = ("is {!r}", "has the word {!r}", "has {!r}", "", "is high", "is given")  # by kind


class _Contrasts(NamedTuple):
    """The commonest terms of some dicts."""

    keys: Integers
    labels: list[tuple[str, str]]  # what a term is about, and the term in words
    values: Matrix  # by term and dict: 1 or 0, or a standardised number
    weights: Matrix  # turn the dicts' estimates into each term's effect
    shares: Vector  # of the dicts that have each


def explain(learner: Learner, arms: Sequence[Arm], contexts: list[str]) -> list[str]:
    """For each arm, the terms of contexts and of its own features that move its reward most."""
    view, offer = View(learner, arms), np.arange(len(arms))
    contexts = contexts[-(_MOST_ESTIMATES // len(arms)) :]
    estimates = np.array([view.estimates(context, offer) for context in contexts])
    counts, spread = learner.counts(), learner.spread
    seen, features = Survey(contexts), Survey([arm.features or "{}" for arm in arms])
    when, because = _contrasts(seen), _contrasts(features)

    # An arm is known through its own examples, and through those of arms that are like it.
    heard = np.array([counts.get(key, 0.0) for key in because.keys.tolist()])
    has = because.values == 1
    own = np.array([counts.get(identity(arm.name, arm.first), 0.0) for arm in arms])
    evidence = (own + heard @ has) / (1 + has.sum(axis=0))
    effects = _clear(when, estimates, np.outer(when.shares, evidence) / spread**2)
    gains = _clear(because, estimates.mean(axis=0)[:, None], heard[:, None] / spread**2)
    gains = gains * np.where(np.abs(because.values) >= 0.5, because.values, 0.0)

    vectors = sorted({seen.label(at)[0] for at in np.flatnonzero(seen.kinds == ENTRY)[::64]})
    swings = estimates.std(axis=0)
    sentences = []
    for i in offer.tolist():
        clauses = [(effects[t, i], "when", *when.labels[t]) for t in np.flatnonzero(effects[:, i])]
        for t in np.flatnonzero(gains[:, i]):
            about, phrase = because.labels[t]
            phrase = phrase if because.values[t, i] > 0 else phrase.removesuffix("high") + "low"
            clauses.append((gains[t, i], "because its", about, phrase))
        words = _strongest(clauses)
        if vectors and not words and swings[i] * math.sqrt(evidence[i]) > _CLEAR * spread:
            words = f"about {_amount(swings[i])} more or less, depending on {', '.join(vectors)}"
        sentences.append(printable(f"Earns {words}.") if words else NOTHING)
    return sentences


def _contrasts(survey: Survey) -> _Contrasts:
    rows, counts = len(survey.ends), survey.counts
    varied = (survey.kinds != ENTRY) & (counts > 1) & ((counts < rows) | (survey.kinds == NUMBER))
    chosen = np.argsort(-counts * varied, kind="stable")[: min(varied.sum(), _MOST_TERMS)]
    values = survey.matrix(chosen, survey.standardised(*survey.scales())).T.astype(float)
    numeric = survey.kinds[chosen, None] == NUMBER
    values = np.where(numeric, values, values != 0)
    totals = np.maximum((values**2).sum(axis=1, keepdims=True), 1.0)
    weights = (values - values.mean(axis=1, keepdims=True)) / totals
    labels = []
    for at in chosen.tolist():
        (name, value), kind = survey.label(at), survey.kinds[at]
        phrase = f"{name[:_LONGEST_LABEL]} {_PHRASES[kind].format(value[:_LONGEST_LABEL])}"
        labels.append((phrase if kind in (WORD, TAG) else name, phrase))
    return _Contrasts(survey.keys[chosen], labels, values, weights, counts[chosen] / rows)


def _clear(terms: _Contrasts, estimates: Matrix, precisions: Matrix) -> Matrix:
    """Each term's effect on each column of estimates, or 0 if it could be chance.

    That is the chance of the rewards, which have the `precisions`, or of which dicts are here.
    """
    effects = terms.weights @ estimates
    squares = (terms.weights**2).sum(axis=1, keepdims=True)
    explained = effects**2 / np.maximum(squares, 1e-300)
    others = (len(estimates) * estimates.var(axis=0) - explained) / max(len(estimates) - 2, 1)
    return np.where(
        np.minimum(effects**2 * precisions, explained / others.clip(1e-300)) > _CLEAR**2,
        effects,
        0.0,
    )


def _strongest(clauses: list[tuple[float, str, str, str]]) -> str:
    """One clause about each feature, word or tag. Of a gain and a like loss, the gain says more."""
    said: dict[tuple[str, str], str] = {}
    for size, link, about, phrase in sorted(clauses, key=lambda c: -max(c[0], -0.6 * c[0])):
        direction = "more" if size > 0 else "less"
        said.setdefault((link, about), f"{_amount(size)} {direction} {link} {phrase}")
    return "; ".join(list(said.values())[:_MOST_CLAUSES])


def _amount(size: float) -> str:
    return np.format_float_positional(abs(size), 2, fractional=False, trim="-")
