"""Files that a release wrote must open for ever. Add fixtures, but never rewrite one.

`python tests/test_stored.py` writes those that are missing: a learner in mid-round, saved and
pickled, and beside it the feedback that followed and the decisions that it then made.
"""

import pickle
from pathlib import Path

import numpy as np
import own_learners
import pytest
from cases import CASES

import hannan as hn
from hannan.contract import _act, _run, sample_losses
from hannan.core.player import hear, tell
from hannan.core.saving.archive import FORMAT_VERSION

STORED = Path(__file__).parent / "stored"
CURRENT = STORED / f"v{FORMAT_VERSION}"
FIXTURES = sorted([*STORED.glob("v*/*.hannan"), *STORED.glob("v*/*.pickle")])


@pytest.mark.parametrize("suffix", ["hannan", "pickle"])
def test_every_case_has_a_fixture(suffix):
    assert set(CASES) <= {path.stem for path in CURRENT.glob(f"*.{suffix}")}


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_a_stored_learner_continues_as_it_did(path):
    learner = hn.load(path) if path.suffix == ".hannan" else pickle.loads(path.read_bytes())
    sequel = np.load(path.with_suffix(".npz"))
    tell(learner, sequel["heard"][()])
    np.testing.assert_allclose(_run(learner, sequel["losses"]), sequel["decisions"], atol=1e-6)


def write_fixtures(learner, stem, suffixes):
    if not (missing := [suffix for suffix in suffixes if not stem.with_suffix(suffix).exists()]):
        return
    losses = sample_losses(learner, 41)
    _run(learner, losses[:30])
    heard = hear(learner.feedback, _act(learner, losses[30]), losses[30])
    if ".hannan" in missing:
        hn.save(learner, stem.with_suffix(".hannan"))
    if ".pickle" in missing:
        stem.with_suffix(".pickle").write_bytes(pickle.dumps(learner))
    if ".npz" in missing:
        tell(learner, heard)
        sequel = {"heard": heard, "losses": losses[31:], "decisions": _run(learner, losses[31:])}
        np.savez_compressed(stem.with_suffix(".npz"), **sequel)


if __name__ == "__main__":
    CURRENT.mkdir(parents=True, exist_ok=True)
    for name, make in CASES.items():
        write_fixtures(make(), CURRENT / name, [".hannan", ".pickle", ".npz"])
    for name, make in own_learners.CASES.items():
        write_fixtures(make(), CURRENT / name, [".pickle", ".npz"])
