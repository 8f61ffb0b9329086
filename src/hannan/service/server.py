"""Starting the service: all that can be refused is checked before any worker starts."""

import contextlib
import dataclasses
import functools
import gc
import json
import logging
import multiprocessing
import os
import re
import signal
import socket
import tempfile
import threading
import warnings
from multiprocessing.process import BaseProcess

import uvicorn
from fastapi import FastAPI

from hannan.core import checks
from hannan.core.errors import HannanError, HannanWarning
from hannan.core.interrupt import end_soon_after_ctrl_c
from hannan.core.text import printable
from hannan.precompile import rehearse
from hannan.service.access import Tokens, check_address
from hannan.service.app import build_app
from hannan.service.connection import IDLE_SECONDS, Connection
from hannan.service.deciders import Deciders

# Workers are new processes, which uvicorn can only tell the name of a function.
_PLAN = "HANNAN_SERVE_PLAN"
_NAMES_SHOWN = 10
_OPEN_FILES = 65_536
_UPGRADE = re.compile("Unsupported upgrade|No supported WebSocket")


def serve(
    stores: list[str],
    tokens: Tokens,
    *,
    host: str,
    port: int,
    workers: int,
    fsync: bool,
    timeout: float,
) -> None:
    """Serve until SIGTERM or Ctrl-C, and then finish the calls in flight."""
    checks.positive("--timeout", timeout, 3600.0)
    check_address(host, tokens)
    port = _free_port(host, port)
    _allow_more_open_files()
    opening = {"stores": stores, "fsync": fsync, "timeout": timeout}
    names = Deciders(stores, fsync=fsync, timeout=timeout).try_opening()
    # Once here, where the workers would all compile together.
    _compile()
    listed = ", ".join(names) if 0 < len(names) <= _NAMES_SHOWN else f"{len(names):,} deciders"
    url = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    print(printable(f"Serving {listed} at {url}"), flush=True)
    os.environ[_PLAN] = json.dumps({"opening": opening, "tokens": dataclasses.asdict(tokens)})
    # uvicorn raises the signal again when it has finished, and takes only Ctrl-C for a clean end.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    end_soon_after_ctrl_c(0)
    with tempfile.TemporaryDirectory(prefix="hannan-metrics-") as folder:
        if workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        uvicorn.run(
            f"{__name__}:{worker_app.__name__}",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            http=Connection,
            ws="none",
            timeout_keep_alive=IDLE_SECONDS,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            # Longer than a call can wait for its store, but a stalled client cannot hold us up.
            timeout_graceful_shutdown=int(timeout) + 5,
        )


def worker_app() -> FastAPI:
    end_soon_after_ctrl_c(0)  # again, as the event loop has taken over the report of signals
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    _compile()
    # The caller's reply has what a warning would say, and an offer to upgrade is merely declined.
    warnings.simplefilter("ignore", HannanWarning)
    logging.getLogger("uvicorn.error").addFilter(lambda record: not _UPGRADE.match(str(record.msg)))
    plan = json.loads(os.environ[_PLAN])
    app = build_app(Deciders(**plan["opening"]), Tokens(**plan["tokens"]))
    # A collection stalls calls, so it must pass over all that has been imported, and be short.
    gc.freeze()
    gc.set_threshold(10_000)
    return app


@functools.cache
def _compile() -> None:
    """Every method, as a Decider with any of them may be created later."""
    rehearse("live")


def _end_with(parent: BaseProcess) -> None:
    """An orphan would keep the port, and go on accepting the old tokens."""
    parent.join()
    signal.raise_signal(signal.SIGINT)


def _allow_more_open_files() -> None:
    """A Decider's file takes three, and the usual soft limit is far below the hard one."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _free_port(host: str, port: int) -> int:
    """The port, or a free one for 0. uvicorn would report a taken one only in its log."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as trial:
            return int(trial.getsockname()[1])
    except OSError as error:
        raise HannanError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
