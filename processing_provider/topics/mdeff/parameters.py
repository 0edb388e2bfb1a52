"""The parameters that only MDEFF uses."""

from ....algorithms.core.translation import tr
from ....algorithms.residents.mdeff.settings import MdeffSettings, criterion_labels
from ...parameter import LINES, Definition, advanced, layer, number, raster


def quality_name(criterion: str) -> str:
    return f"WEIGHT_{criterion.upper()}"


def mdeff_parameters(*, own_dialog: bool = False) -> list[Definition]:
    def titled(name: str) -> str:
        return name if own_dialog else tr("{input} (for MDEFF)").format(input=name)

    qualities = [
        number(
            quality_name(key),
            tr("MDEFF: weight of {criterion}").format(criterion=label),
            tr(
                "From 0 to 1. Leave empty to use the measured data quality. The weights are then scaled to add up to 1."
            ),
            None,
            maximum=1,
        )
        for key, label in criterion_labels().items()
    ]
    return [
        layer(
            "ROADS",
            titled(tr("Roads")),
            tr("Streets that enclose blocks. Without them, a building's surroundings are its grid cell."),
            [LINES],
            optional=True,
        ),
        raster("NIGHT_LIGHTS", titled(tr("Night lights")), tr("A raster of brightness at night."), optional=True),
        layer(
            "WEEKEND_ACTIVITY",
            titled(tr("Weekend activity grid")),
            tr("A second grid, with fields named like h00 to h23."),
            optional=True,
        ),
        *advanced(
            *qualities,
            number(
                "KERNEL_RADIUS",
                tr("MDEFF: reach of a residential place (m)"),
                tr("The radius of the kernel density of residential points of interest."),
                MdeffSettings.kernel_radius,
                minimum=10,
                maximum=2000,
            ),
        ),
    ]
