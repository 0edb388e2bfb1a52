"""The scores of `compare`, and the held-out totals behind them."""

import numpy as np
import pandas as pd

from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.evaluation.comparison import Comparison
from ....algorithms.evaluation.contenders import Contenders
from ....algorithms.evaluation.settings import comparison_labels, method_labels
from ....ui import styles
from ...io.writing.output import Column, Output


def scores_output(found: Comparison) -> Output:
    parts = found.scores
    names, labels = list(found.names) * len(parts), method_labels()
    measures = [
        Column(key, comparison_labels()[key], np.concatenate([part[key] for part in parts.values()]), whole=key == "n")
        for key in next(iter(parts.values()))
    ]
    return Output(
        [
            Column("method", tr("Method's key"), np.array(names, dtype=object)),
            Column("label", tr("Method"), np.array([labels[name] for name in names], dtype=object)),
            Column("scored_on", tr("Scored on"), np.repeat(list(parts), len(found.names)).astype(object)),
            *measures,
        ]
    )


def held_out_output(zones: Layer, contenders: Contenders, found: Comparison) -> Output:
    """A zone in several rows has its figures in the first."""
    zone, census = contenders.census.zone_of_row, contenders.homes.census
    labels = {"census": tr("Census, as far as it was placed"), "error": tr("BIHL minus census"), **method_labels()}
    figures = {"census": census, **found.held_out, "error": found.held_out["bihl"] - census}
    repeated = pd.Series(zone).duplicated().to_numpy()
    columns = [Column(name, labels[name], np.where(repeated, np.nan, values[zone])) for name, values in figures.items()]
    return Output(columns, extends=zones, style=styles.residuals("error", figures["error"], ("census", "bihl")))
