"""`hannan evaluate`."""

import contextlib
from pathlib import Path
from typing import Any

import typer

from hannan.cli import options
from hannan.cli.options import Json, argument, column, flag
from hannan.cli.terminal import answer
from hannan.core.errors import HannanError


def command(
    call: typer.Context,
    log: str = argument("A table of decisions, - for standard input, or a Decider's file or URL."),
    policy: str | None = flag("uniform (the default), or an arm to pull always."),
    share: list[str] | None = flag("Instead, mix arms: repeat this for each.", "ARM=SHARE"),
    policy_probability: str | None = column(
        "Instead, the policy's probability of each logged arm."
    ),
    decider: str | None = flag("Instead, judge a trained Decider.", "FILE|URL"),
    method: str | None = flag("Instead, replay a method, such as thompson or contextual."),
    option: list[str] | None = options.OPTION,
    arm: str = column("The arm that was pulled.", "arm"),
    reward: str = column("Its reward.", "reward"),
    probability: str = column("The probability with which it was chosen.", "probability"),
    available: str | None = column("The arms that could be chosen."),
    time: str | None = column("What orders the rows."),
    user: str | None = column("Whose row it is, if users have several."),
    context: list[str] | None = column("A feature: repeat this for each."),
    name: str | None = flag("The Decider's name, at the log's URL."),
    decider_name: str | None = flag("The same, at the URL given with --decider."),
    delta: float = flag("The probability that an interval misses.", default=0.05),
    seed: int | None = options.SEED,
    sheet: str | None = options.SHEET,
    time_format: str | None = options.TIME_FORMAT,
    output: Path | None = options.OUTPUT,
    report: Path | None = options.REPORT,
    json: Json = False,
) -> None:
    """Estimate what another policy would have earned on logged decisions."""
    from hannan.evaluation.evaluate import evaluate
    from hannan.tables import write_table

    options.at_most_one(policy=policy, share=share, decider=decider)
    options.check_files(log, decider, tables=[output], pages=[report])
    chosen: Any = dict(map(_share, share)) if share else policy
    with contextlib.ExitStack() as stack:
        if decider is not None:
            from hannan.live.decider import Decider

            chosen = stack.enter_context(Decider(decider, name=decider_name))
        keywords = options.keywords(option)
        result = options.forward(evaluate, call, table=log, policy=chosen, options=keywords)
    if output:
        write_table(result.summary(), output)
    if report:
        result.report(report)
    data = {name: value for name, value in vars(result).items() if name[0] != "_"}
    answer(json, data, result._conclusion(), "", result._table(), "", result._basis())


def _share(item: str) -> tuple[str, float]:
    name, _, share = item.rpartition("=")
    try:
        return name.strip(), float(share)
    except ValueError:
        raise HannanError(f"--share takes ARM=NUMBER, such as b=0.25, not {item!r}") from None
