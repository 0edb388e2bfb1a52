"""The seven age groups' shares of each building's residents (Eq. 4), and the ages that a field's name tells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..buildings.stock import Stock
from ..core.arrays import Floats, ratio
from ..core.errors import InputError
from ..core.journal import Journal
from ..core.layer import Layer
from ..core.numeric_fields import read_counts
from ..core.translation import tr
from ..geometry.coverage import memberships
from .age_columns import LAST_AGE, Bands, age_sets, find_age_columns
from .age_groups import ADULTS, AGE_GROUPS, AGE_LABELS, FIRST_AGES, OLDER

INSTITUTIONS = {"care_home": OLDER, "dormitory": ADULTS}  # kinds of home whose residents are of one age group
_AGE_WORD = re.compile(r"(?<![a-z])(?:age[ds]?|years?[ _]?old|yrs|he|alter|edad|ans)(?![a-z])|岁|歲|歳|세")
_ONLY_AGES = re.compile(r"(?:pop|people|p)?[\d _+<-]*(?:(?:and|or)[ _]?)?(?:over|under|plus|up|older|above)?[\d _+-]*")
_OPEN_ENDED = re.compile(r"\+|plus|up\b|over|above|older|以上|이상")
_BELOW = re.compile(r"under|below|<|以下|未満|미만")
_OLDER_WORD = re.compile(r"elderly|(?<![a-z])(?:seniors|older|pensioners?|retired)(?![a-z])|老年")


def age_band(name: str) -> tuple[int, int] | None:
    """The first and last age in a name such as age_0_4, 75+ or under5."""
    text = name.lower().strip()
    numbers = [int(number) for number in re.findall(r"\d+", text) if len(number) < 4 and int(number) <= 125]
    if len(numbers) == 2 and numbers[0] <= numbers[1]:
        return min(numbers[0], LAST_AGE), min(numbers[1], LAST_AGE)
    if len(numbers) != 1:
        return None
    age = min(numbers[0], LAST_AGE)
    if _BELOW.search(text):
        return (0, age - 1) if age else None
    return age, LAST_AGE if _OPEN_ENDED.search(text) or text.endswith("_") else age


def band_in_name(name: str) -> tuple[int, int] | None:
    """Only where the name says that it counts people by age: built_60_79 does not."""
    text = name.lower()
    if _AGE_WORD.search(text) or _ONLY_AGES.fullmatch(text):
        return age_band(text)
    return (age_band(text) or (FIRST_AGES[-1], LAST_AGE)) if _OLDER_WORD.search(text) else None


def band_shares(band: tuple[int, int]) -> Floats:
    """A band's share in each of the seven groups, if every year of it is equally common."""
    years = np.arange(band[0], band[1] + 1)
    return np.bincount(np.searchsorted(FIRST_AGES, years, "right") - 1, minlength=len(FIRST_AGES)) / len(years)


def table_shares(rows: Sequence[Sequence[str]]) -> Floats:
    """Rows of ages and a percentage, or Table 1 if there are none. They are scaled to add up to 1."""
    if not rows:
        percent = np.array([float(group["percent"]) for group in AGE_GROUPS])
        return percent / percent.sum()
    source = tr("The table of age shares")
    table = Layer.of(source, [None] * len(rows), {"percent": [row[1].removesuffix("%") for row in rows]})
    percent = table.numbers("percent")
    if not (percent >= 0).all() or not (np.isclose(percent.sum(), [1, 100], rtol=0.03)).any():
        raise InputError(
            tr("The age shares add up to {total:g}. Give each a percentage, so that they add up to 100.").format(
                total=np.nansum(percent)
            )
        )
    # Blanks keep apart rows that have the same text, or none.
    names = [row[0] + " " * [other[0] for other in rows[:at]].count(row[0]) for at, row in enumerate(rows)]
    bands = _bands(names, source)
    return percent @ np.array([band_shares(bands[name]) for name in names]) / percent.sum()


@dataclass(frozen=True, eq=False)
class AgeCounts:
    areas: Layer
    bands: Bands


