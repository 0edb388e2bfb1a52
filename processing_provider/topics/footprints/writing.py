"""The imported buildings as a layer."""

import pandas as pd
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.core.translation import tr
from ....ui import styles
from ...io.reading.space import WGS84
from ...io.writing.output import Column, Output
from ...run import Run
from .parameters import EXTENT, OUTPUT


def write_footprints(run: Run, table: pd.DataFrame) -> None:
    def texts(name: str, alias: str) -> Column:
        return Column(name, alias, table[name].astype(object).where(table[name].notna(), None).to_numpy())

    floors = table["floors"].where(table["floors"] > 0).clip(lower=1)
    columns = [
        Column("floors", tr("Floors"), floors.to_numpy(float).round(2)),
        Column("height", tr("Height (m)"), table["height"].to_numpy(float).round(2)),
        texts("use", tr("Use")),
        Column("dwellings", tr("Dwellings"), table["dwellings"].to_numpy(float)),
        *(
            texts(name, alias)
            for name, alias in (("name", tr("Name")), ("source_id", tr("Id in the source")))
            if name in table
        ),
    ]
    if "confidence" in table:
        columns.append(Column("confidence", tr("Confidence"), table["confidence"].to_numpy(float)))
    degrees = QgsCoordinateReferenceSystem(WGS84)
    extent = run.tool.parameterAsExtentGeometry(run.parameters, EXTENT.name(), run.context, degrees)
    facts = {"study_area": extent.asWkt(7)} if run.given(EXTENT) and not extent.isEmpty() else {}
    run.write_layer(
        OUTPUT, Output(columns, geometry=table["geometry"].to_numpy(), style=styles.plain("buildings"), facts=facts)
    )
