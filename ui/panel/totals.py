"""Adds up the selected buildings in the background."""

from dataclasses import dataclass, field
from itertools import islice

from qgis.core import Qgis, QgsFeatureRequest, QgsTask, QgsVectorLayer, QgsVectorLayerFeatureSource

from ...algorithms.buildings.kinds import FUNCTIONS
from ...algorithms.core.hours import HOUR_NAMES

RESIDENTS = "residents"
BATCH = 200
DAY_FIELDS = {"all": HOUR_NAMES, **{use: tuple(f"{use}_{name}" for name in HOUR_NAMES) for use in FUNCTIONS}}


@dataclass
class Totals:
    buildings: int = 0
    without_estimate: int = 0
    # None where the layer has no such field.
    residents: float | None = None
    # 24 sums for "all", and for "home", "work" and "social" where the layer has the split.
    day: dict[str, list[float]] = field(default_factory=dict)


def has_estimates(layer: object) -> bool:
    if not isinstance(layer, QgsVectorLayer):
        return False
    names = set(layer.fields().names())
    return "peak_hour" in names or {RESIDENTS, "floor_area"} <= names


class SumTask(QgsTask):
    """Sums the selection, or the whole layer when nothing is selected."""

    def __init__(self, layer: QgsVectorLayer) -> None:
        super().__init__("Inhabit", QgsTask.Flag.CanCancel | QgsTask.Flag.CancelWithoutPrompt | QgsTask.Flag.Hidden)
        self.totals = Totals()
        numeric = {column.name() for column in layer.fields() if column.isNumeric()}
        self._days = {key: names for key, names in DAY_FIELDS.items() if numeric.issuperset(names)}
        names = [RESIDENTS] * (RESIDENTS in numeric) + [name for names in self._days.values() for name in names]
        self._columns = {name: layer.fields().indexOf(name) for name in names}
        # A snapshot that is safe to read on another thread.
        self._source = QgsVectorLayerFeatureSource(layer)
        self._request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
        self._request.setSubsetOfAttributes(list(self._columns.values()))
        if layer.selectedFeatureCount():
            self._request.setFilterFids(layer.selectedFeatureIds())

    def run(self) -> bool:
        sums = dict.fromkeys(self._columns, 0.0)
        features = self._source.getFeatures(self._request)
        while rows := [feature.attributes() for feature in islice(features, BATCH)]:
            if self.isCanceled():
                return False
            columns = list(zip(*rows, strict=True))
            for name, index in self._columns.items():
                sums[name] += sum(filter(None, columns[index]))  # NULL is false
            self.totals.buildings += len(rows)
            self.totals.without_estimate += sum(
                not any(isinstance(row[index], int | float) for index in self._columns.values()) for row in rows
            )
        self.totals.residents = sums.get(RESIDENTS)
        self.totals.day = {key: [sums[name] for name in names] for key, names in self._days.items()}
        return True
