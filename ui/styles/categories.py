"""Styles for classes: building types, daily patterns and hot spots."""

from collections.abc import Mapping, Sequence
from typing import Any

from qgis.core import QgsCategorizedSymbolRenderer, QgsExpression, QgsRendererCategory, QgsVectorLayer

from ...algorithms.core.translation import tr
from .. import palette
from .symbols import Style, hollow, solid
from .tips import set_tip


def building_types(field: str = "btype") -> Style:
    """Homes are warm, workplaces blue, and places to visit green."""
    looks = {
        "house": ("#f5cf66", tr("House")),
        "residential": ("#e69f00", tr("Residential")),
        "apartments": ("#d55e00", tr("Apartments")),
        "dormitory": ("#8c3b0a", tr("Dormitory")),
        "mixed": ("#cc79a7", tr("Mixed use")),
        "office": ("#0072b2", tr("Office")),
        "education": ("#56b4e9", tr("Education")),
        "industry": ("#3d3270", tr("Industry")),
        "commercial": ("#009e73", tr("Commercial")),
        "transport": ("#333333", tr("Transport")),
        "other": ("#a3d9c0", tr("Other")),
        "ancillary": (palette.EMPTY, tr("Ancillary")),
        "unknown": ("#9a9a9a", tr("Unknown")),
    }
    return _categorise(field, looks, tr("No type"), [field, "btype_src", "floors_est", "floor_area", "res_area"])


def pattern_cells(fields: Sequence[str] = ("home", "work", "social"), tip_fields: Sequence[str] = ()) -> Style:
    """Cells by the largest of their home, work and social shares, paler where it does not dominate."""
    shares = f"array({', '.join(map(QgsExpression.quotedColumnRef, fields))})"
    top = f"array_max({shares})"
    kind = f"if({top} > 0, 2 * array_find({shares}, {top}) + if(3 * {top} >= 2 * array_sum({shares}), 0, 1), NULL)"
    looks = {
        0: (palette.HOME, tr("Home, two thirds or more")),
        1: ("#f3d08a", tr("Mixed, home first")),
        2: (palette.WORK, tr("Work, two thirds or more")),
        3: ("#8abfdc", tr("Mixed, work first")),
        4: (palette.SOCIAL, tr("Social, two thirds or more")),
        5: ("#8ad3bf", tr("Mixed, social first")),
    }
    return _categorise(kind, looks, tr("No activity"), [*fields, *tip_fields], opacity=0.75)


def hot_spots(field: str = "gi_bin", tip_fields: Sequence[str] = ("gi_z", "gi_p")) -> Style:
    """`field` runs from -3 (cold at 99% confidence) through 0 to 3 (hot at 99%)."""
    levels = (99, 95, 90)
    labels = [tr("Hot spot, {level}% confidence").format(level=level) for level in levels]
    labels.append(tr("Not significant"))
    labels += [tr("Cold spot, {level}% confidence").format(level=level) for level in reversed(levels)]
    looks = {3 - i: look for i, look in enumerate(zip(reversed(palette.DIVERGING), labels, strict=True))}
    return _categorise(field, looks, tr("No estimate"), tip_fields)


def _categorise(
    value: str, looks: Mapping[Any, tuple[str, str]], otherwise: str, tip_fields: Sequence[str], opacity: float = 1.0
) -> Style:
    def apply(layer: QgsVectorLayer) -> None:
        categories = [QgsRendererCategory(key, solid(layer, colour), label) for key, (colour, label) in looks.items()]
        categories.append(QgsRendererCategory("", hollow(layer, palette.NO_ESTIMATE), otherwise))
        layer.setRenderer(QgsCategorizedSymbolRenderer(value, categories))
        layer.setOpacity(opacity)
        set_tip(layer, tip_fields)

    return apply
