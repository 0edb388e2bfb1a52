"""The parameters that only MDEFF uses."""

from ....algorithms.core.translation import tr
from ....algorithms.residents.mdeff.settings import MdeffSettings, criterion_labels
from ...parameter import LINES, layer, number, raster

ROADS = layer(
    "ROADS",
    tr("Roads (for MDEFF)"),
    tr("Streets that enclose blocks. Without them, a building's surroundings are its grid cell."),
    [LINES],
    optional=True,
)
NIGHT_LIGHTS = raster(
    "NIGHT_LIGHTS", tr("Night lights (for MDEFF)"), tr("A raster of brightness at night."), optional=True
)
WEEKEND_ACTIVITY = layer(
    "WEEKEND_ACTIVITY",
    tr("Weekend activity grid (for MDEFF)"),
    tr("A second grid, with fields named like h00 to h23."),
    optional=True,
)
WEIGHTS = {
    key: number(
        f"WEIGHT_{key.upper()}",
        tr("MDEFF: weight of {criterion}").format(criterion=label),
        tr("From 0 to 1. Leave empty to use the measured data quality. The weights are then scaled to add up to 1."),
        None,
        maximum=1,
    )
    for key, label in criterion_labels().items()
}
KERNEL_RADIUS = number(
    "KERNEL_RADIUS",
    tr("MDEFF: reach of a residential place (m)"),
    tr("The radius of the kernel density of residential points of interest."),
    MdeffSettings.kernel_radius,
    minimum=10,
    maximum=2000,
)

MDEFF_LAYERS = (ROADS, NIGHT_LIGHTS, WEEKEND_ACTIVITY)
MDEFF_SETTINGS = (*WEIGHTS.values(), KERNEL_RADIUS)
