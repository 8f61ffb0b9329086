"""Figures as the page writes them: to three digits, and never with an exponent."""

import math


def number(value: float | None, sign: str = "") -> str:
    if value is None or not math.isfinite(value):
        return "\N{EN DASH}"
    whole = isinstance(value, int) or value == 0
    decimals = 0 if whole else min(max(2 - math.floor(math.log10(abs(value))), 0), 12)
    return f"{value:{sign}z,.{decimals}f}" if value % 1 else f"{int(value):{sign},}"


def percent(share: float | None, sign: str = "") -> str:
    """A share that is not quite 0 or 1 does not pass for it."""
    if share is None or not math.isfinite(share):
        return "\N{EN DASH}"
    if not sign and 0 < min(share, 1 - share) < 0.001:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:{sign},.1%}".replace(".0%", "%")


def age(seconds: float) -> str:
    for unit, length in (("d", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit} ago"
    return f"{seconds:.0f} s ago" if seconds >= 1 else "now"
