"""What is assumed of each kind of place, as arrays by position in KINDS."""

from collections.abc import Iterable

import numpy as np

from ...buildings.kinds import KINDS, TYPE_OF_KIND, TYPES
from ...core.arrays import Floats, ratio
from ...core.data_files import data_rows
from ...core.hours import HOUR_NAMES
from ..settings import DayType

NET_SHARE = 0.8  # of gross floor area. The measured densities leave out walls, stairs and lobbies.

_ROWS = {row["kind"]: row for row in data_rows(__file__, "premises.csv")}
_MEASURED = {row["use"]: row for row in data_rows(__file__, "densities.csv")}
_DAYS = {
    (row["name"], row["day"]): [float(row[hour]) for hour in HOUR_NAMES] for row in data_rows(__file__, "days.csv")
}
# A kind without a row takes its type's.
PREMISES = {kind: _ROWS.get(kind) or _ROWS[TYPES[btype]] for kind, btype in zip(KINDS, TYPE_OF_KIND, strict=True)}


def kind_texts(name: str) -> list[str]:
    return [PREMISES[kind][name] for kind in KINDS]


def kind_column(name: str) -> Floats:
    """A column of premises.csv; 0 where it is empty."""
    return np.array([float(text or 0) for text in kind_texts(name)])


def per_m2(name: str) -> Floats:
    return ratio(np.ones(1), kind_column(name))


def workers_per_m2(where: str) -> Floats:
    """`where` is "centre" or "elsewhere"."""
    uses = kind_texts("m2_per_worker")
    areas = [float(_MEASURED[use][where]) / NET_SHARE if use in _MEASURED else float(use or 0) for use in uses]
    return ratio(np.ones(1), np.array(areas))


def usual_days(names: Iterable[str]) -> Floats:
    """(day types, names, 24) from days.csv."""
    return np.array([[_DAYS[name, day.name.lower()] for day in DayType] for name in names]).swapaxes(0, 1) / 100
