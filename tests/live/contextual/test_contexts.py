import decimal
import enum
import json
import math

import numpy as np
import pandas as pd
import polars as pl
import pytest

import hannan as hn
from hannan.live.model.columns import read_contexts
from hannan.live.model.contexts import checked_context, readable
from hannan.tables import read_table


class Plan(enum.StrEnum):
    FREE = "free"


def plain(context):
    return json.loads(readable(context))


def test_values_of_any_library_become_plain_ones():
    pairs = [
        (np.float32(1.5), 1.5),
        (np.int8(3), 3),
        (np.bool_(True), True),
        (np.str_("x"), "x"),
        (Plan.FREE, "free"),
        (decimal.Decimal("2.25"), 2.25),
        (10**30, 1e30),
        ('\0é\\ud800":{"f32":"AAAA"}', '\0é\\ud800":{"f32":"AAAA"}'),
        (("b", Plan.FREE), ["b", "free"]),
        ({"b", "a"}, ["a", "b"]),
        (np.array(["b", "a"]), ["b", "a"]),
        ([], []),
        ([0.12, -4], [0.12, -4.0]),
        (np.arange(6)[::2], [0.0, 2.0, 4.0]),
        (np.array([0.5], np.float16), [0.5]),
        (pl.Series([1.0, 2.0]), [1.0, 2.0]),
        (pd.Series(["x"]), ["x"]),
    ]
    for given, expected in pairs:
        found = plain(checked_context({"f32": given}))["f32"]
        assert (found, type(found)) == (expected, type(expected))


def test_an_embedding_is_stored_in_little_more_than_its_single_precision_bytes():
    embedding = np.random.default_rng(0).normal(size=384).astype(np.float32)
    context = checked_context({"embedding": embedding})
    assert len(context) < 1.4 * embedding.nbytes
    assert np.array_equal(np.float32(plain(context)["embedding"]), embedding)


def test_a_stored_half_of_a_character_is_readable():
    stored = json.dumps({"cut": "gift \ud83c", "whole": "\U0001f381"}, separators=(",", ":"))
    assert json.loads(readable(stored).encode()) == {"cut": "gift ?", "whole": "\U0001f381"}


@pytest.mark.parametrize("gap", [None, math.nan, np.float32("nan"), pd.NA, decimal.Decimal("nan")])
def test_nan_is_missing(gap):
    assert checked_context({"a": gap}) == '{"a":null}'


@pytest.mark.parametrize(
    ("context", "cause"),
    [
        ([1, 2], "must be a dict"),
        ('{"a": 1}', "must be a dict"),
        ({"a": {"b": 1}}, "'a' must be a number.*not dict; give each"),
        ({"a": [1, "b"]}, "'a' must be a flat list"),
        ({"a": ["b", None]}, "'a' must be a flat list"),
        ({"a": [[1], [2, 3]]}, "'a' must be a flat list"),
        ({"a": np.zeros((1, 3))}, "'a' must be a flat list"),
        ({"a": {1, 2}}, "'a' must be a flat list"),
        ({"a": [1, math.nan]}, "'a' must hold finite numbers"),
        ({"a": [1e39]}, "'a' must hold finite numbers"),
        ({"a": "gift \ud83c"}, "half of a character"),
        ({"a": "x" * 100_001}, "'a' may have 100,000 characters"),
        ({"a": ["x"] * 1001}, "'a' may have 1,000 tags"),
        ({"a": np.zeros(8193)}, "'a' may have 8,192 numbers"),
        ({"a": b"x"}, "not bytes"),
        ({"a": math.inf}, "'a' must be finite"),
        ({"a": -(10**400)}, "'a' must be finite"),
        ({1: 1}, "name must be text"),
        (dict.fromkeys(map(str, range(1001))), "1,000 features"),
        (dict.fromkeys(map(str, range(300)), "x" * 1000), "262,144 bytes"),
    ],
)
def test_a_bad_context_is_refused_by_its_cause(context, cause):
    with pytest.raises(hn.HannanError, match=cause):
        checked_context(context)


def contexts_of(source, names):
    return [plain(context) for context in read_contexts(read_table(source), names)]


def test_a_file_gives_the_contexts_that_its_frame_would(tmp_path):
    rows = [{"n": 1.5, "t": "DE", "b": True}, {"n": None, "t": None, "b": False}]
    pl.DataFrame(rows).write_csv(tmp_path / "rows.csv")
    for source in (pl.DataFrame(rows), pd.DataFrame(rows), tmp_path / "rows.csv"):
        found = contexts_of(source, ["n", "t", "b"])
        assert found == rows
        assert found[0]["b"] is True


def test_digits_typed_as_text_stay_text():
    assert contexts_of({"zip": ["007", "12"]}, "zip") == [{"zip": "007"}, {"zip": "12"}]


def test_one_column_may_hold_json():
    assert contexts_of({"context": [None, '{"a": 1}']}, "context") == [{}, {"a": 1}]
    with pytest.raises(hn.HannanError, match=r"row 1.*: write a context as a JSON object"):
        contexts_of({"context": ['{"a": 1}', "{a: 2}"]}, "context")


def test_a_code_in_a_file_stays_text(tmp_path):
    (tmp_path / "rows.csv").write_text("zip,price,store\n10115,0.5,120\n01067,0,7\n")
    assert contexts_of(tmp_path / "rows.csv", ["zip", "price", "store"]) == [
        {"zip": "10115", "price": 0.5, "store": 120},
        {"zip": "01067", "price": 0.0, "store": 7},
    ]


def test_tags_and_vectors_come_from_lists_or_their_json(tmp_path):
    rows = [{"tags": ["a", "b"], "v": [0.5, 1.0], "title": "[draft] Spring"}] * 2
    texts = [{**row, "tags": '["a", "b"]', "v": "[0.5, 1]"} for row in rows]
    pl.DataFrame(texts).write_csv(tmp_path / "rows.csv")
    pl.DataFrame(rows).write_parquet(tmp_path / "rows.parquet")
    arrays = pd.DataFrame([{**row, "v": np.array(row["v"])} for row in rows])
    for source in (pl.DataFrame(rows), arrays, tmp_path / "rows.csv", tmp_path / "rows.parquet"):
        assert contexts_of(source, ["tags", "v", "title"]) == rows
