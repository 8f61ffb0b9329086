"""What a release saved or pickled must open, whole, for ever. Never rewrite a fixture.

A learner's fixture is in mid-round. Beside it are the feedback that followed, and further losses.
`python tests/test_stored.py` writes those that this release lacks.
"""

import itertools
import json
import pickle
import pickletools
import zipfile
from pathlib import Path

import numpy as np
import own_learners
import pytest
from cases import CASES
from interpreting import interpreting

import hannan as hn
from hannan import environments as env
from hannan.contract import _act, _run, sample_losses
from hannan.core.catalogue import PublicClasses
from hannan.core.player import hear, tell

STORED = Path(__file__).parent / "stored"
OBJECTS = STORED / "0.2.0" / "objects"
LEARNERS = sorted([*STORED.glob("v1/*.npz"), *STORED.glob("*/learners/*.npz")])
# Stored fields that the constructor alone now sets, and AdaHedge's ring, which has its own test.
DROPPED = {"on_simplex", "knows_delay", "coordinates", "shifts", "gamma"}
DROPPED |= {"queue", "decided", "answered"}


def renamed(path, fields):
    return path if path in fields else path.replace("offset", "shift").replace("scale", "unit")


def unpickled(path):
    return pickle.loads(path.read_bytes())


def saved_fields(path):
    """The numbers and arrays of a file's state, read without Hannan."""
    with zipfile.ZipFile(path) as archive:
        for name, value in json.loads(archive.read("hannan.json"))["object"]["state"].items():
            if not isinstance(value, dict):
                yield name, value
            elif "array" in value:
                yield name, np.load(archive.open(f"{value['array']}.npy"))


def test_every_case_has_a_fixture():
    assert set(CASES) <= {path.stem for path in LEARNERS}


@pytest.mark.parametrize("sequel", LEARNERS, ids=lambda path: str(path.relative_to(STORED)))
@interpreting()
def test_a_stored_learner_keeps_what_it_learnt_and_its_pending_decision(sequel):
    file, later = sequel.with_suffix(".hannan"), np.load(sequel)
    learners = [unpickled(sequel.with_suffix(".pickle"))]
    if file.exists():
        learners.append(hn.load(file))
        fields = learners[0]._snapshot()
        stored = {renamed(path, fields): value for path, value in saved_fields(file)}
        for learner, path in itertools.product(learners, stored):
            if path.rpartition(".")[2] not in DROPPED:
                np.testing.assert_allclose(
                    learner._snapshot()[path], stored[path], 1e-12, err_msg=path
                )
    played = []
    for learner in learners:
        tell(learner, later["heard"][()])
        played.append(_run(learner, later["losses"]))
    # A learner of the user's has no file to compare with, and its own rule has not changed.
    np.testing.assert_allclose(
        played[0], played[1] if file.exists() else later["decisions"], atol=1e-9
    )


@pytest.mark.parametrize("opened", [hn.load, lambda path: unpickled(path.with_suffix(".pickle"))])
def test_the_decision_that_waits_in_a_stored_adahedge_arrives(opened):
    file = STORED / "0.2.0" / "learners" / "adahedge_delayed.hannan"
    old, [note] = dict(saved_fields(file)), opened(file)._snapshot()["waiting"]
    assert np.array_equal(note, old["queue"][old["answered"] % len(old["queue"])])


@interpreting()
def test_every_learner_that_the_first_release_pickled_plays_on():
    learners = unpickled(STORED / "0.1.0" / "learners.pickle")
    assert learners["exp3"].probabilities.argmin() == 0  # it has heard that this arm lost
    for name, learner in learners.items():
        assert type(learner) is type(CASES[name]())
        assert len(learner.run(sample_losses(learner, 2))) == 2


@interpreting()
def test_pickled_learners_with_parts_histories_and_queues_continue_as_they_did():
    learners = unpickled(OBJECTS / "unusual_learners.pickle")
    later = np.load(OBJECTS / "unusual_learners.npz")
    assert learners["asleep"].label == "mine"
    learners["asleep"].update(later["losses"][0])
    for name, learner in learners.items():
        for twin in (pickle.loads(pickle.dumps(learner)), learner):
            plays = twin.run(later["losses"][10:])
            np.testing.assert_allclose(plays, later[name], atol=1e-9, err_msg=name)


@pytest.mark.parametrize("name", CASES)
@interpreting()
def test_a_pickle_names_no_private_class_and_keeps_a_users_attribute(name):
    learner = CASES[name]()
    learner.label = "mine"
    data = pickle.dumps(learner)
    texts = {str(text) for _, text, _ in pickletools.genops(data)}
    assert {text for text in texts if text.startswith("hannan")} == {"hannan.core.saving.classes"}
    assert (repr(twin := pickle.loads(data)), twin.label) == (repr(learner), "mine")


