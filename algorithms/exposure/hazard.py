"""People by class of a hazard raster, such as the depth of a flood."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage, sparse

from ..core.arrays import Floats, Ints, group_sum, ratio
from ..core.errors import InputError
from ..core.layer import Layer, Raster
from ..core.parallel import in_chunks
from ..core.translation import tr
from ..geometry.overlay import SLIVER, share_inside, shares_within
from ..geometry.raster_cells import Grid, cell_shares
from .settings import EdgeRule
from .within import Answer, Question, tally

MOST_THRESHOLDS = 20
# No depth or intensity is this far from 0, so such a value is a NoData code that the file does not declare.
UNDECLARED_NODATA = (-999, 1e30)
SAMPLED_CELLS = 20_000


@dataclass(frozen=True, eq=False)
class Exposure:
    """Class 0 lies below the first threshold, and the class after the last one is NoData."""

    thresholds: Sequence[float]
    shares: sparse.csr_array  # (classes, buildings)
    weights: sparse.csr_array  # the same under the edge rule
    coverage: Floats  # per class
    unplaced: Floats
    filled: int  # holes in the raster that were buildings

    def by_class(self, question: Question) -> Answer:
        return tally(self.shares, self.coverage, self.unplaced, question, self.weights)

    def exposed(self, question: Question) -> Answer:
        """All the classes from the first threshold up, as one area."""
        classes = slice(1, len(self.thresholds) + 1)

        def joined(matrix: sparse.csr_array) -> sparse.csr_array:
            return sparse.csr_array(np.minimum(matrix[classes].sum(axis=0).round(9), 1).reshape(1, -1))

        worst = self.coverage[classes].min(keepdims=True), self.unplaced[classes].max(keepdims=True)
        return tally(joined(self.shares), *worst, question, joined(self.weights))


def read_thresholds(text: str) -> list[float]:
    """Numbers between commas, semicolons or spaces. A comma inside a number that stands apart is a decimal mark."""
    parts = [part for part in re.split(r"[;\s，、]+|,\s+", text.strip(" ,[]")) if part]
    if len(parts) == 1 and re.fullmatch(r"-?\d+,\d+", parts[0]):
        raise InputError(
            tr(
                "The thresholds '{text}' could be one number or two. Write 0.5 with a point, or '1, 2' with a space."
            ).format(text=text)
        )
    numbers = [
        n for part in parts for n in ([part.replace(",", ".")] if re.fullmatch(r"-?\d+,\d+", part) else part.split(","))
    ]
    readable = 0 < len(numbers) <= MOST_THRESHOLDS and all(re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", n) for n in numbers)
    values = [float(number) for number in numbers] if readable else []
    if not values or sorted(set(values)) not in (values, values[::-1]):
        raise InputError(
            tr("Give up to {n} rising thresholds in the raster's unit, such as 0.3, 1, 2, not '{text}'.").format(
                n=MOST_THRESHOLDS, text=text
            )
        )
    return sorted(values)


def expose(raster: Raster, thresholds: Sequence[float], question: Question) -> Exposure:
    buildings, nodata = question.estimates.layer, len(thresholds) + 1
    _, rows, columns = raster.values.shape
    grid, classes = Grid(raster.geotransform, rows, columns, raster.from_metres), _classes(raster.values[0], thresholds)
    filled = _fill_footprints(classes, buildings, grid, nodata)

    def shares_of(rows: Ints) -> Floats:
        cells = cell_shares(buildings.shapes.take(rows), grid)[0].tocoo()
        slot = cells.row.astype(np.int64) * (nodata + 1) + classes.ravel()[cells.col]
        return np.bincount(slot, cells.data, len(rows) * (nodata + 1)).reshape(-1, nodata + 1)

    shares = in_chunks(shares_of, np.arange(len(buildings)), rows=5_000)
    # What lies beyond the raster, or has no shape, has no data either.
    shares[:, nodata] = 1 - shares[:, :nodata].sum(axis=1)
    shares[shares < SLIVER], shares[shares > 1 - SLIVER] = 0, 1
    weights = _weights(shares, question.rule)
    coverage, unplaced = _reach(raster, classes, nodata + 1, question)
    return Exposure(thresholds, sparse.csr_array(shares.T), sparse.csr_array(weights.T), coverage, unplaced, filled)


def _classes(values: Floats, thresholds: Sequence[float]) -> Ints:
    classes = np.zeros(values.shape, np.int8)
    for threshold in thresholds:
        # A raster's single precision stores 0.7 as a little less, and a depth of 0 is dry.
        classes += values > threshold - 1e-6 * abs(threshold)
    classes[~((values > UNDECLARED_NODATA[0]) & (values < UNDECLARED_NODATA[1]))] = len(thresholds) + 1
    return classes


def _fill_footprints(classes: Ints, buildings: Layer, grid: Grid, nodata: int) -> int:
    """Flood models often leave buildings out as NoData. Such a hole takes the highest class along its walls."""
    hole, holes = ndimage.label(classes == nodata)
    if not holes:
        return 0
    centre = grid.cell_at(buildings.xy)
    of_building = np.where(centre >= 0, hole.ravel()[centre], 0)
    rows = np.flatnonzero(of_building)
    size = np.bincount(hole.ravel())
    spans = (grid.pixels(buildings.bounds[rows, 2:]) - grid.pixels(buildings.bounds[rows, :2])).prod(axis=1)
    box = (buildings.bounds[rows, 2:] - buildings.bounds[rows, :2]).prod(axis=1)
    built = group_sum(buildings.area[rows] * ratio(np.abs(spans), box), of_building[rows], holes + 1)
    footprints = np.flatnonzero(built > 0.5 * size)
    if len(footprints):
        inside = np.isin(hole, footprints)
        around = ndimage.maximum_filter(np.where(classes == nodata, np.int8(0), classes), 3)
        highest = np.zeros(holes + 1, np.int8)
        np.maximum.at(highest, hole[inside], around[inside])
        classes[inside] = highest[hole[inside]]
    return len(footprints)


def _weights(shares: Floats, rule: EdgeRule) -> Floats:
    """Nobody is in two classes: a whole building goes to the highest class that it touches, or to the lowest."""
    if rule == EdgeRule.SHARE:
        return shares
    touched = shares[:, :-1] > 0
    chosen = (
        touched.argmax(axis=1) if rule == EdgeRule.INSIDE else touched.shape[1] - 1 - touched[:, ::-1].argmax(axis=1)
    )
    return np.eye(shares.shape[1])[np.where(touched.any(axis=1), chosen, -1)]


def _reach(raster: Raster, classes: Ints, count: int, question: Question) -> tuple[Floats, Floats]:
    """From a sample of cells: each class's share that the estimate covers, and the unplaced people of its zones."""
    step, zones = max(int(np.sqrt(classes.size / SAMPLED_CELLS)), 1), question.estimates.zones
    row, column = (index.ravel() * step for index in np.indices(classes[::step, ::step].shape))
    own = np.column_stack([np.ones(len(row)), column + 0.5, row + 0.5]) @ np.reshape(raster.geotransform, (2, 3)).T
    points, sampled = Layer.at_points(raster.to_metres(own)), classes[row, column].astype(int)
    covered = group_sum(share_inside(points, question.estimates.covered), sampled, count)
    coverage = ratio(covered, np.bincount(sampled, minlength=count), 1.0)
    if zones is None or not np.isfinite(zones.unplaced).any():
        return coverage, np.full(count, np.nan)
    short = zones.unplaced > 0
    reached = shares_within(points, zones.layer.shapes[short]) @ np.eye(count)[sampled] > 0
    return coverage, reached.T @ zones.unplaced[short]
