"""Writes one layer into a staged file, with whichever writer serves it, and checks that all of it arrived."""

from pathlib import Path

from osgeo import gdal
from qgis.core import QgsVectorLayer
from qgis.PyQt import sip

from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from . import bulk_writing, containers, feature_writing
from .appearance import Appearance
from .destinations import Destination
from .layout import Layout
from .staging import ensure_whole

# A sheet of text alone would otherwise count its header as a row.
_GDAL_OPTIONS = {"OGR_XLSX_HEADERS": "FORCE", "OGR_ODS_HEADERS": "FORCE"}
# What a result can do without, where its name would take that of another file's.
_SIDECARS = (".qml", ".qmd")


def write(layout: Layout, path: Path, table: str, destination: Destination, look: Appearance, journal: Journal) -> None:
    driver = feature_writing.driver_for(path, destination.spatialite)
    in_sqlite = driver in ("SQLite", "SpatiaLite")
    # QGIS's writer would add .sqlite to any other ending.
    draft = path.with_suffix(".sqlite") if in_sqlite else path
    with gdal.config_options(_GDAL_OPTIONS):
        if in_sqlite and path.exists():
            path.rename(draft)
        if bulk_writing.serves(layout, draft.suffix, destination.encoding):
            bulk_writing.write_file(layout, draft, table, destination.shape_column, journal)
        else:
            feature_writing.write_file(
                layout, draft, driver, table, destination.shape_column, destination.encoding, journal
            )
        if in_sqlite:
            containers.sign_sqlite(draft, table)
            draft.rename(path)
        layer = open_layer(path, table if containers.is_database(path) else "")
        # Drivers can drop rows without a word.
        if (written := max(layer.featureCount(), 0)) != layout.rows:
            sip.delete(layer)
            raise OSError(tr("only {written:,} of {rows:,} rows arrived").format(written=written, rows=layout.rows))
        look.store(layer)
    if destination.path and containers.shares_sidecars(destination.path):
        for suffix in (*_SIDECARS, *([".prj"] if driver == "CSV" else [])):
            path.with_suffix(suffix).unlink(missing_ok=True)
    ensure_whole(path)


def settle(path: Path, table: str, named: bool, look: Appearance | None) -> str:
    """Gives the address of a layer that is now in place. One that was copied into a database comes with its `look`."""
    in_database = containers.is_database(path)
    alone = not in_database or len(containers.contents(path)) == 1
    if look and alone and path.suffix.lower() != ".gpkg":  # the files beside it can describe only one table
        look.store(open_layer(path, table))
    return f"{path}|layername={table}" if in_database and (named or not alone) else str(path)


def open_layer(path: Path, table: str) -> QgsVectorLayer:
    uri = f"{path}|layername={table}" if table else str(path)
    return QgsVectorLayer(uri, table or path.stem, "ogr", QgsVectorLayer.LayerOptions(loadDefaultStyle=False))
