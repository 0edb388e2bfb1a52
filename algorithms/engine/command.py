"""Runs one command to its end, answering cancel."""

import ctypes
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, Popen, TimeoutExpired  # nosec B404  # start_python does the starting

from ..core.journal import Journal
from .interpreter import start_python

POLL_SECONDS = 0.1
# pip announces no total, so progress follows the clock.
HALF_WAY_SECONDS = 30


def run_command(
    program: str,
    arguments: Sequence[str],
    journal: Journal,
    on_line: Callable[[str], object] = str,
    clean: bool = False,
) -> tuple[int, list[str]]:
    """The exit code and the lines printed."""
    with tempfile.TemporaryDirectory(prefix="inhabit-setup-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "log.txt")
        with path.open("ab") as log, path.open(encoding="utf-8", errors="replace") as reader:
            child = start_python(
                program, arguments, clean=clean, stdin=DEVNULL, stdout=log, stderr=log, start_new_session=True
            )
            started = time.monotonic()
            with _ending_its_family(child):
                while child.poll() is None:
                    for line in reader:
                        on_line(line.strip())
                    journal.advance(1 - HALF_WAY_SECONDS / (HALF_WAY_SECONDS + time.monotonic() - started))
                    time.sleep(POLL_SECONDS)
            reader.seek(0)
            return child.returncode, reader.read().splitlines()


@contextmanager
def _ending_its_family(child: Popen[str]) -> Iterator[None]:
    """venv and pip start processes of their own, which would go on writing after a cancel."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(child._handle))
    try:
        yield
    finally:
        if sys.platform == "win32":
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)
        elif child.poll() is None:
            # An interrupt first, which lets pip remove its partial downloads.
            os.killpg(child.pid, signal.SIGINT)
            with suppress(TimeoutExpired):
                child.wait(1)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        child.wait()
