"""A population raster's pixels as polygons, and the region to which cells are clipped."""

import re
from dataclasses import dataclass

import numpy as np
import shapely

from ...core.arrays import Floats, Mask, Shapes, box_around
from ...core.errors import InputError
from ...core.layer import Layer, Raster
from ...core.numeric_fields import some
from ...core.parallel import in_chunks
from ...core.shape_store import ShapeStore
from ...core.translation import tr
from ...geometry.overlay import check_polygons, dissolve, share_inside
from ...geometry.point_cells import parallelograms, refuse_cells
from ..tables.columns import same_name
from . import wording
from .settings import CensusSettings, RasterUnit

SLIVER = 0.01  # of a cell: outlines that were redrawn or reprojected differ by this much
NODATA_CODES = (127, 255, 999, 9_999, 32_767, 65_535, 99_999, 999_999)
DENSEST = 0.3  # people per m², averaged over a raster's inhabited cells: several times any city


@dataclass(frozen=True, eq=False)
class Region:
    boundaries: Layer | None = None
    extent: Layer | None = None  # of one polygon

    @property
    def outline(self) -> Layer | None:
        return self.extent or self.boundaries

    @property
    def window(self) -> Floats | None:
        return box_around(self.outline.bounds) if self.outline else None

    def near(self, xy: Floats, reach: float) -> Mask:
        window = self.window
        if window is None:
            return np.isfinite(xy[:, 0])
        return np.asarray(((xy > window[:2] - reach) & (xy < window[2:] + reach)).all(axis=1))

    def misses(self, name: str) -> InputError:
        text = tr("'{layer}' has nothing within the boundaries or the extent. Check the CRS of each.")
        return InputError(text.format(layer=name))

    def in_extent(self, shapes: Shapes | ShapeStore, name: str) -> Mask:
        if self.extent is None:
            return np.ones(len(shapes), bool)
        layer = Layer.of(name, shapes)
        inside = share_inside(layer, self.extent.geometry) * layer.area > SLIVER * np.minimum(
            layer.area, self.extent.area
        )
        if not inside.any():
            raise self.misses(name)
        return inside

    def clip(self, cells: Shapes, name: str) -> tuple[Shapes, Floats]:
        """The cells cut to the boundaries, and the share of each that is left. An extent keeps whole cells."""
        share = self.in_extent(cells, name).astype(float)
        if self.boundaries is None:
            return cells, share
        check_polygons(self.boundaries)
        layer, outline = Layer.of(name, cells), dissolve(self.boundaries.geometry)
        share *= share_inside(layer, outline)
        share[share > 1 - SLIVER] = 1
        share[share * layer.area < SLIVER * np.minimum(layer.area, self.boundaries.area.sum())] = 0
        if not share.any():
            raise self.misses(name)
        cut, cells = (share > 0) & (share < 1), cells.copy()
        # The buffer drops the lines and points along which shapes only touch.
        cells[cut] = in_chunks(
            lambda part: shapely.buffer(shapely.intersection(part, outline), 0), cells[cut], rows=200
        )
        return cells, share


def _bands(raster: Raster, chosen: str) -> list[int]:
    count = len(raster.values)
    names = [name or str(band) for band, name in enumerate(raster.band_names or [""] * count, 1)]
    if count == 1:
        return [0]
    wanted = [re.sub(r"(?i)^band[ _]?", "", name.strip()) for name in chosen.split(" + ") if name.strip()]
    numbers = [str(band + 1) for band in range(count)]
    found = [known.index(alike) for name in wanted for known in (names, numbers) if (alike := same_name(name, known))]
    bands = list(dict.fromkeys(found))
    if not wanted:
        step = max(1, raster.values[0].size // 10_000)
        bands = wording.everyone(names, raster.values.reshape(count, -1)[:, ::step].T)
    if not bands or len(bands) < len(wanted):
        raise InputError(
            tr(
                "Raster '{layer}' has several bands: {names}. Name the one with the population as 'Population field' "
                "(POPULATION_FIELD), or join several with ' + ' to add them up."
            ).format(layer=raster.name, names=some(names, 30))
        )
    return bands


def _refuse_undeclared_nodata(values: Floats, name: str) -> None:
    """Counts thin out toward their top, so many cells with one highest value are a code or a cap."""
    top = values.max()
    at_top = (values == top).sum()
    if (top in NODATA_CODES or top > 1e9) and at_top > max(1, ((values > top / 2) & (values < top)).sum()):
        raise InputError(
            tr(
                "Raster '{layer}' has the value {value:g} in {n:,} cells, which looks like a code for no data. Declare "
                "it under Raster > Conversion > Translate. If it is a count, set 'Values of a raster' (RASTER_UNIT)."
            ).format(layer=name, value=top, n=at_top)
        )


def pixels(raster: Raster, region: Region, settings: CensusSettings) -> tuple[Shapes, Floats]:
    """Those that have a value, and their people. Negative values are codes for "no data"."""
    values = raster.values[_bands(raster, settings.population)]
    known = np.isfinite(values) & (values >= 0)
    row, column = np.nonzero(known.any(axis=0))
    if not len(row):
        raise region.misses(raster.name)
    refuse_cells(len(row), raster.name)
    if settings.raster_unit == RasterUnit.AUTOMATIC:
        _refuse_undeclared_nodata(values[known], raster.name)
    affine = np.reshape(raster.geotransform, (2, 3))
    origin, steps = affine[:, 0], affine[:, 1:].T
    centres = origin + (np.column_stack([column, row]) + 0.5) @ steps
    shapes = shapely.transform(parallelograms(centres, steps), raster.to_metres)
    people, area = np.where(known, values, 0)[:, row, column].sum(axis=0), shapely.area(shapes)
    if settings.raster_unit == RasterUnit.PER_KM2:
        return shapes, people * area / 1e6
    is_density = re.search(r"(?i)dens|dichte|_pd_|per_?(sq_?)?km", " ".join([raster.name, *raster.band_names]))
    crowded = people.sum() > DENSEST * area[people > 0].sum()
    if settings.raster_unit == RasterUnit.AUTOMATIC and (is_density or crowded):
        raise InputError(
            tr(
                "Raster '{layer}' may hold densities. It has {counts:,.0f} people here if its values are people per "
                "cell, and {densities:,.0f} if they are people per km². Set 'Values of a raster' (RASTER_UNIT)."
            ).format(layer=raster.name, counts=people.sum(), densities=people @ area / 1e6)
        )
    return shapes, people
