"""China's offset coordinates: GCJ-02 (Amap, Tencent) and BD-09 (Baidu). All arrays are (n, 2) longitude, latitude.

Neither is officially published. These are the formulas that have been public knowledge for years.
"""

from collections.abc import Callable

import numpy as np

from ..core.arrays import Floats, Mask
from .misalignment import CHINA

SYSTEMS = ("WGS 84", "GCJ-02", "BD-09")
# The Krasovsky ellipsoid: semi-major axis and squared eccentricity.
_AXIS, _E2 = 6_378_245.0, 0.006693421622965943
_BAIDU_WAVE = np.pi * 3000 / 180


def in_china(points: Floats) -> Mask:
    return np.all((points >= CHINA[:2]) & (points <= CHINA[2:]), axis=1)


def _waves(degrees: Floats, *terms: tuple[float, float]) -> Floats:
    return 2 / 3 * np.sum([height * np.sin(np.pi * degrees / span) for height, span in terms], axis=0)


def _wgs_to_gcj(points: Floats) -> Floats:
    x, y = (points - [105, 35]).T
    ripple = _waves(x, (20, 1 / 6), (20, 1 / 2))
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * x * y + 0.1 * np.sqrt(abs(x))
    east += ripple + _waves(x, (20, 1), (40, 3), (150, 12), (300, 30))
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.1 * x * y + 0.2 * np.sqrt(abs(x))
    north += ripple + _waves(y, (20, 1), (40, 3), (160, 12), (320, 30))
    latitude = np.radians(points[:, 1])
    w = np.sqrt(1 - _E2 * np.sin(latitude) ** 2)
    parallel_radius, meridian_radius = _AXIS / w * np.cos(latitude), _AXIS * (1 - _E2) / w**3
    return points + np.degrees(np.column_stack([east / parallel_radius, north / meridian_radius]))


def _gcj_to_bd(points: Floats) -> Floats:
    x, y = points.T
    radius = np.hypot(x, y) + 2e-5 * np.sin(y * _BAIDU_WAVE)
    angle = np.arctan2(y, x) + 3e-6 * np.cos(x * _BAIDU_WAVE)
    return np.column_stack([radius * np.cos(angle) + 0.0065, radius * np.sin(angle) + 0.006])


def _undo(shift: Callable[[Floats], Floats], points: Floats) -> Floats:
    """The offsets vary slowly, so each round leaves a few percent of the last error. One round leaves metres."""
    guess = points
    for _ in range(6):
        guess = guess + points - shift(guess)
    return guess


def convert(points: Floats, source: str, target: str) -> Floats:
    """Between two of SYSTEMS. Points outside China's bounding box stay as they are."""
    steps, start, end = (_wgs_to_gcj, _gcj_to_bd), SYSTEMS.index(source), SYSTEMS.index(target)
    result, inside = points.astype(float), in_china(points)
    moved = result[inside]
    for step in steps[start:end]:
        moved = step(moved)
    for step in reversed(steps[end:start]):
        moved = _undo(step, moved)
    result[inside] = moved
    return result
