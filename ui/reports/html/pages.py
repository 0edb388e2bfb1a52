"""What every HTML page shares: the templates, escaping, and the look of numbers."""

import math
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from numbers import Integral, Real
from pathlib import Path

import jinja2

from ....algorithms.core.journal import Table
from ....algorithms.core.translation import tr
from .charts import data_uri, draw


def render_page(template: str, **values: object) -> str:
    """Fill a file of templates/. Everything is escaped, and the page needs no network."""
    return _environment().get_template(template).render(made=datetime.now().strftime("%Y-%m-%d %H:%M"), **values)


def cell(value: object) -> str:
    """Three significant digits for small numbers, whole ones from 100 up, and a dash for what is missing."""
    if value is None or (isinstance(value, Real) and math.isnan(value)):
        return "–"
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if not isinstance(value, Real):
        return str(value)
    number = float(value)
    if isinstance(value, Integral) or abs(number) >= 99.95:
        return f"{number:,.0f}"
    return f"{round(number, 4) + 0.0:.3g}"


def cells(rows: Sequence[Sequence[object]]) -> list[tuple[str, ...]]:
    """The rows as text. A column of tenths keeps its zeros, so that the points line up."""
    columns = []
    for values in zip(*rows, strict=True):
        texts = [cell(value) for value in values]
        numbers = {row: float(v) for row, v in enumerate(values) if isinstance(v, float) and math.isfinite(v)}
        if max((len(texts[row].partition(".")[2]) for row in numbers), default=0) == 1:
            texts = [f"{numbers[row]:,.1f}" if row in numbers else text for row, text in enumerate(texts)]
        columns.append(texts)
    return list(zip(*columns, strict=True))


def is_narrow(table: Table) -> bool:
    """Whether it fits half the page, beside a chart."""
    return len(table.header) <= 5 and all(sum(len(cell(value)) for value in row) <= 60 for row in table.rows[:50])


def is_figure(value: object) -> bool:
    """Whether a cell belongs in a right-aligned column."""
    return value is None or isinstance(value, Real) or not str(value).strip("0123456789.,%+-–− ")


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["tr"] = tr
    environment.filters.update(cell=cell, cells=cells, draw=draw, data_uri=data_uri)
    environment.tests.update(figure=is_figure, narrow=is_narrow)
    return environment
