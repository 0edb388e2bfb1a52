"""LightGBM's trees evaluated in numpy, so that a saved model needs no engine."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.parallel import in_chunks


@dataclass(frozen=True, eq=False)
class Forest:
    """Arrays of (members, trees, leaves). A row lands in the leftmost leaf that none of its splits rules out."""

    feature: Ints  # of each split; -1 for padding
    threshold: Floats
    remaining: Ints  # one bit per leaf, left to right: those still possible when feature > threshold
    value: Floats  # of each leaf

    def predict(self, matrix: Floats) -> Floats:
        """(rows, members)."""
        members, trees, leaves = self.value.shape
        bits = np.min_scalar_type(2**leaves - 1)
        tables = [(column, *self._table(column, bits)) for column in np.unique(self.feature[self.feature >= 0])]
        first_leaf = (np.arange(members * trees) * leaves - 1).astype(np.int32)
        values = self.value.ravel().astype(np.float32)

        def work(rows: Floats) -> Floats:
            possible = np.full((len(rows), members * trees), np.iinfo(bits).max, dtype=bits)
            for column, thresholds, table in tables:
                possible &= table[np.searchsorted(thresholds, rows[:, column])]
            lowest_bit = np.frexp((possible & -possible).astype(np.float32))[1]
            return (
                values.take(first_leaf + lowest_bit, mode="clip").reshape(-1, members, trees).sum(axis=2, dtype=float)
            )

        return in_chunks(work, matrix, rows=2_000)

    def _table(self, column: int, bits: np.dtype) -> tuple[Floats, Ints]:
        """A feature's sorted thresholds, and each tree's possible leaves once a value has passed so many of them."""
        members, trees, leaves = self.value.shape
        splits = np.flatnonzero(self.feature.ravel() == column)
        thresholds, rank = np.unique(self.threshold.ravel()[splits], return_inverse=True)
        table = np.full((len(thresholds) + 1, members * trees), np.iinfo(bits).max, dtype=bits)
        np.bitwise_and.at(table, (rank + 1, splits // leaves), self.remaining.ravel()[splits].astype(bits))
        return thresholds, np.bitwise_and.accumulate(table, axis=0)
