"""Parameters of the import of footprints."""

from qgis.core import Qgis, QgsProcessingParameterCrs, QgsProcessingParameterExtent

from ....algorithms.core.translation import tr
from ...parameter import POLYGONS, described, layers, sink

INPUT = layers(
    "INPUT",
    tr("Footprint files"),
    tr("As downloaded: .csv, .csv.gz, .parquet, .gml, .zip and others. Add any file of building parts too."),
    Qgis.ProcessingSourceType.File,
)
EXTENT = described(
    QgsProcessingParameterExtent("EXTENT", tr("Extent"), optional=True),
    tr("Keeps only what touches this rectangle, such as that of your zones. Shapes are not cut."),
)
CRS = described(
    QgsProcessingParameterCrs("CRS", tr("CRS of files that state none"), optional=True),
    tr("Some city models leave their CRS to the documentation."),
)
OUTPUT = sink("OUTPUT", tr("Buildings"), tr("Flat polygons with floors, height, use and dwellings."), POLYGONS)
