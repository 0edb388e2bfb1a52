"""Settings of `activitygrid`. Each tuple lists the options of one choice, in the dialog's order."""

from dataclasses import dataclass, field

from ...core.translation import tr

DAYS = ("automatic", "workday", "weekend", "saturday", "sunday", "all")
DATE_ORDERS = ("automatic", "day first", "month first")
HOUR_24 = ("ask", "midnight", "last hour")
POINT_CELLS = ("automatic", "squares", "nearest")
REPEATS = ("once", "add", "automatic")
COUNT_ROWS = "*"  # as the value field


def day_labels() -> dict[str, str]:
    labels = (tr("workday if there is one"), tr("workday"), tr("weekend"), tr("Saturday"), tr("Sunday"), tr("all days"))
    return dict(zip(DAYS, labels, strict=True))


@dataclass(frozen=True)
class Fields:
    """Field names; "" to recognise the field by its name."""

    value: str = ""
    time: str = ""
    date: str = ""
    x: str = ""
    y: str = ""
    cell: str = ""
    hours: tuple[str, ...] = ()


@dataclass(frozen=True)
class GridSettings:
    fields: Fields = field(default_factory=Fields)
    cell_size: float = 200.0
    days: str = DAYS[0]
    skipped_dates: str = ""
    date_order: str = DATE_ORDERS[0]
    hour_24: str = HOUR_24[0]
    utc_offset: float | None = None
    point_cells: str = POINT_CELLS[0]
    repeats: str = REPEATS[2]
    period_hours: float | None = None  # of a table's numbered periods
