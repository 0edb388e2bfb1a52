"""Zones with a population, from a table and its boundaries, a grid of points or cells, or a raster."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from ...core.arrays import Floats, Ints, Mask, Texts, group_sum, of_group
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer, Raster
from ...core.numeric_fields import some
from ...core.shape_store import ShapeStore
from ...core.translation import tr
from ...geometry.overlay import check_polygons, dissolve_by, host
from ...geometry.point_cells import distinct_rows, lattice_steps, parallelograms, refuse_cells
from ..tables.columns import is_total, mentions, plain
from ..tables.layout import Table
from ..tables.sites import Sites, ToMetres, own_sites
from . import wording
from .cells import Region, pixels
from .keys import Join, find_join
from .settings import CensusSettings
from .tally import Tally, tally

# Coordinates of a cell's south-west corner, as in the Swiss grids.
_CORNER = re.compile(r"(^|_)(sw|ll|llc|min)(_|$)|^e_koord$|^xmin$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Unmatched:
    """The table's areas that have no boundary."""

    names: list[str]
    people: Floats
    is_sum: Mask  # a total, or a larger area that holds matched ones


@dataclass(frozen=True, eq=False)
class Zones:
    shapes: ShapeStore
    population: Floats
    columns: dict[str, tuple[str, Floats | Texts]] = field(default_factory=dict)  # label and values by name
    # Where the zones are the boundaries: each one's first row, and whether some have several.
    boundary_rows: Ints | None = None
    dissolved: bool = False
    table: Table | None = None
    tally: Tally | None = None
    join: Join | None = None
    unmatched: Unmatched | None = None
    cut: int = 0  # cells at the edge of the boundaries, which keep their share of people
    cell_size: float = 0.0  # of cells drawn around points


def from_raster(raster: Raster, region: Region, settings: CensusSettings) -> Zones:
    shapes, people = pixels(raster, region, settings)
    return _clipped(Zones(ShapeStore.of(shapes), people), region, raster.name)


def from_tables(
    tables: Sequence[Table], region: Region, to_metres: ToMetres, settings: CensusSettings, journal: Journal
) -> Zones:
    """Of a workbook's sheets, the one that gives the most zones. Sheets for several years give the latest."""
    found, errors = [], []
    for table in sorted(tables, key=lambda table: -len(table.layer)):
        quiet = Journal(is_cancelled=journal.is_cancelled)
        try:
            found.append((_from_table(table, region, to_metres, settings, quiet), quiet.notes, table.sheet))
        except InputError as error:
            errors.append(error)
    # A sheet that fits the boundaries and cannot be read may be the right one.
    unclear = [error for error in errors if not isinstance(error, _NoPlace)]
    if not found:
        raise (unclear or errors)[0]
    most = max(np.isfinite(zones.population).sum() for zones, *_ in found)
    found = [one for one in found if np.isfinite(one[0].population).sum() >= 0.9 * most]
    found = [one for one in found if not wording.counts_something_else(one[2])] or found
    if unclear and not any(mentions(text, "population", "total") for one in found for text in _subjects(one[0])):
        raise unclear[0]
    totals = np.array([[np.nansum(zones.population) for zones, *_ in found]])
    names = [f"{sheet} {' '.join(_subjects(zones)[1:])}" for zones, _, sheet in found]
    chosen = [0] if not np.ptp(totals) else wording.everyone(names, totals)
    if len(chosen) != 1:
        text = tr("Several sheets could hold the population: {sheets}. Name one as 'Sheet' (SHEET).")
        raise InputError(text.format(sheets=some([sheet for *_, sheet in found], 20)))
    zones, notes, _ = found[chosen[0]]
    for note in notes:
        (journal.warn if note.level == "warning" else journal.assume)(note.text)
    return zones


def _subjects(zones: Zones) -> list[str]:
    table, used = zones.table, zones.tally
    if table is None or used is None:
        return []
    return [table.sheet, *map(table.described, used.fields), *(text for kept in used.kept.values() for text in kept)]


class _NoPlace(InputError):
    """Nothing ties the table to the ground."""


