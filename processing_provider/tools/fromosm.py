"""Inputs from OpenStreetMap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition
from ..tool import Group, Tool
from ..topics.osm.parameters import EXTENT, INPUT, OUTPUT

if TYPE_CHECKING:
    from ..run import Run


class FromOsm(Tool):
    tool_id = "fromosm"
    toolbox_group = Group.PREPARE
    title = tr("Import from OpenStreetMap")
    summary = tr(
        "Makes one GeoPackage with buildings, land use, points of interest, stops, schools and roads, from an "
        "OpenStreetMap extract or by downloading an extent.\n\nLevels, heights, flats and opening hours are kept. Add "
        "census zones, and run 'Estimate residents per building'. The data is © OpenStreetMap contributors, under the "
        "ODbL."
    )

    def parameters(self) -> list[Definition]:
        return [INPUT, EXTENT, OUTPUT]

    def compute(self, run: Run) -> None:
        from ..topics.osm.layers import read_osm, write_osm

        write_osm(run, read_osm(run))
