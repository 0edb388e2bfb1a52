"""Runs array work in short pieces on all cores. shapely and scipy release the GIL, so threads suffice."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from typing import Any

import numpy as np
from numpy.typing import NDArray

CHUNK_ROWS = 20_000
STACK_BYTES = 16 * 2**20
_check: ContextVar[Callable[[], object]] = ContextVar("check", default=bool)


@contextmanager
def checking(check: Callable[[], object]) -> Iterator[None]:
    """Call `check` between all chunks on this thread, so that a cancelled run can raise there."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


def in_chunks(work: Callable[..., Any], *arrays: Any, rows: int = CHUNK_ROWS) -> NDArray[Any]:
    """`work(*arrays)` for work that treats each row on its own, joined along the first axis."""
    check = _check.get()
    check()
    starts = range(0, len(arrays[0]), rows)
    if len(starts) < 2:
        return np.asarray(work(*arrays))
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        parts = []
        for part in pool.map(lambda start: work(*(array[start : start + rows] for array in arrays)), starts):
            check()
            parts.append(part)
        return np.concatenate(parts)
    finally:
        pool.shutdown(cancel_futures=True)


def on_large_stack(work: Callable[..., object], *arguments: object) -> None:
    """Qt's threads on macOS have a stack of 512 KB, which the OpenBLAS of numpy 1.26 overflows in any `solve`."""
    if threading.get_ident() == threading.main_thread().ident:
        work(*arguments)
        return
    with ThreadPoolExecutor(1) as pool:
        usual = threading.stack_size(STACK_BYTES)
        try:
            done = pool.submit(copy_context().run, work, *arguments)
        finally:
            threading.stack_size(usual)
        done.result()
