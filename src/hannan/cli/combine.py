"""`hannan combine`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hannan.cli import options as shared
from hannan.cli.cluster import executor_at
from hannan.cli.terminal import print_json, print_table, say
from hannan.core.errors import HannanError

if TYPE_CHECKING:
    import polars as pl

    from hannan.forecasting.results.result import CombineResult
    from hannan.tables import Table

_ROWS_SHOWN = 10


def _column(text: str) -> Any:
    return typer.Option(help=text, metavar="COLUMN")


def command(
    file: Annotated[
        str,
        typer.Argument(
            help="CSV, TSV, Parquet, Excel or a hub's folder; - for stdin.", metavar="FILE"
        ),
    ],
    outcome: Annotated[str | None, _column("What happened. [default: y]")] = None,
    outcomes: Annotated[
        str | None, typer.Option(help="A second table, with the outcomes.", metavar="FILE")
    ] = None,
    time: Annotated[
        list[str] | None,
        _column("Orders the rows; may be repeated, or '' for none. [default: ds, date or time]"),
    ] = None,
    by: Annotated[list[str] | None, _column("Names a series; may be repeated.")] = None,
    experts: Annotated[
        list[str] | None,
        typer.Option(help="The forecasts. [default: the other numeric columns]", metavar="A,B"),
    ] = None,
    horizon: Annotated[
        str | None,
        typer.Option(help="How many steps ahead the forecasts were made.", metavar="N|COLUMN"),
    ] = None,
    delay: Annotated[
        str | None, typer.Option(help="The horizon less 1.", metavar="N|COLUMN")
    ] = None,
    cutoff: Annotated[str | None, _column("The last time whose outcome a row may use.")] = None,
    ties: Annotated[
        str | None,
        typer.Option(help="Events at one time are together, or ordered as given.", metavar="HOW"),
    ] = None,
    model: Annotated[str | None, _column("The models' names, in the long layout.")] = None,
    forecast: Annotated[str | None, _column("The forecasts, in the long layout.")] = None,
    loss: Annotated[
        str, typer.Option(help="square, absolute, percentage, pinball or log.", metavar="NAME")
    ] = "square",
    quantile: Annotated[
        str | None,
        typer.Option(help="The pinball loss's level, or the column of levels.", metavar="P|COLUMN"),
    ] = None,
    category: Annotated[str | None, _column("The classes, for their probabilities.")] = None,
    method: Annotated[
        str, typer.Option(help="auto, mlpol, boa, adahedge, hedge or fixedshare.", metavar="NAME")
    ] = "auto",
    option: shared.Option = None,
    gradient: Annotated[
        bool, typer.Option(help="Compete with the best mix, or only with the best expert.")
    ] = True,
    fence: Annotated[
        bool | None,
        typer.Option("--fence/--no-fence", help="Leave out wild values. [default: on for auto]"),
    ] = None,
    correct: Annotated[bool, typer.Option(help="Learn from the combination's errors.")] = False,
    level: Annotated[
        list[str] | None, typer.Option(help="Add intervals, in percent.", metavar="80,95")
    ] = None,
    pool: Annotated[bool, typer.Option(help="Let the series learn from each other.")] = True,
    hierarchy: Annotated[
        Path | None, typer.Option(help="Make forecasts add up, by this table of parent and child.")
    ] = None,
    state: Annotated[
        Path | None, typer.Option(help="Keep what is learnt in this file, for a daily job.")
    ] = None,
    scores: Annotated[bool, typer.Option(help="Compute and print the scores.")] = True,
    sheet: shared.Sheet = None,
    time_format: shared.TimeFormat = None,
    output: shared.Output = None,
    weights: Annotated[
        Path | None, typer.Option(help="Write each row's weights here.", metavar="FILE")
    ] = None,
    submission: Annotated[
        Path | None,
        typer.Option(
            help="Write a hub's submission for the latest round, or that in the name.",
            metavar="FILE",
        ),
    ] = None,
    report: shared.Report = None,
    as_json: shared.Json = False,
    threads: shared.Threads = None,
    scheduler: shared.Scheduler = None,
) -> None:
    """Combine several models' forecasts into one."""
    from hannan.forecasting.combine import combine
    from hannan.forecasting.reading.hub import read_forecasts
    from hannan.tables import check_outputs, write_table

    inputs = [file, *filter(None, [outcomes, hierarchy, state])]
    check_outputs(inputs, tables=[output, weights, submission], pages=[report])
    keywords = shared.keywords(option)
    table = read_forecasts(file, sheet, time_format)
    with executor_at(scheduler) as executor:
        result = combine(
            table,
            outcome=outcome,
            outcomes=outcomes,
            time=_names(table, time),
            by=_names(table, by),
            experts=_names(table, experts),
            horizon=_steps(table, horizon),
            delay=_steps(table, delay),
            cutoff=cutoff,
            ties=ties,
            model=model,
            forecast=forecast,
            loss=loss,
            quantile=quantile and _number(quantile),
            category=category,
            method=method,
            options=keywords,
            gradient=gradient,
            fence=fence,
            correct=correct,
            level=[_number(each) for text in level or () for each in text.split(",")],
            pool=pool,
            hierarchy=hierarchy,
            state=state,
            threads=threads,
            executor=executor,
            sheet=sheet,
            time_format=time_format,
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
    if as_json:
        print_json(as_data(result, scores=scores))
        return
    if scores:
        print_result(result)
    else:
        say(result.assumption)
    _print_upcoming(result)
    for path in filter(None, (output, weights, submission, report)):
        say(f"Wrote {path}")


def print_result(result: "CombineResult") -> None:
    from hannan.forecasting.results import wording

    scores = result._scores
    say(result.conclusion)
    if not len(scores.rows):
        return
    if scores.panel.series_count > 1:
        say(wording.series_summary(scores))
    say()
    print_table(*wording.score_table(scores))
    if note := wording.score_notes(scores):
        say(note)
    if scores.coverage.levels:
        say()
        print_table(*wording.coverage_table(scores))
    say()
    columns, rows = wording.expert_table(scores)
    print_table(columns, rows[:_ROWS_SHOWN])
    if len(rows) > _ROWS_SHOWN:
        say(f"The {_ROWS_SHOWN} of {len(rows):,} experts with the most weight now.")


def as_data(result: "CombineResult", *, scores: bool = True) -> dict[str, Any]:
    """What `--json` prints."""
    data = {
        "method": result.method,
        "rows": len(result._frames.keys),
        "experts": result.experts,
        "upcoming": _upcoming(result).to_dicts(),
    }
    if not scores:
        return data
    return data | {
        "conclusion": result.conclusion,
        "assumption": result.assumption,
        "metric": result.metric,
        "rival": result.rival,
        "gain": result.gain,
        "gain_interval": result.gain_interval,
        "scores": result._scores.overall.to_dicts(),
        "interval_scores": result._scores.coverage.table.to_dicts(),
        "fenced": result._frames.fenced().to_dicts(),
        "expert_scores": result._scores.by_expert.to_dicts(),
        "series_scores": result._scores.by_series.to_dicts(),
    }


def _upcoming(result: "CombineResult") -> "pl.DataFrame":
    """The forecasts of the rows that have no outcome."""
    frame, outcome = result._frames.forecasts(), result._frames.panel.columns.outcome
    kept = [column for column in frame if column.name != outcome]
    return type(frame)(kept).filter(frame[outcome].is_null())


def _print_upcoming(result: "CombineResult") -> None:
    frame = _upcoming(result)
    if not len(frame):
        return
    say()
    part = f", the last {_ROWS_SHOWN} of {len(frame):,}" if len(frame) > _ROWS_SHOWN else ""
    say(f"Rows with no outcome yet{part}:")
    keys = frame.columns.index("combined")
    rows = [(*map(str, row[:keys]), *row[keys:]) for row in frame.tail(_ROWS_SHOWN).iter_rows()]
    print_table(frame.columns, rows)


def _keyed_weights(result: "CombineResult") -> "pl.DataFrame":
    weights, keys = result._frames.weights(), result._frames.keys.get_columns()[:-1]
    if clash := {key.name for key in keys} & set(weights.columns):
        raise HannanError(f"a model and a column are both named {min(clash)!r}; rename one")
    return type(weights)([*keys, *weights])


def _steps(table: "Table", text: str | None) -> Any:
    """A number, or a column's name."""
    return text if not text or (table.find(text) and not text.isdecimal()) else shared.literal(text)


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
