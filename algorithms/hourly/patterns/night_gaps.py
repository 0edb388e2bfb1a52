"""Finds where a count of people present, scaled to the residents, is far from the night estimate."""

from dataclasses import dataclass

import numpy as np

from ...buildings.kinds import KINDS
from ...core.arrays import Floats, Ints, ratio
from ...core.journal import Journal
from ...geometry.overlay import largest
from ...sources.activity.grid import Activity
from ..study_area import Coverage, StudyArea, cover
from .signal import NIGHT, USAGE_RATIO, evening_over_night

# Signal and estimate disagree widely when one is this many times the other, and this many people more.
WIDE_RATIO, WIDE_GAP = 3.0, 100.0
LISTED = 15


@dataclass(frozen=True, eq=False)
class NightGaps:
    """The arrays list the worst cells, widest gap first."""

    layer: str
    count: int
    cell_ids: Ints
    largest_buildings: list[str]
    signal: Floats  # scaled to the residents' total
    residents: Floats
    present: Floats


def find_night_gaps(
    coverage: Coverage, counts: Floats, study: StudyArea, residents: Floats, present: Floats
) -> NightGaps | None:
    """`counts` is each whole cell's signal at night, in any unit. None if no cell disagrees widely."""
    cells, stock, night = coverage.areas, study.stock, counts * coverage.inside
    residents, present = (coverage.shares.T @ np.nan_to_num(people) for people in (residents, present))
    signal = night * ratio(residents.sum(), night.sum())
    wide = widest_gaps(signal, residents)
    if not len(wide):
        return None
    worst = wide[:LISTED]
    biggest = largest(coverage.shares[:, worst].multiply(stock.floor_area[:, None]).T.tocsr())
    names = [f"{stock.layer.ids[row]} ({KINDS[stock.kind[row]]})" if row >= 0 else "" for row in biggest]
    return NightGaps(cells.name, len(wide), cells.ids[worst], names, signal[worst], residents[worst], present[worst])


def gaps_with_grid(
    grid: Activity, study: StudyArea, residents: Floats, present: Floats, journal: Journal
) -> NightGaps | None:
    """Against a grid of night counts, or the night of an hourly grid if that counts people."""
    coverage, hourly = cover(grid.cells, study, journal), grid.values.shape[1] > 1
    if hourly and evening_over_night(grid.values, coverage.shares.T @ np.nan_to_num(residents)) > USAGE_RATIO:
        return None
    counts = grid.values[:, NIGHT if hourly else slice(1)].mean(axis=1)
    return find_night_gaps(coverage, counts, study, residents, present)


def widest_gaps(signal: Floats, residents: Floats) -> Ints:
    """The cells that disagree widely, worst first."""
    gap = np.abs(signal - residents)
    wide = np.flatnonzero(
        (gap > WIDE_GAP) & (np.maximum(signal, residents) > WIDE_RATIO * np.minimum(signal, residents))
    )
    return wide[np.argsort(-gap[wide], kind="stable")]
