"""The numbers that a buildings layer states: footprints, floors, heights and dwellings."""

from dataclasses import dataclass

import numpy as np

from ...core import parsing
from ...core.arrays import Floats, Ints, Mask, ratio
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer
from ...core.numeric_fields import read_counts, read_measures
from ...core.translation import tr
from ...geometry.neighbours import nearest
from .search import Fields

FOOT = 0.3048  # metres
CODE_FOR_MISSING = 9999
# A storey is under 7 m and over 7 ft, and so is many a small building.
STOREY_LIMIT = 7.0
SHED, SMALL = 40.0, 150.0  # m² of footprint
ENOUGH = 20  # buildings
NORTH_AMERICA = (-170, 17, -52, 72)  # west, south, east, north: where heights are often published in feet


@dataclass(frozen=True, eq=False)
class Measures:
    """NaN where the layer states none."""

    footprint: Floats
    no_area: Ints  # rows with a shape but no area
    floors: Floats
    height: Floats  # metres
    in_feet: bool  # as the layer had them
    open_floors: Floats  # those below a building that begins above the ground; 0 if none
    dwellings: Floats


def read_measured(layer: Layer, fields: Fields, journal: Journal) -> Measures:
    settings, missing = fields.settings, np.full(len(layer), np.nan)

    def chosen(field: str) -> Floats:
        return read_measures(layer, field, journal, small=True) if field else missing

    def found(role: str, expect: parsing.Expect = "any") -> Floats:
        """A field that nobody chose does not stop the run for a stray word."""
        names = fields.found.get(role)
        values = (
            parsing.parse(layer.column(names[0]), lambda row: layer.locate(names[0], row), expect).values
            if names
            else missing
        )
        return np.where(values >= 0, values, np.nan)

    footprint, no_area = _footprint(layer, settings.area_field, journal)
    floors, height = chosen(settings.floors_field), chosen(settings.height_field)
    if fields.ground:
        height = height - parsing.parse(layer.column(fields.ground), str).values
    floors = np.where(floors == CODE_FOR_MISSING, np.nan, floors)
    in_feet = _in_feet(layer, fields, height, floors, footprint, journal)
    unit = FOOT if in_feet else 1
    # New York draws tax lots, of which the building covers only a part.
    built = ratio(found("floor_area_feet") * FOOT**2, floors, np.nan)
    footprint = np.where(built > 0, np.minimum(built, footprint), footprint)
    # Spain keeps floors on the parts, and gross floor area on the building.
    gross = ratio(found("floor_area"), footprint, np.nan)
    floors = np.where((floors > 0) | (height > 0) | np.isnan(gross), floors, gross)
    below, lowest = found("lowest_floor", "small"), found("lowest_height", "small") * unit
    open_floors = np.nan_to_num(np.where(below >= 0, below, np.round(lowest / settings.metres_per_floor)))

    dwellings = found("dwellings", "counts")
    if settings.dwellings_field and "dwellings" not in fields.found:
        dwellings = read_counts(layer, settings.dwellings_field, journal)
    dwellings = np.where(dwellings < CODE_FOR_MISSING, dwellings, np.nan)
    return Measures(footprint, no_area, floors, height * unit, in_feet, open_floors, dwellings)


def _in_feet(layer: Layer, fields: Fields, height: Floats, floors: Floats, footprint: Floats, journal: Journal) -> bool:
    """By the user's word, else a storey's height, the field's name or the buildings' form. A doubt stops the run."""
    settings, stated = fields.settings, (height > 0) & (footprint > 0)
    if settings.heights_in_feet is not None:
        return settings.heights_in_feet
    # Someone who gives a storey in feet has converted already.
    if not stated.any() or settings.metres_per_floor > STOREY_LIMIT:
        return False
    # A hall or a church is one tall storey.
    storeyed = stated & (floors >= 2)
    if storeyed.sum() >= ENOUGH:
        return bool(np.median(height[storeyed] / floors[storeyed]) > STOREY_LIMIT)
    small = height[stated & (footprint < SMALL)]
    if fields.height_says_feet:
        return not len(small) or bool(np.median(small) > STOREY_LIMIT)
    if settings.height_field.lower().endswith(("_m", "(m)")) or not (stated & ~(floors > 0)).any():
        return False
    if len(small) < ENOUGH:
        return False
    low, usual, high = np.quantile(small, [0.1, 0.5, 0.75])
    # Where no small building is low, metres mean a dense centre, which has neither sheds nor detached houses.
    none_low, sheds = low > STOREY_LIMIT and usual > 12, height[stated & (footprint < SHED)]
    many_sheds = none_low and len(sheds) >= stated.sum() / 10
    tall_sheds = many_sheds and STOREY_LIMIT < np.quantile(sheds, 0.1) <= np.median(sheds) < 15
    lon, lat = map(float, journal.facts.get("centre", "0 0").split())
    if NORTH_AMERICA[0] < lon < NORTH_AMERICA[2] and NORTH_AMERICA[1] < lat < NORTH_AMERICA[3]:
        if none_low and usual < 40 and (tall_sheds or _detached(layer, stated & (footprint < SMALL), footprint)):
            return True
        # No city there gives its small buildings eight floors. Heights above sea level would vary less.
        if 24 < usual < 60 and low < 0.85 * usual:
            return True
        in_doubt = usual > 20
    else:  # narrow houses of several floors are far commoner than feet, unless the sheds are much lower
        in_doubt = tall_sheds and np.median(sheds) < 0.7 * high
    if in_doubt:
        raise InputError(
            tr(
                "Layer '{layer}', field '{field}': the heights could be feet or metres. Small buildings are about "
                "{height:.0f} high. Choose the unit under 'Unit of the heights' (HEIGHT_UNIT). "
                "If the field is a height above sea level, choose another."
            ).format(layer=layer.name, field=settings.height_field, height=usual)
        )
    return False


def _detached(layer: Layer, rows: Mask, footprint: Floats) -> bool:
    """Whether most of these buildings are farther from the next than a terraced house is."""
    distance = nearest(layer.xy[rows], layer.xy[footprint > 0], 2)[0][:, 1]
    return bool(np.median(distance / np.sqrt(footprint[rows])) > 1.3)


def _footprint(layer: Layer, field: str, journal: Journal) -> tuple[Floats, Ints]:
    """Square metres: the field where it has a value, else the polygon's area. And the rows that have neither."""
    has_shape = np.isfinite(layer.bounds[:, 0])
    if not has_shape.any():
        raise InputError(
            tr(
                "Layer '{layer}' has no buildings with a shape. Check its filter or selection, or, for a CSV, its "
                "header row and coordinates."
            ).format(layer=layer.name)
        )
    stated = read_measures(layer, field, journal) if field else layer.area
    footprint = np.where(stated > 0, stated, layer.area) * has_shape
    if not footprint.any():
        raise InputError(
            tr(
                "Layer '{layer}' has no footprint areas. Use polygons, or points with a field that holds each "
                "footprint in m² (AREA_FIELD)."
            ).format(layer=layer.name)
        )
    no_area = np.flatnonzero(has_shape & (footprint == 0))
    if field:
        footprint[no_area] = np.median(footprint[footprint > 0])
    return footprint, no_area
