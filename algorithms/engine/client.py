"""Starts engine jobs in child processes and waits for them."""

from __future__ import annotations

import importlib.util
import json
import queue
import shutil
import tempfile
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE  # nosec B404  # only the constant
from typing import IO, Any, cast

import numpy as np
from numpy.typing import NDArray

from ..core.errors import EngineError
from ..core.journal import Journal
from ..core.translation import tr
from .interpreter import cannot_start, missing_library, own_python, start_python
from .settings import JOB_LIBRARIES

Arrays = dict[str, NDArray[Any]]
WORKER = Path(__file__).with_name("worker.py")
POLL_SECONDS = 0.1


class EngineUnavailable(EngineError):
    """The engine is not installed, or cannot start or load its library. No job has begun."""


class Engine:
    """One child per job, so that LightGBM and torch never share a process. Leaving the `with` block ends them all."""

    def __init__(self, python: str = "") -> None:
        self.python = python or own_python()
        self._children: dict[str, _Child] = {}

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.release(*self._children)

    def warm_up(self, *jobs: str) -> None:
        """Let jobs import their libraries while the caller does other work. A failure shows when they are used."""
        with suppress(EngineUnavailable):
            self._start(jobs)

    def require(self, *jobs: str, journal: Journal) -> None:
        """Raise EngineUnavailable unless these jobs' libraries are installed, without waiting for them to load.

        One that is installed but broken raises the same from `run`.
        """
        for child in self._start(jobs):
            child.wait_for("found", journal)

    def run(
        self, job: str, arrays: Mapping[str, NDArray[Any]], settings: Mapping[str, Any], journal: Journal
    ) -> tuple[Arrays, dict[str, Any]]:
        (child,) = self._start([job])
        return child.call(arrays, settings, journal)

    def release(self, *jobs: str) -> None:
        """End these jobs' children and free their memory."""
        for job in jobs:
            if child := self._children.pop(job, None):
                child.end()

    def _start(self, jobs: Sequence[str]) -> list[_Child]:
        for library in filter(None, map(JOB_LIBRARIES.get, jobs)):
            # Most users have no engine, and this tells without starting a process.
            if self.python == own_python() and not importlib.util.find_spec(library):
                raise EngineUnavailable(missing_library(self.python, f"No module named '{library}'"))
        for job in jobs:
            if job not in self._children:
                self._children[job] = _Child(self.python, job)
        return [self._children[job] for job in jobs]


class _Child:
    def __init__(self, python: str, job: str) -> None:
        self.python = python
        self.folder = Path(tempfile.mkdtemp(prefix="inhabit-engine-"))
        # Not in the folder, which on Windows the child could not remove with an open file in it.
        self.log = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            arguments = [str(WORKER), job, str(self.folder), JOB_LIBRARIES.get(job, "numpy")]
            self.process = start_python(python, arguments, stdin=PIPE, stdout=PIPE, stderr=self.log)
        except BaseException as error:
            self.log.close()
            shutil.rmtree(self.folder)
            if isinstance(error, EngineError):
                raise EngineUnavailable(str(error)) from error
            raise
        self.heard: dict[str, Any] = {}
        self.stdin = cast(IO[str], self.process.stdin)
        self.messages: queue.Queue[dict[str, Any]] = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def call(
        self, arrays: Mapping[str, Any], settings: Mapping[str, Any], journal: Journal
    ) -> tuple[Arrays, dict[str, Any]]:
        np.savez(self.folder / "in.npz", **arrays)
        with suppress(OSError):  # a dead child explains itself below
            self.stdin.write(json.dumps(settings, default=lambda value: value.tolist()) + "\n")
            self.stdin.flush()
        self.wait_for("done", journal)
        with np.load(self.folder / "out.npz") as stored:
            return dict(stored), self.heard.pop("done")

    def wait_for(self, kind: str, journal: Journal) -> None:
        """A child says "found", "loaded" and, for each call, "done"; or it fails, and stays failed."""
        while kind not in self.heard:
            if "unusable" in self.heard:
                raise EngineUnavailable(missing_library(self.python, self.heard["unusable"]))
            if "ended" in self.heard:
                raise (EngineError if "loaded" in self.heard else EngineUnavailable)(self._crash())
            journal.check()
            with suppress(queue.Empty):
                self.heard |= self.messages.get(timeout=POLL_SECONDS)
            if "progress" in self.heard:
                journal.advance(self.heard.pop("progress"))

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.stdin.close()
        self.log.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _listen(self) -> None:
        with cast(IO[str], self.process.stdout) as lines:
            for line in lines:
                if line.startswith("{") and line.endswith("}\n"):  # site hooks may print before the worker starts
                    self.messages.put(json.loads(line))
        self.messages.put({"ended": True})

    def _crash(self) -> str:
        code = self.process.wait()
        self.log.seek(0)
        log = self.log.read().decode(errors="replace")
        if "found" not in self.heard and code > 0:
            return cannot_start(self.python, " ".join(log.splitlines()[-2:]) or str(code))
        return tr(
            "The engine stopped unexpectedly (exit code {code}). It may have run out of memory or disk space: free "
            "some, or run a smaller area. If it happens again, run 'Check set-up'.\n{log}"
        ).format(code=code, log="\n".join(log.splitlines()[-12:]))
