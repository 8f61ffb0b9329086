import sys
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest

from hannan import HannanError
from hannan.reports.colours import colours
from hannan.reports.figures import (
    extremes,
    label,
    labels,
    legend,
    make_narrow,
    new_figure,
    thin,
    time_axis,
    to_svg,
)
from hannan.reports.page import Section, write_page
from hannan.reports.shares import plot_choices, plot_shares

pytestmark = pytest.mark.filterwarnings("error")


def texts(figure):
    drawn = ElementTree.fromstring(to_svg(figure)).iterfind(".//{*}text")
    return [text.text.lstrip("\N{ZERO WIDTH SPACE}") for text in drawn]


def bands(axes):
    """Each name's share in each span."""
    stacked = axes.patches[::-1]
    shares = np.diff([patch.get_data().values for patch in stacked], axis=0, prepend=0)
    return dict(zip((patch.get_label() for patch in stacked), shares, strict=True))


@pytest.mark.parametrize(
    "name", ["$5 or $6", r"$\frac$", r"a\$b", "_hidden", "<script>&", "=1+1", "销售 👩", "שלום"]
)
def test_a_name_is_drawn_as_it_is(name):
    figure, (axes,) = new_figure()
    axes.plot([0, 1], label=label(name))
    legend(axes)
    assert name in texts(figure)
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_long_and_unprintable_names_are_tamed():
    figure, (axes,) = new_figure()
    for name in ("start" + "x" * 500 + "end", "a\x00\nb\uffff"):
        axes.plot([0, 1], label=label(name))
    legend(axes)
    long, odd = texts(figure)[-2:]
    assert (long[:5], long[-3:], len(long)) == ("start", "end", 32)
    assert odd == r"a\x00\nb\uffff"


def test_figures_are_repeatable_and_leave_matplotlib_alone():
    settings, had_pyplot = matplotlib.rcParams.copy(), "matplotlib.pyplot" in sys.modules
    images = []
    for _ in range(2):
        figure, (axes,) = new_figure()
        plot_shares(axes, [1, 2], [[0.5, 0.5], [1, 0]], "ab")
        images.append(to_svg(figure))
    assert images[0] == images[1]
    assert dict.items(matplotlib.rcParams) == dict.items(settings)
    assert ("matplotlib.pyplot" in sys.modules) == had_pyplot


def test_many_names_and_rows_become_ten_bands_and_the_rest():
    weights = np.arange(1, 66) / np.arange(1, 66).sum()
    figure, (axes,) = new_figure()
    days = np.datetime64("1950-01-01") + np.arange(40_000)
    plot_shares(axes, days, np.broadcast_to(weights, (40_000, 65)), range(65))
    drawn = bands(axes)
    assert list(drawn) == [*map(str, range(64, 54, -1)), "55 others"]
    assert drawn["64"] == pytest.approx(weights[64])
    assert drawn["55 others"] == pytest.approx(weights[:55].sum())
    assert len(to_svg(figure)) < 300_000


def test_among_many_names_the_invisible_go_unnamed():
    _, (axes,) = new_figure()
    plot_shares(axes, [1], [[0.98] + [0.001] * 20], range(21))
    assert list(bands(axes)) == ["0", "20 others"]


def test_choices_become_shares_of_each_span():
    _, (axes,) = new_figure()
    chosen = np.r_[np.full(500_000, 2), np.tile([0, 2], 250_000)]
    plot_choices(axes, np.arange(1_000_000), chosen, ["a", "never", "c"])
    drawn = bands(axes)
    assert list(drawn) == ["c", "a"]
    assert drawn["a"] == pytest.approx([0] * 50 + [0.5] * 50)


@pytest.mark.parametrize(
    "time", [1, 0.5, np.datetime64("2024-01-31"), np.datetime64("2024-01-31T12:00:00.000000")]
)
def test_one_row_with_a_gap_is_drawn(time):
    figure, (axes,) = new_figure()
    plot_shares(axes, [time], [[np.nan, 1.0]], "ab")
    assert bands(axes) == {"b": [1.0]}
    assert "b" in texts(figure)


def test_thinning_keeps_both_ends():
    assert thin(3).tolist() == [0, 1, 2]
    assert thin(1_000_001, 3).tolist() == [0, 500_000, 1_000_000]


def test_a_long_table_says_that_it_is_cut_short():
    fragment = Section("", "").table(["series"], ([f"s{i}"] for i in range(10_000))).fragment()
    assert fragment.count("<td") == 100
    assert "The first 100 of 10,000 rows." in fragment


def test_sections_join_under_one_title(tmp_path):
    write_page(
        tmp_path / "a.html", Section("One", "First."), Section("Two", "Second."), title="Both"
    )
    page = (tmp_path / "a.html").read_text("utf-8")
    places = [page.index(text) for text in ("<h1>Both", "<h2>One", "First.", "<h2>Two", "Second.")]
    assert places == sorted(places)


def test_a_page_does_not_replace_a_table(tmp_path):
    (data := tmp_path / "sales.csv").write_text("y")
    with pytest.raises(HannanError, match=r"must end in \.html"):
        write_page(data, Section("", ""))
    assert data.read_text() == "y"


def test_no_peak_is_lost():
    values = np.zeros(17_472)
    values[[5, 9_001, 17_471]], values[100:200] = [7, -3, 9], np.nan
    at = extremes(values)
    assert {5, 9_001, 17_471} <= set(at)
    assert len(at) <= 1_600


def test_names_and_colours_stay_distinct():
    names = [f"{'x' * 40}{a}{'y' * 40}{b}{'z' * 40}" for a in "12" for b in "12"]
    assert len(set(labels(names))) == 4
    assert "xx2yy" in labels(names[::2])[1]
    assert len(set(colours(60))) == 60


def test_a_lone_date_is_a_point_with_its_own_tick():
    figure, (axes,) = new_figure()
    (line,) = axes.plot(day := np.array(["2024-03-01"], "datetime64[D]"), [5])
    time_axis(axes, day)
    assert (np.ptp(axes.get_xlim()), line.get_marker()) == (2, "o")
    assert "2024-03-01" in texts(figure)


def test_a_narrow_figure_keeps_its_text_in_view():
    figure, (axes,) = new_figure()
    plot_shares(axes, [1, 2], np.full((2, 10), 0.1), [f"{i} {'long ' * 9}" for i in range(10)])
    make_narrow(figure)
    to_svg(figure)
    drawn, (width, height) = figure.get_tightbbox(), figure.get_size_inches()
    assert -0.02 <= drawn.x0 < drawn.x1 <= width < 390 / 96
    assert -0.02 <= drawn.y0 < drawn.y1 <= height


def test_one_name_does_not_make_a_column_of_numbers():
    fragment = Section("", "").table(["name", "gain"], [["20%", "1.5%"], ["arima", ""]]).fragment()
    assert '<td data-name="name">20%' in fragment
    assert '<td class="number" data-name="gain">1.5%' in fragment
