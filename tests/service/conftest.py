import contextlib
import itertools
import socket
import threading
import time

import pytest
from service_process import Client

pytest.importorskip("fastapi", reason="the tests of the service need the extra `serve`")


@pytest.fixture
def serving():
    """Start a real server in a thread of this process, and return a client for it."""
    import uvicorn

    from hannan.service.access import Tokens
    from hannan.service.app import build_app
    from hannan.service.connection import Connection
    from hannan.service.deciders import Deciders

    with contextlib.ExitStack() as cleanup:

        def start(*stores, tokens=None, timeout=5.0):
            deciders = Deciders([str(store) for store in stores], fsync=False, timeout=timeout)
            app = build_app(deciders, tokens or Tokens())
            server = uvicorn.Server(
                uvicorn.Config(app, log_config=None, http=Connection, ws="none")
            )
            listener = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
            (thread := threading.Thread(target=server.run, args=([listener],))).start()
            cleanup.callback(thread.join)
            cleanup.callback(setattr, server, "should_exit", True)
            for waited in itertools.takewhile(lambda _: not server.started, itertools.count()):
                assert waited < 3000
                time.sleep(0.01)
            return Client(listener.getsockname()[1])

        yield start


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    """The arguments that open a Decider named shop, in each kind of store."""
    if request.param == "sqlite":
        return {"path": tmp_path / "shop.db"}
    return {"path": request.getfixturevalue("postgres_url"), "name": "shop"}


@pytest.fixture
def home(place):
    """The folder or database that holds it."""
    return place["path"] if "name" in place else place["path"].parent