@dataclass(frozen=True, eq=False)
class Ages:
    by_age: Floats  # (7, buildings)
    assumed: float  # residents who are in no area with counts


def residents_by_age(
    stock: Stock, residents: Floats, default: Floats, local: AgeCounts | None, published: bool, journal: Journal
) -> Ages:
    """Eq. 4. Buildings in no area with counts take the default shares."""
    members, shares = sparse.csr_array((len(residents), 0)), default[None]
    if local is not None:
        regrouping = np.array([band_shares(band) for band in local.bands.values()])
        counts = np.column_stack([read_counts(local.areas, field, journal) for field in local.bands]) @ regrouping
        known = np.flatnonzero(counts.sum(axis=1) > 0)
        members = memberships(stock.layer, local.areas)[:, known]
        shares = np.vstack([counts[known] / counts[known].sum(axis=1, keepdims=True), default])
    # The buildings without a count form one more area.
    elsewhere = np.maximum(1 - members @ np.ones(members.shape[1]), 0).round(9)
    members, assumed = (
        sparse.csr_array(sparse.hstack([members, sparse.csr_array(elsewhere[:, None])])),
        residents @ elsewhere,
    )
    if published:
        return Ages((members @ shares).T * residents, assumed)
    settled = np.zeros((len(default), len(residents)))
    for kind, group in INSTITUTIONS.items():
        settled[group] = residents * stock.is_kind(kind)
    # The other homes of an area take the ages that its institutions leave.
    left = np.maximum(shares * (members.T @ residents)[:, None] - members.T @ settled.T, 0)
    shares = np.where(left.any(axis=1, keepdims=True), ratio(left, left.sum(axis=1, keepdims=True)), shares)
    return Ages(settled + (members @ shares).T * (residents - settled.sum(axis=0)), assumed)


def ages_on_zones(zones: Layer, population_field: str, buildings: Layer, residents: Floats) -> AgeCounts | None:
    """Age columns that nobody chose. Without a population field, they must add up to the zones' residents."""
    if not age_sets(zones.fields):
        return None
    total = (
        read_counts(zones, population_field, Journal())
        if population_field
        else memberships(buildings, zones).T @ residents
    )
    bands = find_age_columns(zones, [total])
    return AgeCounts(zones, bands) if bands else None


def chosen_ages(areas: Layer, fields: Sequence[str]) -> AgeCounts:
    """The user's fields; if there are none, those that the layer has."""
    bands = _bands(fields, tr("Layer '{layer}'").format(layer=areas.name)) if fields else find_age_columns(areas, None)
    if not bands:
        raise InputError(tr("Choose the age fields of layer '{layer}'.").format(layer=areas.name))
    return AgeCounts(areas, bands)


def _bands(names: Sequence[str], source: str) -> Bands:
    """Names that tell their ages may have any bands, also by sex; otherwise there must be seven, in order."""
    bands = [band for name in names if (band := age_band(name))]
    if len(bands) == len(names):
        # The oldest band has no end, whatever it is called.
        oldest = max(bands)
        bands = [(band[0], LAST_AGE) if band == oldest and band[0] >= FIRST_AGES[-1] else band for band in bands]
        years = sorted(year for first, last in bands for year in range(first, last + 1))
        if years[: years.count(LAST_AGE) * -1 or None] == list(range(LAST_AGE)) and years[-1] == LAST_AGE:
            return dict(zip(names, bands, strict=True))
    if len(names) == len(FIRST_AGES) and all(first == last for first, last in bands):
        seven = zip(FIRST_AGES, (*FIRST_AGES[1:], LAST_AGE + 1), strict=True)
        return {name: (first, after - 1) for name, (first, after) in zip(names, seven, strict=True)}
    if len(named := {name: band for found in age_sets(names) for name, band in found.items()}) == len(names):
        return named
    raise InputError(
        tr(
            "{source}: the age bands ({names}) must cover every age once. Name them like 0-4, 5-14, 15-64 and 65+, "
            "or give seven in this order: {groups}."
        ).format(source=source, names=", ".join(names), groups=", ".join(AGE_LABELS))
    )
