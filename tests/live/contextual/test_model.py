"""The contextual model with no store: its formulas, its rebuilds and its stored form."""

import collections
import io
import math

import numpy as np
import pytest

import hannan as hn
from hannan.live.methods.contextual import snapshot, trainer, weights
from hannan.live.methods.contextual.learner import Learner, View
from hannan.live.methods.contextual.trainer import Trainer
from hannan.live.model.contexts import checked_context
from hannan.live.model.rows import Arm, Example

ARMS = [Arm(name, serial) for serial, name in enumerate("abc")]


def example(number, arm, reward, context, features=None):
    texts = checked_context(features), checked_context(context)
    return Example(number, number, arm, 1, reward, None, 1.0, *texts)


def journal(count, seed=0):
    rng, rows = np.random.default_rng(seed), []
    for number in range(1, count + 1):
        arm, wanted = rng.choice(list("abc"), 2)
        context = {"wants": wanted, "x": rng.normal(), "note": f"word{rng.integers(30)} more"}
        reward = float(rng.random() < (0.8 if arm == wanted else 0.2))
        rows.append(example(number, arm, reward, context, {"size": ord(arm)}))
    return rows


def trained(rows, *stops, start=None):
    taught = start or Trainer(discount=1.0)
    for stop in (*stops, len(rows)):
        taught.advance(lambda after, through: rows[after:through], stop)
    return taught


def estimates(taught, arms=ARMS, **context):
    return taught.view(arms).estimates(checked_context(context), np.arange(len(arms)))


def test_learning_follows_the_formulas():
    """The context has two values and the arms have no features, so each term is 1 or absent."""
    rng = np.random.default_rng(0)
    plays = [(*rng.choice(list("ab"), 2), float(rng.random() < 0.3)) for _ in range(60)]
    rows = [example(n, arm, y, {"c": c}) for n, (arm, c, y) in enumerate(plays, 1)]
    learner = Learner.fitted(rows, None)
    learner.teach(rows, 1.0)

    # Each landmark is one of the two contexts, whose columns have a total variance of 1.
    values = np.array([c for _, c, _ in plays])
    points = np.column_stack([values == "a", values == "b"]).astype(float)
    points /= math.sqrt(points.var(axis=0).sum())
    distances = ((points[:, None] - points) ** 2).sum(axis=2)
    kernel, centring = points @ points.T / 2 + 2 * np.exp(-distances), np.eye(60) - 1 / 60
    sizes, axes = np.linalg.eigh(centring @ kernel @ centring)
    component = dict(zip(values, axes[:, -1] * math.sqrt(sizes[-1]), strict=True))

    ys = np.array([y for *_, y in plays])
    m = (ys.sum() + 0.5) / 61
    noise = min(1, (60 * ys.var() + 0.25) / 61 / (m * (1 - m)))
    sums = collections.defaultdict(lambda: np.zeros(2))
    logs, doubts = np.log([1.0, 0.2, 0.5, 1.0]), np.ones(4)  # constant, components, terms, all

    def predict(arm, c):
        names, x = ["intercept", arm, (arm, "component"), (arm, c)], np.r_[1, 1, component[c], 1]
        penalties = np.r_[2.0, np.exp(logs[:3] + logs[3] * np.arange(3).clip(0, 1))]
        precisions, pulls = np.array([sums[name] for name in names]).T
        v = 1 / (precisions + penalties)
        flat = 1 / math.sqrt(1 + math.pi * v @ x**2 / 8)
        p = 1 / (1 + math.exp(-math.log(m / (1 - m)) - flat * (pulls * v @ x)))
        return names, x, penalties, v, pulls * v, flat, p

    for arm, c, y in plays:
        names, x, penalties, v, w, flat, p = predict(arm, c)
        slope = flat * p * (1 - p)
        d = x / (noise + slope * (v @ x**2) - slope * v * x**2)
        for name, change in zip(
            names, np.c_[slope * x * d, (y - p + slope * w * x) * d], strict=True
        ):
            sums[name] += change
        drag = w @ x * flat**2 * math.pi / 16
        leans = ((w - drag * x * v) * x * v * penalties)[1:]
        leans = np.r_[leans, leans[1:].sum()]
        gains = doubts * leans / (noise / flat + slope * doubts @ leans**2)
        logs, doubts = logs - gains * (y - p), doubts * (1 - slope * gains * leans)

    view = View(learner, ARMS)
    for c in "ab":
        found = view.estimates(checked_context({"c": c}), np.arange(3))
        assert found == pytest.approx([predict(arm, c)[-1] for arm in "abc"], rel=1e-4)


def test_a_surprise_moves_loose_weights_only_so_far():
    """Along the tangent, this one click would make the next seem certain."""
    rows = [example(n, "a", float(n == 1), {"tags": [f"t{n}", f"u{n}"]}) for n in range(1, 101)]
    learner = Learner.fitted(rows, None)
    learner.regression.weights.penalties[0, weights.ALL] = 0.01
    learner.teach(rows[:1], 1.0)
    (found,) = View(learner, ARMS[:1]).estimates(rows[0].context, np.arange(1))
    assert 2 < math.log(found / (1 - found) * 99.5 / 1.5) < 2.5


