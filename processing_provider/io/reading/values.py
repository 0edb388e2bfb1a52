"""Qt's attribute values as Python's."""

import json
from typing import Any

from qgis.core import QgsField
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, QMetaType, Qt, QTime, QVariant

_PLAIN = {str, int, float, type(None)}
_NESTED = (QMetaType.Type.QVariantMap, QMetaType.Type.QVariantList, QMetaType.Type.QStringList)


def plain(value: Any) -> Any:
    """NULL becomes None, dates ISO text, bytes Base64, and lists and maps JSON."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, QVariant):
        return None if value.isNull() else plain(value.value())
    if isinstance(value, QDate | QDateTime | QTime):
        return value.toString(Qt.DateFormat.ISODate) or None
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False, default=plain)
    if isinstance(value, QByteArray):
        return bytes(value.toBase64()).decode() or None
    return value


def is_nested(field: QgsField) -> bool:
    return field.type() in _NESTED
