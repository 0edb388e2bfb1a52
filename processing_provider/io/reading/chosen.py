"""A selection, filter or limit on the buildings chooses which are written. The estimate needs them all."""

from dataclasses import replace

import numpy as np
import pandas as pd
from qgis.core import Qgis, QgsFeatureRequest, QgsProcessingFeatureSource

from ....algorithms.core.arrays import Mask
from ....algorithms.core.errors import InputError
from ....algorithms.core.journal import Journal
from ....algorithms.core.layer import Layer
from ....algorithms.core.translation import tr
from ....algorithms.geometry.stacked import lie_under_others
from .sources import VectorSource
from .space import Space
from .values import plain
from .vectors import Reading, read_layer


def read_whole(source: VectorSource, space: Space | None, journal: Journal) -> Reading:
    """As `read_layer`, with the rows that the user chose."""
    if (choice := source.choice) is None:
        return read_layer(source, space, journal)
    if choice.filtered and choice.unsaved:
        raise InputError(
            tr("Layer '{layer}' has a filter and unsaved edits. Save the edits, and run again.").format(
                layer=source.name
            )
        )
    if source.is_subset:
        journal.assume(
            tr(
                "The filter on '{layer}' was kept, since it is a whole query or the layer is too large without it. "
                "The features that it hides take no part."
            ).format(layer=source.name)
        )
    reading = read_layer(source, space, journal)
    if choice.filtered and lie_under_others(
        reading.layer, _among(reading.layer, choice.filtered.features, choice.keys)
    ):
        journal.assume(
            tr(
                "The features that the filter on '{layer}' hides lie on those that it shows, so they are not other "
                "buildings. They take no part."
            ).format(layer=source.name)
        )
        reading = read_layer(choice.filtered, space, journal)
    chosen = _among(reading.layer, choice.features, choice.keys)
    if not chosen.any():
        raise InputError(
            tr("The selection or filter leaves no feature of '{layer}'. Choose some, or clear it.").format(
                layer=source.name
            )
        )
    if chosen.all():
        return reading
    journal.assume(
        tr(
            "All {total:,} buildings of '{layer}' take part, and the {chosen:,} that are selected or filtered are "
            "written. Totals in this log are those of all. If the others do not exist, export the chosen ones to a "
            "layer of their own and run on that."
        ).format(total=len(chosen), layer=source.name, chosen=chosen.sum())
    )
    return replace(reading, chosen=chosen)


def _among(layer: Layer, features: QgsProcessingFeatureSource, keys: tuple[str, ...]) -> Mask:
    request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
    found = features.getFeatures(request.setSubsetOfAttributes(list(keys), features.fields()))
    if not keys:
        return np.isin(layer.ids, np.fromiter((feature.id() for feature in found), np.int64))
    wanted = [tuple(plain(feature[key]) for key in keys) for feature in found]
    rows = pd.MultiIndex.from_arrays([layer.column(key) for key in keys])
    return np.asarray(rows.isin(wanted)) if wanted else np.zeros(len(layer), dtype=bool)
