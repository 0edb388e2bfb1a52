"""What is assumed of each kind of place. Light enough for the dialogs to import."""

from ...buildings.kinds import KINDS
from ...core.data_files import data_rows

# Floor area per person and opening hours, by kind of place. The published hours are Table 4.
PREMISES = {row["kind"]: row for row in data_rows(__file__, "premises.csv")}


def kind_column(name: str) -> list[float]:
    """A column of premises.csv by position in KINDS; 0 where it is empty."""
    return [float(PREMISES[kind][name] or 0) for kind in KINDS]
