"""Times the quickest chain of QGIS's own tools that we know for a job: speed_chains.py ROW PARAMETERS_AS_JSON.

Each takes the parameters of Inhabit's tool. They do less: no intervals, no checks, and no building is cut at an edge.
"""

import json
import re
import sys
import time

from qgis.core import (
    Qgis,
    QgsLayoutExporter,
    QgsLayoutFrame,
    QgsLayoutItemAttributeTable,
    QgsLayoutItemMap,
    QgsPrintLayout,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QRectF
from timed_run import finish, start_qgis

HOURS = [f"h{hour:02d}" for hour in range(24)]
DOUBLE = 6


def run(tool, **parameters):
    import processing

    context = processing.createContext()
    context.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)
    return processing.run(f"native:{tool}", {"OUTPUT": "TEMPORARY_OUTPUT"} | parameters, context=context)["OUTPUT"]


def counted_fields(buildings):
    """The residents, and the hours of everyone and of each group."""
    names = QgsVectorLayer(buildings).fields().names()
    return ["residents", *(name for name in names if re.fullmatch(r"\D+[0-2]\d", name))]


def sums(fields):
    return [{"aggregate": "sum", "input": f'"{name}"', "name": name, "type": DOUBLE} for name in fields]


def census(given):
    keys = {"FIELD": "bid", "FIELD_2": "code"}
    table = QgsVectorLayer(f"file://{given['INPUT']}?geomType=none&detectTypes=yes", "table", "delimitedtext")
    run("joinattributestable", INPUT=given["BOUNDARIES"], INPUT_2=table, **keys, OUTPUT=given["OUTPUT"])


def footprints(given):
    tile = QgsVectorLayer(f"file://{given['INPUT'][0]}?wktField=geometry&crs=EPSG:4326", "tile", "delimitedtext")
    run("extractbyextent", INPUT=tile, EXTENT=given["EXTENT"], OUTPUT=given["OUTPUT"])


def exposure(given):
    deepest = run("zonalstatisticsfb", INPUT=given["BUILDINGS"], INPUT_RASTER=given["HAZARD"], STATISTICS=[6])
    group = '("_max" >= 0.3) + ("_max" >= 1) + ("_max" >= 2)'
    totals = sums(counted_fields(given["BUILDINGS"]))
    run(
        "aggregate",
        INPUT=run("dropgeometries", INPUT=deepest),
        GROUP_BY=group,
        AGGREGATES=totals,
        OUTPUT=given["OUTPUT"],
    )


def difference(given):
    fields, keys = ["residents", *HOURS], {"FIELD": "bid", "FIELD_2": "bid"}
    both = run(
        "joinattributestable", INPUT=given["AFTER"], INPUT_2=given["BEFORE"], **keys, FIELDS_TO_COPY=fields, PREFIX="b_"
    )
    changes = [{"expression": f'"{name}" - "b_{name}"', "name": f"d_{name}", "type": DOUBLE} for name in fields]
    run("refactorfields", INPUT=both, FIELDS_MAPPING=changes, OUTPUT=given["OUTPUT"])


def pdf(given):
    """A map and a table, in a layout that the user would have had to build by hand."""
    project = QgsProject.instance()
    buildings, area = (project.addMapLayer(QgsVectorLayer(given[name])) for name in ("BUILDINGS", "AREAS"))
    fields = counted_fields(given["BUILDINGS"])
    run("joinbylocationsummary", INPUT=area, JOIN=buildings, JOIN_FIELDS=fields, SUMMARIES=[5], OUTPUT=given["OUTPUT"])
    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    frame = QgsLayoutItemMap(layout)
    frame.attemptSetSceneRect(QRectF(10, 10, 270, 150))
    frame.setLayers([buildings, area])
    frame.zoomToExtent(area.extent())
    layout.addLayoutItem(frame)
    table = QgsLayoutItemAttributeTable.create(layout)
    table.setVectorLayer(project.addMapLayer(QgsVectorLayer(given["OUTPUT"])))
    layout.addMultiFrame(table)
    place = QgsLayoutFrame(layout, table)
    place.attemptSetSceneRect(QRectF(10, 170, 270, 30))
    table.addFrame(place)
    outcome = QgsLayoutExporter(layout).exportToPdf(given["REPORT"], QgsLayoutExporter.PdfExportSettings())
    assert outcome == QgsLayoutExporter.ExportResult.Success


if __name__ == "__main__":
    _application = start_qgis()
    chains, start = (census, footprints, exposure, difference, pdf), time.perf_counter()
    {chain.__name__: chain for chain in chains}[sys.argv[1]](json.loads(sys.argv[2]))
    finish({"seconds": time.perf_counter() - start})