def _from_table(table: Table, region: Region, to_metres: ToMetres, settings: CensusSettings, journal: Journal) -> Zones:
    layer, boundaries = table.layer, region.boundaries
    if not len(layer):
        raise _NoPlace(tr("'{table}' has no rows with figures.").format(table=layer.name))
    join = boundaries and find_join(layer, boundaries, settings.key_field, settings.boundary_field, journal)
    # A national grid matches a town's name in few rows, or in many rows at once.
    if not join or not (settings.key_field or _names_areas(join, len(layer))):
        try:
            sites = own_sites(layer, to_metres, window=region.window)
        except InputError:
            if not join:
                raise
            sites = None
        if sites is not None and (not join or sites.shapes is not None or _steps(sites) is not None):
            return _from_sites(table, sites, region, settings, journal)
    if boundaries and not join and len(layer) <= 500 and (turned := _turned(table)):
        table, join = (
            turned,
            find_join(turned.layer, boundaries, turned.layer.fields[0], settings.boundary_field, journal),
        )
    if boundaries and join:
        return _joined(table, join, boundaries, region, settings, journal)
    if not boundaries:
        text = tr(
            "Nothing in '{table}' tells where its areas are. Give their polygons as 'Boundaries' (BOUNDARIES). "
            "Its first row is: {row}."
        )
        raise _NoPlace(text.format(table=layer.name, row=_first_row(layer)))
    raise _NoPlace(
        tr(
            "No column of '{table}' matches a field of '{boundaries}'. Check that both are for the same kind of area "
            "and year, or choose the key field of each. The table starts with {row}, and the boundaries with {other}."
        ).format(table=layer.name, boundaries=boundaries.name, row=_first_row(layer), other=_first_row(boundaries))
    )


def _names_areas(join: Join, rows: int) -> bool:
    return join.share >= 0.5 and len(join.names) == rows


def _first_row(layer: Layer) -> str:
    return some([f"{name} = {layer.texts(name)[0]}" for name in layer.fields[:8]], 8)


def _turned(table: Table) -> Table | None:
    """With the areas across the top, and what is counted down the side."""
    layer = table.layer
    names = list(layer.texts(layer.fields[0]))
    if len(set(names) - {"", "area"}) < len(names):
        return None
    cells = np.array([layer.column(name) for name in layer.fields[1:]], object).T
    columns = {"area": list(layer.fields[1:]), **dict(zip(names, cells, strict=False))}
    return replace(table, layer=Layer.of(layer.name, np.full(len(layer.fields) - 1, None), columns), labels={})


def _joined(
    table: Table, join: Join, boundaries: Layer, region: Region, settings: CensusSettings, journal: Journal
) -> Zones:
    check_polygons(boundaries)
    matched = np.arange(len(join.names)) < join.matched
    counts = tally(table, join.of_row, matched, join.fields, settings, journal)
    rows = np.arange(len(boundaries))
    zone, first = distinct_rows(np.where(join.of_boundary < 0, -1 - rows, join.of_boundary)[:, None])
    dissolved = len(first) < len(rows)
    # The islands of one area would each get all its people.
    shapes = ShapeStore.of(dissolve_by(boundaries.geometry, zone)) if dissolved else boundaries.shapes
    inside = region.in_extent(shapes, boundaries.name)
    first, key = first[inside], join.of_boundary[first[inside]]
    columns = {name: (label, _of_key(values, key)) for name, (label, values) in counts.columns.items()}
    unmatched = _unmatched(join, counts.population)
    return Zones(
        shapes.take(inside), _of_key(counts.population, key), columns, first, dissolved, table, counts, join, unmatched
    )


def _of_key(values: Floats | Texts, key: Ints) -> Floats | Texts:
    return of_group(values, key) if values.dtype.kind == "f" else np.append(values, np.full(1, None))[key]


def _unmatched(join: Join, people: Floats) -> Unmatched:
    def code(name: str) -> str:
        return re.sub(r"^\d+us(?=\d)", "", plain(name).partition(" ")[0])

    names, rest = join.names[join.matched :], people[join.matched :]
    if not names:
        return Unmatched(names, rest, np.zeros(0, bool))
    codes = sorted(code(name) for name in join.names if re.search(r"\d", name))
    after = np.searchsorted(codes, [code(name) for name in names], "right") if codes else np.zeros(len(names), int)
    # Larger areas have shorter codes, with which those of their parts begin. In "1" and "12" that is chance.
    shortest = min(len(code(name)) for name in join.names[: join.matched])
    holds = [
        0 < len(code(name)) < shortest and at < len(codes) and codes[at].startswith(code(name))
        for name, at in zip(names, after, strict=True)
    ]
    sums = np.array([np.nansum(people[: join.matched]), np.nansum(people) / 2])
    is_whole = np.isclose(rest[:, None], sums, rtol=1e-4).any(axis=1) & (join.matched > 1)
    return Unmatched(names, rest, np.array(holds, bool) | is_whole | np.array(list(map(is_total, names)), bool))


