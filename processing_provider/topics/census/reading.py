"""The Census that a run's parameters describe."""

from ....algorithms.buildings.stock import Stock
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.translation import tr
from ....algorithms.residents.census.census import Census
from ....algorithms.residents.census.zones import read_census
from ...run import Run


def read_census_input(run: Run, stock: Stock, journal: Journal) -> Census:
    zones, field = run.layer("ZONES"), run.field("POPULATION_FIELD")
    if run.sources["ZONES"][0].uri == run.sources["BUILDINGS"][0].uri:
        raise InputError(
            tr("'{layer}' is both the buildings and the census zones. Choose the layer of zones.").format(
                layer=zones.name
            )
        )
    if not field:
        raise InputError(tr("Choose the field of '{layer}' that holds the population.").format(layer=zones.name))
    if run.is_subset("BUILDINGS"):
        journal.warn(
            tr(
                "Only the selected or filtered buildings of '{layer}' share the census. If homes were left out, the "
                "others get their people. To see a few buildings, estimate all of them and select afterwards."
            ).format(layer=stock.layer.name)
        )
    return read_census(zones, field, run.field("ZONE_ID_FIELD"), stock, journal, run.flag("PLACE_ALL"))
