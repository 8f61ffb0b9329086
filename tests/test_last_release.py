"""A program that follows the last release's manual keeps working, after its upgrade steps."""

import ast
import doctest
import io
import re
import subprocess
import tarfile
from pathlib import Path

import manual
import numpy as np
import pytest

import hannan as hn

ROOT = Path(__file__).parent.parent
RELEASE = "709bc4c"

# What the changelog says, and the edit that it asks of an example: a pattern and its replacement.
UPGRADE_STEPS = [
    ("Ids no longer count from 1", r"\$ hannan live resolve prices.db 1 .*\n", ""),
]


def released_files():
    command = ["git", "-C", ROOT, "archive", RELEASE, "README.md", "docs", "src"]
    archived = subprocess.run(command, capture_output=True, check=False)
    if archived.returncode:
        pytest.skip("the release is not in this checkout's history", allow_module_level=True)
    with tarfile.open(fileobj=io.BytesIO(archived.stdout)) as archive:
        names = [name for name in archive.getnames() if name.endswith((".md", ".py"))]
        return {name: archive.extractfile(name).read().decode() for name in names}


def docstring_examples(source):
    nodes = ast.walk(ast.parse(source))
    texts = [ast.get_docstring(n) for n in nodes if isinstance(n, ast.ClassDef | ast.FunctionDef)]
    examples = map(doctest.DocTestParser().get_examples, filter(None, texts))
    return ["".join(line.source for line in lines) for lines in examples if lines]


def changed(suffix, examples_of):
    """The release's files of which some example is gone or altered. Other tests run the rest."""
    for name, text in RELEASED.items():
        if name.endswith(suffix) and re.search(">>>|```", text):
            today = (ROOT / name).read_text("utf-8") if (ROOT / name).exists() else ""
            if examples_of(text) and examples_of(text) != examples_of(today):
                yield name


def upgraded(text):
    for _, pattern, replacement in UPGRADE_STEPS:
        text = re.sub(pattern, replacement, text)
    return text


RELEASED = released_files()


def test_each_upgrade_step_is_needed_and_in_the_changelog():
    changelog = " ".join((ROOT / "CHANGELOG.md").read_text("utf-8").split())
    for words, pattern, _ in UPGRADE_STEPS:
        assert words in changelog
        assert re.search(pattern, "".join(RELEASED.values()))


@pytest.mark.slow
@pytest.mark.parametrize("name", [*changed(".md", manual.examples)])
def test_its_manual_runs(name, run_page):
    run_page(upgraded(RELEASED[name]))


@pytest.mark.slow
@pytest.mark.parametrize("name", [*changed(".py", docstring_examples)])
def test_its_docstrings_run(name, tmp_path, monkeypatch):
    """What they print may differ, as seeded results and default rules may change."""
    monkeypatch.chdir(tmp_path)
    for example in docstring_examples(RELEASED[name]):
        exec(upgraded(example), {"hn": hn, "np": np, "__name__": "__main__"})
