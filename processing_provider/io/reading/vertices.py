"""Moves all vertices of a layer with one array operation, keeping curves, Z and M."""

from collections.abc import Callable, Iterator

import numpy as np
from qgis.core import QgsAbstractGeometryTransformer, QgsGeometry

from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Journal
from .sources import VectorSource
from .vectors import CHECK_EVERY

_Vertex = tuple[bool, float, float, float, float]


class _Collect(QgsAbstractGeometryTransformer):
    def __init__(self) -> None:
        super().__init__()
        self.numbers: list[float] = []

    def transformPoint(self, x: float, y: float, z: float, m: float) -> _Vertex:
        self.numbers += (x, y)
        return True, x, y, z, m


class _Replace(QgsAbstractGeometryTransformer):
    def __init__(self, points: Iterator[list[float]]) -> None:
        super().__init__()
        self.points = points

    def transformPoint(self, x: float, y: float, z: float, m: float) -> _Vertex:
        x, y = next(self.points)
        return True, x, y, z, m


class Vertices:
    def __init__(self, source: VectorSource, journal: Journal) -> None:
        collect, total = _Collect(), max(source.features.featureCount(), 1)
        # By WKB, so that the writer may hand the shapes back in any order.
        self._rows: dict[bytes, slice] = {}
        for count, feature in enumerate(source.features.getFeatures()):
            if count % CHECK_EVERY == 0:
                journal.advance(min(count / total, 1))
            if not (geometry := feature.geometry()).isEmpty():
                key, start = geometry.asWkb().data(), len(collect.numbers) // 2
                geometry.get().transform(collect)
                self._rows[key] = slice(start, len(collect.numbers) // 2)
        self.xy = np.reshape(collect.numbers, (-1, 2))

    def moved_to(self, xy: Floats) -> Callable[[QgsGeometry], QgsGeometry]:
        """For Output.edit_geometry."""

        def edit(geometry: QgsGeometry) -> QgsGeometry:
            moved = QgsGeometry(geometry)
            if not geometry.isEmpty():
                moved.get().transform(_Replace(iter(xy[self._rows[geometry.asWkb().data()]].tolist())))
            return moved

        return edit
