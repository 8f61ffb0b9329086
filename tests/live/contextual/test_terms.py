"""The compiled reader of contexts, against a plain one."""

import json
import re

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hannan.live.methods.contextual.survey import Survey
from hannan.live.methods.contextual.terms import ENTRY, NUMBER, PRESENCE, TAG, VALUE, WORD
from hannan.live.model.contexts import checked_context

TEXTS = st.text('aB1 ÄßЖ,.:"\\{}[]\n', max_size=12)
NUMBERS = st.floats(1e-100, 1e100) | st.floats(-1e100, -1e-100) | st.integers(-2000, 2000)
VECTORS = st.lists(st.floats(allow_nan=False, allow_infinity=False, width=32), max_size=5)
VALUES = st.none() | st.booleans() | NUMBERS | TEXTS | st.lists(TEXTS, max_size=4) | VECTORS


def plain_terms(name, value):
    if isinstance(value, bool):
        return [(name, VALUE, json.dumps(value), 1)]
    if isinstance(value, str):
        words = re.findall(r"\w+", value.lower()) if re.search(r"\s", value) else []
        own = [(name, WORD, word, 1) for word in dict.fromkeys(words)]
        return [(name, VALUE, value.replace("\n", " "), 1), *own]
    if isinstance(value, int | float):
        code = [(name, VALUE, str(value), 1)] * (isinstance(value, int) and value >= 100)
        return [(name, NUMBER, "", pytest.approx(value, rel=1e-12)), (name, PRESENCE, "", 1), *code]
    if value and isinstance(value[0], str):
        return [(name, TAG, tag, 1) for tag in dict.fromkeys(t.replace("\n", " ") for t in value)]
    return [(name, ENTRY, "", entry) for entry in value or ()]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.dictionaries(st.text('ab"\\,}', max_size=3), VALUES, max_size=4))
@example({"f32": "AAAA", "v": [1.5], "": [""], "e": 1e16})
def test_a_context_has_the_terms_that_the_manual_lists(context):
    survey = Survey([checked_context(context)] * 2)
    found = []
    for term, place in zip(survey.terms[survey.ends[0] :], survey.places, strict=False):
        name, text = survey.label(place)
        found.append((name, term["kind"], text.replace("\n", " "), term["value"]))
    assert found == [term for pair in context.items() for term in plain_terms(*pair)]


def keys(*texts):
    return [set(Survey([text]).terms["key"].tolist()) for text in texts]


def test_escaped_and_plain_characters_are_the_same_terms():
    context = {"größe": "Жук 🎁 straße", "tags": ["é"]}
    plain, escaped = keys(checked_context(context), json.dumps(context, separators=(",", ":")))
    assert plain == escaped


def test_a_word_is_the_same_term_as_a_text_or_a_tag_and_a_code_as_its_digits():
    words, text, tag, other = keys('{"q":"Red 123"}', '{"q":"red"}', '{"q":["red"]}', '{"r":"red"}')
    assert text == tag < words
    assert not other & words
    assert len(keys('{"q":123}')[0] & words) == 1


def test_each_chinese_character_is_a_word_and_long_texts_are_cut():
    survey = Survey([checked_context({"q": "红色的鞋abc"})])
    assert [survey.label(at)[1] for at in survey.places[1:]] == [*"红色的鞋", "abc"]
    long = Survey([checked_context({"q": " ".join(map(str, range(5000)))})])
    assert len(long.terms) == 257
    assert (long.terms["share"] ** 2).sum() == pytest.approx(8)


def test_a_number_is_standardised_without_its_wildest_values():
    values = [*np.random.default_rng(0).normal(1e9, 2, 500).tolist(), 1e300]
    survey = Survey([checked_context({"x": x, "same": 0.1}) for x in values])
    centres, gains = survey.scales.centres, survey.scales.gains
    assert np.count_nonzero(gains) == 1
    assert centres[gains > 0] == pytest.approx(1e9, abs=0.3)
    assert 1 / gains.max() == pytest.approx(2, rel=0.1)
