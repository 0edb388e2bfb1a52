"""A scenario's buildings: those that stand, the planned ones and what they replace, and places on open ground."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ...core.arrays import Floats, Mask, Texts, box_around, ratio
from ...core.errors import InputError
from ...core.journal import Journal
from ...core.layer import Layer, fields_like
from ...core.translation import tr
from ...geometry.misalignment import no_overlap
from ...geometry.overlay import overlap_shares
from ..describe import describe
from ..kinds import KINDS
from ..stock import FLOOR_SOURCES, Stock
from .known import BEYOND_THE_TOWN, Known, match_facts

STATUS = "bstatus"  # the field that holds one of the next three
PLANNED, REPLACED, OPEN_GROUND = "planned", "replaced", "open ground"
# A planned building stands on another when they share this much of the smaller footprint.
STANDS_ON = 0.25
PLANNED_DWELLING = 150.0  # the most floor area, in m², that one is assumed to have


@dataclass(frozen=True, eq=False)
class Plan:
    """Rows are the existing buildings, then the planned ones, then the places on open ground."""

    additions: Stock | None  # the planned buildings
    replaced: Mask  # of the existing buildings
    known: Known
    earlier: Texts  # each existing building's status from an earlier scenario, or ""
    assumed_homes: int = 0  # planned buildings that state no use

    def __len__(self) -> int:
        return len(self.replaced) + len(self.additions or ()) + len(self.known.places)

    @property
    def planned(self) -> Mask:
        """Those of an earlier scenario too, since no census or grid has counted them either."""
        return np.asarray(self.statuses == PLANNED)

    @property
    def newly_planned(self) -> Mask:
        rows = np.arange(len(self))
        return (rows >= len(self.replaced)) & (rows < len(self) - len(self.known.places))

    @cached_property
    def added(self) -> Layer:
        """The rows after the existing buildings."""
        return self.additions.layer.appended(self.known.places) if self.additions else self.known.places

    @property
    def is_empty(self) -> bool:
        return self.additions is None and not self.known.facts

    def survey(self, survey: Floats | None) -> Floats | None:
        """The survey of the existing buildings, with the residents that a fact gives for a single one."""
        single = [
            f for f in self.known.facts if f.role == "residents" and len(f.rows) == 1 and f.rows[0] < len(self.replaced)
        ]
        if not single:
            return survey
        known = pd.Series([fact.people for fact in single]).groupby([fact.rows[0] for fact in single]).sum()
        merged = np.full(len(self.replaced), np.nan) if survey is None else survey.copy()
        merged[known.index] = known.to_numpy()
        return merged

    def stock_of(self, existing: Stock) -> Stock:
        """Replaced buildings and open ground have no floor, so only a fact can put people there."""
        if len(self) == len(existing):
            return existing
        added = [self.additions.layer] if self.additions else []
        layer, gone = existing.layer.appended(*added, self.known.places), self.replaced
        emptied: dict[str, Any] = {
            name: np.where(gone, 0, getattr(existing, name))
            for name in ("footprint", "home_likelihood", "residential_area")
        }
        parts = [
            replace(existing, dwellings=np.where(gone, np.nan, existing.dwellings), **emptied),
            *filter(None, [self.additions]),
        ]
        places, joined = len(self.known.places), {}
        for each in fields(existing):
            values = [getattr(part, each.name) for part in parts]
            if isinstance(values[0], pd.Categorical):
                texts = [np.asarray(part, dtype=object) for part in values]
                joined[each.name] = pd.Categorical(np.concatenate([*texts, np.full(places, "", object)]))
            elif isinstance(values[0], np.ndarray):
                blank = {"kind": KINDS.index("other"), "dwellings": np.nan}.get(each.name, 0)
                joined[each.name] = np.concatenate([*values, np.full(places, blank, values[0].dtype)])
        return replace(existing, layer=layer, **joined)

    @cached_property
    def statuses(self) -> pd.Categorical:
        """Those of an earlier scenario stay."""
        status = np.full(len(self), OPEN_GROUND, dtype=object)
        status[: len(self.earlier)] = np.where(self.replaced, REPLACED, self.earlier)
        status[self.newly_planned] = PLANNED
        names = pd.Index([PLANNED, REPLACED, OPEN_GROUND])
        return pd.Categorical.from_codes(names.get_indexer(status), names)


def make_plan(stock: Stock, planned: Layer | None, known: Layer | None, journal: Journal | None = None) -> Plan:
    journal, plan = journal or Journal(), Plan(None, np.zeros(len(stock), bool), Known(), _earlier_status(stock.layer))
    if planned is not None and len(planned):
        additions, assumed_homes = _describe_planned(planned, stock, journal)
        plan = replace(plan, additions=additions, replaced=_stood_on(stock.layer, planned), assumed_homes=assumed_homes)
    if known is None or not len(known):
        return plan
    earlier_places = np.asarray(plan.statuses == OPEN_GROUND)
    return replace(plan, known=match_facts(known, plan.stock_of(stock), earlier_places, journal))


def _earlier_status(layer: Layer) -> Texts:
    is_ours = STATUS in layer.fields
    return np.asarray(layer.texts(STATUS), dtype=object) if is_ours else np.full(len(layer), "", dtype=object)


def _describe_planned(planned: Layer, stock: Stock, journal: Journal) -> tuple[Stock, int]:
    """The fields of the buildings are read where the planned ones have them, and others are found by name."""
    west_south, east_north = box_around(stock.layer.bounds).reshape(2, 2)
    margin = 20 * BEYOND_THE_TOWN
    if not ((planned.xy > west_south - margin) & (planned.xy < east_north + margin)).all(axis=1).any():
        raise InputError(no_overlap(planned, stock.layer, journal))
    own = stock.settings
    shared: dict[str, Any] = {
        each.name: ""
        for each in fields(own)
        if each.name.endswith("_field") and not fields_like(getattr(own, each.name), planned.fields)
    }
    uses = tuple(name for name in own.use_fields if fields_like(name, planned.fields))
    settings = replace(own, **shared, use_fields=uses, find_fields=True, heed_states=False)
    additions = describe(planned, settings, journal=Journal(is_cancelled=journal.is_cancelled))
    imputed = FLOOR_SOURCES.index("imputed")
    if (
        (additions.floor_source == imputed).all()
        and np.isnan(additions.dwellings).all()
        and (stock.floor_source != imputed).any()
    ):
        raise InputError(
            tr(
                "Layer '{layer}' does not say how large the planned buildings are. Give it a field named floors, "
                "height or dwellings."
            ).format(layer=planned.name)
        )
    # A register or a map tells of a building that is not built yet in the same way as of a ruin.
    unknown = additions.is_type("unknown") | additions.is_kind("disused")
    # An estate may be one outline with a count of dwellings, and then most of the outline is not built on.
    is_outline = (additions.floor_source == imputed) & (unknown | additions.is_kind("residential"))
    needed = np.where(is_outline & (additions.dwellings > 0), additions.dwellings * PLANNED_DWELLING, np.inf)
    built = np.minimum(ratio(needed, additions.floor_area, 1), 1)
    additions = replace(
        additions, footprint=built * additions.footprint, residential_area=built * additions.residential_area
    )
    homes = replace(
        additions,
        kind=np.where(unknown, KINDS.index("residential"), additions.kind),
        home_likelihood=np.where(unknown, 1, additions.home_likelihood),
        residential_area=np.where(unknown, additions.floor_area, additions.residential_area),
    )
    return homes, int(unknown.sum())


def _stood_on(existing: Layer, planned: Layer) -> Mask:
    pairs = overlap_shares(existing, planned).tocoo()
    shared = pairs.data * existing.area[pairs.row]
    covered = np.bincount(pairs.row, pairs.data, len(existing)) > STANDS_ON
    covered[pairs.row[shared > STANDS_ON * planned.area[pairs.col]]] = True
    covered[overlap_shares(planned.take(np.flatnonzero(planned.area == 0)), existing).indices] = True
    return covered
