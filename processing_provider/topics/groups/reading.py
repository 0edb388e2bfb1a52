"""Reads the group fields that the user chose, and carries them to the buildings."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.demography.group_names import earlier_group_fields, name_groups, record_groups
from ....algorithms.residents.census.census import Census
from ....algorithms.residents.census.groups import GroupFields, carry_groups
from ....ui.reports.night.groups import report_groups
from ...run import Run
from ..census.parameters import ZONES
from .parameters import GROUP_AREA_FIELDS, GROUP_AREAS, GROUP_BASE_FIELD, GROUP_FIELDS, GROUP_SUM


def read_groups(run: Run, stock: Stock, census: Census, residents: Floats, journal: Journal) -> dict[str, Floats]:
    """Each group per building, by the name of its output field."""
    on_zones, on_areas = run.fields(GROUP_FIELDS), run.fields(GROUP_AREA_FIELDS)
    areas, sum_name = run.optional_layer(GROUP_AREAS), run.text(GROUP_SUM).strip()
    if areas is not None and not on_areas:
        raise InputError(tr("Choose the count fields of layer '{layer}' to use as groups.").format(layer=areas.name))
    if areas is None and on_areas:
        raise InputError(tr("Choose the layer that holds the group field '{field}'.").format(field=on_areas[0]))
    of_zones = GroupFields(run.layer(ZONES), on_zones) if on_zones else None
    of_areas = None if areas is None else GroupFields(areas, on_areas, run.field(GROUP_BASE_FIELD))
    groups = carry_groups(stock, census, residents, of_zones, of_areas, sum_name, journal)
    report_groups(groups, residents, journal)
    taken = set(stock.layer.fields) - {*earlier_group_fields(stock.layer)}
    names = name_groups([group.label for group in groups], taken)
    record_groups(names, journal)
    return {name.field: group.members for name, group in zip(names, groups, strict=True)}
