"""`hannan simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hannan.cli.cluster import executor_at
from hannan.cli.options import Json, Output, Report, Scheduler, Seed, Threads
from hannan.cli.terminal import print_json, print_table, say

if TYPE_CHECKING:
    from hannan.simulation.result import SimulateResult
    from hannan.simulation.sweeps.result import SweepResult


def command(
    experiment: Annotated[
        str, typer.Argument(help="A TOML file, or a built-in experiment that `hannan list` names.")
    ],
    rounds: Annotated[int | None, typer.Option(help="The length of a run.")] = None,
    runs: Annotated[int | None, typer.Option(help="How many runs each learner plays.")] = None,
    seed: Seed = None,
    threads: Threads = None,
    scheduler: Scheduler = None,
    output: Output = None,
    report: Report = None,
    save: Annotated[
        Path | None, typer.Option(help="Write every run's regret here, for hannan.load.")
    ] = None,
    json: Json = False,
) -> None:
    """Run a regret experiment or a sweep. Options override the file's settings."""
    from hannan.core.saving.archive import save as save_result
    from hannan.reports.page import write_page
    from hannan.simulation.experiment import read_experiment
    from hannan.simulation.simulate import simulate
    from hannan.simulation.sweeps.sweep import sweep
    from hannan.tables import check_outputs, write_table

    plan = read_experiment(experiment, {"rounds": rounds, "runs": runs, "seed": seed})
    check_outputs(plan.inputs, tables=[output], pages=[report], saved=[save])
    job: Any = sweep if plan.sweeps else simulate
    with executor_at(scheduler) as executor:
        result = job(**plan.arguments, threads=threads, executor=executor)
    if save:
        save_result(result, save)
    if output:
        write_table(result.table(), output)
    if report:
        write_page(report, result._section(), title=plan.title)
    if json:
        print_json(_sweep_as_data(result) if plan.sweeps else as_data(result))
    else:
        if plan.title:
            say(plan.title)
        print_result(result)


def _sweep_as_data(result: "SweepResult") -> dict[str, Any]:
    return {
        "parameter": result.parameter,
        "values": result.values,
        "fits": result.summary().to_dicts(),
        "results": list(map(as_data, result.results)),
    }


def as_data(result: "SimulateResult") -> dict[str, Any]:
    learners = result.summary().to_dicts()
    for row in learners:
        row["pulls"] = result.pulls[row["learner"]].mean(axis=0)
    runs = len(next(iter(result.regret.values())))
    return {
        "rounds": result.checkpoints[-1],
        "runs": runs,
        "seed": result.seed,
        "learners": learners,
    }


def print_result(result: "SimulateResult | SweepResult") -> None:
    say(result._conclusion())
    say()
    print_table(*result._scores())
