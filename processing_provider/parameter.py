"""Short constructors for Processing parameters. Each takes a name, a label and its help.

A topic keeps each parameter as a constant, which its tools list and `Run` reads. Tools get copies of them.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from qgis import core
from qgis.core import Qgis

from ..algorithms.core.translation import tr

if TYPE_CHECKING:

    class Definition:
        """QGIS has no usable stubs. This lets mypy tell a parameter from its bare name."""

        def __getattr__(self, name: str) -> Any: ...

else:
    Definition = core.QgsProcessingParameterDefinition


POLYGONS = Qgis.ProcessingSourceType.VectorPolygon
LINES = Qgis.ProcessingSourceType.VectorLine
POINTS = Qgis.ProcessingSourceType.VectorPoint
SHAPES = Qgis.ProcessingSourceType.VectorAnyGeometry
TABLES = Qgis.ProcessingSourceType.Vector  # with or without geometry
MAP_LAYERS = Qgis.ProcessingSourceType.MapLayer


def described(definition: Definition, help_text: str, label: str = "") -> Definition:
    """A copy with this help: for a kind that has no constructor here, or one that a tool words its own way."""
    copy = definition.clone()
    copy.setHelp(help_text)
    copy.setDescription(label or definition.description())
    return copy


def _flagged(definitions: Sequence[Definition], flag: Any) -> list[Definition]:
    copies = [definition.clone() for definition in definitions]
    for copy in copies:
        copy.setFlags(copy.flags() | flag)
    return copies


def advanced(*definitions: Definition) -> list[Definition]:
    return _flagged(definitions, Qgis.ProcessingParameterFlag.Advanced)


def hidden(*definitions: Definition) -> list[Definition]:
    """Left out of the dialog. Scripts and models can still pass them."""
    return _flagged(definitions, Qgis.ProcessingParameterFlag.Hidden)


def hidden_unless(shown: Sequence[Definition], *definitions: Definition) -> list[Definition]:
    names = {definition.name() for definition in shown}
    return hidden(*(definition for definition in definitions if definition.name() not in names))


def layer(
    name: str, label: str, help_text: str, kinds: Sequence[Any] = (POLYGONS, POINTS), *, optional: bool = False
) -> Definition:
    return described(core.QgsProcessingParameterFeatureSource(name, label, list(kinds), optional=optional), help_text)


def layers(name: str, label: str, help_text: str, kind: Any = MAP_LAYERS, *, optional: bool = False) -> Definition:
    return described(core.QgsProcessingParameterMultipleLayers(name, label, kind, optional=optional), help_text)


def raster(name: str, label: str, help_text: str, *, optional: bool = False) -> Definition:
    return described(core.QgsProcessingParameterRasterLayer(name, label, optional=optional), help_text)


def field(
    name: str,
    label: str,
    help_text: str,
    parent: str,
    *,
    multiple: bool = False,
    optional: bool = False,
    default: str | None = None,
) -> Definition:
    """A field of any type, since numbers are often stored as text."""
    definition = core.QgsProcessingParameterField(
        name, label, default, parentLayerParameterName=parent, allowMultiple=multiple, optional=optional
    )
    return described(definition, help_text)


def number(
    name: str,
    label: str,
    help_text: str,
    default: float | None,
    *,
    minimum: float = 0.0,
    maximum: float = 1e12,
    whole: bool = False,
) -> Definition:
    """Optional when it has no default."""
    kind = Qgis.ProcessingNumberParameterType.Integer if whole else Qgis.ProcessingNumberParameterType.Double
    definition = core.QgsProcessingParameterNumber(name, label, kind, default, default is None, minimum, maximum)
    if not whole:
        definition.setMetadata({"widget_wrapper": {"decimals": 2}})
    return described(definition, help_text)


def integer(
    name: str, label: str, help_text: str, default: int | None, *, minimum: int = 0, maximum: int = 2**31 - 1
) -> Definition:
    return number(name, label, help_text, default, minimum=minimum, maximum=maximum, whole=True)


def choice(
    name: str, label: str, help_text: str, options: Sequence[str], default: int | Sequence[int] = 0
) -> Definition:
    """One option; or several, if the default is a list."""
    several = not isinstance(default, int)
    value = int(default) if isinstance(default, int) else list(default)
    definition = core.QgsProcessingParameterEnum(name, label, list(options), several, value, optional=several)
    return described(definition, help_text)


def flag(name: str, label: str, help_text: str, default: bool = False) -> Definition:
    return described(core.QgsProcessingParameterBoolean(name, label, default), help_text)


def text(name: str, label: str, help_text: str, default: str | None = None) -> Definition:
    return described(core.QgsProcessingParameterString(name, label, default, optional=True), help_text)


def matrix(
    name: str, label: str, help_text: str, headers: Sequence[str], rows: Sequence[Sequence[object]] = ()
) -> Definition:
    default = [str(cell) for row in rows for cell in row] or None
    return described(core.QgsProcessingParameterMatrix(name, label, 1, False, list(headers), default, True), help_text)


def file(name: str, label: str, help_text: str, file_filter: str, *, optional: bool = False) -> Definition:
    return described(core.QgsProcessingParameterFile(name, label, fileFilter=file_filter, optional=optional), help_text)


def sink(name: str, label: str, help_text: str, kind: Any = SHAPES, *, optional: bool = False) -> Definition:
    """An optional one is skipped unless the user asks for it."""
    definition = core.QgsProcessingParameterFeatureSink(name, label, kind, None, optional, not optional)
    return described(definition, help_text)


def raster_destination(name: str, label: str, help_text: str) -> Definition:
    return described(core.QgsProcessingParameterRasterDestination(name, label), help_text)


def file_destination(name: str, label: str, help_text: str, file_filter: str, *, optional: bool = True) -> Definition:
    definition = core.QgsProcessingParameterFileDestination(name, label, file_filter, None, optional, not optional)
    return described(definition, help_text)


REPORT = file_destination(
    "REPORT",
    tr("Report"),
    tr("One offline page: what was read and assumed, where every person went, and this run's figures."),
    tr("HTML files (*.html)"),
)
