"""The Stock and the places that a run's parameters describe."""

from dataclasses import replace

from ....algorithms.buildings.describe import describe, report_types
from ....algorithms.buildings.fields import find_fields
from ....algorithms.buildings.restore import report_other_floors, restore, was_described
from ....algorithms.buildings.settings import AS_PUBLISHED, RECOMMENDED, BuildingFields, BuildingSettings
from ....algorithms.buildings.stock import Places, Stock
from ....algorithms.buildings.uses import values as uses
from ....algorithms.buildings.uses.mapping import read_mapping
from ....algorithms.buildings.uses.vocabulary import Role, Vocabulary, key
from ....algorithms.core.arrays import Mask
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ...run import Run

ROLES: dict[str, Role] = {"AOI": "aoi", "POI": "poi", "SCHOOLS": "school"}


def read_stock(run: Run, journal: Journal, reuse: bool = False) -> Stock:
    """With `reuse`, the fields that `buildingtypes` wrote are taken where the layer has them.

    Parameters that the tool does not have keep their defaults.
    """
    buildings, settings = run.layer("BUILDINGS"), _settings(run)

    def afresh(journal: Journal) -> Stock:
        floors, height, area = map(run.field, ("FLOORS_FIELD", "HEIGHT_FIELD", "AREA_FIELD"))
        fields = BuildingFields(floors, height, area, tuple(run.fields("USE_FIELDS")))
        vocabulary = read_vocabulary(run)
        if run.tool.parameterDefinition("FIND_FIELDS") and run.flag("FIND_FIELDS"):
            fields = find_fields(buildings, fields, vocabulary, journal)
        uses.report_codes(buildings, fields.uses, vocabulary, journal)
        aoi, poi = _read_land_use(run, vocabulary, journal), read_places(run, "POI", "POI_FIELDS", journal)
        return describe(buildings, fields, settings, vocabulary, aoi, poi, journal)

    if not (reuse and was_described(buildings)):
        return afresh(journal)
    stock = restore(buildings, settings, lambda: afresh(Journal(is_cancelled=journal.is_cancelled)), journal)
    if run.tool.parameterDefinition("FLOORS_FIELD"):
        chosen = BuildingFields(floors=run.field("FLOORS_FIELD"))
        report_other_floors(stock, find_fields(buildings, chosen, read_vocabulary(run), Journal()).floors, journal)
    report_types(stock, journal)
    return stock


def read_vocabulary(run: Run) -> Vocabulary:
    return Vocabulary(read_use_mapping(run))


def read_use_mapping(run: Run) -> list[tuple[str, str]]:
    """Where both name a value, USE_MAP overrides USE_TABLE."""
    typed = [(value, name) for value, name in run.matrix("USE_MAP")] if run.given("USE_MAP") else []
    table, taken = run.optional_layer("USE_TABLE", shapes=False), {key(value) for value, _ in typed}
    filed = [] if table is None else [row for row in read_mapping(table) if key(row[0]) not in taken]
    return [*filed, *typed]


def read_places(run: Run, name: str, fields_name: str, journal: Journal | None = None) -> Places | None:
    layer = run.optional_layer(name)
    return None if layer is None else _places(run, layer, name, fields_name, read_vocabulary(run), journal)


def _read_land_use(run: Run, vocabulary: Vocabulary, journal: Journal) -> Places | None:
    """Most areas of an OpenStreetMap layer are lawns and the like, whose shapes need no reading."""

    def telling(layer: Layer) -> Mask:
        return uses.telling_rows(_places(run, layer, "AOI", "AOI_FIELDS", vocabulary, None), vocabulary, "aoi")

    if not run.given("AOI"):
        return None
    return _places(run, run.layer_where("AOI", telling), "AOI", "AOI_FIELDS", vocabulary, journal)


def _places(
    run: Run, layer: Layer, name: str, fields_name: str, vocabulary: Vocabulary, journal: Journal | None
) -> Places:
    fields = run.fields(fields_name)
    if not fields:
        fields = uses.usual_fields(layer.fields)
        if journal and fields:
            journal.assume(
                tr("No category field was chosen for '{layer}', so these were read: {fields}.").format(
                    layer=layer.name, fields=", ".join(fields)
                )
            )
        elif journal:
            journal.warn(
                tr("Layer '{layer}' gives no building types, because no category field was chosen ({name}).").format(
                    layer=layer.name, name=fields_name
                )
            )
    if journal:
        uses.report_codes(layer, fields, vocabulary, journal)
        uses.report_chinese_export(layer, fields, journal)
    return uses.read_places(layer, fields, vocabulary, ROLES.get(name, "poi"))


def _settings(run: Run) -> BuildingSettings:
    has = run.tool.parameterDefinition
    preset = AS_PUBLISHED if has("PRESET") and run.choice("PRESET") else RECOMMENDED
    if not has("AOI_THRESHOLD"):
        return preset
    return replace(
        preset,
        aoi_threshold=run.number("AOI_THRESHOLD"),
        metres_per_floor=run.number("METRES_PER_FLOOR"),
        count_overlaps_once=run.flag("COUNT_OVERLAPS_ONCE"),
    )
