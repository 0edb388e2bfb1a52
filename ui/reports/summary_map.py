"""The small map of the one-page summary."""

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch, PathPatch
from matplotlib.path import Path

from ...algorithms.core.arrays import Floats, Mask, Shapes
from ...algorithms.core.layer import Layer
from ...algorithms.core.translation import tr
from ...algorithms.exposure.settings import EdgeRule
from ...algorithms.exposure.within import Tally
from ...algorithms.geometry.overlay import polygon_parts
from .. import palette
from ..styles.classes import count_bands
from .charts import house_style, plain

SIZE = (5.6, 3.4)  # inches, as the charts
ASPECT = 1.3
MOST_FOOTPRINTS = 8000  # with more, each building is a dot
MOST_OUTLINES = 500


def draw_map(whole: Tally, areas: Layer, people: Floats) -> Figure:
    """The buildings that the areas touch, coloured by their people, among the others in pale grey."""
    buildings, (left, bottom, right, top) = whole.estimates.layer, whole.polygons.bounds[0]
    half = max(right - left, (top - bottom) * ASPECT, 50) * 0.54 * np.array([1, 1 / ASPECT])
    low, high = (np.array([left + right, bottom + top]) / 2 + sign * half for sign in (-1, 1))
    pixel = half[0] / 400
    seen = ((buildings.bounds[:, 2:] >= low) & (buildings.bounds[:, :2] <= high)).all(axis=1)
    touched = whole.weights[EdgeRule.TOUCHING].T @ np.ones(1) > 0

    with house_style():
        figure = Figure(figsize=SIZE)
        axes = figure.add_axes((0.003, 0.005, 0.78, 0.99), xlim=(low[0], high[0]), ylim=(low[1], high[1]), aspect=1)
        axes.set(xticks=[], yticks=[])
        axes.spines[:].set_visible(True)

        def paint(chosen: Mask, colour: str) -> None:
            if seen.sum() <= MOST_FOOTPRINTS and buildings.area.any():
                _add(axes, buildings.geometry[chosen], pixel, facecolor=colour, linewidth=0, zorder=2)
            else:
                size = 1 if seen.sum() > MOST_FOOTPRINTS else 4
                axes.plot(*buildings.xy[chosen].T, "s", color=colour, ms=size, mew=0, rasterized=True)

        paint(seen & ~touched, "#ececec")
        legend, left_over = [], touched.copy()
        nobody, *bands = count_bands(people[touched])
        classes = [(people <= band.high, band.colour, band.label) for band in bands]
        classes.insert(0, (people <= nobody.high, "#bdbdbd", tr("Empty")))
        for within, colour, label in [*classes, (np.isnan(people), palette.NO_ESTIMATE, tr("No estimate"))]:
            if (chosen := left_over & within).any():
                paint(chosen, colour)
                legend.append(Patch(color=colour, label=plain(label)))
                left_over &= ~within
        if whole.coverage[0] < 0.98:
            tint = {"facecolor": palette.ALERT, "linewidth": 0, "alpha": 0.2}
            _add(axes, shapely.difference(whole.polygons.geometry, whole.estimates.covered), pixel, **tint)
            legend.append(Patch(label=plain(tr("No data")), **tint))
        outlines = areas.geometry if len(areas) <= MOST_OUTLINES else whole.polygons.geometry
        _add(axes, whole.polygons.geometry, pixel, facecolor=palette.WORK, alpha=0.08, linewidth=0)
        _add(axes, outlines, pixel, facecolor="none", edgecolor=palette.WORK, linewidth=1.1, zorder=3)
        axes.legend(handles=legend, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, handlelength=1)
        _scale_bar(axes, low, 2 * half)
    return figure


def _add(axes: Axes, shapes: Shapes, pixel: float, **look: object) -> None:
    parts = polygon_parts(shapely.normalize(shapely.simplify(shapes, pixel / 2)))[0]
    xy, ring = shapely.get_coordinates(shapely.get_rings(parts), return_index=True)
    if len(xy):
        codes = np.where(np.diff(ring, prepend=-1) > 0, Path.MOVETO, Path.LINETO)
        # add_patch would walk every vertex to find limits that are already set.
        axes.add_artist(PathPatch(Path(xy, codes), rasterized=len(xy) > 20_000, **look))


def _scale_bar(axes: Axes, corner: Floats, size: Floats) -> None:
    power = 10 ** np.floor(np.log10(size[0] / 4))
    length = max(step * power for step in (1, 2, 5) if step * power <= size[0] / 4)
    x, y = corner + 0.035 * size
    axes.plot([x, x + length], [y, y], color=palette.INK, linewidth=2, solid_capstyle="butt", zorder=4)
    label = tr("{n:g} km").format(n=length / 1000) if length >= 1000 else tr("{n:g} m").format(n=length)
    axes.text(x, y + 0.02 * size[1], plain(label), zorder=4)
