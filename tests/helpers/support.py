"""Builds layers, runs tools and reads their results, as a user's script would."""

from dataclasses import dataclass

import pandas as pd
import shapely
from qgis.core import QgsFeature, QgsField, QgsGeometry, QgsProcessingFeedback, QgsVectorLayer
from qgis.PyQt.QtCore import QMetaType

from inhabit.processing_provider.io.reading.values import plain

CRS = "EPSG:32633"
# On the central meridian of that CRS.
X0, Y0 = 500_000, 5_000_000
FIELD_TYPES = {bool: QMetaType.Type.Bool, int: QMetaType.Type.LongLong, float: QMetaType.Type.Double}


def box(x, y, width=10, depth=10):
    """A rectangle, placed in metres from the test area's corner."""
    return shapely.box(X0 + x, Y0 + y, X0 + x + width, Y0 + y + depth)


def point(x, y):
    return shapely.Point(X0 + x, Y0 + y)


def memory_layer(name, shapes, columns=None, crs=CRS):
    """`shapes` are shapely shapes, WKT or None, or None as a whole for a table. None in a column is NULL."""
    columns = {key: [getattr(v, "item", lambda v=v: v)() for v in values] for key, values in (columns or {}).items()}
    if shapes is None:
        shapes = [None] * len(next(iter(columns.values())))
    geometries = [QgsGeometry() if s is None else QgsGeometry.fromWkt(getattr(s, "wkt", s)) for s in shapes]
    kind = max((g.constGet().wktTypeStr() for g in geometries if not g.isNull()), key=len, default="None")
    layer = QgsVectorLayer(f"{kind.replace(' ', '')}?crs={crs}", name, "memory")
    for key, values in columns.items():
        types = {type(value) for value in values if value is not None}
        python_type = float if types == {int, float} else next(iter(types), str) if len(types) < 2 else str
        layer.dataProvider().addAttributes([QgsField(key, FIELD_TYPES.get(python_type, QMetaType.Type.QString))])
    layer.updateFields()
    features = [QgsFeature(layer.fields()) for _ in geometries]
    for row, (feature, geometry) in enumerate(zip(features, geometries, strict=True)):
        feature.setGeometry(geometry)
        feature.setAttributes([values[row] for values in columns.values()])
    assert layer.dataProvider().addFeatures(features)[0]
    return layer


def open_layer(layer):
    return QgsVectorLayer(str(layer), "result") if not isinstance(layer, QgsVectorLayer) else layer


def frame(layer):
    """A layer's or a file's attributes; NULL is NaN in numeric fields."""
    layer = open_layer(layer)
    assert layer.isValid()
    rows = [[plain(value) for value in feature.attributes()] for feature in layer.getFeatures()]
    table = pd.DataFrame(rows, columns=layer.fields().names(), dtype=object)
    return table.astype({field.name(): float for field in layer.fields() if field.isNumeric()})


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.lines, self.warnings = [], []

    def pushInfo(self, text):
        self.lines.append(text)

    def pushWarning(self, text):
        self.lines.append(text)
        self.warnings.append(text)


@dataclass
class Outcome:
    results: dict
    log: str
    warnings: str

    def __getitem__(self, name):
        return self.results[name]

    def frame(self, name="OUTPUT"):
        return frame(self.results[name])


def run_tool(tool, feedback=None, **parameters):
    """Run `inhabit:<tool>`; OUTPUT is a temporary layer unless given. Failures raise QgsProcessingException."""
    import processing

    feedback = feedback or Log()
    parameters = {key: str(value) if hasattr(value, "__fspath__") else value for key, value in parameters.items()}
    algorithm = f"inhabit:{tool}" if isinstance(tool, str) else tool
    results = processing.run(algorithm, {"OUTPUT": "TEMPORARY_OUTPUT", **parameters}, feedback=feedback)
    return Outcome(results, "\n".join(feedback.lines), "\n".join(feedback.warnings))
