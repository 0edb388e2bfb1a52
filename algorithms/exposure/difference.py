"""What changed between two estimates of one place."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..core.arrays import Floats, Ints, Mask, of_group
from ..core.layer import Layer
from ..geometry.twins import same_building


@dataclass(frozen=True, eq=False)
class Difference:
    """Rows are the buildings after, then those that were removed. A building that is absent holds nobody."""

    removed: Ints  # rows of the layer before
    added: Mask
    before: dict[str, Floats]  # by field; NaN where that estimate has no figure
    after: dict[str, Floats]

    def change(self, field: str) -> Floats:
        return self.after[field] - self.before[field]

    def summed(self, shares: sparse.csr_array, field: str) -> tuple[Floats, Floats]:
        """Before and after in each area, over the buildings that both estimates know. NaN where they know none."""
        known = np.isfinite(self.change(field))
        unknown = (shares @ known == 0) & (shares @ ~known > 0)
        before, after = (
            np.where(unknown, np.nan, shares @ np.where(known, side[field], 0)) for side in (self.before, self.after)
        )
        return before, after


def compare_estimates(
    before: Layer, after: Layer, values_before: Mapping[str, Floats], values_after: Mapping[str, Floats]
) -> Difference:
    successor = same_building(before, after)
    removed, earlier = np.flatnonzero(successor < 0), np.full(len(after), -1)
    earlier[successor[successor >= 0]] = np.flatnonzero(successor >= 0)
    earlier = np.append(earlier, removed)
    return Difference(
        removed,
        earlier < 0,
        {field: of_group(values, earlier, 0.0) for field, values in values_before.items()},
        {field: np.append(values, np.zeros(len(removed))) for field, values in values_after.items()},
    )
