"""The settings, premises and daily patterns that a run's parameters describe."""

import re

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.hours import HOURS
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.hourly.patterns.curves import read_curves
from ....algorithms.hourly.patterns.grid import Grid
from ....algorithms.hourly.patterns.patterns import Patterns, find_patterns
from ....algorithms.hourly.patterns.signal import looks_like_weekend
from ....algorithms.hourly.places.premises import Premises, find_premises
from ....algorithms.hourly.places.timetable import HoursSources, build_timetable
from ....algorithms.hourly.settings import Allocation, DaySettings, DayType, Signal, SomSettings
from ....algorithms.sources.activity.grid import Activity
from ....ui.reports.patterns import report_grid, report_patterns
from ...run import Run
from ..buildings.reading import read_places, read_vocabulary
from ..night.parameters import SEED
from .parameters import SOM_SIZE

_DAY_TYPES = {day.name.lower(): day for day in DayType} | {"weekend": DayType.SATURDAY}
_OSM_FIELDS = ("opening_hours", "opening_ho")  # the second is a Shapefile's


def read_day_settings(run: Run, activity: Activity | None, saved: Layer | None, journal: Journal) -> DaySettings:
    """Parameters that the tool does not have keep their defaults."""
    return DaySettings(
        published=bool(run.choice("PRESET")),
        allocation=Allocation(run.choice("ALLOCATION")),
        signal=Signal(run.choice("SIGNAL")),
        day_type=_day_type(run, activity, saved, journal),
        totals=_totals(run.text("HOURLY_TOTALS")),
        with_guests=run.flag("ADD_GUESTS"),
        split_by_activity=run.flag("SPLIT_ACTIVITY"),
        split_by_age=run.flag("SPLIT_AGES"),
    )


def read_premises(run: Run, stock: Stock, settings: DaySettings, journal: Journal) -> Premises:
    rows = run.matrix("OPENING_HOURS") if run.given("OPENING_HOURS") else []
    field = run.field("OPENING_FIELD") or next((name for name in stock.layer.fields if name.lower() in _OSM_FIELDS), "")
    sources = HoursSources(
        rows, field, run.fields("USE_FIELDS"), read_places(run, "AOI", "AOI_FIELDS") if rows else None
    )
    timetable = build_timetable(stock, sources, read_vocabulary(run), settings, journal)
    return find_premises(stock, read_places(run, "POI", "POI_FIELDS"), timetable, settings.published)


def read_patterns(
    run: Run,
    grid: Grid,
    premises: Premises,
    saved: Layer | None,
    settings: DaySettings,
    compare: bool,
    journal: Journal,
) -> Patterns:
    """With `compare`, the SOM runs even where the curves do not need it."""
    curves = saved_curves(saved, journal)
    report_grid(grid, journal)
    patterns = find_patterns(
        grid, premises, curves, settings.published, settings.day_type, read_som(run), run.engine, compare, journal
    )
    report_patterns(patterns, journal)
    return patterns


def read_som(run: Run) -> SomSettings:
    return SomSettings(size=run.integer(SOM_SIZE), seed=run.integer(SEED))


def saved_curves(saved: Layer | None, journal: Journal) -> Floats | None:
    if saved is None:
        return None
    journal.info(tr("The daily curves are those saved in '{layer}'.").format(layer=saved.name))
    return read_curves(saved)


def _day_type(run: Run, activity: Activity | None, saved: Layer | None, journal: Journal) -> DayType:
    layers = [layer for layer in (run.optional_layer("ACTIVITY"), saved) if layer is not None]
    stated = {layer.name: _DAY_TYPES[layer.facts["days"]] for layer in layers if layer.facts.get("days") in _DAY_TYPES}
    chosen = run.choice("DAY_TYPE")
    day = DayType(chosen - 1) if chosen else next(iter(stated.values()), DayType.WORKDAY)
    labels = (tr("workday"), tr("Saturday"), tr("Sunday"))
    if not chosen and not stated and activity is not None and looks_like_weekend(activity.values):
        day = DayType.SATURDAY
        journal.warn(
            tr(
                "Layer '{layer}' has no morning rush, so the day is taken to be a Saturday, with schools shut. "
                "If it is a Sunday or a workday, set the day type."
            ).format(layer=activity.cells.name)
        )
    elif not chosen and not stated:
        journal.assume(tr("The day is a workday, with schools and offices open. Set the day type for a weekend."))
    for name, other in stated.items():
        if (other == DayType.WORKDAY) != (day == DayType.WORKDAY):
            journal.warn(
                tr("'{layer}' was made for a {other}, but this run is for a {day}.").format(
                    layer=name, other=labels[other], day=labels[day]
                )
            )
    journal.facts.update(days=day.name.lower(), day_type=labels[day])
    return day


def _totals(text: str) -> tuple[float, ...]:
    cells = [cell for cell in re.split(r"[\s,;\[\]]+", text) if cell]
    if cells and (len(cells) != HOURS or not all(re.fullmatch(r"\d{1,11}(\.\d*)?", cell) for cell in cells)):
        raise InputError(
            tr(
                "The people in the area at each hour must be 24 numbers of 0 or more, without thousands separators. "
                "Found {n} values."
            ).format(n=len(cells))
        )
    return tuple(map(float, cells))
