"""The fields of `difference`, by building or by area."""

import numpy as np
import pandas as pd

from ...algorithms.buildings.scenario.planned import STATUS
from ...algorithms.core.arrays import Floats
from ...algorithms.core.hours import HOUR_NAMES
from ...algorithms.core.layer import Layer
from ...algorithms.core.translation import tr
from ...algorithms.exposure.difference import Difference
from ...algorithms.exposure.within import shares_of
from ...ui import styles
from ..io.metadata import WRITTEN_FIELDS
from ..io.writing.output import Column, Output

# Inhabit's fields that still say something of a building once its people are left out.
KEPT = ("btype", "bkind", "site_name", "zone_id", "known", STATUS)


def by_building(difference: Difference, buildings: Layer, before: Layer, title: str) -> Output:
    change = np.where(difference.added, 0, -1)
    change[len(change) - len(difference.removed) :] = 1
    ours = {name for layer in (buildings, before) for name in layer.facts.get(WRITTEN_FIELDS, "").splitlines()}
    keep = [name for name in buildings.fields if name in KEPT or name not in {*ours, *difference.after}]
    marks = Column("change", tr("Added or removed"), pd.Categorical.from_codes(change, pd.Index(["added", "removed"])))
    sides = {field: (difference.before[field], difference.after[field]) for field in difference.after}
    return _output(sides, marks, buildings, keep, title)


def by_area(difference: Difference, buildings: Layer, areas: Layer, title: str) -> Output:
    shares = shares_of(buildings, areas)
    unknown = (shares > 0) @ np.isnan(difference.change("residents")).astype(float)
    marks = Column("no_est", tr("Buildings without an estimate"), unknown, whole=True)
    return _output({field: difference.summed(shares, field) for field in difference.after}, marks, areas, None, title)


def _output(
    sides: dict[str, tuple[Floats, Floats]], marks: Column, layer: Layer, keep: list[str] | None, title: str
) -> Output:
    before, after = sides["residents"]
    hours = [
        Column(f"d_{name}", tr("Change at {hour:02d}:00").format(hour=hour), sides[name][1] - sides[name][0])
        for hour, name in enumerate(HOUR_NAMES)
        if name in sides
    ]
    residents = Column("d_res", tr("Change in residents"), after - before)
    columns = [
        marks,
        Column("res_before", tr("Residents before"), before),
        Column("res_after", tr("Residents after"), after),
    ]
    style = styles.changes({column.name: column.values for column in hours or [residents]})
    return Output([*columns, residents, *hours], extends=layer, keep=keep, style=style, title=title)
