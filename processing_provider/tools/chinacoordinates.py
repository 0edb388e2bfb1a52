"""GCJ-02 and BD-09 to WGS 84 and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsCoordinateReferenceSystem

from ...algorithms.core.errors import InputError
from ...algorithms.core.translation import tr
from ..parameter import SHAPES, Definition, choice, layer, sink
from ..tool import Group, Tool
from ..topics.china import system_labels

if TYPE_CHECKING:
    from ..run import Run

METRES_PER_DEGREE = 111_200

INPUT = layer("INPUT", tr("Layer"), tr("Points, lines or polygons, in any CRS."), [SHAPES])
SOURCE = choice("SOURCE", tr("From"), tr("The system that the layer is in now."), system_labels(), 1)
TARGET = choice("TARGET", tr("To"), tr("OpenStreetMap and GPS use WGS 84."), system_labels(), 0)
OUTPUT = sink("OUTPUT", tr("Converted layer"), tr("The same features, moved."))


class ChinaCoordinates(Tool):
    tool_id = "chinacoordinates"
    toolbox_group = Group.PREPARE
    title = tr("Convert China coordinates")
    summary = tr(
        "Converts a layer between WGS 84, GCJ-02 (Amap, Tencent) and BD-09 (Baidu).\n\n"
        "Data from those services lies hundreds of metres from where it belongs, although its CRS says WGS 84. "
        "Nothing in the file shows this, so go by where the data came from. The attributes and the CRS stay the same."
    )

    def parameters(self) -> list[Definition]:
        return [
            INPUT,
            SOURCE,
            TARGET,
            OUTPUT,
        ]

    def compute(self, run: Run) -> None:
        import numpy as np

        from ...algorithms.core.parallel import in_chunks
        from ...algorithms.geometry.china import SYSTEMS, convert, in_china
        from ..io.reading.space import WGS84
        from ..io.reading.vertices import Vertices
        from ..io.writing.output import Output

        old, new = SYSTEMS[run.choice(SOURCE)], SYSTEMS[run.choice(TARGET)]
        if old == new:
            raise InputError(tr("'From' and 'To' are both {system}. Choose two different systems.").format(system=old))
        features, source = run.layer(INPUT, shapes=False), run.sources_of(INPUT)[0]
        if features.facts.get("coordinates", old) != old:
            run.journal.warn(
                tr("Layer '{layer}' was already converted to {system}. Check that it should move again.").format(
                    layer=features.name, system=features.facts["coordinates"]
                )
            )
        vertices, lon_lat = Vertices(source, run.journal), QgsCoordinateReferenceSystem(WGS84)
        if len(vertices.xy):
            run.space.admit(source.name, source.crs, vertices.xy)
        before = run.space.convert(vertices.xy, source.crs, lon_lat)
        inside = in_china(before)
        if not inside.any():
            raise InputError(
                tr("Layer '{layer}' has no shapes in China, so there is nothing to convert. Check its CRS.").format(
                    layer=source.name
                )
            )
        if not inside.all():
            run.journal.warn(
                tr("{count:,} vertices lie outside China and stay as they are.").format(count=(~inside).sum())
            )
        before, moved = before[inside], vertices.xy.copy()
        after = in_chunks(lambda part: convert(part, old, new), before)
        moved[inside] = run.space.convert(after, lon_lat, source.crs)
        east, north = (after - before).T
        shift = METRES_PER_DEGREE * np.median(np.hypot(east * np.cos(np.radians(before[:, 1])), north))
        run.journal.info(
            tr("From {old} to {new}: shapes moved by about {shift:.0f} m.").format(old=old, new=new, shift=shift)
        )
        run.journal.facts["coordinates"] = new
        run.write_layer(OUTPUT, Output([], extends=features, edit_geometry=vertices.moved_to(moved)))
