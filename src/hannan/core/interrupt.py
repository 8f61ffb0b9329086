"""Ctrl-C ends the command even while compiled code, or the compiler, has the main thread."""

import os
import signal
import socket
import threading
import time

_PATIENCE = 1.5


def end_soon_after_ctrl_c(status: int = 128 + signal.SIGINT) -> None:
    """Leave `KeyboardInterrupt` a moment to tidy up, and then end the process without it.

    Python raises it only between its own instructions, but reports the signal at once on a socket.
    Files are written whole or not at all, so an abrupt end loses no more than a gentle one.
    """
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.detach(), warn_on_full_buffer=False)

    def watch() -> None:
        while signal.SIGINT not in reader.recv(64):
            pass
        time.sleep(_PATIENCE)
        os._exit(status)

    threading.Thread(target=watch, daemon=True).start()
