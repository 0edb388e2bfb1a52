"""Buildings from the files in which they are published."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import Definition, advanced
from ..tool import Group, Tool
from ..topics.buildings.parameters import HEIGHT_UNIT
from ..topics.footprints.parameters import CRS, EXTENT, INPUT, OUTPUT

if TYPE_CHECKING:
    from ..run import Run


class Footprints(Tool):
    tool_id = "footprints"
    toolbox_group = Group.PREPARE
    title = tr("Import building footprints")
    summary = tr(
        "Makes one buildings layer from Google's Open Buildings, Microsoft's footprints, Overture, CityGML or an "
        "INSPIRE cadastre, as they are downloaded.\n\n"
        "Give an extent, and a tile of several GB needs little memory. Solids become flat footprints, and building "
        "parts give their floors to their building."
    )

    def parameters(self) -> list[Definition]:
        return [INPUT, EXTENT, *advanced(CRS, HEIGHT_UNIT), OUTPUT]

    def compute(self, run: Run) -> None:
        from ..topics.footprints.reading import read_footprints
        from ..topics.footprints.writing import write_footprints

        write_footprints(run, read_footprints(run))
