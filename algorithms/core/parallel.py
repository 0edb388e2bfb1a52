"""Runs array work in short pieces on all cores. shapely and scipy release the GIL, so threads suffice."""

import gc
import math
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Result = TypeVar("Result")
CHUNK_ROWS = 20_000
STACK_BYTES = 16 * 2**20
_check: ContextVar[Callable[[], object]] = ContextVar("check", default=bool)
_is_chunk = ContextVar("is_chunk", default=False)


@contextmanager
def checking(check: Callable[[], object]) -> Iterator[None]:
    """Call `check` between all chunks, so that a cancelled run can raise there."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


def check() -> None:
    """For a long loop that has no journal: a cancelled run raises here."""
    _check.get()()


class LastingThreads:
    """Threads with a large stack, started as needed, that never end.

    When a thread ends, QGIS empties every CRS that was first made on it, also in the project's layers. They still
    call themselves valid, and their transforms then do nothing.
    """

    def __init__(self, most: float) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()
        self._idle, self._room, self._lock = threading.Semaphore(0), most, threading.Lock()

    def submit(self, work: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        self._jobs.put((future, work))
        with self._lock:
            if self._room and not self._idle.acquire(blocking=False):
                self._room -= 1
                usual = threading.stack_size(STACK_BYTES)
                try:
                    threading.Thread(target=self._serve, name="Inhabit", daemon=True).start()
                finally:
                    threading.stack_size(usual)
        return future

    def _serve(self) -> None:
        while True:
            self._work_on(*self._jobs.get())  # in a call of its own, so that a waiting thread holds no data

    def _work_on(self, future: Future[Any], work: Callable[[], Any]) -> None:
        try:
            finish: Callable[[], object]
            finish = partial(future.set_result, work()) if future.set_running_or_notify_cancel() else bool
        except BaseException as error:
            finish = partial(future.set_exception, error)
        self._idle.release()
        finish()


_runs, _chunks = LastingThreads(math.inf), LastingThreads(os.cpu_count() or 1)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Shapes hold no cycles, yet Python's collector takes as long to look through new ones as GEOS to make them."""
    if not gc.isenabled():  # whoever paused it ends the pause
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def in_chunks(work: Callable[..., Any], *arrays: Any, rows: int = CHUNK_ROWS) -> NDArray[Any]:
    """`work(*arrays)` for work that treats each row on its own, joined along the first axis."""
    starts = range(0, len(arrays[0]), rows)
    if len(starts) < 2 or _is_chunk.get():
        check()
        return np.asarray(work(*arrays))
    return np.concatenate(side_by_side(lambda start: work(*(array[start : start + rows] for array in arrays)), starts))


def chunks_of(array: NDArray[Any], rows: int = CHUNK_ROWS) -> list[NDArray[Any]]:
    return [array[start : start + rows] for start in range(0, len(array), rows)]


def side_by_side(
    work: Callable[[Any], Result],
    items: Sequence[Any],
    at_once: int | None = None,
    progress: Callable[[float], object] = bool,
) -> list[Result]:
    """`work` of each item, in their order. An error is that of the first item to have one.

    `at_once` limits the items in hand, for work that needs much memory.
    """
    check()
    if len(items) < 2 or _is_chunk.get():  # chunks that waited for chunks would take all the threads
        return list(map(work, items))

    def chunk(item: Any) -> Result:
        _is_chunk.set(True)
        return work(item)

    futures: list[Future[Result]] = []
    parts: list[Result] = []
    with _collector_paused():
        try:
            for done in range(len(items)):
                due = items[len(futures) : done + (at_once or len(items))]
                futures += [_chunks.submit(partial(copy_context().run, chunk, item)) for item in due]
                parts.append(futures[done].result())
                check()
                progress(len(parts) / len(items))
            return parts
        finally:
            wait([future for future in futures if not future.cancel()])


@contextmanager
def meanwhile(work: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Does `work` beside the block, and gives a function that waits for its result.

    It must not write to the journal, nor share a prepared shape with the block.
    """
    future = _runs.submit(partial(copy_context().run, work))
    try:
        yield future.result
    finally:
        wait([future])


def on_large_stack(work: Callable[..., object], *arguments: object) -> None:
    """Qt's threads on macOS have a stack of 512 KB, which the OpenBLAS of numpy 1.26 overflows in any `solve`."""
    if threading.get_ident() == threading.main_thread().ident:
        work(*arguments)
    else:
        _runs.submit(partial(copy_context().run, work, *arguments)).result()
