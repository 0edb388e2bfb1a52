"""Reads the activity grid of a run."""

from weakref import WeakKeyDictionary

from ....algorithms.core.journal import Journal
from ....algorithms.sources.activity.grid import Activity, read_activity
from ...run import Run

# MDEFF and the hourly allocation both ask for it, and its warnings should be given once.
_read: WeakKeyDictionary[Run, Activity] = WeakKeyDictionary()


def read_activity_input(run: Run, journal: Journal) -> Activity | None:
    if run not in _read and run.given("ACTIVITY"):
        _read[run] = read_activity(run.layer("ACTIVITY"), run.fields("HOUR_FIELDS"), journal)
    return _read.get(run)
