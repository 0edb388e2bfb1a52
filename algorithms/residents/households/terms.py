"""The terms of the household model. A saved model holds each one whole, so editing terms.csv leaves it as it was."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...buildings.kinds import TYPES
from ...core.arrays import Floats
from ...core.data_files import data_rows
from .features import Input
from .homes import FIELD_PREFIX, Homes

PARTS = ("level", "gate", "house", "block", "common", "dwelling")
# Saved models name these forms and features. Add to them, and change none.
FORMS = {
    "log": lambda values, centre: np.log(values / centre),
    "log_below": lambda values, centre: np.minimum(np.log(values / centre), 0),
    "linear": lambda values, centre: values - centre,
    "bend": lambda values, centre: np.abs(values) - centre,
}
PLAIN_FEATURES = ("size", "footprint", "floors", "depth", "imputed", "type:flats_or_house")
FEATURES = (
    *(*PLAIN_FEATURES, "likelihood", "inferred", "use_density", "uncounted", "area_per_dwelling", "unlike"),
    *("neighbour_floors", "neighbours_over_floors", "neighbour_homes", "cover", "quarter_homes", "quarter_cover"),
)
INPUT, TYPE = "input ", "type:"
MEAN_ABSOLUTE_Z = 0.8
NO_INPUTS = np.empty((0, 0))


@dataclass(frozen=True)
class Term:
    name: str
    part: str  # one of PARTS
    coefficient: float
    sd: float  # of the coefficient, before any count
    feature: str = ""  # none for a constant
    form: str = "linear"
    centre: float = 0.0
    least: float | None = None
    where: str = ""  # a second feature, by which the term is multiplied

    @property
    def is_plain(self) -> bool:
        """Whether it rests on nothing but the building's own form and type."""
        return {self.feature, self.where} <= {"", *PLAIN_FEATURES}

    def values(self, homes: Homes, matrix: Floats = NO_INPUTS) -> Floats:
        values = np.ones(len(homes))
        if self.feature:
            values = _feature(self.feature, homes, matrix)
            values = FORMS[self.form](values if self.least is None else np.maximum(values, self.least), self.centre)
        return values * _feature(self.where, homes, matrix) if self.where else values


def starting_terms(inputs: Sequence[Input], use_category: bool = True, table: str = "terms.csv") -> list[Term]:
    terms = [
        Term(
            *(row["name"], row["part"], float(row["mean"]), float(row["sd"]), row["feature"], row["form"] or "linear"),
            *(float(row["centre"] or 0), float(row["least"]) if row["least"] else None, row["where"]),
        )
        for row in data_rows(__file__, table)
        if use_category or not row["where"].startswith(TYPE)
    ]
    for position, column in enumerate(inputs):
        name = f"{INPUT}{position}"
        if column.source in ("poi", "stops", "location", "ring"):
            terms.append(Term(name, "common", 0, 0.04, name))
        elif column.source.startswith(FIELD_PREFIX):
            # Mostly a field tells the size of flats, which may peak in the middle of its range, as by the year built.
            terms += [Term(name, "common", 0, 0.05, name), Term(f"{name} in flats", "block", 0, 0.1, name)]
            if column.category is None:
                terms.append(Term(f"{name} bend", "block", 0, 0.1, name, "bend", MEAN_ABSOLUTE_Z))
    return terms


def is_defined(term: Term, inputs: int) -> bool:
    """Whether a term from a file is one that `values` can work out."""
    features = {"", *FEATURES, *(TYPE + name for name in TYPES), *(f"{INPUT}{i}" for i in range(inputs))}
    return term.part in PARTS and term.form in FORMS and {term.feature, term.where} <= features


def _feature(name: str, homes: Homes, matrix: Floats) -> Floats:
    if name.startswith(INPUT):
        return matrix[:, int(name.removeprefix(INPUT))]
    if name == "type:flats_or_house":
        return homes.is_type("apartments", "dormitory") * 1.0 - homes.is_type("house")
    if name.startswith(TYPE):
        return homes.is_type(name.removeprefix(TYPE))
    if name == "uncounted":
        return np.isnan(homes.dwellings) * float((homes.dwellings > 0).any())
    if name == "area_per_dwelling":
        return np.clip(np.nan_to_num(homes.size / homes.dwellings), 40, 200)
    if name == "neighbours_over_floors":
        return homes["neighbour_floors"] / homes["floors"]
    return homes.size if name == "size" else homes[name]
