"""The metric CRS in which a run measures, and the way into and out of it."""

import struct
from collections.abc import MutableMapping
from typing import TypeAlias

import numpy as np
import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
)

from ....algorithms.core.arrays import Floats, Shapes
from ....algorithms.core.errors import InputError
from ....algorithms.core.parallel import in_chunks
from ....algorithms.core.translation import tr

Crs: TypeAlias = QgsCoordinateReferenceSystem
WGS84 = "EPSG:4326"
# A layer's own CRS serves if a metre in it is a metre on the ground to within this.
SCALE_TOLERANCE = 0.005


class Space:
    def __init__(self, context: QgsCoordinateTransformContext, facts: MutableMapping[str, str]) -> None:
        self._context, self._facts = context, facts
        # Both are invalid until the first layer is read, or `use` is called.
        self.crs = Crs()
        self.input_crs = Crs()

    def use(self, crs: Crs) -> None:
        """Take coordinates to be in `crs`: for tools that make shapes without reading any."""
        self.crs = self.input_crs = crs

    def admit(self, name: str, crs: Crs, xy: Floats) -> None:
        """Check a layer's CRS against a sample of its coordinates. The first layer fixes the run's CRS."""
        if not crs.isValid():
            raise InputError(
                tr("Layer '{layer}' has no CRS. Set it under Layer Properties > Source, and run again.").format(
                    layer=name
                )
            )
        if not crs.toWkt():  # it died with a thread, and has no code by which to make it again
            text = tr("QGIS has lost the definition of the CRS of '{layer}'. Save the project, and start QGIS again.")
            raise InputError(text.format(layer=name))
        centre = np.median(xy, axis=0)
        degrees = self._degrees(centre[None], crs)[0]
        looks_like_degrees = bool((np.abs(centre) <= (360, 90)).all())
        within_a_metre = 0 < np.ptp(xy, axis=0).max() < 1
        misplaced = not looks_like_degrees if crs.isGeographic() else looks_like_degrees and within_a_metre
        if misplaced or not np.isfinite(degrees).all():
            raise InputError(
                tr(
                    "Layer '{layer}' has coordinates near {x:.6g}, {y:.6g}, which do not fit its CRS {crs}. "
                    "Set the right CRS under Layer Properties > Source."
                ).format(layer=name, x=centre[0], y=centre[1], crs=crs.authid() or crs.description())
            )
        if not self.crs.isValid():
            self._facts["centre"] = f"{degrees[0]:.4f} {degrees[1]:.4f}"
            local = Crs.fromProj(f"+proj=laea +lon_0={degrees[0]:.2f} +lat_0={degrees[1]:.2f} +datum=WGS84 +units=m")
            self.crs, self.input_crs = (crs if self._measures_truly(crs, centre, local) else local), crs
        if np.isnan(self.convert(centre[None], crs, self.crs)).any():
            self._check_datum(name, centre[None], crs, self.crs)

    def convert(self, xy: Floats, source: Crs, target: Crs) -> Floats:
        """(n, 2) coordinates in another CRS; NaN where that is impossible."""
        if source == target or not len(xy):
            return xy
        # As one line string, all points cross into QGIS and back in a single call.
        header = struct.pack("<BII", 1, 2, len(xy))
        line = QgsGeometry()
        line.fromWkb(header + np.ascontiguousarray(xy, dtype="<f8").tobytes())
        try:
            line.transform(QgsCoordinateTransform(source, target, self._context))
        except QgsCsException:
            if len(xy) == 1:
                return np.full((1, 2), np.nan)
            return np.concatenate([self.convert(half, source, target) for half in np.array_split(xy, 2)])
        moved = np.frombuffer(line.asWkb().data(), dtype="<f8", offset=len(header)).reshape(-1, 2)
        return np.where(np.isfinite(moved), moved, np.nan)

    def convert_shapes(self, name: str, shapes: Shapes, source: Crs, target: Crs) -> Shapes:
        if source == target:
            return shapes

        def move(xy: Floats) -> Floats:
            moved = self.convert(xy, source, target)
            if np.isnan(moved).any():
                self._check_datum(name, xy[np.isnan(moved[:, 0])][:1], source, target)
                raise InputError(
                    tr(
                        "Layer '{layer}' has shapes that cannot be placed in the study area's coordinates. "
                        "Check its CRS, or clip it to the study area."
                    ).format(layer=name)
                )
            return moved

        return in_chunks(lambda part: shapely.transform(part, move), shapes)

    def _degrees(self, xy: Floats, crs: Crs) -> Floats:
        """Near enough to tell where a layer lies, even if its datum cannot be transformed."""
        degrees = self.convert(xy, crs, Crs(WGS84))
        if np.isnan(degrees).any():
            degrees = self.convert(xy, crs, crs.toGeographicCrs())
        return np.where(np.abs(degrees[:, 1:]) <= 90, degrees, np.nan)

    def _check_datum(self, name: str, failed: Floats, source: Crs, target: Crs) -> None:
        """If a point has a place on its own datum, and that place exists in the target, the step between failed."""
        own = self.convert(failed, source, source.toGeographicCrs())
        on_earth = (np.abs(own) <= (360, 90)).all()
        if on_earth and np.isfinite(self.convert(own, target.toGeographicCrs(), target)).all():
            raise InputError(
                tr(
                    "The coordinates of '{layer}' fit its CRS {crs}, but QGIS could not carry out the datum "
                    "transformation. It probably needs a grid file that is not installed or cannot be downloaded. "
                    "Install the grid, or choose another transformation under Project > Properties > Transformations."
                ).format(layer=name, crs=source.authid() or source.description())
            )

    def _measures_truly(self, crs: Crs, centre: Floats, local: Crs) -> bool:
        if crs.isGeographic():
            return False
        corners = self._degrees(centre + np.array([[0, 0], [100, 0], [0, 100]]), crs)
        origin, *ends = self.convert(corners, Crs(WGS84), local)
        return bool(np.allclose(np.linalg.norm(ends - origin, axis=1), 100, rtol=SCALE_TOLERANCE))
