"""The three basic daily curves of a grid, and each cell's mix of them (SWPP-HSTPE §2.3.1)."""

from dataclasses import asdict, dataclass

import numpy as np

from ...core.arrays import Floats, Ints, ratio
from ...core.errors import EngineError, InputError
from ...core.journal import Journal
from ...core.translation import tr
from ...engine.client import Engine
from ...sources.activity.grid import sum_rows
from ..places.premises import HOME, WORK, Premises, untyped_share
from ..settings import DayType, SomSettings
from .curves import assumed_curves, regress_curves
from .grid import Grid
from .unmixing import Mix, to_peak, unmix

COMPARED_SIZES = range(2, 9)
FEWEST_CELLS = 3


@dataclass(frozen=True, eq=False)
class Clusters:
    of_cell: Ints  # the neuron; -1 for a cell without activity
    used: Ints  # the neurons that have cells
    curves: Floats  # (used, 24)
    purity: Floats  # (used, 3): SEFP
    errors: dict[int, float]  # mean quantisation error by the map's side
    mix: Mix  # on all these curves


@dataclass(frozen=True, eq=False)
class Patterns:
    curves: Floats  # (3, 24), each with a peak of 1
    mix: Mix
    purity: Floats  # (cells, 3)
    clusters: Clusters | None
    why_no_clusters: str = ""  # where they were wanted for comparison
    unusual: bool = False  # whether home or work peak where they do not on a workday


def purity(usable_area: Floats) -> Floats:
    """Eq. 6: each function's share of the usable area."""
    return ratio(usable_area, usable_area.sum(axis=1, keepdims=True))


def cluster_cells(grid: Grid, usable_area: Floats, som: SomSettings, engine: Engine, journal: Journal) -> Clusters:
    if grid.active.sum() < FEWEST_CELLS:
        raise InputError(
            tr("Layer '{layer}' has fewer than {n} cells with activity, too few to cluster.").format(
                layer=grid.cells.name, n=FEWEST_CELLS
            )
        )
    days = to_peak(grid.days[grid.active])
    sizes = sorted({som.size, *COMPARED_SIZES})
    result, _ = engine.run("som", {"curves": days}, asdict(som) | {"sizes": sizes}, journal)
    used, member = np.unique(result["cluster"], return_inverse=True)
    of_cell = np.full(len(grid.days), -1)
    of_cell[grid.active] = result["cluster"]
    curves, area = (sum_rows(values, member, len(used)) for values in (days, usable_area[grid.active]))
    curves, errors = to_peak(curves), dict(zip(sizes, result["errors"], strict=True))
    return Clusters(of_cell, used, curves, purity(area), errors, unmix(grid.days, curves))


def purest_curves(clusters: Clusters, day_type: DayType) -> Floats:
    """As published: each function takes the curve of the cluster with its highest SEFP."""
    chosen = clusters.curves[clusters.purity.argmax(axis=0)]
    return np.where(clusters.purity.max(axis=0)[:, None] > 0, chosen, to_peak(assumed_curves(day_type)))


def find_patterns(
    grid: Grid,
    premises: Premises,
    saved: Floats | None,
    published: bool,
    day_type: DayType,
    som: SomSettings,
    engine: Engine,
    wants_clusters: bool,
    journal: Journal,
) -> Patterns:
    """Only the published curves need the SOM. Otherwise it runs for comparison, if `wants_clusters`."""
    usable_area, clusters, curves, failure = grid.per_cell(premises.usable_area), None, saved, ""
    if saved is None and published:
        clusters = cluster_cells(grid, usable_area, som, engine, journal)
        curves = purest_curves(clusters, day_type)
    elif wants_clusters:
        try:
            clusters = cluster_cells(grid, usable_area, som, engine, journal)
        except (EngineError, InputError) as error:
            failure = str(error)
    if curves is None:
        rows, doubt = grid.coverage.inside > 0, untyped_share(premises.stock, grid.coverage.covered)
        curves = regress_curves(grid.days[rows], grid.per_cell(premises.capacity)[rows], day_type, doubt)
    peaks, present = curves.argmax(axis=1), (usable_area.sum(axis=0) > 0) | (saved is not None)
    odd = (present[HOME] and 6 < peaks[HOME] < 18) or (present[WORK] and not 8 <= peaks[WORK] <= 17)
    unusual = bool(odd and day_type == DayType.WORKDAY)
    return Patterns(curves, unmix(grid.days, curves), purity(usable_area), clusters, failure, unusual)


def median(values: Floats) -> float:
    """Of the cells that have a value."""
    known = values[np.isfinite(values)]
    return float(np.median(known)) if len(known) else np.nan
