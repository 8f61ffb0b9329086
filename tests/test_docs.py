"""Runs the manual, as `manual.py` describes, and checks its links."""

import inspect
import re
from pathlib import Path

import manual
import pytest

import hannan

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
WITH_EXAMPLES = [page for page in PAGES if manual.examples(page.read_text("utf-8"))]


def page_name(page):
    return str(page.relative_to(ROOT))


@pytest.mark.slow
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=page_name)
def test_examples_run(page, run_page):
    run_page(page.read_text("utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_and_named_tests_exist(page):
    text = page.read_text("utf-8")
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for file, test in re.findall(r"(tests/[\w/]+\.py)::(\w+)", text):
        assert f"def {test}(" in (ROOT / file).read_text("utf-8"), f"{file}::{test}"


def public_names(module):
    for name in module.__all__:
        thing = getattr(module, name)
        yield from public_names(thing) if inspect.ismodule(thing) else [f"{module.__name__}.{name}"]


def test_every_public_name_is_on_one_api_page():
    pages = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/api/*.md"))
    assert sorted(re.findall(r"^::: (\S+)", pages, re.M)) == sorted(public_names(hannan))
