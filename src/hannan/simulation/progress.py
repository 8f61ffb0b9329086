"""Watching compiled loops from the main thread: a progress bar, and a way to stop them."""

import contextlib
import sys
import threading
from collections.abc import Iterator
from typing import Any

import numpy as np

from hannan.core.arrays import Integers
from hannan.simulation.record import ROUNDS_PLAYED, STOP

_QUIET_SECONDS = 1.0
_PADDING = 8  # words, so that no two threads write to one cache line


class Progress:
    """Counts the rounds played in this process, and those that other processes report."""

    def __init__(self) -> None:
        self.reported = 0
        self._signals: dict[int, Integers] = {}
        self._over = threading.Event()

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker in another process gets one that nobody reads."""
        return Progress, ()

    def signals(self) -> Integers:
        """This thread's `Record.signals`."""
        padded = np.zeros(3 * _PADDING, np.int64)[_PADDING:]
        signals = self._signals.setdefault(threading.get_ident(), padded)
        if self._over.is_set():  # asked last, so that no thread can miss the order to stop
            signals[STOP] = 1
        return signals

    @contextlib.contextmanager
    def shown(self, total: int, wanted: bool | None) -> Iterator[None]:
        """Show a bar if the block takes long; when it ends, however it does, stop every batch."""
        if wanted is None:
            wanted = sys.stderr.isatty() or "ipykernel" in sys.modules
        bar = threading.Thread(target=self._draw, args=(total,), daemon=True)
        if wanted:
            bar.start()
        try:
            yield
        finally:
            self._over.set()
            for signals in self._signals.copy().values():
                signals[STOP] = 1
            if wanted:
                bar.join()

    def _played(self) -> int:
        here = sum(int(signals[ROUNDS_PLAYED]) for signals in self._signals.copy().values())
        return max(self.reported, here)

    def _draw(self, total: int) -> None:
        if self._over.wait(_QUIET_SECONDS):
            return
        import rich.console
        import rich.progress

        console = rich.console.Console(stderr=True)
        with rich.progress.Progress(
            console=console, transient=console.is_terminal, redirect_stdout=False
        ) as bar:
            task = bar.add_task("Simulating", total=total)
            while not self._over.wait(0.1):
                bar.update(task, completed=self._played())
            bar.update(task, completed=self._played())
