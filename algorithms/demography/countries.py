"""The ages of each country's people, and the country in which a place lies."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import numpy as np
import shapely
from osgeo import ogr

from ..core.arrays import Floats
from ..core.data_files import data_rows
from ..core.errors import InputError
from ..core.translation import tr

WORLD = "World"
# The map's coasts are coarse, and the smallest states have no figures. The nearest country stands in, up to this far.
REACH = 2.0  # degrees


@dataclass(frozen=True, eq=False)
class Country:
    name: str
    shares: Floats  # of the seven age groups


@cache
def _countries() -> dict[str, Country]:
    """By every code and name."""
    known: dict[str, Country] = {}
    for row in data_rows(__file__, "countries.csv"):
        percent = np.array([float(value) for key, value in row.items() if key.startswith("age_")])
        country = Country(row["name"], percent / percent.sum())
        names = (row["country_code"], row["name"], *row["aliases"].split("|"))
        known |= {_key(name): country for name in names if name}
    return known


def _key(name: str) -> str:
    return re.sub(r"^the |^0+|[^a-z0-9]", "", unicodedata.normalize("NFKD", name).strip().casefold())


def country_named(name: str) -> Country:
    """By an ISO code, or by its English name or the start of it."""
    known, key = _countries(), _key(name)
    begun = {country for alias, country in known.items() if len(key) > 3 and alias.startswith(key)}
    if key in known or len(begun) == 1:
        return known.get(key) or begun.pop()
    text = tr(
        "There are no age figures for the country '{name}' (COUNTRY). Give its ISO code, such as FI or FIN, or its "
        "English name. For a place that has none, give a similar country, or the age shares (AGE_SHARES)."
    ).format(name=name[:60])
    if like := get_close_matches(key, known, 1, 0.75):
        text += " " + tr("The closest name is {name}.").format(name=known[like[0]].name)
    raise InputError(text)


def country_at(lon_lat: Floats, world_map: Path) -> Country:
    """The country nearest to most of the places; the whole world far from any. `world_map` is QGIS's own."""
    known, shapes, countries = _countries(), [], []
    if len(lon_lat) and world_map.exists():
        dataset = ogr.Open(str(world_map))
        # Provinces, unlike countries, tell France's overseas regions from France.
        provinces, centre = dataset.GetLayerByName("states_provinces"), np.median(lon_lat, axis=0)
        provinces.SetSpatialFilterRect(*(centre - REACH), *(centre + REACH))
        for province in provinces:
            codes = [_key(code) for code in (province["gu_a3"], province["iso_a2"]) if code and code.isalpha()]
            if country := next((known[code] for code in codes if code in known), None):
                shapes.append(shapely.from_wkb(bytes(province.GetGeometryRef().ExportToWkb())))
                countries.append(country)
    if not shapes:
        return country_named(WORLD)
    votes = [countries[nearest] for nearest in shapely.STRtree(shapes).nearest(shapely.points(lon_lat))]
    return max(votes, key=votes.count)
