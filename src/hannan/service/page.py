"""The status page: for each Decider its arms, their course over time, and any winner."""

import threading
import time
from typing import Any

import numpy as np
import polars as pl
from matplotlib.ticker import PercentFormatter

from hannan.live.decider import Decider
from hannan.live.model.model import MAX_CHANCES
from hannan.reports.figures import PALETTE, Figure, label, legend, new_figure, time_axis, title
from hannan.reports.page import Section, page_html
from hannan.service.deciders import Deciders

MAX_DECIDERS_SHOWN = 12

# The log is sampled, so that the plots cost the same however long the history is.
_SPANS, _FEWEST_IN_SPAN, _MOST_IN_SPAN = 20, 50, 2500
_ARMS_DRAWN = 6
_Z = 1.96
_FRESH_FOR = 2.0


class StatusPage:
    """Drawn by one thread at a time and kept briefly, so that reloading cannot starve decisions."""

    def __init__(self, deciders: Deciders) -> None:
        self._deciders = deciders
        self._lock = threading.Lock()
        self._drawn: dict[str, tuple[float, Section]] = {}

    def html(self, only: str | None) -> str:
        names = self._deciders.names() if only is None else [only]
        with self._lock:
            sections = [self._section(name) for name in names[:MAX_DECIDERS_SHOWN]]
        if others := names[MAX_DECIDERS_SHOWN:]:
            hint = "To see one of these, add ?decider=NAME to the address."
            sections.append(Section("More deciders", hint).text(", ".join(others)))
        if not names:
            sections.append(Section("No deciders yet", "Make one with hannan live create."))
        return page_html(*sections, title="Live decisions")

    def _section(self, name: str) -> Section:
        if name not in self._drawn or time.monotonic() > self._drawn[name][0]:
            section = _describe(name, self._deciders.open(name))
            self._drawn[name] = time.monotonic() + _FRESH_FOR, section
        return self._drawn[name][1]


def _describe(name: str, decider: Decider) -> Section:
    arms = decider.status().sort("decisions", descending=True, maintain_order=True)
    winner, verdict = _verdict(decider, len(arms))
    section = Section(name, verdict)
    counts = ("decisions", "pending", "resolved", "expired")
    totals = [(count.capitalize(), int(arms[count].sum())) for count in counts]
    section.facts([("Method", decider.settings["method"]), *totals])
    names = arms["arm"].to_list()
    section.table(
        [column.replace("_", " ").capitalize() for column in arms.columns],
        arms.rows(),
        highlight=names.index(winner) if winner in names else -1,
    )
    if names and (spans := sample_log(decider)):
        caption = (
            f"Each point covers up to {max(map(len, spans)):,} consecutive decisions. The bands "
            "are 95% intervals for each point alone, so they cannot name a winner."
        )
        if len(names) > _ARMS_DRAWN:
            caption += f" Only the {_ARMS_DRAWN} busiest arms are drawn."
        section.figure(_plot(spans, names[:_ARMS_DRAWN], decider.settings), caption)
    return section


def _verdict(decider: Decider, arms: int) -> tuple[str | None, str]:
    """The winner if there is one, and a sentence that says why."""
    if arms > MAX_CHANCES:
        return None, f"There is no test for a winner among more than {MAX_CHANCES} arms."
    winner = decider.winner()
    return winner.arm, str(winner)


def sample_log(decider: Decider) -> list[pl.DataFrame]:
    """Stretches of the log, evenly spaced, of which the last ends with the latest decision."""
    if (oldest := decider.log(limit=1)).is_empty():
        return []
    before, last = oldest["id"][0] - 1, decider.last_id
    count = min(max((last - before) // _FEWEST_IN_SPAN, 1), _SPANS)
    ends = np.linspace(before, last, count + 1).round().astype(int)
    starts = np.maximum(ends[:-1], ends[1:] - _MOST_IN_SPAN)
    spans = (
        decider.log(after=start, limit=end - start).filter(pl.col("id") <= end)
        for start, end in zip(starts.tolist(), ends[1:].tolist(), strict=True)
    )
    return [span for span in spans if len(span)]


def interval(values: pl.Series, low: float, high: float) -> tuple[float, float, float]:
    """The mean with Agresti and Coull's interval, which imagines a few values at each end."""
    seen = values.drop_nulls().cast(pl.Float64).to_numpy()
    if not len(seen):
        return np.nan, np.nan, np.nan
    padded = np.append(seen, [low, high])
    weights = np.append(np.ones(len(seen)), [_Z**2 / 2] * 2)
    centre = np.average(padded, weights=weights)
    margin = _Z * np.sqrt(np.average((padded - centre) ** 2, weights=weights) / weights.sum())
    return seen.mean(), max(centre - margin, low), min(centre + margin, high)


def _plot(spans: list[pl.DataFrame], arms: list[str], settings: dict[str, Any]) -> Figure:
    figure, (shares, rewards) = new_figure(2, height=2.5, sharex=True)
    times = np.array([span["time"].to_numpy()[len(span) // 2] for span in spans])
    if (silence := settings["expired_reward"]) is not None:
        spans = [span.with_columns(pl.col("reward").fill_null(silence)) for span in spans]
    # Rewards seldom fill their declared range, which would then set the width of every band.
    seen = pl.concat([span["reward"] for span in spans]).drop_nulls().to_numpy()
    ends = (seen.min(), seen.max()) if len(set(seen)) > 1 else settings["feedback_range"]
    for arm, color in zip(arms, PALETTE, strict=False):
        share = [interval(span["arm"] == arm, 0, 1) for span in spans]
        reward = [interval(span.filter(arm=arm)["reward"], *ends) for span in spans]
        for axes, points in ((shares, share), (rewards, reward)):
            mean, low, high = np.array(points).T
            axes.fill_between(times, low, high, color=color, alpha=0.15, linewidth=0)
            axes.plot(times, mean, color=color, marker="o", markersize=3, label=label(arm))
    title(shares, "Share of decisions")
    title(rewards, "Mean reward")
    shares.set_ylim(-0.02, 1.02)
    shares.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    time_axis(rewards, times)
    rewards.set_xlabel("Time (UTC)")
    legend(shares)
    return figure
