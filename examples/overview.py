"""Draws the README's picture: one result for each of Hannan's three kinds of user.

python examples/overview.py docs/overview.png
"""

import sys
from importlib import resources

import numpy as np
import polars as pl
from matplotlib.axes import Axes
from matplotlib.dates import DateFormatter, MonthLocator
from matplotlib.figure import Figure

import hannan as hn

BLUE, ORANGE, GREEN, GREY = "#0077bb", "#ee7733", "#009988", "#b8c0c8"


def forecast(axes: Axes, days: int = 120) -> None:
    with resources.as_file(resources.files("hannan") / "forecasting/data/approval.csv") as path:
        polls = pl.read_csv(path, try_parse_dates=True)
    result = hn.combine(polls, outcome="five_thirty_eight", horizon=1, level=90, correct=True)
    polls, combined = polls.tail(days), result.forecasts.tail(days)
    pollsters = polls.drop("date", "five_thirty_eight").to_numpy()
    axes.plot(polls["date"], pollsters, color=GREY, linewidth=0.7)[0].set_label("five pollsters")
    ends = combined["combined-lo-90"], combined["combined-hi-90"]
    axes.fill_between(polls["date"], *ends, color=BLUE, alpha=0.4, lw=0, label="90% interval")
    axes.plot(polls["date"], polls["five_thirty_eight"], "k", linewidth=0.9, label="outcome")
    axes.xaxis.set(major_locator=MonthLocator(), major_formatter=DateFormatter("%b"))
    axes.set(title="Combine forecasts", xlabel="2019", ylabel="approval, %")
    axes.margins(y=0.25)
    axes.legend(loc="upper left", frameon=False, ncols=2, columnspacing=1)


def router(axes: Axes, batches: int = 240, size: int = 50) -> None:
    rng, shares = np.random.default_rng(0), []
    outage = range(batches // 4, batches // 2)
    with hn.Decider(arms=["acme", "bolt", "core"], seed=0) as decider:
        for batch in range(batches):
            works = {"acme": 0.0 if batch in outage else 0.99, "bolt": 0.95, "core": 0.90}
            shares.append(decider.probabilities()["acme"])
            for _ in range(size):
                ticket = decider.decide()
                decider.resolve(ticket.id, reward=float(rng.random() < works[ticket.arm]))
    axes.plot(np.arange(batches) * size, 100 * np.array(shares), color=BLUE)
    axes.axvspan(outage.start * size, outage.stop * size, color=GREY, alpha=0.4, lw=0)
    axes.text((outage.start + outage.stop) * size / 2, 50, "it is\ndown", ha="center")
    axes.set(title="Choose live", xlabel="decisions", ylabel="best provider's traffic, %")
    axes.locator_params("x", nbins=4)


def regret(axes: Axes) -> None:
    learners = {"Exp3": hn.Exp3(5, horizon=10_000), "UCB": hn.UCB(5), "Thompson": hn.Thompson(5)}
    arms = hn.environments.Bernoulli([0.7, 0.6, 0.5, 0.4, 0.3])
    table = hn.simulate(learners, arms, rounds=10_000, runs=1000, seed=0).table()
    for name, colour in zip(learners, (GREEN, ORANGE, BLUE), strict=True):
        rows = table.filter(learner=name)
        axes.plot(rows["round"], rows["regret"], color=colour, label=name)
        axes.fill_between(rows["round"], rows["q10"], rows["q90"], color=colour, alpha=0.2, lw=0)
    axes.set(title="Compare algorithms", xlabel="rounds", ylabel="regret over 1,000 runs")
    axes.set_ylim(0, 340)
    axes.legend(loc="upper left", frameon=False, ncols=3, columnspacing=1)


if __name__ == "__main__":
    figure = Figure(figsize=(12, 3.4), dpi=110, layout="constrained")
    for draw, axes in zip((forecast, router, regret), figure.subplots(1, 3), strict=True):
        axes.spines[["top", "right"]].set_visible(False)
        draw(axes)
    figure.savefig(sys.argv[1])
