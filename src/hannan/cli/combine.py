"""`hannan combine`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hannan.cli import options
from hannan.cli.options import Json, argument, column, flag, literal
from hannan.cli.terminal import Part, print_json, say
from hannan.core.errors import HannanError

if TYPE_CHECKING:
    import polars as pl

    from hannan.forecasting.results.result import CombineResult
    from hannan.tables import Table

_ROWS_SHOWN = 10
_FENCE = typer.Option("--fence/--no-fence", help="Leave out wild values. [default: on for auto]")


def command(
    call: typer.Context,
    file: str = argument("CSV, TSV, Parquet, Excel or a hub's folder; - for stdin.", "FILE"),
    outcome: str | None = column("What happened. [default: y]"),
    outcomes: str | None = flag("A second table, with the outcomes.", "FILE"),
    time: list[str] | None = column(
        "Orders the rows; may be repeated, or '' for none. [default: ds, date or time]"
    ),
    by: list[str] | None = column("Names a series; may be repeated."),
    experts: list[str] | None = flag("The forecasts. [default: the other numeric columns]", "A,B"),
    horizon: str | None = flag("How many steps ahead the forecasts were made.", "N|COLUMN"),
    delay: str | None = flag("The horizon less 1.", "N|COLUMN"),
    cutoff: str | None = column("The last time whose outcome a row may use."),
    ties: str | None = flag("Events at one time are together, or ordered as given.", "HOW"),
    model: str | None = column("The models' names, in the long layout."),
    forecast: str | None = column("The forecasts, in the long layout."),
    loss: str = flag("square, absolute, percentage, pinball or log.", "NAME", "square"),
    quantile: str | None = flag("The pinball loss's level, or the column of levels.", "P|COLUMN"),
    category: str | None = column("The classes, for their probabilities."),
    method: str = flag("auto, mlpol, boa, adahedge, hedge or fixedshare.", "NAME", "auto"),
    option: list[str] | None = options.OPTION,
    gradient: bool = flag("Compete with the best mix, or only with the best expert.", default=True),
    fence: Annotated[bool | None, _FENCE] = None,
    correct: bool = flag("Learn from the combination's errors.", default=False),
    level: list[str] | None = flag("Add intervals, in percent.", "80,95"),
    pool: bool = flag("Let the series learn from each other.", default=True),
    hierarchy: Path | None = flag("Make forecasts add up, by this table of parent and child."),
    state: Path | None = flag("Keep what is learnt in this file, for a daily job."),
    scores: bool = flag("Compute and print the scores.", default=True),
    sheet: str | None = options.SHEET,
    time_format: str | None = options.TIME_FORMAT,
    output: Path | None = options.OUTPUT,
    weights: Path | None = flag("Write each row's weights here.", "FILE"),
    submission: Path | None = flag(
        "Write a hub's submission for the latest round, or that in the name.", "FILE"
    ),
    report: Path | None = options.REPORT,
    json: Json = False,
    threads: int | None = options.THREADS,
    scheduler: str | None = options.SCHEDULER,
) -> None:
    """Combine several models' forecasts into one."""
    from hannan.forecasting.combine import combine
    from hannan.forecasting.reading.hub import read_forecasts
    from hannan.tables import write_table

    tables = [output, weights, submission]
    options.check_files(file, outcomes, hierarchy, state, tables=tables, pages=[report])
    keywords, table = options.keywords(option), read_forecasts(file, sheet, time_format)
    with options.executor_at(scheduler) as executor:
        result = options.forward(
            combine,
            call,
            table=table,
            time=_names(table, time),
            by=_names(table, by),
            experts=_names(table, experts),
            horizon=_steps(table, horizon),
            delay=_steps(table, delay),
            quantile=quantile and _number(quantile),
            level=[_number(each) for text in level or () for each in text.split(",")],
            options=keywords,
            executor=executor,
        )
    if submission:
        # A hub names each file after its round.
        named = re.match(r"\d{4}-\d\d-\d\d(?=-)", submission.name)
        write_table(result._frames.submission(named and named[0]), submission)
    if output:
        write_table(result._frames.forecasts(), output)
    if weights:
        write_table(_keyed_weights(result), weights)
    if report:
        result.report(report)
    if json:
        print_json(as_data(result, scores=scores))
    else:
        say(*summary(result) if scores else [result.assumption], *_upcoming_shown(result))
        say(*(f"Wrote {path}" for path in (*tables, report) if path))


def summary(result: "CombineResult") -> Iterator[Part]:
    """The conclusion and the scores, for people."""
    from hannan.forecasting.results import wording

    scores = result._scores
    yield result.conclusion
    if not len(scores.rows):
        return
    if scores.panel.series_count > 1:
        yield wording.series_summary(scores)
    yield from ("", wording.score_table(scores))
    if note := wording.score_notes(scores):
        yield note
    if scores.coverage.levels:
        yield from ("", wording.coverage_table(scores))
    columns, rows = wording.expert_table(scores)
    yield from ("", (columns, rows[:_ROWS_SHOWN]))
    if len(rows) > _ROWS_SHOWN:
        yield f"The {_ROWS_SHOWN} of {len(rows):,} experts with the most weight now."


def as_data(result: "CombineResult", *, scores: bool = True) -> dict[str, Any]:
    """What `--json` prints."""
    data = {
        "method": result.method,
        "rows": len(result._frames.keys),
        "experts": result.experts,
        "upcoming": _upcoming(result),
    }
    words = "conclusion", "assumption", "metric", "rival", "gain", "gain_interval"
    tables = "scores", "interval_scores", "fenced", "expert_scores", "series_scores"
    return data | {name: getattr(result, name) for name in (*words, *tables) if scores}


def _upcoming(result: "CombineResult") -> "pl.DataFrame":
    """The forecasts of the rows that have no outcome."""
    frame, outcome = result._frames.forecasts(), result._frames.panel.columns.outcome
    kept = [column for column in frame if column.name != outcome]
    return type(frame)(kept).filter(frame[outcome].is_null())


def _upcoming_shown(result: "CombineResult") -> list[Part]:
    frame = _upcoming(result)
    part = f", the last {_ROWS_SHOWN} of {len(frame):,}" if len(frame) > _ROWS_SHOWN else ""
    keys = frame.columns.index("combined")
    rows = [(*map(str, row[:keys]), *row[keys:]) for row in frame.tail(_ROWS_SHOWN).iter_rows()]
    return ["", f"Rows with no outcome yet{part}:", (frame.columns, rows)] if rows else []


def _keyed_weights(result: "CombineResult") -> "pl.DataFrame":
    weights, keys = result._frames.weights(), result._frames.keys.get_columns()[:-1]
    if clash := {key.name for key in keys} & set(weights.columns):
        raise HannanError(f"a model and a column are both named {min(clash)!r}; rename one")
    return type(weights)([*keys, *weights])


def _steps(table: "Table", text: str | None) -> Any:
    """A number, or a column's name."""
    return text if not text or (table.find(text) and not text.isdecimal()) else literal(text)


def _number(text: str) -> Any:
    """A number, or else the text."""
    try:
        return float(text.removesuffix("%"))
    except ValueError:
        return text


def _names(table: "Table", given: list[str] | None) -> list[str] | None:
    """Commas separate names, unless a column has them in its own."""
    if not given:
        return None
    split = ([text] if table.find(text) else text.split(",") for text in given)
    return [name.strip() for names in split for name in names if name.strip()]
