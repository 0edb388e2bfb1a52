"""Parameters of the import from OpenStreetMap."""

from ....algorithms.core.translation import tr
from ...parameter import described, file, file_destination
from ..footprints import parameters as footprints

INPUT = file(
    "INPUT",
    tr("OpenStreetMap extract"),
    tr("An .osm.pbf or .osm file. Leave it empty to download the extent from an Overpass server."),
    tr("OpenStreetMap files (*.pbf *.osm)"),
    optional=True,
)
EXTENT = described(
    footprints.EXTENT,
    tr("The rectangle to download, or to keep of the extract. Let it cover your zones. Shapes are not cut."),
)
OUTPUT = file_destination(
    "OUTPUT",
    tr("GeoPackage"),
    tr("Gets the layers buildings, landuse, poi, stops, schools, roads and study_area."),
    tr("GeoPackage (*.gpkg)"),
    optional=False,
)
