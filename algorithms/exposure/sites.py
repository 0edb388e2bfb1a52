"""The buildings in an area that an emergency manager calls first."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from ..core.arrays import Ints, Texts
from ..core.layer import Layer
from .estimates import EVERYONE, Estimates

SCHOOL_KINDS = ("kindergarten", "primary", "junior_high", "senior_high", "school", "education", "university")
SITE_OF_KIND = {**dict.fromkeys(SCHOOL_KINDS, "school"), **{kind: kind for kind in ("care_home", "hospital", "hotel")}}
FULLEST = "fullest"
MOST_FULLEST = 5  # per area
FEWEST_PEOPLE = 5  # at a site's busiest hour; a school's shed is no site
# Names first, then addresses.
_NAME_FIELDS = (
    "site_name",
    "name|names?[._]primary|nom|naam|nombre|nimi|名称|名前",
    r"name[:_].*",
    r"addr(ess|esse)?(_full)?",
)
_STREET, _NUMBER = r"addr[:_]str(eet)?", r"addr[:_]hou(senumber)?"


def find_sites(weights: sparse.csr_array, estimates: Estimates, hours: Sequence[int]) -> pd.DataFrame:
    """A row for each `area` and `building`, with its kind of `site`, its `weight` there, and its `people`.

    Those are the building's people at the first of the `hours`, or else at its busiest.
    """
    entries = weights.tocoo()
    rows, position = np.unique(entries.col, return_inverse=True)
    day = [figure for figure in estimates.values if figure.series == EVERYONE and figure.hour is not None]
    table = np.nan_to_num(estimates.table(day or [estimates.main], rows))
    asked = [index for index, figure in enumerate(day) if figure.hour in hours[:1]]
    kinds = estimates.kinds
    site = np.array([SITE_OF_KIND.get(kind, "") for kind in kinds.categories], dtype=object)[kinds.codes[rows]]
    site[table.max(axis=1) < FEWEST_PEOPLE] = ""
    people = (table[:, asked] if asked else table).max(axis=1)[position]
    found = pd.DataFrame(
        {"area": entries.row, "building": entries.col, "site": site[position], "weight": entries.data, "people": people}
    )
    found = found[found.weight > 0]
    found = found.iloc[np.lexsort((-found.people * found.weight, found.area))]
    others = found.site == ""
    fullest = others & (others.groupby(found.area).cumsum() <= MOST_FULLEST) & (found.people >= 0.5)
    return found.assign(site=found.site.mask(others, FULLEST))[~others | fullest].reset_index(drop=True)


def building_names(buildings: Layer, rows: Ints) -> Texts:
    """Each building's name or else its address; "" where the layer has neither."""

    def texts(pattern: str) -> list[Texts]:
        fields = [field for field in buildings.fields if re.fullmatch(pattern, field.lower())]
        return [np.asarray(buildings.texts(field)[rows], dtype=object) for field in fields]

    names = np.full(len(rows), "", dtype=object)
    candidates = [column for pattern in _NAME_FIELDS for column in texts(pattern)]
    for street in texts(_STREET)[:1]:
        candidates += [np.where(street == "", "", street + " " + number) for number in texts(_NUMBER)[:1]] or [street]
    for candidate in candidates:
        names = np.where(names == "", candidate, names)
    return np.array([name.strip() for name in names], dtype=object)
