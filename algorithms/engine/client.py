"""Starts engine jobs in child processes and waits for them."""

from __future__ import annotations

import json
import queue
import shutil
import tempfile
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE  # nosec B404  # only the constant
from typing import IO, Any, cast

import numpy as np
from numpy.typing import NDArray

from ..core.errors import EngineError
from ..core.journal import Journal
from ..core.translation import tr
from .interpreter import own_python, start_python

Arrays = dict[str, NDArray[Any]]
WORKER = Path(__file__).with_name("worker.py")
POLL_SECONDS = 0.1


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
        """Let jobs import their libraries while the caller does other work."""
        for job in jobs:
            if job not in self._children:
                self._children[job] = _Child(self.python, job)

    def run(
        self, job: str, arrays: Mapping[str, NDArray[Any]], settings: Mapping[str, Any], journal: Journal
    ) -> tuple[Arrays, dict[str, Any]]:
        self.warm_up(job)
        return self._children[job].call(arrays, settings, journal)

    def release(self, *jobs: str) -> None:
        """End these jobs' children and free their memory."""
        for job in jobs:
            if child := self._children.pop(job, None):
                child.end()


class _Child:
    def __init__(self, python: str, job: str) -> None:
        self.python = python
        self.folder = Path(tempfile.mkdtemp(prefix="inhabit-engine-"))
        try:
            with (self.folder / "log.txt").open("wb") as log:
                arguments = [str(WORKER), job, str(self.folder)]
                self.process = start_python(python, arguments, stdin=PIPE, stdout=PIPE, stderr=log)
        except BaseException:
            shutil.rmtree(self.folder)
            raise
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
        while True:
            journal.check()
            try:
                message = self.messages.get(timeout=POLL_SECONDS)
            except queue.Empty:
                continue
            if "progress" in message:
                journal.advance(message["progress"])
            elif "done" in message:
                with np.load(self.folder / "out.npz") as stored:
                    return dict(stored), message["done"]
            elif "unusable" in message:
                raise EngineError(missing_library(self.python, message["unusable"]))
            else:
                raise EngineError(self._crash())

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.stdin.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _listen(self) -> None:
        with cast(IO[str], self.process.stdout) as lines:
            for line in lines:
                if line.startswith("{") and line.endswith("}\n"):  # site hooks may print before the worker starts
                    self.messages.put(json.loads(line))
        self.messages.put({})

    def _crash(self) -> str:
        code = self.process.wait()
        log = (self.folder / "log.txt").read_text(encoding="utf-8", errors="replace")
        return tr(
            "The engine stopped unexpectedly (exit code {code}). It may have run out of memory or disk space: free "
            "some, or run a smaller area. If it happens again, run 'Check set-up'. The floor area method needs no "
            "engine.\n{log}"
        ).format(code=code, log="\n".join(log.splitlines()[-12:]))


def missing_library(python: str, reason: str) -> str:
    if "libomp" in reason:
        fix = tr("Install OpenMP with 'brew install libomp'.")
    elif ".dll" in reason.lower():
        fix = tr("Install Microsoft's Visual C++ Redistributable, then run 'Check set-up'.")
    else:
        fix = tr("Run 'Check set-up' (inhabit:checksetup) and let it install the engine.")
    return tr(
        "The engine's Python '{python}' cannot load a library: {reason}. {fix} The floor area method needs no engine."
    ).format(python=python, reason=reason, fix=fix)
