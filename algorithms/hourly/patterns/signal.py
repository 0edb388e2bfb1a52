"""Decides whether an activity grid counts people or phone use, and what the area's total then is."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...core.arrays import Floats, Ints, ratio
from ...core.errors import InputError
from ...core.hours import HOURS
from ...core.translation import tr
from ..settings import Signal
from .grid import Grid

NIGHT, LATE_EVENING = slice(2, 5), slice(22, 24)
# Nightlife has ended and the morning has not begun, so the area holds its residents.
RESIDENTS_ONLY = slice(3, 6)
# By hour, how far a total may lie from those around it before it is a fault of the data. Few people travel at night.
# By day, a crowd may come for an hour, but a quarter of the people do not leave for one.
_QUIET = (np.arange(HOURS) < 7) | (np.arange(HOURS) >= 22)
LARGEST_DIP, LARGEST_PEAK = np.where(_QUIET, 0.08, 0.25), np.where(_QUIET, 0.08, 1e9)
# Homes are no fuller in the late evening than at night, but their phones are several times as busy.
USAGE_RATIO = 1.4
UNCLEAR_RATIOS = (1.3, 1.7)  # nightlife among homes gives these too
# On a workday, places that fill by day have well over this share of their gain by 09:00.
WEEKEND_MORNING = 0.3
FEWEST_FILLING = 10  # a few cells may be just a shopping centre
# Of the residents. With fewer under the grid, the area's total would be more guessed than measured.
LEAST_COVERED = 0.5


@dataclass(frozen=True, eq=False)
class SignalReading:
    kind: Signal
    reason: Literal["chosen", "published", "no night", "measured"]
    rise: float  # the late evening over the night, where people live
    faulty_hours: Ints
    buildings_outside: int
    residents_outside: float
    share_outside: float
    # The signal per resident at night, over that of the region around an extract. A centre has more, and few residents.
    busier: float = 1.0

    def level(self, days: Floats) -> Floats:
        """The people in the area at each hour, over its residents. Eq. 7 holds it at 1, as does a silent hour."""
        if self.kind != Signal.PRESENCE:
            return np.ones(HOURS)
        steady = _steadied(days.sum(axis=0))
        return np.where(steady > 0, self.busier * steady / _night(steady), 1)


def _night(steady: Floats) -> float:
    return float(np.median(steady[RESIDENTS_ONLY]) or steady[NIGHT].max())


def _busier(grid: Grid, residents: float) -> float:
    if grid.region is None:
        return 1.0
    own, around = (_night(_steadied(total)) for total in (grid.days.sum(axis=0), grid.region.total))
    return float(own / residents * grid.region.residents / around) if own and around and residents else 1.0


def faulty_hours(total: Floats) -> Ints:
    """The hours that stand out from the median of the five around them."""
    usual = np.median([np.roll(total, shift) for shift in range(-2, 3)], axis=0)
    return np.flatnonzero((total < (1 - LARGEST_DIP) * usual) | ((total > (1 + LARGEST_PEAK) * usual) & (usual > 0)))


def _steadied(total: Floats) -> Floats:
    sound = np.setdiff1d(np.arange(HOURS), faulty_hours(total))
    return np.interp(np.arange(HOURS), sound, total[sound], period=HOURS)


def evening_over_night(days: Floats, residents: Floats) -> float:
    """Measured in the most residential cells that hold half the residents, so that nightlife does not count."""
    order = np.argsort(-ratio(residents, days.sum(axis=1)), kind="stable")
    enough = np.searchsorted(np.cumsum(residents[order]), residents.sum() / 2) + 1 if residents.any() else len(days)
    day = _steadied(days[order[:enough]].sum(axis=0))
    return float(ratio(day[LATE_EVENING].mean(), day[NIGHT].mean(), np.inf))


def looks_like_weekend(days: Floats) -> bool:
    """Whether the grid lacks the morning rush. Gains count from about 05:00, when nightlife has ended."""
    gain = days[:, 9:18] - np.median(days[:, 4:7], axis=1, keepdims=True)
    filling = gain[:, 1:].sum(axis=1) > 0
    total = gain[filling].sum(axis=0)
    return bool(filling.sum() >= FEWEST_FILLING and total[0] < WEEKEND_MORNING * total.max())


def _has_night(total: Floats) -> bool:
    """A night that was interpolated is a straight, sloping line."""
    steps = np.diff(total[:7])
    straight = abs(steps[0]) > 1e-6 * total[0] and np.allclose(steps, steps[0], rtol=1e-6, atol=0)
    return bool(total[NIGHT].any() and not straight)


def judge_signal(
    grid: Grid,
    residents: Floats,
    chosen: Signal = Signal.AUTOMATIC,
    *,
    published: bool = False,
    totals_given: bool = False,
) -> SignalReading:
    """`residents` is per building, and 0 where unknown."""
    total, rise = grid.days.sum(axis=0), evening_over_night(grid.days, grid.per_cell(residents))
    if grid.region is not None:
        # An extract may be all nightlife, but a usage index would rise in the whole region.
        rise = min(rise, evening_over_night(grid.region.total[None], np.ones(1)))
    outside = ~grid.coverage.covered & (residents > 0)
    share = float(ratio(residents[outside].sum(), residents.sum()))
    reason: Literal["chosen", "published", "no night", "measured"]
    if chosen != Signal.AUTOMATIC:
        kind, reason = chosen, "chosen"
    elif published or not _has_night(total):
        kind, reason = Signal.USAGE, "published" if published else "no night"
    else:
        kind, reason = Signal.USAGE if rise > USAGE_RATIO else Signal.PRESENCE, "measured"
    if kind == Signal.PRESENCE and not total[NIGHT].any():
        raise InputError(
            tr("The activity grid is zero at night, so it cannot count the people present. Choose 'usage index'.")
        )
    if reason == "measured" and not totals_given and UNCLEAR_RATIOS[0] < rise < UNCLEAR_RATIOS[1]:
        raise InputError(
            tr(
                "Where people live, the activity grid '{layer}' is {rise:.1f} times as high in the late evening as at "
                "night. It could count the people present, or how much they use their phones, and the day's total "
                "depends on which. Say what the grid measures (SIGNAL)."
            ).format(layer=grid.cells.name, rise=rise)
        )
    sets_total = kind == Signal.PRESENCE and not totals_given
    if sets_total and reason == "measured" and 1 - share < LEAST_COVERED:
        raise InputError(
            tr(
                "The activity grid '{layer}' covers only {share:.0%} of the residents, so it cannot tell how many "
                "people the whole area holds by day. Give a grid that covers the area, clip the zones to the grid, "
                "or leave the grid out. To go on with it, give the people in the area at each hour (HOURLY_TOTALS), "
                "or say what the grid measures (SIGNAL)."
            ).format(layer=grid.cells.name, share=1 - share)
        )
    faulty = faulty_hours(total) if sets_total else np.empty(0, int)
    busier = _busier(grid, residents[~outside].sum())
    return SignalReading(kind, reason, rise, faulty, int(outside.sum()), float(residents[outside].sum()), share, busier)
