"""The residual layer and the table of error measures."""

import numpy as np

from ....algorithms.core.arrays import ratio
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.evaluation.matching import Matching
from ....algorithms.evaluation.settings import metric_labels
from ....algorithms.evaluation.validation import Pairs, Scores, mean_over_hours
from ....ui import styles
from ...io.writing.output import Column, Output
from ..exposure.writing import blank_as_null


def residual_output(reference: Layer, matching: Matching, pairs: Pairs) -> Output:
    """With several hours, the first fields hold the means over them."""
    each, errors = matching.per_feature, pairs.estimate - pairs.reference
    error, counted = mean_over_hours(errors), mean_over_hours(pairs.reference)
    columns = [
        Column("estimate", tr("Estimate"), each(mean_over_hours(pairs.estimate))),
        Column("reference", tr("Reference"), each(counted)),
        Column("error", tr("Estimate minus reference"), each(error)),
        Column("abs_error", tr("Absolute error"), each(mean_over_hours(np.abs(errors)))),
        Column("pct_error", tr("Error in percent"), each(100 * ratio(error, counted, np.nan))),
        Column("covered", tr("Share with an estimate"), np.nan_to_num(each(pairs.coverage))),
    ]
    if np.isfinite(pairs.inside_interval).any():
        inside = np.where(np.isfinite(error), pairs.inside_interval[0], np.nan)
        columns.append(Column("in_range", tr("Reference inside the interval"), each(inside), whole=True))
    if len(pairs.names) > 1:
        columns += [
            Column(f"err_{name}", tr("Error at {hour}:00").format(hour=name[1:]), each(values))
            for name, values in zip(pairs.names, errors, strict=True)
        ]
    return Output(columns, extends=reference, style=styles.residuals("error", error, ("estimate", "reference")))


def metrics_output(scores: Scores) -> Output:
    labels = metric_labels()
    return Output(
        [
            Column("hour", tr("Hour"), blank_as_null(scores.field)),
            Column("group", tr("Group"), blank_as_null(scores.group)),
            *(Column(key, labels[key], values, whole=key == "n") for key, values in scores.metrics.items()),
        ]
    )
