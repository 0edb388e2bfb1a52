"""Choices and limits of the tools that count people in polygons and cells."""

from enum import IntEnum

from ..core.translation import tr

USUAL_CELL_SIZE = 100.0  # metres, as WorldPop and GHS-POP
MOST_CELLS = 50_000_000
MOST_VALUES = 400_000_000  # cells times bands


class EdgeRule(IntEnum):
    """What a building on a polygon's edge adds to it."""

    SHARE = 0
    TOUCHING = 1
    INSIDE = 2


def rule_names() -> list[str]:
    return [tr("Share of the footprint"), tr("Every building touched"), tr("Only buildings wholly inside")]
