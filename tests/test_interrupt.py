"""Ctrl-C ends the command, whatever it is doing."""

import signal
import subprocess
import sys

import pytest

COMMAND = """
import contextlib, hashlib, signal, time
from hannan.cli import main

def native_loop():
    hashlib.pbkdf2_hmac("sha256", b"", b"", 2**31 - 1)

def compiler():  # an exception in one of its callbacks is lost
    while True:
        with contextlib.suppress(KeyboardInterrupt):
            time.sleep(1)

def run(_):
    print(flush=True)
    {work}()

signal.signal(signal.SIGINT, signal.default_int_handler)
main.run = run
main.main()
"""


@pytest.mark.parametrize("work", ["native_loop", "compiler"])
def test_ctrl_c_ends_work_that_python_cannot_interrupt(work):
    command = [sys.executable, "-c", COMMAND.format(work=work)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as job:
        try:
            job.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                job.wait(0.5)
            job.send_signal(signal.SIGINT)
            assert job.wait(20) == 130
        finally:
            job.kill()
