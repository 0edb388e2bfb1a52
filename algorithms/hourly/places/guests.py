"""People who sleep in a building without living there: guests, patients and others in beds."""

import numpy as np

from ...buildings.stock import Stock
from ...core.arrays import Floats, ratio
from ...core.journal import Journal
from ...core.numeric_fields import read_counts
from ...core.translation import tr
from .kind_table import PREMISES, kind_column


def present_at_night(stock: Stock, residents: Floats, field: str, occupancy: float, journal: Journal) -> Floats:
    """Residents and guests. The census already counts those in a care home, so in a home the larger holds."""
    occupants = stock.floor_area * ratio(np.ones(1), np.array(kind_column("m2_per_sleeper")))[stock.kind]
    assumed = (occupants > 0) & np.isfinite(residents)
    if field:
        beds = read_counts(stock.layer, field, journal)
        assumed &= np.isnan(beds)
        occupants = np.where(np.isnan(beds), occupants, beds * occupancy)
    lives_there = stock.is_type("residential", "apartments", "house", "dormitory")
    present = np.where(lives_there, np.maximum(residents, occupants), residents + occupants)
    if assumed.any():
        journal.assume(
            tr(
                "{n:,} hotels, hospitals and care homes have no count of beds. They hold one person at night for each "
                "{hotel}, {hospital} and {care_home} m² of floor."
            ).format(n=assumed.sum(), **{k: PREMISES[k]["m2_per_sleeper"] for k in ("hotel", "hospital", "care_home")})
        )
    if (guests := np.nansum(present - residents)) > 0:
        journal.info(tr("{n:,.0f} people are present at night besides the residents.").format(n=guests))
    return present
