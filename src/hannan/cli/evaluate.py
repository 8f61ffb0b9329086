"""`hannan evaluate`."""

import contextlib
from typing import Annotated, Any

import typer

from hannan.cli.options import Json, Option, Output, Report, Seed, Sheet, TimeFormat, keywords
from hannan.cli.terminal import print_json, print_table, say
from hannan.core.errors import HannanError


def command(
    log: Annotated[
        str,
        typer.Argument(
            help="A table of decisions, - for standard input, or a Decider's file or URL."
        ),
    ],
    policy: Annotated[
        str | None, typer.Option(help="uniform (the default), or an arm to pull always.")
    ] = None,
    share: Annotated[
        list[str] | None,
        typer.Option(help="Instead, mix arms: repeat this for each.", metavar="ARM=SHARE"),
    ] = None,
    policy_probability: Annotated[
        str | None,
        typer.Option(
            help="Instead, the policy's probability of each logged arm.", metavar="COLUMN"
        ),
    ] = None,
    decider: Annotated[
        str | None, typer.Option(help="Instead, judge a trained Decider.", metavar="FILE|URL")
    ] = None,
    method: Annotated[
        str | None, typer.Option(help="Instead, replay a method, such as thompson or contextual.")
    ] = None,
    option: Option = None,
    arm: Annotated[str, typer.Option(help="The arm that was pulled.", metavar="COLUMN")] = "arm",
    reward: Annotated[str, typer.Option(help="Its reward.", metavar="COLUMN")] = "reward",
    probability: Annotated[
        str, typer.Option(help="The probability with which it was chosen.", metavar="COLUMN")
    ] = "probability",
    available: Annotated[
        str | None, typer.Option(help="The arms that could be chosen.", metavar="COLUMN")
    ] = None,
    time: Annotated[
        str | None, typer.Option(help="What orders the rows.", metavar="COLUMN")
    ] = None,
    user: Annotated[
        str | None, typer.Option(help="Whose row it is, if users have several.", metavar="COLUMN")
    ] = None,
    context: Annotated[
        list[str] | None,
        typer.Option(help="A feature: repeat this for each.", metavar="COLUMN"),
    ] = None,
    name: Annotated[str | None, typer.Option(help="The Decider's name, at the log's URL.")] = None,
    decider_name: Annotated[
        str | None, typer.Option(help="The same, at the URL given with --decider.")
    ] = None,
    delta: Annotated[float, typer.Option(help="The probability that an interval misses.")] = 0.05,
    seed: Seed = None,
    sheet: Sheet = None,
    time_format: TimeFormat = None,
    output: Output = None,
    report: Report = None,
    as_json: Json = False,
) -> None:
    """Estimate what another policy would have earned on logged decisions."""
    from hannan.evaluation.evaluate import evaluate
    from hannan.tables import check_outputs, write_table

    if bool(share) + (policy is not None) + (decider is not None) > 1:
        raise HannanError("give only one of --policy, --share and --decider")
    check_outputs([log, decider or log], tables=[output], pages=[report])
    chosen: Any = dict(map(_share, share)) if share else policy
    with contextlib.ExitStack() as stack:
        if decider is not None:
            from hannan.live.decider import Decider

            chosen = stack.enter_context(Decider(decider, name=decider_name))
        result = evaluate(
            log,
            chosen,
            context=context or None,
            name=name,
            method=method,
            options=keywords(option),
            policy_probability=policy_probability,
            arm=arm,
            reward=reward,
            probability=probability,
            available=available,
            time=time,
            user=user,
            delta=delta,
            seed=seed,
            sheet=sheet,
            time_format=time_format,
        )
    if output is not None:
        write_table(result.summary(), output)
    if report is not None:
        result.report(report)
    if as_json:
        print_json({name: value for name, value in vars(result).items() if name[0] != "_"})
        return
    say(result._conclusion())
    say()
    print_table(*result._table())
    say()
    say(result._basis())


def _share(item: str) -> tuple[str, float]:
    name, _, share = item.rpartition("=")
    try:
        return name.strip(), float(share)
    except ValueError:
        raise HannanError(f"--share takes ARM=NUMBER, such as b=0.25, not {item!r}") from None
