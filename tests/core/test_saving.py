import json
import pickle
import zipfile

import numpy as np
import pytest
from own_learners import NamedExp3

import hannan as hn

LOSSES = np.random.default_rng(0).random((50, 3))


@pytest.fixture
def saved(tmp_path):
    learner = hn.Exp3(3, seed=0)
    learner.run(LOSSES)
    hn.save(learner, path := tmp_path / "exp3.hannan")
    return path


def test_a_seed_gives_each_worker_its_own_choices_and_keeps_what_was_learnt(saved):
    first, second = hn.load(saved, seed=1), hn.load(saved, seed=2)
    assert np.array_equal(first.probabilities, hn.load(saved).probabilities)
    assert not np.array_equal(first.run(LOSSES), second.run(LOSSES))


def test_an_argument_changed_later_does_not_reach_the_file(tmp_path):
    prior = np.array([0.2, 0.8])
    learner = hn.Hedge(2, prior=prior)
    prior[:] = np.nan
    hn.save(learner, tmp_path / "hedge")
    assert hn.load(tmp_path / "hedge").guarantee(10) == learner.guarantee(10)


def test_a_damaged_file_is_refused_or_loads_unharmed(saved):
    whole, expected = saved.read_bytes(), hn.load(saved).run(LOSSES)
    refused = 0
    for at in range(0, len(whole), 13):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            saved.write_bytes(damaged)
            try:
                assert np.array_equal(hn.load(saved).run(LOSSES), expected)
            except hn.HannanError:
                refused += 1
    assert refused > len(whole) / 10


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ({"version": 3, "object": None}, "version 3; upgrade"),
        ({"version": 1, "object": {"class": "load", "arguments": {}, "state": {}}}, "lacks"),
        ({"version": 1, "object": {"class": "UCB", "arguments": {"n": 2}, "state": {}}}, "damaged"),
    ],
)
def test_a_foreign_or_newer_file_is_refused(tmp_path, header, cause):
    with zipfile.ZipFile(path := tmp_path / "file", "w") as archive:
        archive.writestr("hannan.json", json.dumps(header))
    with pytest.raises(hn.HannanError, match=cause):
        hn.load(path)


def test_a_failed_save_leaves_the_old_file(saved, monkeypatch):
    def disk_full(*_, **__):
        raise OSError(28, "No space left on device")

    class Mine(hn.UCB):
        pass

    before = saved.read_bytes()
    with pytest.raises(hn.HannanError, match="pickle"):
        hn.save(Mine(2), saved)
    monkeypatch.setattr(np.lib.format, "write_array", disk_full)
    with pytest.raises(hn.HannanError, match="No space"):
        hn.save(hn.UCB(2), saved)
    assert [path.read_bytes() for path in saved.parent.iterdir()] == [before]


def test_a_subclass_is_pickled_with_all_its_attributes():
    learner = NamedExp3(3, seed=0)
    learner._notes = [learner.act()]
    twin = pickle.loads(pickle.dumps(learner))
    for each in (learner, twin):
        each.update(loss=1.0)
    assert (type(twin), twin._notes) == (NamedExp3, learner._notes)
    assert twin.probabilities.tolist() == learner.probabilities.tolist() != [1 / 3] * 3


def test_a_pickle_from_a_newer_release_is_refused(monkeypatch):
    monkeypatch.setattr("hannan.core.saving.pickles.FORMAT_VERSION", 3)
    with pytest.raises(hn.HannanError, match="version 3; upgrade"):
        pickle.loads(pickle.dumps(hn.UCB(2)))
