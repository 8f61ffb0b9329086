"""Figures in one style, made without pyplot and so without global state."""

import collections
import io
import itertools
import textwrap
import warnings
from collections.abc import Sequence
from typing import Any

import matplotlib
import matplotlib.figure
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.ticker import FixedLocator, FuncFormatter, MaxNLocator
from matplotlib.transforms import offset_copy
from numpy.typing import ArrayLike, NDArray

from hannan.core.text import printable
from hannan.reports.colours import FAINT, INK, MUTED, PALETTE

# In inches. On a phone, the narrow figure's text keeps its size.
_WIDTH, _NARROW_WIDTH = 9.0, 3.7
_LABEL_LENGTH = 32


class Figure(matplotlib.figure.Figure):
    """A figure that a notebook shows even if pyplot was never imported."""

    def draw(self, renderer: Any) -> None:
        with warnings.catch_warnings():
            # In a page the browser draws the text, with every font that it has.
            warnings.filterwarnings("ignore", r"Glyph \d+|Matplotlib currently does not support")
            super().draw(renderer)

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


def new_figure(
    rows: int = 1, *, height: float = 3.4, sharex: bool = False
) -> tuple[Figure, list[Axes]]:
    """A figure as wide as a page, and its axes from the top. `height` is each one's, in inches."""
    figure = Figure(figsize=(_WIDTH, height * rows), dpi=110, layout="constrained", facecolor="w")
    grid = list(figure.subplots(rows, sharex=sharex, squeeze=False).flat)
    for axes in grid:
        axes.set_prop_cycle(color=PALETTE)
        axes.set_facecolor("w")
        axes.set_axisbelow(True)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.spines["bottom"].set_color(MUTED)
        axes.grid(axis="y", color=FAINT, linewidth=0.6)
        axes.tick_params(which="both", colors=MUTED, labelsize=9)
        axes.tick_params(axis="y", which="both", length=0)
        axes.yaxis.get_offset_text().set(x=-0.02, ha="right")  # so that 1e6 clears the heading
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


def labels(names: Sequence[object]) -> list[str]:
    """`label` for each name, where long ones that would look alike show where they differ."""
    texts, alike = [str(name) for name in names], collections.defaultdict(list)
    for i, text in enumerate(texts):
        alike[label(text)].append(i)
    for group in (group for group in alike.values() if len(group) > 1):
        letters = zip(*(texts[i] for i in group), strict=False)
        at = sum(1 for _ in itertools.takewhile(lambda c: len(set(c)) == 1, letters))
        for i in group if at > 12 else ():
            texts[i] = "\N{HORIZONTAL ELLIPSIS}".join(
                [texts[i][:7], texts[i][at - 5 : at + 13], texts[i][-5:]]
            )
    texts = [label(text) for text in texts]
    return [text + f" ({i + 1})" * (texts.count(text) > 1) for i, text in enumerate(texts)]


def title(axes: Axes, text: str) -> None:
    """A heading over the axes. Pass any name of the user's in it through `label`."""
    axes.set_title(text, loc="left", y=1, color=INK, fontsize=11, fontweight="bold")


def legend(axes: Axes, **place: Any) -> None:
    """A legend beside the axes, where it hides nothing."""
    place = place or {"bbox_to_anchor": (1.01, 1)}
    axes.legend(
        loc="upper left", borderaxespad=0, frameon=False, fontsize=9, labelcolor=INK, **place
    )


def finish(axes: Axes, heading: str, times: ArrayLike | None = None) -> None:
    """The heading, the legend if anything has a label, and the ticks for any `times`."""
    title(axes, heading)
    if times is not None:
        time_axis(axes, times)
    if axes.get_legend_handles_labels()[0]:
        legend(axes)


