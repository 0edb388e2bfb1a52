"""A minimal tool, for testing how layers are read and written apart from any method."""

import numpy as np
import pandas as pd
from qgis.core import QgsSingleSymbolRenderer, QgsSymbol
from support import run_tool

from inhabit.processing_provider.io.writing.output import Column, Output
from inhabit.processing_provider.parameter import TABLES, file_destination, layer, sink
from inhabit.processing_provider.tool import Group, Tool

MARK = 0.37


def marked_style(layer):
    layer.setRenderer(QgsSingleSymbolRenderer(QgsSymbol.defaultSymbol(layer.geometryType())))
    layer.setOpacity(MARK)


class Probe(Tool):
    tool_id, toolbox_group, title, summary = "probe", Group.CHECK, "Probe", "Measures each shape."

    def parameters(self):
        return [
            layer("BUILDINGS", "Buildings", "Any layer."),
            sink("OUTPUT", "Measured", "The input with its areas."),
            sink("TWICE", "Twice", "Each feature two times.", optional=True),
            sink("SHAPES", "Shapes", "The shapes as measured.", optional=True),
            sink("TABLE", "Table", "Each field as text.", TABLES, optional=True),
            file_destination("TEXT", "Text", "A file.", "Text (*.txt)"),
        ]

    def compute(self, run):
        buildings = run.layer(self.parameterDefinition("BUILDINGS"))
        rows = np.arange(len(buildings))
        run.journal.facts["day_type"] = "workday, wet"
        run.journal.assume("Shapes are flat.")
        columns = [
            Column("area", "Area (m²)", buildings.area),
            Column("odd", "Odd row", np.where(rows % 2, rows, np.nan), whole=True),
            Column("word", "Word", pd.Categorical.from_codes(rows % 3 - 1, ["a", "楼"])),
        ]
        run.write_layer(
            self.parameterDefinition("OUTPUT"),
            Output(columns, extends=buildings, style=marked_style, title="Houses, measured"),
        )
        start = np.datetime64("2000-01-03T00") + np.tile([0, 14], len(rows))
        run.write_layer(
            self.parameterDefinition("TWICE"),
            Output([Column("start", "Start", start)], extends=buildings, rows=rows.repeat(2)),
        )
        run.write_layer(self.parameterDefinition("SHAPES"), Output(columns, geometry=buildings.geometry))
        if run.given(self.parameterDefinition("TABLE")):
            run.write_layer(
                self.parameterDefinition("TABLE"),
                Output([Column(f"t_{f}", f, buildings.texts(f)) for f in buildings.fields]),
            )
        run.write_file(self.parameterDefinition("TEXT"), lambda path: path.write_text("done"))


def probe(buildings, **parameters):
    return run_tool(Probe().create(), BUILDINGS=buildings, **parameters)
