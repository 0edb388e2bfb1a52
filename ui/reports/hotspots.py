"""What `hotspots` says of its result."""

import numpy as np

from ...algorithms.core.journal import Journal, Table
from ...algorithms.core.translation import tr
from ...algorithms.evaluation.hotspots import LEVELS, HotSpots

ADVISED_FEATURES = 30


def report_hot_spots(spots: HotSpots, field: str, automatic: bool, journal: Journal) -> None:
    tested = np.isfinite(spots.level)
    level, neighbours, band = spots.level[tested], spots.neighbours[tested], spots.band
    if automatic:
        journal.info(tr("The automatic distance band is {band:,.2f} m.").format(band=band))
    if len(level) < len(spots.level):
        journal.warn(
            tr("Buildings without a shape or a value in '{field}' are left out, not read as 0: {n:,}.").format(
                n=len(spots.level) - len(level), field=field
            )
        )
    if len(level) < ADVISED_FEATURES:
        journal.warn(tr("With fewer than {n} buildings the test is not reliable.").format(n=ADVISED_FEATURES))
    if alone := int((neighbours == 0).sum()):
        journal.warn(
            tr("Buildings with no neighbour within {band:,.0f} m are judged on their own value: {n:,}.").format(
                n=alone, band=band
            )
        )
    journal.info(
        tr("At 95% confidence, {hot:,} buildings lie in hot spots and {cold:,} in cold spots.").format(
            hot=(level >= 2).sum(), cold=(level <= -2).sum()
        )
    )
    journal.show(
        Table(
            tr("Buildings in hot and cold spots"),
            [tr("Confidence of at least"), tr("Hot"), tr("Cold")],
            [[f"{1 - rate:.0%}", (level >= k).sum(), (level <= -k).sum()] for k, rate in enumerate(LEVELS, 1)],
            tr("Distance band {band:,.0f} m; a typical building has {n:,.0f} neighbours.").format(
                band=band, n=np.median(neighbours)
            ),
        )
    )
