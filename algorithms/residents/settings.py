"""Settings of the night estimate."""

from dataclasses import dataclass

from .bihl.settings import BihlSettings
from .mdeff.settings import MdeffSettings

METHODS = ("bihl", "mdeff", "floor_area")


@dataclass(frozen=True)
class NightSettings:
    method: str = METHODS[0]
    bihl: BihlSettings = BihlSettings()  # noqa: RUF009  # frozen
    mdeff: MdeffSettings = MdeffSettings()  # noqa: RUF009
