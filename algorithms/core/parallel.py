"""Runs array work in short pieces on all cores. shapely and scipy release the GIL, so threads suffice."""

import gc
import math
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar, copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .errors import Cancelled

Result = TypeVar("Result")
CHUNK_ROWS = 20_000
CHECK_SECONDS = 0.2
STACK_BYTES = 16 * 2**20
_check: ContextVar[Callable[[], object]] = ContextVar("check", default=bool)
_is_chunk = ContextVar("is_chunk", default=False)


@contextmanager
def checking(check: Callable[[], object]) -> Iterator[None]:
    """Call `check` between all chunks on this thread, so that a cancelled run can raise there."""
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

    parts: list[Result] = []
    # Work that is limited takes long and makes few objects, so the collector goes on.
    with nullcontext() if at_once else _collector_paused(), _Errands(_chunks) as errands:
        for done in range(len(items)):
            for item in items[len(errands.futures) : done + (at_once or len(items))]:
                errands.start(partial(chunk, item))
            parts.append(errands.result(done))
            progress(len(parts) / len(items))
    return parts


@contextmanager
def meanwhile(work: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Does `work` beside the block, which ends when both have. Gives a function for its result.

    It must not write to the journal, nor share a prepared shape with the block.
    """
    with _Errands(_runs) as errands:
        errands.start(work)
        yield partial(errands.result, 0)
        errands.result(0)


class _Errands:
    """Work on other threads, which is called off when the block ends.

    Only the thread that waits for it checks for a cancel, since the user's feedback may not be thread-safe.
    """

    def __init__(self, threads: LastingThreads) -> None:
        self._threads, self._is_over = threads, threading.Event()
        self.futures: list[Future[Any]] = []

    def __enter__(self) -> "_Errands":
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over.set()
        wait([future for future in self.futures if not future.cancel()])

    def start(self, work: Callable[[], Any]) -> None:
        context = copy_context()
        context.run(_check.set, partial(_stop_if, self._is_over))
        self.futures.append(self._threads.submit(partial(context.run, work)))

    def result(self, number: int) -> Any:
        while not wait([self.futures[number]], CHECK_SECONDS).done:
            check()
        check()
        return self.futures[number].result()


def _stop_if(is_over: threading.Event) -> None:
    if is_over.is_set():
        raise Cancelled


def on_large_stack(work: Callable[..., object], *arguments: object) -> None:
    """Qt's threads on macOS have a stack of 512 KB, which the OpenBLAS of numpy 1.26 overflows in any `solve`."""
    if threading.get_ident() == threading.main_thread().ident:
        work(*arguments)
    else:
        _runs.submit(partial(copy_context().run, work, *arguments)).result()
