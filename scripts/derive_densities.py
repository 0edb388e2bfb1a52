"""Write the floor area per job of each use from Melbourne's employment census: derive_densities.py CLUE_CSV."""

import sys

import pandas as pd

from . import ROOT

TARGET = ROOT / "algorithms" / "hourly" / "places" / "densities.csv"
CREDIT = (
    "# m² per job without common areas. Worked out by scripts/derive_densities.py from the City of Melbourne's\n"
    "# Census of Land Use and Employment (CLUE). `centre` is the whole city's, and `elsewhere` that of the block\n"
    "# that is roomier than nine in ten. Each is the median of the years before 2020.\n"
)
FIRST_PANDEMIC_YEAR = 2020


def derive(clue: pd.DataFrame) -> pd.DataFrame:
    blocks = clue[clue.year < FIRST_PANDEMIC_YEAR].groupby("use")[["m2_per_job", "block_p90"]].median()
    return blocks.drop(index="total").round(1).set_axis(["centre", "elsewhere"], axis=1)


if __name__ == "__main__":
    TARGET.write_text(CREDIT + derive(pd.read_csv(sys.argv[1])).to_csv(lineterminator="\n"), encoding="utf-8")
