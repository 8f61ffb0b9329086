"""`hannan list`."""

from hannan.cli.options import Json
from hannan.cli.terminal import answer


def command(json: Json = False) -> None:
    """Show each algorithm, its setting and its guarantee."""
    import hannan
    from hannan.core.catalogue import PublicClasses
    from hannan.core.learner import Setting
    from hannan.simulation.experiment import EMBEDDED

    classes = PublicClasses(hannan, hannan.Learner).values()
    rows = [
        (kind.__name__, setting.value, kind._rate)
        for setting in Setting
        for kind in classes
        if kind._setting == setting
    ]
    columns = ("algorithm", "setting", "guarantee")
    algorithms = [dict(zip(columns, row, strict=True)) for row in rows]
    notes = (
        "T is the number of rounds, and n the number of experts, arms or dimensions.",
        f"Experiments for `hannan simulate`: {', '.join(EMBEDDED)}.",
    )
    data = {"algorithms": algorithms, "experiments": [*EMBEDDED]}
    answer(json, data, (columns, rows), "", *notes)
