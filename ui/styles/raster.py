"""The styles of population and hazard rasters."""

import math
from collections.abc import Callable, Sequence

from qgis.core import Qgis, QgsColorRampShader, QgsRasterLayer, QgsRasterShader, QgsSingleBandPseudoColorRenderer
from qgis.PyQt.QtGui import QColor

from ...algorithms.core.arrays import Floats
from .. import palette
from ..clock import DEFAULT_HOUR
from .classes import ENDLESS, count_bands
from .symbols import shades


def population_raster(values: Floats) -> Callable[[QgsRasterLayer], None]:
    """The buildings' colours, with empty cells clear. Of 24 bands, noon is shown; the classes fit them all."""
    empty, *bands = count_bands(values[values > 0])

    classes = [(empty.high, QColor(0, 0, 0, 0), empty.label)]
    classes += [(math.inf if high == ENDLESS else high, QColor(colour), label) for _, high, colour, label in bands]
    return lambda layer: _paint(layer, DEFAULT_HOUR + 1 if layer.bandCount() == 24 else 1, classes)


def hazard_colours(thresholds: Sequence[float]) -> list[str]:
    return shades(palette.HAZARD, len(thresholds))


def hazard_raster(thresholds: Sequence[float]) -> Callable[[QgsRasterLayer], None]:
    """Clear below the first threshold."""
    colours = [QColor(0, 0, 0, 0), *map(QColor, hazard_colours(thresholds))]
    classes = [(high, colour, "") for high, colour in zip([*thresholds, math.inf], colours, strict=True)]

    def apply(layer: QgsRasterLayer) -> None:
        _paint(layer, 1, classes)
        layer.setOpacity(0.8)

    return apply


def _paint(layer: QgsRasterLayer, band: int, classes: Sequence[tuple[float, QColor, str]]) -> None:
    """Each class has its upper limit, its colour and its label."""
    ramp = QgsColorRampShader(0, classes[-2][0], None, Qgis.ShaderInterpolationMethod.Discrete)
    ramp.setColorRampItemList([QgsColorRampShader.ColorRampItem(*entry) for entry in classes])
    shader = QgsRasterShader()
    shader.setRasterShaderFunction(ramp)
    layer.setRenderer(QgsSingleBandPseudoColorRenderer(layer.dataProvider(), band, shader))