def _steps(sites: Sites) -> Floats | None:
    xy = sites.xy[np.isfinite(sites.xy[:, 0])]
    return lattice_steps(xy[distinct_rows(xy.round(2))[1]])


def _from_sites(table: Table, sites: Sites, region: Region, settings: CensusSettings, journal: Journal) -> Zones:
    name, lost = table.layer.name, np.isnan(sites.xy[:, 0])
    place = sites.xy if sites.shapes is None else np.column_stack([sites.xy, shapely.area(sites.shapes)])
    key, first = distinct_rows(np.column_stack([place.round(2), lost * np.arange(len(lost))]))
    steps = None if sites.shapes is not None else _steps(Sites(sites.xy[region.near(sites.xy, 5_000)]))
    wanted = ~lost[first]
    if sites.shapes is not None:
        wanted &= ~shapely.is_missing(sites.shapes[first])
    elif steps is not None:
        wanted &= region.near(sites.xy[first], 2 * np.abs(steps).max())
    elif region.boundaries is None:
        raise _NoPlace(
            tr(
                "The points of '{table}' do not form a regular grid. Give the polygons to add them up in as "
                "'Boundaries' (BOUNDARIES). For a country's grid, give an extent."
            ).format(table=name)
        )
    else:
        key, first, wanted = np.arange(len(lost)), np.arange(len(lost)), ~lost
    if not wanted.any():
        raise region.misses(name)
    counts = tally(table, key, wanted, sites.fields, settings, journal)
    if sites.shapes is None and steps is None and region.boundaries is not None:
        return _summed(table, counts, sites, region.boundaries, region)
    refuse_cells(int(wanted.sum()), name)
    rows, nowhere = first[wanted], lost[first] & (counts.population > 0)
    if sites.shapes is not None:
        shapes = sites.shapes[rows]
    elif steps is not None:
        corner = bool(sites.fields and _CORNER.search(sites.fields[0]))
        shapes = parallelograms(sites.xy[rows] + corner * steps.sum(axis=0) / 2, steps)
    columns = {name: (label, values[wanted]) for name, (label, values) in counts.columns.items()}
    names = [tr("row {line}").format(line=line) for line in table.layer.ids[first[nowhere]]]
    left = counts.population[nowhere]
    unmatched = Unmatched(names, left, np.isclose(left, np.nansum(counts.population[~nowhere])))
    size = 0.0 if steps is None else float(np.sqrt(abs(np.linalg.det(steps))))
    zones = Zones(
        ShapeStore.of(shapes),
        counts.population[wanted],
        columns,
        table=table,
        tally=counts,
        unmatched=unmatched,
        cell_size=size,
    )
    return _clipped(zones, region, name)


def _is_count(name: str, label: str, values: Floats | Texts) -> bool:
    return values.dtype.kind == "f" and not mentions(f"{name} {label}", "rate") and not (values % 1 > 0).any()


def _summed(table: Table, counts: Tally, sites: Sites, boundaries: Layer, region: Region) -> Zones:
    """Scattered points, such as addresses, added up in the boundaries."""
    check_polygons(boundaries)
    zone = host(Layer.at_points(sites.xy), boundaries)
    if (zone < 0).all():
        raise region.misses(table.layer.name)
    rows = np.flatnonzero(region.in_extent(boundaries.shapes, boundaries.name))

    def summed(values: Floats) -> Floats:
        known, total = (group_sum(part, zone, len(boundaries)) for part in (np.isfinite(values), np.nan_to_num(values)))
        return np.where(known > 0, total, np.nan)[rows]

    columns = {n: (label, summed(v)) for n, (label, v) in counts.columns.items() if _is_count(n, label, v)}
    names = [tr("row {line}").format(line=line) for line in table.layer.ids[zone < 0]]
    unmatched = Unmatched(names, counts.population[zone < 0], np.zeros(len(names), bool))
    return Zones(
        boundaries.shapes.take(rows), summed(counts.population), columns, rows, False, table, counts, None, unmatched
    )


def _clipped(zones: Zones, region: Region, name: str) -> Zones:
    shapes, share = region.clip(zones.shapes[:], name)
    kept = share > 0
    columns = {
        key: (label, (values * share if _is_count(key, label, values) else values)[kept])
        for key, (label, values) in zones.columns.items()
    }
    cut = int((share[kept] < 1).sum())
    return replace(
        zones, shapes=ShapeStore.of(shapes[kept]), population=(zones.population * share)[kept], columns=columns, cut=cut
    )