@interpreting()
def test_every_pickled_environment_plays_as_a_new_one_does():
    stored = unpickled(OBJECTS / "environments.pickle").values()
    assert set(map(type, stored)) | {env.Adversary} == set(
        PublicClasses(env, env.Environment).values()
    )
    for old in stored:
        learner = hn.OGD(hn.Simplex(old.dimension))
        twins = [old, pickle.loads(pickle.dumps(old))]
        if not isinstance(old, env.LabelledTable):
            twins.append(type(old)(*old._given[0], **old._given[1]))
        first, *others = (hn.simulate(learner, twin, rounds=2, runs=2, seed=0) for twin in twins)
        for other in others:
            np.testing.assert_array_equal(other.regret["ogd"], first.regret["ogd"], repr(old))


@interpreting()
def test_stored_results_of_simulate_are_whole():
    pickled, saved = unpickled(OBJECTS / "simulate.pickle"), hn.load(OBJECTS / "simulate.hannan")
    assert pickled.table().equals(saved.table())
    assert pickled.guarantees["exp3"] == hn.Exp3(2, horizon=50).guarantee(50)
    first_release = unpickled(STORED / "0.1.0" / "simulate.pickle")
    assert len(first_release) == 3
    for old in first_release:
        again = pickle.loads(pickle.dumps(old))
        new = hn.simulate(hn.Exp3(2), again.environment, rounds=30, runs=3, seed=0, checkpoints=2)
        for field in "regret", "pseudo_regret", "dynamic_regret", "pulls":
            np.testing.assert_equal(getattr(again, field), getattr(new, field))
    assert "exp3 had a mean" in old._repr_html_()


@interpreting()
def test_a_stored_result_keeps_its_certificates():
    file = STORED / "0.3.0" / "objects" / "simulate.hannan"
    pickled, saved = unpickled(file.with_suffix(".pickle")), hn.load(file)
    assert pickled.table().equals(saved.table())
    assert saved.certificate["facebonus"][:, -1].tolist() == pytest.approx([40, 40])


@interpreting()
def test_stored_results_of_sweep_are_whole():
    pickled, saved = unpickled(OBJECTS / "sweep.pickle"), hn.load(OBJECTS / "sweep.hannan")
    assert pickled.values == saved.values == [20, 60]
    assert pickled.table().equals(saved.table())
    stored = hn.load(OBJECTS / "sweep-piecewise.hannan")
    swap = env.Piecewise([[0.9, 0.1], [0.1, 0.9], [0.9, 0.1]])
    fresh = hn.sweep(hn.Exp3S(2), swap, rounds=[30, 90], runs=3, seed=0, checkpoints=2)
    for field in "regret", "pseudo_regret", "dynamic_regret", "pulls":
        np.testing.assert_allclose(
            getattr(stored.results[1], field)["exp3s"], getattr(fresh.results[1], field)["exp3s"]
        )
    assert stored.results[1].guarantees["exp3s"].switches == 1


@interpreting()
def test_the_small_objects_that_were_pickled_are_whole():
    assert unpickled(OBJECTS / "guarantee.pickle") == hn.Hedge(2, horizon=100).guarantee(100)
    assert unpickled(OBJECTS / "reduction_check.pickle").passed
    losses = unpickled(OBJECTS / "losses.pickle")
    assert losses[0].value([1, 0]) == 0
    ticket, winner = unpickled(OBJECTS / "ticket.pickle"), unpickled(OBJECTS / "winner.pickle")
    assert (type(ticket), ticket.id, ticket.arm, ticket.probability) == (hn.Ticket, 1, "a", 0.5)
    assert (type(winner), winner.arm, winner.leader) == (hn.Winner, None, "a")
    assert "leader='a'" in repr(winner)
    assert unpickled(OBJECTS / "game.pickle").value == pytest.approx(1 / 3, abs=1e-3)


@pytest.mark.parametrize("folder", ["0.1.0", "0.2.0/objects", "0.3.0/objects"])
@pytest.mark.parametrize(
    ("name", "words"),
    [("combine", "combined"), ("route", "over 20 rounds"), ("evaluate", "Always pulling")],
)
@interpreting()
def test_a_pickled_result_still_makes_its_report(folder, name, words):
    assert words in unpickled(STORED / folder / f"{name}.pickle")._repr_html_()


def write_fixture(learner, stem, saved):
    losses = sample_losses(learner, 41)
    _run(learner, losses[:30])
    heard = hear(learner.feedback, _act(learner, losses[30]), losses[30])
    if saved:
        hn.save(learner, stem.with_suffix(".hannan"))
    stem.with_suffix(".pickle").write_bytes(pickle.dumps(learner))
    tell(learner, heard)
    sequel = {"heard": heard, "losses": losses[31:], "decisions": _run(learner, losses[31:])}
    np.savez_compressed(stem.with_suffix(".npz"), **sequel)


if __name__ == "__main__":
    (folder := STORED / hn.__version__ / "learners").mkdir(parents=True, exist_ok=True)
    for name, make in (CASES | own_learners.CASES).items():
        if not (folder / f"{name}.npz").exists():
            write_fixture(make(), folder / name, name in CASES)
