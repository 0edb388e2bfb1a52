from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ..parameter import REPORT, Definition, advanced, sink
from ..tool import Group, Tool
from ..topics.buildings.parameters import BUILDING_FIELDS, BUILDING_OPTIONS, BUILDINGS, PLACE_LAYERS, UNRECOGNISED
from ..topics.preset import PRESET

if TYPE_CHECKING:
    from ..run import Run

OUTPUT = sink("OUTPUT", tr("Building types"), tr("The buildings with their type, floors and floor areas."))


class BuildingTypes(Tool):
    tool_id = "buildingtypes"
    toolbox_group = Group.STEPS
    title = tr("Infer building types and floor area")
    summary = tr(
        "Gives each building a type, floors, floor area and residential floor area.\n\n"
        "A building's own use comes first, then the land use under it, then the points of interest in it. Without any "
        "of these, its size, shape and neighbours say how likely it is to be a home.\n\n"
        "You can correct btype and floors_est in the result. The later steps follow your edits."
    )

    def parameters(self) -> list[Definition]:
        return [
            BUILDINGS,
            *BUILDING_FIELDS,
            *PLACE_LAYERS,
            *advanced(*BUILDING_OPTIONS, PRESET),
            OUTPUT,
            UNRECOGNISED,
            REPORT,
        ]

    def compute(self, run: Run) -> None:
        from ...ui import styles
        from ..io.writing.output import Output
        from ..topics.buildings.reading import read_stock
        from ..topics.buildings.writing import stock_columns, write_unrecognised
        from ..topics.night.saved_settings import hand_on_settings

        stock = read_stock(run, run.journal.part(0, 1, tr("Buildings")))
        hand_on_settings(run)
        run.write_layer(OUTPUT, Output(stock_columns(stock), extends=stock.layer, style=styles.building_types()))
        write_unrecognised(run, stock)
