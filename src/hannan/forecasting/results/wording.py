"""The scores in words and short tables, for the terminal and the report alike."""

import math
from typing import Any

import polars as pl

from hannan.core.text import format_cell
from hannan.forecasting.results.scores import Scores
from hannan.reports.page import Shown

# A gain that would print as 0.0%.
_NEGLIGIBLE = 0.0005
RIVALS = {
    "mean": "the simple mean",
    "median": "the simple median",
    "last outcome": "repeating the last known outcome",
}


def percent(share: float | None) -> str:
    if share is None or math.isnan(share):
        return ""
    return f"{share:z,.1%}" if abs(share) < 100 else f"{100 * share:.0e}%"


def conclusion(scores: Scores) -> str:
    if not len(scores.rows):
        return "No row has both a forecast and an outcome yet, so there is nothing to score."
    findings = (say(scores) for say in (_verdict, _advice, _coverage))
    return " ".join([*filter(None, findings), scores.panel.assumption])


def _advice(scores: Scores) -> str:
    if scores.rival != "last outcome" or scores.gain[0] > -_NEGLIGIBLE:
        return ""
    if "blended" not in scores.issued:
        return "Try correct=True (--correct), which learns from the combination's recent errors."
    return "Try adding it to the table as one more model."


def _coverage(scores: Scores) -> str:
    rows = _intervals(scores).filter(forecast="combined").drop_nulls().tail(2)
    held = [
        f"{level:g}% intervals held {percent(share)}"
        for level, share in rows.select("level", "coverage").iter_rows()
    ]
    return f"The {' and the '.join(held)} of the outcomes." * bool(held)


def coverage_table(scores: Scores) -> Shown:
    frame = _intervals(scores).sort("level", maintain_order=True)
    rows: list[tuple[object, ...]] = [
        (f"{level:g}%", name, count, percent(share), width, score)
        for name, level, count, share, width, score in frame.iter_rows()
    ]
    return ["Interval", "Forecast", "Rows", "Coverage", "Mean width", "Interval score"], rows


def _intervals(scores: Scores) -> pl.DataFrame:
    table = scores.coverage.table
    return table.filter(table["level"].is_in(list(map(float, scores.coverage.headline))))


def _verdict(scores: Scores) -> str:
    metric, (gain, low, high), rival = scores.loss.metric, scores.gain, RIVALS[scores.rival]
    table = dict(zip(scores.overall["forecast"], scores.overall["score"], strict=True))
    own, theirs = format_cell(table["combined"]), format_cell(table[scores.rival])
    wins, series = f"{rival.capitalize()} wins", (scores.counts > 0).sum()
    if math.isnan(gain):
        return f"{wins}: it has no error, and the combination's {metric} is {own}."
    # The scores of several series may be in different units.
    where = f" on average over {series:,} series" if series > 1 else f", at {own} against {theirs}"
    if abs(gain) < _NEGLIGIBLE:
        return f"The combination ties with {rival}, the best simple rival, in {metric}{where}."
    size = f"{percent(abs(gain))} {'lower' if gain > 0 else 'higher'}"
    if math.isnan(low):
        doubt = ", on too few rows to rule out chance" * (gain < 1)
    else:
        least, most = sorted(end if gain > 0 else -end for end in (low, high))
        size += f" (95% interval {percent(least)} to {percent(most)})"
        doubt = "; that could be chance" * (least <= 0)
    finding = f"{metric} is {size}{where}{doubt}"
    if gain > 0:
        return f"The combination beats {rival}, the best simple rival: its {finding}."
    return f"{wins}: the combination's {finding}."


def score_table(scores: Scores) -> Shown:
    def name(forecast: str, expert: str | None) -> str:
        if not forecast.startswith("best"):
            return forecast
        each = " of each series" if scores.panel.series_count > 1 and not expert else ""
        return f"{forecast}{each}, in hindsight" + (f" ({expert})" if expert else "")

    names = [name(*row) for row in scores.overall["forecast", "expert"].iter_rows()]
    table = {"Forecast": names} | _comparison(scores, scores.overall)
    table["Combination's gain"][0] = ""
    return _shown(table)


def expert_table(scores: Scores) -> Shown:
    """The experts, from the most weight now down."""
    shares = {"Weight now": "last_weight", "Mean weight": "mean_weight"}
    frame = scores.by_expert.sort(shares.values(), descending=True, maintain_order=True)
    weights = {title: [*map(percent, frame[name])] for title, name in shares.items()}
    return _shown({"Expert": frame["expert"]} | weights | _comparison(scores, frame))


def series_summary(scores: Scores) -> str:
    gains = scores.by_series["gain"].drop_nulls()
    wins, losses = (gains >= _NEGLIGIBLE).sum(), (gains <= -_NEGLIGIBLE).sum()
    return (
        f"The combination beats {RIVALS[scores.rival]} in {wins:,} of {len(gains):,} series, "
        f"and loses in {losses:,}."
    )


def score_notes(scores: Scores) -> str:
    """What a reader of the table of scores needs to know."""
    fenced = scores.issued["dropped"][scores.rows].any()
    notes = {
        "A score is over all rows, so large series count most. A gain is the geometric mean of "
        "each series' own.": scores.panel.series_count > 1,
        "The mean and the median do without the forecasts that the fence left out.": fenced,
        "Forecasts have gaps, so each expert is compared on its own rows, and there is no best "
        "fixed mix.": scores.gaps.any(),
    }
    return " ".join(note for note, applies in notes.items() if applies)


def _comparison(scores: Scores, frame: pl.DataFrame) -> dict[str, Any]:
    metric = scores.loss.metric
    table = {metric[0].upper() + metric[1:]: frame["score"]}
    if (frame["rows"] != len(scores.rows)).any():
        table |= {"Rows": frame["rows"], "Combined there": frame["combined"]}
    return table | {"Combination's gain": [*map(percent, frame["gain"])]}


def _shown(columns: dict[str, Any]) -> Shown:
    return list(columns), list(zip(*columns.values(), strict=True))
