"""Combiners that a release saved and pickled, beside the forecasts that it then made.

Those whose names start with a version are that release's, and the others are 0.1.0's.
"""

import pickle
from pathlib import Path

import numpy as np
import pytest
from interpreting import interpreting
from series import EXPERTS, series

import hannan as hn

pytestmark = pytest.mark.filterwarnings("ignore:.*fence=False")

STORED = Path(__file__).parent / "stored" / "combiners"
FIXTURES = [
    path.with_suffix(suffix)
    for path in sorted(STORED.glob("*.npz"))
    for suffix in (".hannan", ".pickle")
]


def continued(combiner, sequel):
    combined, intervals = [], []
    for forecasts, outcome in zip(sequel["forecasts"], sequel["outcomes"], strict=True):
        combiner.update(outcome)
        combined.append(combiner.predict(forecasts))
        if "intervals" in sequel:
            intervals.append([*combiner.intervals.values()])
    return np.array(combined), np.array(intervals)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
@interpreting()
def test_a_stored_combiner_keeps_what_it_had_learnt_and_its_waiting_rows(path):
    combiner = hn.load(path) if path.suffix == ".hannan" else pickle.loads(path.read_bytes())
    sequel, arguments = np.load(path.with_suffix(".npz")), combiner._arguments()
    assert combiner.pending == 2
    assert combiner.weights.sum() == pytest.approx(1)
    combined, intervals = continued(combiner, sequel)
    if arguments["method"] != "auto":
        np.testing.assert_allclose(combined, sequel["combined"], rtol=1e-9)
        return
    # The default rule is today's, so it must only be far nearer than one that knows nothing.
    fresh = hn.Combiner(**arguments)
    for _ in range(2):
        fresh.predict({})
    apart = [
        np.abs(each - sequel["combined"])[:6] for each in (combined, continued(fresh, sequel)[0])
    ]
    assert np.nanmean(apart[0]) < 0.5 * np.nanmean(apart[1])
    if "intervals" in sequel:
        widths = np.diff(intervals)[:6].mean(axis=0) / np.diff(sequel["intervals"])[:6].mean(axis=0)
        np.testing.assert_allclose(widths, 1, atol=0.2)


@pytest.mark.parametrize("name", ["auto", "auto-pinball", "0.2-fence"])
def test_a_file_and_a_pickle_of_one_combiner_agree(name):
    pair = (
        hn.load(STORED / f"{name}.hannan"),
        pickle.loads((STORED / f"{name}.pickle").read_bytes()),
    )
    assert [each._arguments()["fence"] for each in pair] == [name == "0.2-fence"] * 2
    sequel = np.load(STORED / f"{name}.npz")
    np.testing.assert_array_equal(*(continued(each, sequel)[0] for each in pair))


@pytest.mark.parametrize("method", ["auto", "mlpol"])
def test_outcomes_that_a_delay_held_back_are_still_learnt(method):
    stored, twin = (
        hn.load(STORED / f"delayed-{method}.hannan"),
        hn.Combiner(4, method=method, delay=2),
    )
    for *forecasts, outcome in series(30, gaps=0.2).select(*EXPERTS, "y").iter_rows():
        twin.predict(forecasts)
        twin.update(outcome)
    twin.predict([50, 51, None, 49])
    rows = series(10, seed=1)
    sequel = {"forecasts": rows[EXPERTS].to_numpy(), "outcomes": [50, *rows["y"][:-1]]}
    found, expected = (continued(each, sequel)[0] for each in (stored, twin))
    np.testing.assert_allclose(found, expected, atol=0.5 if method == "auto" else 1e-9)
