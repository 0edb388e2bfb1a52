import threading
import time

import pytest

from inhabit.algorithms.core import parallel
from inhabit.algorithms.core.errors import Cancelled


def test_only_so_many_items_are_in_hand_and_progress_follows_them():
    busy, most, progress = set(), [], []

    def work(item):
        busy.add(item)
        time.sleep(0.002)
        most.append(len(busy))
        busy.remove(item)
        return 2 * item

    assert parallel.side_by_side(work, range(4), 1, progress.append) == [0, 2, 4, 6]
    assert (max(most), progress) == (1, [0.25, 0.5, 0.75, 1])


def until_stopped(ended):
    try:
        for _ in range(10_000):
            parallel.check()
            time.sleep(0.001)
    except Cancelled:
        ended.append("stopped")
        raise


def test_a_cancel_stops_long_items_and_is_only_asked_for_on_the_callers_thread():
    asking, started, ended = set(), [], []

    def cancel_once_started():
        asking.add(threading.get_ident())
        if started:
            raise Cancelled

    with pytest.raises(Cancelled), parallel.checking(cancel_once_started):
        parallel.side_by_side(lambda item: started.append(item) or until_stopped(ended), range(2))
    assert ended == ["stopped"] * len(started)
    assert asking == {threading.get_ident()}


def test_work_done_meanwhile_gives_its_result_or_its_error():
    with parallel.meanwhile(lambda: 7) as result:
        pass
    assert result() == 7
    with pytest.raises(ZeroDivisionError), parallel.meanwhile(lambda: 1 / 0):
        pass


def test_work_done_meanwhile_is_stopped_when_its_block_fails():
    started, ended = threading.Event(), []
    with pytest.raises(KeyError), parallel.meanwhile(lambda: started.set() or until_stopped(ended)):
        started.wait()
        raise KeyError
    assert ended == ["stopped"]
