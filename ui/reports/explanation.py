"""Single buildings in plain words: what they are, and why they have their numbers."""

import numpy as np
import pandas as pd

from ...algorithms.buildings.scenario.planned import OPEN_GROUND, PLANNED, REPLACED, STATUS
from ...algorithms.core.translation import tr
from ...algorithms.exposure.estimates import PUPILS, Estimates, Figure
from ...algorithms.exposure.sites import FULLEST, building_names
from .areas import two_digits


def kind_name(kind: str) -> str:
    names = {
        "residential": tr("Homes"),
        "apartments": tr("Flats"),
        "house": tr("House"),
        "dormitory": tr("Dormitory"),
        "mixed": tr("Mixed use"),
        "office": tr("Office"),
        "education": tr("Education"),
        "industry": tr("Industry"),
        "commercial": tr("Commercial"),
        "transport": tr("Transport"),
        "ancillary": tr("Outbuilding"),
        "other": tr("Other"),
        "unknown": tr("Unknown"),
        "care_home": tr("Care home"),
        "hotel": tr("Hotel"),
        "hospital": tr("Hospital"),
        "clinic": tr("Clinic"),
        "government": tr("Government"),
        "shop": tr("Shops"),
        "restaurant": tr("Restaurant"),
        "bar": tr("Bar"),
        "leisure": tr("Leisure"),
        "culture": tr("Culture"),
        "worship": tr("Place of worship"),
        "kindergarten": tr("Kindergarten"),
        "primary": tr("Primary school"),
        "junior_high": tr("Junior high school"),
        "senior_high": tr("Senior high school"),
        "school": tr("School"),
        "university": tr("University"),
        "warehouse": tr("Warehouse"),
        "agriculture": tr("Farm building"),
        "utility": tr("Utility"),
        "station": tr("Station"),
        "terminal": tr("Terminal"),
        "venue": tr("Venue"),
        "stadium": tr("Stadium"),
        "library": tr("Library"),
        "disused": tr("Disused"),
    }
    return names.get(kind, kind)


def people_text(people: float) -> str:
    return f"{two_digits(np.asarray(people)):,.0f}" if np.isfinite(people) else "–"


def site_rows(sites: pd.DataFrame | None, estimates: Estimates, most: int) -> list[tuple[int, str, str, str]]:
    """Each site's row, name, kind and people. Every kind gets its turn, so that hotels do not push out a care home."""
    if sites is None:
        return []
    rank = sites.groupby("site").cumcount().to_numpy()
    kept = sites.iloc[np.sort(np.argsort(rank, kind="stable")[:most])]
    kept = kept.iloc[np.argsort((kept.site == FULLEST).to_numpy(), kind="stable")]
    rows = kept.building.to_numpy()
    names = [name or tr("No name") for name in building_names(estimates.layer, rows)]
    return list(
        zip(rows.tolist(), names, map(kind_name, estimates.kinds[rows]), map(people_text, kept.people), strict=True)
    )


def explain_building(estimates: Estimates, row: int, headline: Figure) -> list[str]:
    layer = estimates.layer

    def text(field: str) -> str:
        return str(estimates.texts(field)[row])

    def number(field: str) -> float:
        return float(pd.to_numeric(layer.column(field).iloc[row], errors="coerce")) if field in layer.fields else np.nan

    use = {
        "own": tr("Its use is '{kind}', as its own data says."),
        "aoi": tr("Its use is taken to be '{kind}', from the land that it stands on."),
        "poi": tr("Its use is taken to be '{kind}', from the places in it."),
        "census": tr("Its use is taken to be '{kind}', from what the census shows of buildings with its code."),
        "guess": tr("Its use is not known. Size, shape and neighbours make it {home:.0%} likely to be a home."),
    }
    floors = {
        "given": tr("It has {floors:.3g} floors and {area:,.0f} m² of floor area."),
        "height": tr("Its height gives it {floors:.3g} floors and {area:,.0f} m² of floor area."),
        "imputed": tr(
            "Its floors are not known. Similar buildings give it {floors:.2g}, and {area:,.0f} m² of floor area."
        ),
    }
    status = {
        PLANNED: tr("It is planned, and its people come on top of the census."),
        REPLACED: tr("A planned building replaces it."),
        OPEN_GROUND: tr("It is open ground, and holds only the people whom you gave."),
    }
    lines = [status.get(text(STATUS), "")]
    if text(STATUS) not in (REPLACED, OPEN_GROUND):
        lines.append(use.get(text("btype_src"), "").format(kind=kind_name(text("bkind")), home=number("home_prob")))
        lines.append(floors.get(text("floors_src"), "").format(floors=number("floors_est"), area=number("floor_area")))
    residents, known = estimates.residents[row], text("known")
    if np.isnan(residents):
        lines.append(tr("No census zone with a count holds it, so its residents are not known."))
    elif residents >= 0.5 and "residents" not in known and not text(STATUS) and number("res_area") > 0:
        shared = tr("Its {area:,.0f} m² of homes get this share of the people of zone {zone}.")
        lines.append(shared.format(area=number("res_area"), zone=text("zone_id")))
    if (guests := number("present") - np.nan_to_num(residents)) >= 0.5:
        lines.append(tr("About {n} guests or patients sleep here.").format(n=people_text(guests)))
    pupils = estimates.figure(PUPILS, headline.hour) if headline.hour is not None else None
    if pupils and estimates.values[pupils][row] >= 0.5 and "pupils" not in known:
        lines.append(tr("The area's pupils are shared among its schools by their size and distance."))
    others = (
        estimates.values[headline][row]
        - np.nan_to_num(number("present"))
        - (estimates.values[pupils][row] if pupils else 0)
    )
    if headline.hour is not None and others >= 0.5 and not known:
        working = tr("At {hour:02d}:00 at least {n} more work or visit here, by its floor area, its use and its hours.")
        lines.append(working.format(hour=headline.hour, n=people_text(others)))
    if known:
        lines.append(tr("You gave its figure for: {roles}.").format(roles=known))
    return [line for line in lines if line]
