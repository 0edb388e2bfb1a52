"""What is assumed of each kind of place. Light enough for the dialogs to import."""

from ...buildings.kinds import KINDS, TYPE_OF_KIND, TYPES
from ...core.data_files import data_rows

_ROWS = {row["kind"]: row for row in data_rows(__file__, "premises.csv")}
# Floor area per person and opening hours. A kind without a row takes its type's. The published hours are Table 4.
PREMISES = {kind: _ROWS.get(kind) or _ROWS[TYPES[btype]] for kind, btype in zip(KINDS, TYPE_OF_KIND, strict=True)}


def kind_column(name: str) -> list[float]:
    """A column of premises.csv by position in KINDS; 0 where it is empty."""
    return [float(PREMISES[kind][name] or 0) for kind in KINDS]
