"""Settings of MDEFF. The paper leaves these to an earlier one, so the values are this project's choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...core.translation import tr


def criterion_labels() -> dict[str, str]:
    return {
        "lights": tr("night lights"),
        "poi": tr("residential places"),
        "weekday": tr("weekday activity"),
        "weekend": tr("weekend activity"),
        "grid": tr("night grid"),
    }


@dataclass(frozen=True)
class MdeffSettings:
    # People per m² of residential floor, relative to flats. Types not named count 1.
    type_factors: Mapping[str, float] = field(default_factory=lambda: {"house": 0.7, "dormitory": 2.0})
    # By key of criterion_labels: replaces its measured quality, 0 to 1.
    qualities: Mapping[str, float] = field(default_factory=dict)
    kernel_radius: float = 300.0
    # A larger area between roads is countryside, not a block.
    largest_block: float = 250_000.0
    # The grid gives both Eq. 1 and E_out, so its errors pass for a good fit. True checks b against the zone totals.
    check_with_census: bool = True


RECOMMENDED = MdeffSettings()
AS_PUBLISHED = MdeffSettings(check_with_census=False)
