"""Reads the group fields that the user chose, and carries them to the buildings."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.arrays import Floats
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.demography.group_names import earlier_group_fields, name_groups, record_groups
from ....algorithms.residents.census.census import Census
from ....algorithms.residents.census.groups import areas_as_source, carry_groups, read_group, zones_as_source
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
    if sum_name and on_zones and on_areas:
        raise InputError(tr("Only the fields of one layer can be added up as a group. Choose one layer's fields."))

    def counts(layer: Layer, fields: list[str]) -> dict[str, Floats]:
        read = {field: read_group(layer, field, journal) for field in fields}
        return {sum_name: sum(list(read.values())[1:], start=read[fields[0]])} if sum_name else read

    carried: list[tuple[str, Floats]] = []
    care_homes = stock.is_kind("care_home")
    if on_zones:
        source = zones_as_source(census, residents)
        carried += carry_groups(source, counts(run.layer(ZONES), on_zones), residents, care_homes, journal).items()
    if areas is not None:
        source = areas_as_source(areas, run.field(GROUP_BASE_FIELD), stock.layer, census, residents, journal)
        carried += carry_groups(source, counts(areas, on_areas), residents, care_homes, journal).items()

    names = name_groups([label for label, _ in carried], set(stock.layer.fields) - {*earlier_group_fields(stock.layer)})
    record_groups(names, journal)
    return {name.field: values for name, (_, values) in zip(names, carried, strict=True)}
