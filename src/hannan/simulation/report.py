"""An experiment in words and tables, for the terminal and for the page."""

from typing import TYPE_CHECKING

import numpy as np

from hannan.core.guarantee import Guarantee
from hannan.core.text import format_cell
from hannan.reports.page import Section
from hannan.simulation.measures import MEASURES, Measures

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_STATIC = {
    "learner": "learner",
    "regret": "mean regret",
    "regret_se": "std. error",
    "median": "median",
    "q99": "99% quantile",
    "pseudo_regret": "pseudo-regret",
    "dynamic_regret": "dynamic regret",
    "rival_regret": "rival's regret",
    "certificate": "certificate",
    "bound": "bound",
    "bound_kind": "kind of bound",
    "share_above_bound": "share over bound",
}
_DYNAMIC = {
    "learner": "learner",
    "dynamic_regret": "mean dynamic regret",
    "dynamic_regret_se": "std. error",
    "dynamic_bound": "dynamic bound",
    "regret": "static regret",
    "certificate": "static certificate",
    "bound": "static bound",
    "bound_kind": "kind of bound",
}
_MOST_ARMS_SHOWN = 12


def conclusion(result: Measures) -> str:
    words = MEASURES[result._headline]
    final = {name: regret[:, -1] for name, regret in getattr(result, result._headline).items()}
    best, *others = sorted(final, key=lambda name: final[name].mean())
    runs, least = len(final[best]), format_cell(final[best].mean())
    opening = (
        f"Over {runs:,} run{'s' * (runs > 1)} of {result.checkpoints[-1]:,} rounds, {best} had"
    )
    if not others:
        return f"{opening} a mean {words} of {least}."
    # Runs are paired, so the differences give the error.
    lead = final[others[0]] - final[best]
    if not lead.mean():
        return f"{opening} the same mean {words} as {others[0]}, {least}."
    clear = runs == 1 or lead.mean() > 2 * lead.std(ddof=1) / np.sqrt(runs)
    return (
        f"{opening} the least mean {words}, {least}, against "
        f"{format_cell(final[others[0]].mean())} for {others[0]}"
        f"{'' if clear else ', a difference that may be chance'}."
    )


def scores(result: Measures) -> tuple[list[str], list[tuple[object, ...]]]:
    """The headings and rows of the summary that people read."""
    rows = result.summary().to_dicts()
    for row in rows:
        if row["bound_kind"] == "expected":  # it says nothing of single runs
            row["share_above_bound"] = None
        if row["bound_capped"]:
            row["bound_kind"] = "trivial"
        moving = result._dynamic_guarantees.get(row["learner"], [None])[-1]
        if moving and moving.uncapped is not None:
            row["dynamic_bound"] = f"{format_cell(moving.regret)} (trivial)"
    headings = _DYNAMIC if result._headline == "dynamic_regret" else _STATIC
    shown = [name for name in headings if any(row.get(name) is not None for row in rows)]
    return [headings[name] for name in shown], [tuple(row[name] for name in shown) for row in rows]


def section(result: Measures, figure: "Figure") -> Section:
    runs, n = next(iter(result.pulls.values())).shape
    page = Section("Regret experiment", conclusion(result))
    facts = {"Environment": result.environment._name, "Runs": runs}
    facts |= {"Rounds": int(result.checkpoints[-1])}
    page.facts((facts | ({"Delay": result._delay} if result._delay else {})).items())
    page.heading("Scores").table(*scores(result)).note(_definitions(result))
    words = MEASURES[result._headline].capitalize()
    page.heading(f"{words} over time").figure(figure, f"{words} by round, for each learner.")
    if result._all_arms and n <= _MOST_ARMS_SHOWN:
        rows = [(name, *pulls.mean(axis=0).tolist()) for name, pulls in result.pulls.items()]
        page.heading("Mean pulls of each arm").table(["learner", *map(str, range(n))], rows)
    for name, bound in result.guarantees.items():
        if bound is not None:
            page.note(_provenance(name, bound))
    return page.note(f"Environment: {result.environment!r}. Seed: {result.seed}.")


def _definitions(result: Measures) -> str:
    contexts = result.environment._features
    best = "the best arm for each context" if contexts else "the best fixed decision in hindsight"
    text = f"Regret is a learner's total loss less that of {best}, so lower is better."
    if result.dynamic_regret:
        text += " Here the best decision moves, and dynamic regret is against each round's own."
    if result.certificate:
        text += " A certificate is a bound on regret that a run earns; their mean is shown."
    return (
        f"{text} A bound appears only where its proof covers this experiment. An expected bound "
        "limits the mean pseudo-regret, which is taken against one decision for all runs; single "
        "runs may exceed it."
    )


def _provenance(name: str, bound: Guarantee) -> str:
    text = f"The bound for {name} is on {bound.measure}. Source: {bound.source}."
    if bound.uncapped is None:
        return text
    return (
        f"{text} The proof gives {format_cell(bound.uncapped)}, which is more than any learner "
        "could lose in so few rounds, so that trivial limit is shown."
    )
