"""The options for China's coordinate systems, in the order of algorithms.china.SYSTEMS."""

from ...algorithms.core.translation import tr


def system_labels() -> list[str]:
    return [tr("WGS 84 (GPS, OpenStreetMap)"), tr("GCJ-02 (Amap, Tencent)"), tr("BD-09 (Baidu)")]
