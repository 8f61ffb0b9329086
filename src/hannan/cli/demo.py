"""`hannan demo`."""

from pathlib import Path

from hannan.cli import combine, simulate
from hannan.cli.options import REPORT, Json, check_files
from hannan.cli.terminal import print_json, say


def command(report: Path | None = REPORT, json: Json = False) -> None:
    """Combine five pollsters' real ratings, then run a short bandit experiment."""
    import hannan
    from hannan.forecasting.demo import CREDIT, combine_polls
    from hannan.reports.page import write_page
    from hannan.simulation.experiment import EMBEDDED, read_experiment

    check_files(pages=[report])
    polls = combine_polls()
    if not json:
        heading = "1. Combining five pollsters to match FiveThirtyEight's approval estimate"
        say(heading, "", *combine.summary(polls), CREDIT, "")
    plan = read_experiment(EMBEDDED["heavy-tails"], {})
    experiment = hannan.simulate(**plan.arguments)
    if report:
        sections = polls._section().note(CREDIT), experiment._section()
        write_page(report, *sections, title="Hannan demo")
    if json:
        print_json({"combine": combine.as_data(polls), "simulate": simulate.as_data(experiment)})
        return
    say(f"2. {plan.title}", "", experiment._conclusion(), "", experiment._scores())
    if report:
        say("", f"Wrote {report}")
