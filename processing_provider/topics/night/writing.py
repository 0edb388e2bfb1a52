"""The night estimate's fields, and the layers that hold them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.residents.census.census import Census, NightEstimate
from ....algorithms.residents.model_file import save_model
from ....algorithms.residents.night import Night
from ....ui import styles
from ...io.metadata import WRITTEN_FIELDS
from ...io.writing.output import Column, Output
from ...run import Run
from ..buildings.writing import stock_columns
from ..census.writing import write_zones, zone_column
from ..groups.writing import earlier_group_fields
from .parameters import MODEL, RESIDENTS_OUTPUT
from .saved_settings import settings_to_save

# Fields of Inhabit's that follow from the residents, and so are wrong once those change.
DERIVED = re.compile(r"(.*_)?h\d\d|peak_hour|present|guests|zone_id|beyond|known|older|res_(low|high|int)")


def night_columns(night: NightEstimate) -> list[Column]:
    columns = [
        Column("residents", tr("Residents"), night.residents),
        Column("res_low", tr("Residents, low (90% interval)"), night.low),
        Column("res_high", tr("Residents, high (90% interval)"), night.high),
        Column("res_int", tr("Residents, whole people"), night.whole, whole=True),
    ]
    return [column for column in columns if column.values is not None]


def outdated_fields(buildings: Layer) -> list[str]:
    ours = re.findall(r"\w+", buildings.facts.get(WRITTEN_FIELDS, ""))
    return [*filter(DERIVED.fullmatch, ours), *earlier_group_fields(buildings)]


def write_residents(
    run: Run, census: Census | None, night: Night, journal: Journal, more: Sequence[Column] = ()
) -> None:
    write_buildings(run, census, night, more)
    if census is not None:
        write_zones(run, night.stock, census, night, journal)


def write_buildings(run: Run, census: Census | None, night: Night, more: Sequence[Column]) -> None:
    layer, zone = night.stock.layer, [] if census is None else [zone_column(census)]
    columns = [*stock_columns(night.stock), *zone, *night_columns(night), *more]
    style, scenario = styles.counts("residents", night.residents), run.journal.facts.get("scenario")
    title = f"{RESIDENTS_OUTPUT.description()} ({scenario})" if scenario else ""
    run.write_layer(RESIDENTS_OUTPUT, Output(columns, layer, drop=outdated_fields(layer), style=style, title=title))


def write_model(run: Run, night: Night, reading: Mapping[str, Any] | None = None) -> None:
    if night.fit and run.given(MODEL):
        saved = replace(night.fit.model, reading=settings_to_save(run) if reading is None else reading)
        run.write_file(MODEL, lambda path: save_model(saved, path))
