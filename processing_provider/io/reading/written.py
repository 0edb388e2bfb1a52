"""The text behind a decimal field. QGIS guesses a text file's types, and so reads the count 1.410 as 1.41."""

from dataclasses import dataclass

import pandas as pd
from qgis.core import Qgis, QgsFeatureRequest, QgsProviderRegistry, QgsVectorLayer
from qgis.PyQt.QtCore import QMetaType, QUrl, QUrlQuery

from ....algorithms.core.layer import Layer
from .values import plain


@dataclass(frozen=True)
class TextOrigin:
    provider: str
    uri: str
    field: str
    # For a joined field: the key in the user's layer, and in the text file.
    join: tuple[str, str] | None

    def read(self, layer: Layer, name: str) -> pd.Series | None:
        text = self._column(self._untyped_uri(), self.field)
        if self.join is None:
            return text.reindex(layer.ids).reset_index(drop=True)
        keys = self._column(self.uri, self.join[1]).dropna()
        names = Layer.of("", [None] * len(keys), {"key": keys}).texts("key")
        by_key = pd.Series(text.reindex(keys.index).to_numpy(), names.astype(object))
        found = by_key[~by_key.index.duplicated()].reindex(layer.texts(self.join[0]).astype(object))
        found = found.reset_index(drop=True).where(joined := layer.column(name).notna())
        return found if found[joined].notna().all() else None

    def _untyped_uri(self) -> str:
        if self.provider == "ogr":
            registry = QgsProviderRegistry.instance()
            parts = registry.decodeUri("ogr", self.uri)
            options = [option for option in parts.get("openOptions", []) if "AUTODETECT" not in option.upper()]
            return str(registry.encodeUri("ogr", parts | {"openOptions": options, "subset": ""}))
        url = QUrl.fromEncoded(self.uri.encode())
        query = QUrlQuery(url)
        for key in ("detectTypes", "field", "subset"):
            query.removeAllQueryItems(key)
        query.addQueryItem("detectTypes", "no")
        url.setQuery(query)
        return bytes(url.toEncoded()).decode()

    def _column(self, uri: str, field: str) -> pd.Series:
        """By feature id, which in a text file is the line."""
        table = QgsVectorLayer(uri, "", self.provider, QgsVectorLayer.LayerOptions(loadDefaultStyle=False))
        request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
        return pd.Series({row.id(): plain(row[field]) for row in table.getFeatures(request)}, dtype=object)


def text_origins(layer: QgsVectorLayer) -> dict[str, TextOrigin]:
    """By name, the decimal fields that come from a text file: the layer's own, or one that is joined to it."""
    origins, fields = {}, layer.fields()
    for index, field in enumerate(fields):
        if field.type() != QMetaType.Type.Double:
            continue
        table, name, keys = layer, field.name(), None
        if fields.fieldOrigin(index) == Qgis.FieldOrigin.Join:
            join, position = layer.joinBuffer().joinForFieldIndex(index, fields)
            table, keys = join.joinLayer(), (join.targetFieldName(), join.joinFieldName())
            name = table.fields().at(position).name()
        is_text = table.providerType() == "delimitedtext" or table.storageType() == "CSV"
        if is_text and not table.isModified() and name in table.dataProvider().fields().names():
            origins[field.name()] = TextOrigin(table.providerType(), table.source(), name, keys)
    return origins