@pytest.mark.parametrize(("rate", "kept"), [(0.8, True), (0.3, True), (0.0, False)])
def test_only_a_sharp_fall_of_all_makes_it_forget_an_arm_that_had_no_part(rate, kept):
    rng = np.random.default_rng(0)
    plays = [(arm, 0.5) for arm in "abc" * 400] + [(arm, rate) for arm in "ab" * 200]
    rows = [example(n, arm, float(rng.random() < p), {}) for n, (arm, p) in enumerate(plays, 1)]
    learner = Learner.fitted(rows[:1200], None)
    learner.teach(rows, 1.0)
    every, _, _, bystander = learner.regression.weights.tallies[:4, weights.COUNT]
    assert every < 1000
    assert (bystander == 400) == kept


def test_the_model_depends_on_the_journal_alone_and_survives_a_snapshot(monkeypatch):
    monkeypatch.setattr(trainer, "WINDOW", 900)
    rows = journal(1600)
    whole, part = trained(rows, 700), trained(rows[:1300], 3, 4, 77, 500, 1001)
    assert part.successor is not None
    assert whole.surveyed > 1000
    resumed = trained(rows, 1403, start=snapshot.loads(snapshot.dumps(part), 1.0, ""))
    assert estimates(resumed, wants="b").tolist() == estimates(whole, wants="b").tolist()
    assert estimates(whole, wants="b") == pytest.approx([0.2, 0.8, 0.2], abs=0.12)
    assert whole.forgettable == 700


def test_a_journal_whose_start_was_dropped_is_learnt_from():
    rows, taught = journal(500), Trainer(discount=1.0)
    taught.advance(lambda after, through: rows[max(after - 5000, 0) : max(through - 5000, 0)], 5500)
    assert 128 < taught.size < 500
    assert estimates(taught, wants="b").argmax() == 1


def test_a_worker_that_is_far_behind_reads_only_the_window(monkeypatch):
    monkeypatch.setattr(trainer, "WINDOW", 300)
    assert estimates(trained([None] * 5000 + journal(300)), wants="b").argmax() == 1


@pytest.mark.parametrize(("unit", "origin"), [(1e-12, 0), (4096, -1e6), (1e90, 0)])
def test_the_unit_of_rewards_changes_nothing(unit, origin):
    rows = journal(200)
    scaled = [row._replace(reward=origin + unit * row.reward) for row in rows]
    expected = origin + unit * estimates(trained(rows), wants="c")
    assert estimates(trained(scaled), wants="c") == pytest.approx(expected, abs=unit * 1e-4)


def test_rows_of_arms_that_are_gone_are_given_up(monkeypatch):
    monkeypatch.setattr(weights, "MOST_ROWS", 100)
    rows = [
        example(n, f"item{n // 2}", float(n // 2 % 2), {}, {"kind": "xy"[n // 2 % 2]})
        for n in range(1, 900)
    ]
    taught = trained(rows)
    assert len(taught.learner.regression.weights.rows) <= 101
    new = [Arm(kind, 0, features=checked_context({"kind": kind})) for kind in "xy"]
    assert estimates(taught, new) == pytest.approx([0, 1], abs=0.1)


def test_a_number_that_appears_late_is_learnt():
    rng = np.random.default_rng(0)
    xs, arms = rng.normal(size=500), rng.choice(["a", "b"], 500)
    later = [
        example(n, arm, float((x > 0) == (arm == "a")), {"late": x})
        for n, (x, arm) in enumerate(zip(xs, arms, strict=True), 301)
    ]
    taught = trained(journal(300) + later)
    assert [estimates(taught, ARMS[:2], late=x).argmax() for x in (1, -1)] == [0, 1]


def parts(data):
    return [array.tobytes() for array in np.load(io.BytesIO(data)).values()]


def test_a_snapshot_holds_no_context():
    rng = np.random.default_rng(0)
    vectors = rng.normal(size=(64, 40))
    rows = [example(n, "a", n % 2, {"v": v, "mail": "ann@x"}) for n, v in enumerate(vectors, 1)]
    taught = trained(rows)
    assert b"ann@x" not in (data := snapshot.dumps(taught))
    estimates(taught, v=vectors[0])  # which stays in the working space
    taught.learner.regression.calls -= 1
    assert parts(snapshot.dumps(taught)) == parts(data)
    regression = taught.learner.regression
    means, landmarks = vectors[: taught.surveyed].mean(axis=0), regression.components.landmarks.T
    order = [np.abs(means - centre).argmin() for centre in regression.scales.centres[:40]]
    likeness = np.corrcoef(landmarks, vectors[:, order])[: len(landmarks), len(landmarks) :]
    assert 0.5 < likeness.max() < 0.9


def test_a_newer_snapshot_is_refused():
    np.savez(file := io.BytesIO(), version=3)
    with pytest.raises(hn.HannanError, match="version 3; upgrade Hannan"):
        snapshot.loads(file.getvalue(), 1.0, "the file")
