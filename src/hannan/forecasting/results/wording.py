"""The scores in words and short tables, for the terminal and the report alike."""

import math

import polars as pl

from hannan.core.text import format_cell
from hannan.forecasting.results.scores import Scores

Rows = list[tuple[object, ...]]

# A gain that would print as 0.0%.
_NEGLIGIBLE = 0.0005
# The mean's score over the median's, above which the conclusion points to the median.
_SPOILT = 1.1


def percent(share: float | None) -> str:
    return "" if share is None or math.isnan(share) else f"{share:z.1%}"


def conclusion(scores: Scores) -> str:
    if not len(scores.rows):
        return "No row has both a forecast and an outcome yet, so there is nothing to score."
    findings = (say(scores) for say in (_verdict, _spoilt_mean, _repeating, _coverage))
    return " ".join([*filter(None, findings), scores.panel.assumption])


def _spoilt_mean(scores: Scores) -> str:
    """A mean that wild forecasts have ruined is too easy to beat."""
    mean, median = scores.overall["score"][1:3]
    if not (mean > _SPOILT * median and scores.issued.dropped[scores.rows].any()):
        return ""
    return (
        "The mean includes wild forecasts that the combination left out, so the median is a "
        f"fairer rival: its {scores.loss.metric} is {format_cell(median)}."
    )


def _repeating(scores: Scores) -> str:
    theirs, own = scores.repeating or (0.0, 0.0)
    if not theirs < (1 - _NEGLIGIBLE) * own:
        return ""
    advice = (
        "Try correct=True (--correct), which learns from the combination's recent errors."
        if scores.issued.correction is None
        else "Try adding it to the table as one more model."
    )
    return (
        f"Repeating the last known outcome beats the combination: its {scores.loss.metric} is "
        f"{format_cell(theirs)} against {format_cell(own)}. {advice}"
    )


def _coverage(scores: Scores) -> str:
    rows = _intervals(scores).filter(forecast="combined").drop_nulls().tail(2)
    held = [
        f"{level:g}% intervals held {percent(share)}"
        for level, share in rows.select("level", "coverage").iter_rows()
    ]
    return f"The {' and the '.join(held)} of the outcomes." * bool(held)


def coverage_table(scores: Scores) -> tuple[list[str], Rows]:
    frame = _intervals(scores).sort("level", maintain_order=True)
    rows: Rows = [
        (f"{level:g}%", name, count, percent(share), width, score)
        for name, level, count, share, width, score in frame.iter_rows()
    ]
    return ["Interval", "Forecast", "Rows", "Coverage", "Mean width", "Interval score"], rows


def _intervals(scores: Scores) -> pl.DataFrame:
    table = scores.coverage.table
    return table.filter(table["level"].is_in(list(map(float, scores.coverage.headline))))


def _verdict(scores: Scores) -> str:
    metric, (gain, low, high) = scores.loss.metric, scores.gain
    own, mean = map(format_cell, scores.overall["score"][:2])
    if math.isnan(gain):
        return f"The simple mean wins: it has no error, and the combination's {metric} is {own}."
    if abs(gain) < _NEGLIGIBLE:
        return f"The combination ties with the simple mean: its {metric} is {own}."
    size = f"{percent(abs(gain))} {'lower' if gain > 0 else 'higher'}"
    if math.isnan(low):
        doubt = ", on too few rows to rule out chance" * (gain < 1)
    else:
        least, most = sorted(end if gain > 0 else -end for end in (low, high))
        size += f" (95% interval {percent(least)} to {percent(most)})"
        doubt = "; that could be chance" * (least <= 0)
    finding = f"{metric} is {size}, at {own} against {mean}"
    if gain > 0:
        return f"The combination beats the simple mean: its {finding}{doubt}."
    return f"The simple mean wins: the combination's {finding}{doubt}."


def score_table(scores: Scores) -> tuple[list[str], Rows]:
    def name(forecast: str, expert: str | None) -> str:
        if not forecast.startswith("best"):
            return forecast
        each = " of each series" if scores.panel.series_count > 1 and not expert else ""
        return f"{forecast}{each}, in hindsight" + (f" ({expert})" if expert else "")

    frame = scores.overall
    names = [name(*row) for row in frame.select("forecast", "expert").iter_rows()]
    columns, rows = _comparison(scores, "Forecast", names, frame)
    rows[0] = (*rows[0][:-1], "")
    return columns, rows


def expert_table(scores: Scores) -> tuple[list[str], Rows]:
    """The experts, from the most weight down."""
    frame = scores.by_expert.sort("mean_weight", descending=True, maintain_order=True)
    columns, rows = _comparison(scores, "Expert", frame["expert"].to_list(), frame)
    weights = map(percent, frame["mean_weight"])
    return [*columns, "Mean weight"], [(*r, w) for r, w in zip(rows, weights, strict=True)]


def series_summary(scores: Scores) -> str:
    gains = scores.by_series["gain"].drop_nulls()
    wins, losses = (gains >= _NEGLIGIBLE).sum(), (gains <= -_NEGLIGIBLE).sum()
    return (
        f"The combination beats the mean in {wins:,} of {len(gains):,} series, "
        f"and the mean wins in {losses:,}."
    )


def gap_note(scores: Scores) -> str:
    return (
        "Forecasts have gaps, so each expert is compared on its own rows, "
        "and there is no best fixed mix."
    ) * bool(scores.gaps.any())


def _comparison(
    scores: Scores, title: str, names: list[str], frame: pl.DataFrame
) -> tuple[list[str], Rows]:
    metric = scores.loss.metric
    table = {title: names, metric[0].upper() + metric[1:]: frame["score"].to_list()}
    if scores.gaps.any():
        table |= {"Rows": frame["rows"].to_list(), "Combined there": frame["combined"].to_list()}
    table["Combination's gain"] = [percent(gain) for gain in frame["gain"]]
    return list(table), list(zip(*table.values(), strict=True))
