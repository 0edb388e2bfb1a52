"""Messages for layers that do not line up."""

from ..core.journal import Journal
from ..core.layer import Layer
from ..core.translation import tr
from .boxes import within_box

CHINA = (73.5, 18.0, 135.1, 53.6)  # west, south, east, north


def china_hint(journal: Journal) -> str:
    """A sentence to append where the run lies in China, else ""."""
    lon, lat = map(float, journal.facts.get("centre", "0 0").split())
    if not (CHINA[0] <= lon <= CHINA[2] and CHINA[1] <= lat <= CHINA[3]):
        return ""
    return " " + tr(
        "In China, Amap and Tencent (GCJ-02) and Baidu (BD-09) coordinates lie hundreds of metres off WGS 84. "
        "Convert such layers with the tool inhabit:chinacoordinates."
    )


def no_overlap(first: Layer, second: Layer, journal: Journal) -> str:
    return tr(
        "Layers '{first}' and '{second}' do not overlap. Check that they show the same place, and that each has "
        "the right CRS."
    ).format(first=first.name, second=second.name) + china_hint(journal)


def within_extent(small: Layer, large: Layer) -> int:
    """How many shapes of `small` meet the bounding box of `large`."""
    return len(within_box(small.bounds, large.bounds))
