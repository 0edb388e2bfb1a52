"""Writes the two tables of algorithms/hourly/people: derive_time_use.py FOLDER.

FOLDER holds timeuse_us_atus.csv, timeuse_eu_hetus.csv and seoul_districts.csv.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd

PEOPLE = Path(__file__).resolve().parents[1] / "algorithms" / "hourly" / "people"
HOURS = [f"h{hour:02d}" for hour in range(24)]
DAYS = ("workday", "saturday", "sunday")
YEAR = 2019
GROUPS = {
    "children": ["18-59 not employed"],
    "teenagers": ["15-17"],
    "employed": ["18-59 employed"],
    "not_employed": ["18-59 not employed"],
    "aged_60_74": ["60-64", "65-74"],
    "aged_75up": ["75+"],
}
VISITS = ["shops_services", "restaurant_bar", "other_building", "elsewhere"]
# Europe's survey counts lunch as time off work, so it is compared before and after the middle of the day only.
SHOULDERS = [5, 6, 7, 8, 9, 16, 17, 18, 19]

TIME_USE_SOURCES = f"""\
# The share of each group who are at work, studying or visiting a place. The rest are in a home.
# Made by scripts/derive_time_use.py from the American Time Use Survey {YEAR} (US Bureau of Labor Statistics).
# A workday starts and ends halfway between that survey and Eurostat's harmonised surveys of ten countries.
# No diaries exist under 15, so children go out when adults without a job do.
"""
INFLOW_SOURCES = """\
# FITTED to Seoul: the people whom an area gains over its night for each job beyond its own workers.
# Made by scripts/derive_time_use.py from counts of phones in Seoul's districts, March 2019 (Seoul Open Data).
"""


def european_shift(atus: pd.DataFrame, hetus: pd.DataFrame) -> np.ndarray:
    """The factor on each hour's work that takes it halfway to Europe's timing."""
    america = atus.query("day == 'workday' and group == '15+'").set_index("hour")
    america = america.work + america.school
    europe = hetus.groupby(["country", "hour"]).work_study.mean().groupby("hour").mean()
    factor = np.ones(24)
    factor[SHOULDERS] = (1 + (europe / europe.max() / (america / america.max()))[SHOULDERS]) / 2
    return factor


def time_use(atus: pd.DataFrame, hetus: pd.DataFrame) -> pd.DataFrame:
    shift, rows = european_shift(atus, hetus), []
    for day in DAYS:
        for group, parts in GROUPS.items():
            diaries = atus[(atus.day == day) & atus.group.isin(parts)].drop(columns=["day", "group"])
            at = diaries.mul(diaries.diaries, axis=0).groupby(diaries.hour).sum()
            at = at.div(diaries.groupby("hour").diaries.sum(), axis=0)
            away = pd.DataFrame({"work": at.work, "study": at.school, "visit": at[VISITS].sum(axis=1)})
            # A trip has two ends, so half of those under way or outdoors count at home and half where they go.
            away = away.mul(1 + (at.travelling + at.outdoors) / 2 / away.sum(axis=1).clip(lower=0.02), axis=0)
            away.work *= shift if day == "workday" else 1
            # Whoever sleeps elsewhere is in the census all the same.
            for place in ("study", "visit"):
                smooth = np.convolve(np.pad(away[place], 1, "wrap"), [0.25, 0.5, 0.25], "valid")
                floor = np.interp(range(24), [4, 9, 21, 24], [1, 0, 0, 1]) * smooth[2:5].max()
                away[place] = np.maximum(smooth - floor, 0)
            if group in ("children", "teenagers"):
                # Their school days are the schools' own, so a visit is a share of those not in class.
                away = (away[["visit"]].div(1 - away.study, axis=0)).assign(work=0.0, study=0.0)
            employed = 0.0 if group in ("children", "teenagers") else at.employed_share.iloc[0]
            rows += [[day, group, employed, place, *away[place]] for place in ("work", "study", "visit")]
    return pd.DataFrame(rows, columns=["day", "group", "employed", "place", *HOURS])


def inflow(seoul: pd.DataFrame) -> pd.DataFrame:
    """Least squares, with errors that grow with the root of a district's size. The city as a whole is in balance."""
    seoul = seoul.dropna().set_index("unit")
    workday = seoul[seoul.day == "workday"]
    surplus = workday.jobs - workday.h03 * workday.jobs.sum() / workday.h03.sum()
    weight, rows = surplus / (workday.h03 + workday.jobs), []
    for day in DAYS:
        gain = seoul[seoul.day == day][HOURS].sub(workday.h03, axis=0)
        slope = (gain.mul(weight, axis=0).sum() / (weight @ surplus)).clip(lower=0)
        slope.iloc[:5] = 0  # the small hours are the census
        rows.append([day, *slope])
    return pd.DataFrame(rows, columns=["day", *HOURS])


def write(table: pd.DataFrame, name: str, sources: str) -> None:
    (PEOPLE / name).write_text(sources + table.round(3).to_csv(index=False, lineterminator="\n"), encoding="utf-8")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    american = pd.read_csv(folder / "timeuse_us_atus.csv").query("year == @YEAR")
    write(time_use(american, pd.read_csv(folder / "timeuse_eu_hetus.csv")), "time_use.csv", TIME_USE_SOURCES)
    write(inflow(pd.read_csv(folder / "seoul_districts.csv")), "fitted_inflow.csv", INFLOW_SOURCES)