def time_axis(axes: Axes, times: ArrayLike) -> None:
    """Ticks that suit `times`, which are dates or numbers of rounds."""
    kind, few = np.asarray(times).dtype.kind, np.unique(np.asarray(times)[thin(np.size(times), 4)])
    axes.margins(x=0)
    if 0 < len(few) < 4:
        # Matplotlib would put years round a lone date, and hours between two.
        words = np.datetime_as_string(few, "auto") if kind == "M" else [f"{x:.10g}" for x in few]
        axes.set_xticks(few, [word.replace("T", "\n") for word in words])
        low, high = axes.dataLim.intervalx
        room = (high - low) / 8 or 1
        if low <= high:
            axes.set_xlim(low - room, high + room)
        for line in axes.lines:
            if line.get_transform() == axes.transData:
                line.set(marker="o", markersize=4)
    elif kind == "M":
        locator = AutoDateLocator(minticks=3, maxticks=8)  # type: ignore[no-untyped-call]
        axes.xaxis.set_major_locator(locator)
        axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))  # type: ignore[no-untyped-call]
    elif kind in "iu":
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
        # Four digits may be a year.
        axes.xaxis.set_major_formatter(
            FuncFormatter(lambda x, _: f"{x:,.0f}" if abs(x) >= 10_000 else f"{x:.0f}")
        )


def thin(length: int, most: int = 800) -> NDArray[np.intp]:
    """Evenly spaced positions, with both ends, that are enough to draw a smooth curve."""
    return np.linspace(0, length - 1, min(length, most)).round().astype(np.intp)


def extremes(values: NDArray[np.float64], spans: int = 800) -> NDArray[np.intp]:
    """The positions of the lowest and the highest value in each span, so that no peak is lost."""
    size = -(-len(values) // spans)
    blocks = np.pad(values, (0, -len(values) % size), mode="edge").reshape(-1, size)
    found = [np.nan_to_num(side, nan=-np.inf).argmax(axis=1) for side in (blocks, -blocks)]
    return np.unique(np.minimum(found + size * np.arange(len(blocks)), len(values) - 1))


def make_narrow(figure: matplotlib.figure.Figure) -> None:
    """Lay a figure out for a phone, with its legends below their axes and fewer ticks."""
    height = 0.8 * figure.get_figheight()
    for axes in figure.axes:
        heading = textwrap.fill(axes.get_title("left"), 30)
        title(axes, heading)
        height += 0.18 * heading.count("\n")
        if old := axes.get_legend():
            texts = [text.get_text() for text in old.get_texts()]
            columns = 1 + (max(map(len, texts), default=0) <= 16)
            below = offset_copy(
                axes.transAxes, figure, -0.3, -0.38 - 0.12 * bool(axes.get_xlabel())
            )
            legend(
                axes, bbox_to_anchor=(0, 0), bbox_transform=below, ncols=columns, columnspacing=1
            )
            height += 0.3 + 0.2 * -(-len(texts) // columns)
        if isinstance(ticks := axes.xaxis.get_major_locator(), AutoDateLocator):
            ticks.minticks, ticks.maxticks = 2, dict.fromkeys(ticks.maxticks, 5)
        elif isinstance(ticks, MaxNLocator | FixedLocator):
            ticks.set_params(nbins=4)
        if isinstance(axes.yaxis.get_major_locator(), FixedLocator):
            names = [textwrap.fill(text.get_text(), 18) for text in axes.get_yticklabels()]
            axes.set_yticks(axes.get_yticks(), names)
            height += 0.2 * len(names) * max((name.count("\n") for name in names), default=0)
    figure.set_size_inches(_NARROW_WIDTH, height)


def to_svg(figure: matplotlib.figure.Figure) -> bytes:
    """The same bytes for the same figure, with its text as text."""
    for axis in (each for axes in figure.axes for each in (axes.xaxis, axes.yaxis)):
        if not axis.get_label_text():
            axis.set_label_coords(0, 0)  # or all the ticks would be measured again to place it
    image = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "hannan"}):
        # `savefig` would draw everything twice.
        canvas: Any = FigureCanvasSVG(figure)
        canvas.print_svg(image, metadata={"Date": None, "Creator": None})
    return image.getvalue()
