"""From a run's file or extent to the layers of its GeoPackage."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.core.errors import InputError
from ....algorithms.core.translation import tr
from ....algorithms.sources.osm.extract import Extract, read_extract
from ....ui import styles
from ...io.reading.space import WGS84
from ...io.writing.output import Column, Output
from ...run import Run
from ..footprints.reading import read_box
from .download import download
from .parameters import INPUT, OUTPUT


def read_osm(run: Run) -> Extract:
    run.space.use(QgsCoordinateReferenceSystem(WGS84))
    box = read_box(run, run.space.crs)
    if run.given(INPUT):
        return read_extract(Path(run.text(INPUT)), box, run.journal)
    if box is None:
        raise InputError(tr("Choose an OpenStreetMap extract, or an extent to download."))
    with tempfile.TemporaryDirectory() as folder:
        download(box, path := Path(folder, "Overpass.osm"), run.journal.part(0, 0.7))
        return read_extract(path, box, run.journal.part(0.7, 1), complete=True)


def write_osm(run: Run, extract: Extract) -> None:
    run.journal.facts["source"] = "© OpenStreetMap contributors, ODbL"
    outputs: dict[str, Output] = {}
    if (area := extract.study_area) is not None:
        source = Column("source", "", np.array(["OpenStreetMap"], dtype=object))
        outputs["study_area"] = Output([source], geometry=np.array([area]), style=styles.plain("rings"))
    for name, table in extract.tables.items():
        if table.empty:
            run.journal.info(tr("Layer '{layer}' is left out, as the extract has none.").format(layer=name))
            continue
        run.journal.info(tr("Layer '{layer}': {count:,} features.").format(layer=name, count=len(table)))
        tags = table.drop(columns="geometry")
        role: Any = name  # each layer is named after its style
        outputs[name] = Output(
            [Column(tag, "", tags[tag].where(tags[tag] != "").to_numpy(object)) for tag in tags],
            geometry=table["geometry"].to_numpy(),
            style=styles.plain(role),
            facts={"study_area": area.wkt} if name == "buildings" and area is not None else {},
        )
    run.journal.info(
        tr(
            "Next, run 'Estimate residents per building' on the buildings and your census zones. Add landuse, poi "
            "and stops under Advanced. Their fields are recognised."
        )
    )
    run.write_package(OUTPUT, outputs, load=True)
