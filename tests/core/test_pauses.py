"""When a job is worth the compiler's pause, and keeping that pause out of a thread in a hurry."""

import os
import threading
import time
from pathlib import Path

import numpy as np
import pytest

from hannan.core.jit import hurry, interpreter, sources
from hannan.core.jit.kernel import kernel
from hannan.core.jit.rewrite import NeedsCompiling


def count_up(rows):
    for row in range(len(rows)):
        for _ in range(99):
            rows[row] += 1.0


@pytest.fixture
def interpreted(monkeypatch):
    monkeypatch.setitem(sources.SOURCES, __name__, Path(__file__).read_bytes())
    monkeypatch.setattr(interpreter, "_GRACE", 10_000)
    return lambda rows: interpreter.interpret(count_up, (rows,), 2000)


def test_a_job_whose_end_is_in_sight_finishes_interpreted(interpreted):
    interpreted(rows := np.zeros(100))
    assert (rows == 99).all()


def test_a_longer_job_stops_at_once_and_is_undone(interpreted):
    with pytest.raises(NeedsCompiling):
        interpreted(rows := np.zeros(200))
    assert not rows.any()
    assert interpreter._steps_left > -200


@pytest.fixture
def hurried():
    def call(function, *arguments):
        hurry.thread.hurried = True
        try:
            return function(*arguments)
        finally:
            hurry.thread.hurried = False

    return call


def test_a_hurried_thread_is_told_to_compile_first(hurried):
    compiled, rows = kernel(count_up), np.zeros(2)
    with pytest.raises(hurry.CompileFirst) as caught:
        hurried(compiled, rows)
    assert not compiled.overloads
    assert not rows.any()
    caught.value.compile()
    hurried(compiled, rows)
    assert (rows == 99).all()


def test_a_hurried_thread_does_not_wait_for_another_that_compiles(hurried):
    holding, done = threading.Event(), threading.Event()

    def compile_for_long():
        with hurry.compilers_turn():
            holding.set()
            done.wait(60)

    threading.Thread(target=compile_for_long).start()
    holding.wait()
    try:
        with pytest.raises(hurry.CompileFirst) as caught:
            hurried(hurry.compilers_turn()(int))
    finally:
        done.set()
    caught.value.compile()
    assert hurried(hurry.compilers_turn()(int)) == 0


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_forked_while_another_thread_compiles_can_compile():
    holding = threading.Event()

    def compile_briefly():
        with hurry.compilers_turn():
            holding.set()
            time.sleep(0.2)

    threading.Thread(target=compile_briefly).start()
    holding.wait()
    if (child := os.fork()) == 0:
        os._exit(0 if hurry._LOCK.acquire(blocking=False) else 1)
    assert os.waitpid(child, 0)[1] == 0
