"""Draws a `Chart` with matplotlib. Figures stay small and quick however many values they hold."""

import base64
import io
import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from ....algorithms.core.arrays import Floats
from ....algorithms.core.journal import Chart
from ....algorithms.core.translation import tr
from ... import palette

Series = dict[str, Floats]
CHINESE_FONTS = ("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC", "Noto Sans CJK JP")
MAX_LINE_POINTS = 1000
MAX_BARS = 40
MAX_PANELS = 100
MAX_LABEL = 40
# matplotlib's settings are global, and two runs can write their reports at once.
_lock = threading.RLock()


def draw(chart: Chart) -> Figure:
    series = {name: np.asarray(values, dtype=float).ravel() for name, values in chart.series.items()}
    x = np.arange(max(map(len, series.values()), default=0)) if chart.x is None else np.asarray(chart.x)
    with house_style():
        figure = Figure(figsize=(5.6, 3.4), layout="constrained")
        if chart.kind == "small_multiples":
            _small_multiples(figure, x, series)
            figure.supxlabel(plain(chart.x_label), size="medium")
            figure.supylabel(plain(chart.y_label), size="medium")
            return figure
        axes = figure.add_subplot(xlabel=plain(chart.x_label), ylabel=plain(chart.y_label))
        axes.xaxis.set_major_formatter(FuncFormatter(_tick))
        axes.yaxis.set_major_formatter(FuncFormatter(_tick))
        if chart.kind == "histogram":
            _histogram(axes, series)
        elif chart.kind == "scatter":
            _scatter(axes, x.astype(float), series)
        elif chart.kind in ("bars", "stacked_bars"):
            _bars(axes, x, series, stacked=chart.kind == "stacked_bars")
        else:
            _curves(axes, x, series, stacked=chart.kind == "stacked")
        if len(series) > 1:
            columns = min(len(series), 4, max(1, 64 // max(len(name) + 5 for name in series)))
            axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncol=columns, frameon=False, borderaxespad=0.2)
    return figure


def data_uri(figure: Figure) -> str:
    """An SVG for an <img>. Its text stays text, so the browser's fonts show any script."""
    svg = io.BytesIO()
    with house_style():
        figure.savefig(svg, format="svg", dpi=150, metadata={"Date": None, "Creator": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()


def plain(text: object) -> str:
    """Users' text for matplotlib, which reads $...$ as a formula and hides legend entries that start with _."""
    shown = "".join(character if character.isprintable() else " " for character in str(text))
    return (" " if shown.startswith("_") else "") + shown.replace("$", r"\$")


@contextmanager
def house_style() -> Iterator[None]:
    settings = {
        "font.family": [*_fonts(), "sans-serif"],
        "font.size": 9,
        "text.usetex": False,
        "text.color": palette.INK,
        "svg.fonttype": "none",
        "svg.hashsalt": "inhabit",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": "#999999",
        "axes.grid": True,
        "axes.axisbelow": True,
        "grid.color": "#ececec",
        "xtick.color": "#555555",
        "ytick.color": "#555555",
    }
    with _lock, matplotlib.rc_context(settings), warnings.catch_warnings():
        # The glyph is only measured here; the browser draws it.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


@cache
def _fonts() -> list[str]:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return ["DejaVu Sans", *(name for name in CHINESE_FONTS if name in installed)]


def _tick(value: float, _: Any) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{round(value, 9):g}"


def _label(text: object) -> str:
    whole = str(text)
    return plain(whole if len(whole) <= MAX_LABEL else whole[: MAX_LABEL - 1] + "…")


def _coloured(series: Series) -> Iterator[tuple[Floats, dict[str, str]]]:
    """Home, work and social keep their map colours wherever they stand."""
    fixed = {tr("Home").lower(): palette.HOME, tr("Work").lower(): palette.WORK, tr("Social").lower(): palette.SOCIAL}
    taken = {fixed.get(name.lower()) for name in series}
    order = (palette.WORK, palette.HOME, *palette.SERIES[2:])
    free = iter([colour for colour in order if colour not in taken] * len(series))
    for name, values in series.items():
        yield values, {"label": _label(name), "color": fixed.get(name.lower()) or next(free)}


def _positions(axes: Axes, x: Floats) -> Floats:
    if x.dtype.kind not in "iuf":
        step = math.ceil(len(x) / 8) or 1
        axes.set_xticks(range(0, len(x), step), [_label(name) for name in x[::step]])
        return np.arange(len(x))
    if np.array_equal(x, np.arange(24)):
        axes.set_xticks(range(0, 24, 3))
    elif np.all(x == np.round(x)):
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
    return x


def _curves(axes: Axes, x: Floats, series: Series, stacked: bool) -> None:
    x = _positions(axes, x)
    step = math.ceil(len(x) / MAX_LINE_POINTS) or 1
    below = np.zeros(len(x))
    for values, look in _coloured(series):
        if stacked:
            above = below + np.nan_to_num(values)
            axes.fill_between(x[::step], below[::step], above[::step], linewidth=0, **look)
            below = above
        else:
            marker = "o" if len(values) <= 12 else None
            axes.plot(x[: len(values) : step], values[::step], linewidth=1.8, marker=marker, markersize=4, **look)
    axes.margins(x=0 if stacked else 0.02)
    if stacked:
        axes.set_ylim(bottom=0)


def _bars(axes: Axes, x: Floats, series: Series, stacked: bool) -> None:
    """Named bars lie on their side, so that long names can be read."""
    named = x.dtype.kind not in "iuf"
    if named:
        x = x[:MAX_BARS]
        at = np.arange(len(x))
        axes.set(xlabel=axes.get_ylabel(), ylabel="")
        axes.set_yticks(at, [_label(name) for name in x])
        axes.invert_yaxis()
        axes.figure.set_figheight(max(2.0, 1.0 + len(x) * (0.22 if stacked else 0.1 + 0.12 * len(series))))
    else:
        at = _positions(axes, x)[:MAX_LINE_POINTS]
    axes.grid(visible=False, axis="y" if named else "x")
    gap = np.diff(np.unique(at)).min() if len(np.unique(at)) > 1 else 1
    width = 0.8 * gap / (1 if stacked else len(series) or 1)
    below = np.zeros(len(at))
    for index, (values, look) in enumerate(_coloured(series)):
        shift = 0 if stacked else (index - (len(series) - 1) / 2) * width
        size = np.nan_to_num(values[: len(at)])
        (axes.barh if named else axes.bar)(at + shift, size, width, below, **look)
        below = below + size * stacked


def _scatter(axes: Axes, x: Floats, series: Series) -> None:
    top = max(np.max(values[np.isfinite(values)], initial=0) for values in (x, *series.values())) or 1
    for y, look in _coloured(series):
        points = np.column_stack([x, y])[np.isfinite(x + y)]
        many = len(points) > 1000
        if many:
            # Points that would land on one pixel are drawn once.
            pixel = np.round(points * 400 / top).astype(np.int64)
            points = points[np.unique(pixel[:, 0] * 4001 + pixel[:, 1], return_index=True)[1]]
        axes.scatter(*points.T, s=4 if many else 18, alpha=0.7, linewidths=0, rasterized=many, **look)
    axes.plot([0, top], [0, top], color="#888888", linewidth=0.8, linestyle="--")


def _histogram(axes: Axes, series: Series) -> None:
    series = {name: values[np.isfinite(values)] for name, values in series.items()}
    pooled = np.concatenate([np.empty(0), *series.values()])
    if not pooled.size:
        return
    if pooled.min() > 0 and pooled.max() > 10 * np.median(pooled):
        # On an even scale a few towers would squeeze all the houses into one bar. The first bar takes the tiny tail.
        edges = np.geomspace(max(np.quantile(pooled, 0.005), pooled.max() / 1e5), pooled.max(), 41)
        axes.set_xscale("log")
        axes.xaxis.set(major_formatter=FuncFormatter(_tick), minor_formatter=NullFormatter())
    else:
        edges = np.histogram_bin_edges(pooled, 40)
    for values, look in _coloured(series):
        heights = np.histogram(values.clip(edges[0], edges[-1]), edges)[0]
        axes.stairs(heights, edges, fill=len(series) == 1, linewidth=1.6, **look)


def _small_multiples(figure: Figure, x: Floats, series: Series) -> None:
    """Tiles on one scale. They share one Axes, since matplotlib takes seconds to lay out dozens."""
    shown = list(series.items())[:MAX_PANELS]
    pooled = np.concatenate([np.empty(0), *(values for _, values in shown)])
    if not np.isfinite(pooled).any():
        return
    columns = math.ceil(math.sqrt(len(shown)))
    rows = math.ceil(len(shown) / columns)
    figure.set_figheight(0.5 + 0.8 * rows)
    axes = figure.add_subplot(xlim=(0, columns), ylim=(-rows, 0))
    axes.set_axis_off()
    low, span = np.nanmin(pooled), (np.nanmax(pooled) - np.nanmin(pooled)) or 1
    across = np.linspace(0.04, 0.96, len(x))
    for index, (name, values) in enumerate(shown):
        left, base = index % columns, -(index // columns) - 0.95
        axes.fill_between(left + across[[0, -1]], base, base + 0.66, color="#f1f3f5", linewidth=0)
        axes.plot(left + across, base + 0.03 + 0.6 * (values - low) / span, color=palette.WORK, linewidth=1.3)
        axes.text(left + 0.04, base + 0.7, _label(name), size=7, in_layout=False)
