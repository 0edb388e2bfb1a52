"""What a layer itself states of its buildings, in terms that are the same for every source."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

from ..core.arrays import Floats, Ints, Mask, Shapes, group_sum, ratio
from ..core.journal import Journal
from ..core.layer import Layer
from ..geometry.boxes import box_pairs
from .fields.measures import Measures, read_measured
from .fields.search import Fields, find_fields
from .homes import ANCILLARY, DISUSED, dwellings_of, is_home
from .kinds import KINDS
from .settings import BuildingSettings
from .stock import Places
from .uses.values import UNKNOWN, read_places, read_states, unrecognised_use
from .uses.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Stated:
    fields: Fields
    measures: Measures
    own: Places  # the use fields alone
    kind: Ints  # with the state fields too
    dwellings: Floats
    apart: Mask  # ruined, unbuilt, underground or otherwise marked as no home


def read_stated(layer: Layer, settings: BuildingSettings, journal: Journal) -> Stated:
    vocabulary = Vocabulary(settings.use_map)
    fields = find_fields(layer, settings, vocabulary)
    measures = read_measured(layer, fields, journal)
    own = read_places(layer, fields.settings.use_fields, vocabulary, "own")
    disused, no_homes = read_states(layer, fields.states if settings.heed_states else ())
    kind = np.select([disused, no_homes & (is_home(own.kind) | (own.kind == UNKNOWN))], [DISUSED, ANCILLARY], own.kind)
    dwellings = dwellings_of(measures.dwellings, fields.are_units, kind) * ~no_homes
    return Stated(fields, measures, own, kind, dwellings, disused | no_homes)


def plain_table(layer: Layer, stated: Stated) -> pd.DataFrame:
    """Shapes with floors, height in metres, use and dwellings. A use that nothing recognises stays as it was."""
    measures = stated.measures
    use = np.where(stated.kind == UNKNOWN, unrecognised_use(stated.own), np.take(KINDS, stated.kind).astype(object))
    # Parts may have no floors above the ground. For a building, 0 is a code for "missing", as are 999 and 9999.
    floors = np.where((measures.floors >= 0) & (measures.floors < 999), measures.floors, np.nan)
    open_height = measures.open_floors * stated.fields.settings.metres_per_floor
    return pd.DataFrame(
        {
            "geometry": layer.geometry,
            "floors": np.maximum(floors - measures.open_floors, np.minimum(floors, 1)),
            "height": np.where(measures.height > open_height, measures.height - open_height, np.nan),
            "use": pd.Series(use, dtype=object).where(use != ""),
            "dwellings": stated.dwellings,
        }
    )


def with_parts(buildings: pd.DataFrame, parts: pd.DataFrame) -> pd.DataFrame:
    """Each building with the mean floors and height over its footprint. A part outside all of them is a building."""
    outlines: Shapes = buildings["geometry"].to_numpy()
    inner = shapely.point_on_surface(parts["geometry"].to_numpy())
    part, building = box_pairs(shapely.bounds(inner), shapely.bounds(outlines))
    inside = shapely.intersects(outlines[building], inner[part])
    part, first = np.unique(part[inside], return_index=True)
    building, area = building[inside][first], shapely.area(parts["geometry"].to_numpy()[part])
    means = {}
    for name in ("floors", "height"):
        own, stated = buildings[name].to_numpy(float), parts[name].to_numpy(float)[part]
        covered = group_sum(area * np.isfinite(stated), building, len(outlines))
        rest = np.maximum(shapely.area(outlines) - covered, 0) * (own > 0)
        volume = group_sum(area * np.nan_to_num(stated), building, len(outlines)) + rest * np.nan_to_num(own)
        means[name] = np.where(covered > 0, ratio(volume, covered + rest), own)
    # A building without a use has that of its largest part that has one.
    uses = pd.Series(parts["use"].to_numpy()[part], building).iloc[np.argsort(-area)].groupby(level=0).first()
    means["use"] = np.where(buildings["use"].isna(), uses.reindex(range(len(outlines))), buildings["use"])
    return pd.concat([buildings.assign(**means), parts.drop(index=parts.index[part])], ignore_index=True)
