"""The style of a population raster."""

import math
from collections.abc import Callable

from qgis.core import Qgis, QgsColorRampShader, QgsRasterLayer, QgsRasterShader, QgsSingleBandPseudoColorRenderer
from qgis.PyQt.QtGui import QColor

from ...algorithms.core.arrays import Floats
from ..clock import DEFAULT_HOUR
from .classes import ENDLESS, count_bands


def population_raster(values: Floats) -> Callable[[QgsRasterLayer], None]:
    """The buildings' colours, with empty cells clear. Of 24 bands, noon is shown; the classes fit them all."""
    empty, *bands = count_bands(values[values > 0])

    def apply(layer: QgsRasterLayer) -> None:
        items = [QgsColorRampShader.ColorRampItem(empty.high, QColor(0, 0, 0, 0), empty.label)]
        items += [
            QgsColorRampShader.ColorRampItem(math.inf if high == ENDLESS else high, QColor(colour), label)
            for _, high, colour, label in bands
        ]
        classes = QgsColorRampShader(0, bands[-1].low, None, Qgis.ShaderInterpolationMethod.Discrete)
        classes.setColorRampItemList(items)
        shader = QgsRasterShader()
        shader.setRasterShaderFunction(classes)
        band = DEFAULT_HOUR + 1 if layer.bandCount() == 24 else 1
        renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), band, shader)
        layer.setRenderer(renderer)

    return apply
