"""Figures in one style, made without pyplot and so without global state."""

import io
import warnings
from typing import Any

import matplotlib
import matplotlib.figure
import numpy as np
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.ticker import FuncFormatter, MaxNLocator
from numpy.typing import ArrayLike, NDArray

from hannan.core.text import printable
from hannan.reports.colours import FAINT, INK, MUTED, PALETTE

_WIDTH = 9.0
_LABEL_LENGTH = 32


class Figure(matplotlib.figure.Figure):
    """A figure that a notebook shows even if pyplot was never imported."""

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with warnings.catch_warnings():
            # In a page the browser draws the text, with every font that it has.
            warnings.filterwarnings("ignore", r"Glyph \d+|Matplotlib currently does not support")
            super().savefig(*arguments, **options)

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


def new_figure(
    rows: int = 1, columns: int = 1, *, height: float = 3.4, sharex: bool = False
) -> tuple[Figure, list[Axes]]:
    """A figure as wide as a page and its axes, row by row. `height` is a row's, in inches."""
    figure = Figure(figsize=(_WIDTH, height * rows), dpi=110, layout="constrained", facecolor="w")
    grid = list(figure.subplots(rows, columns, sharex=sharex, squeeze=False).flat)
    for axes in grid:
        axes.set_prop_cycle(color=PALETTE)
        axes.set_facecolor("w")
        axes.set_axisbelow(True)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.spines["bottom"].set_color(MUTED)
        axes.grid(axis="y", color=FAINT, linewidth=0.6)
        axes.tick_params(which="both", colors=MUTED, labelsize=9)
        axes.tick_params(axis="y", which="both", length=0)
        for text in (axes.xaxis.label, axes.yaxis.label):
            text.set(color=MUTED, fontsize=9.5)
    return figure, grid


def label(name: object) -> str:
    """A user's name, for Matplotlib to draw as it is: not as mathematics, and not left out."""
    # SVG forbids the last two code points of the basic plane, even escaped.
    text = printable(str(name)).replace("\ufffe", r"\ufffe").replace("\uffff", r"\uffff")
    if len(text) > _LABEL_LENGTH:
        # Long names tend to differ at one end or the other.
        text = f"{text[: _LABEL_LENGTH - 13]}\N{HORIZONTAL ELLIPSIS}{text[-12:]}"
    text = text.replace("$", r"\$")
    return f"\N{ZERO WIDTH SPACE}{text}" if text.startswith("_") else text


def title(axes: Axes, text: str) -> None:
    """A heading over the axes. Pass any name of the user's in it through `label`."""
    axes.set_title(text, loc="left", color=INK, fontsize=11, fontweight="bold")


def legend(axes: Axes) -> None:
    """A legend beside the axes, where it hides nothing."""
    axes.legend(
        loc="upper left",
        bbox_to_anchor=(1.01, 1),
        borderaxespad=0,
        frameon=False,
        fontsize=9,
        labelcolor=INK,
    )


def time_axis(axes: Axes, times: ArrayLike) -> None:
    """Ticks that suit `times`, which are dates or numbers of rounds."""
    kind = np.asarray(times).dtype.kind
    if kind == "M":
        locator = AutoDateLocator(minticks=3, maxticks=8)  # type: ignore[no-untyped-call]
        axes.xaxis.set_major_locator(locator)
        axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))  # type: ignore[no-untyped-call]
    elif kind in "iu":
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
        # Four digits may be a year.
        axes.xaxis.set_major_formatter(
            FuncFormatter(lambda x, _: f"{x:,.0f}" if abs(x) >= 10_000 else f"{x:.0f}")
        )
    axes.margins(x=0)


def thin(length: int, most: int = 800) -> NDArray[np.intp]:
    """Evenly spaced positions, with both ends, that are enough to draw a smooth curve."""
    return np.linspace(0, length - 1, min(length, most)).round().astype(np.intp)


def to_svg(figure: matplotlib.figure.Figure) -> bytes:
    """The same bytes for the same figure, with its text as text."""
    image = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "hannan"}):
        figure.savefig(image, format="svg", metadata={"Date": None, "Creator": None})
    return image.getvalue()
