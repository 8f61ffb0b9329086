"""`hannan simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from hannan.cli import options
from hannan.cli.options import Json, argument, flag
from hannan.cli.terminal import print_json, say

if TYPE_CHECKING:
    from hannan.simulation.result import SimulateResult


def command(
    experiment: str = argument("A TOML file, or a built-in experiment that `hannan list` names."),
    rounds: int | None = flag("The length of a run."),
    runs: int | None = flag("How many runs each learner plays."),
    seed: int | None = options.SEED,
    threads: int | None = options.THREADS,
    scheduler: str | None = options.SCHEDULER,
    output: Path | None = options.OUTPUT,
    report: Path | None = options.REPORT,
    save: Path | None = flag("Write every run's regret here, for hannan.load."),
    json: Json = False,
) -> None:
    """Run a regret experiment or a sweep. Options override the file's settings."""
    import hannan
    from hannan.reports.page import write_page
    from hannan.simulation.experiment import read_experiment
    from hannan.tables import write_table

    plan = read_experiment(experiment, {"rounds": rounds, "runs": runs, "seed": seed})
    options.check_files(*plan.inputs, tables=[output], pages=[report], saved=[save])
    job: Any = hannan.sweep if plan.sweeps else hannan.simulate
    with options.executor_at(scheduler) as executor:
        result = job(**plan.arguments, threads=threads, executor=executor)
    if save:
        hannan.save(result, save)
    if output:
        write_table(result.table(), output)
    if report:
        write_page(report, result._section(), title=plan.title)
    if not json:
        say(*filter(None, [plan.title]), result._conclusion(), "", result._scores())
    elif plan.sweeps:
        each = list(map(as_data, result.results))
        print_json(vars(result) | {"fits": result.summary(), "results": each})
    else:
        print_json(as_data(result))


def as_data(result: "SimulateResult") -> dict[str, Any]:
    """What `--json` prints of one experiment."""
    learners = result.summary().to_dicts()
    for row in learners:
        row["pulls"] = result.pulls[row["learner"]].mean(axis=0)
    size = {"rounds": result.checkpoints[-1], "runs": len(next(iter(result.regret.values())))}
    return size | {"seed": result.seed, "learners": learners}
