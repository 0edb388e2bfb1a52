"""The largest inputs that a run accepts. Each is far above real use and below what exhausts a workstation."""

from .errors import InputError
from .translation import tr

MAX_FEATURES = 10_000_000
MAX_GRID_CELLS = 2_000_000
MAX_RASTER_VALUES = 500_000_000
MAX_TIMESERIES_ROWS = 30_000_000
MAX_MODEL_BYTES = 20_000_000


def refuse_beyond(limit: int, count: float, what: str, fix: str) -> None:
    if count > limit:
        raise InputError(
            tr("{what}: {count:,.0f}, and the limit is {limit:,}. {fix}").format(
                what=what, count=count, limit=limit, fix=fix
            )
        )
