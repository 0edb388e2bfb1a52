"""Writes algorithms/demography/countries.csv: derive_ages.py AGES_CSV ISO_JSON.

AGES_CSV is ages_by_country_wpp2019.csv, with the seven age groups by ISO numeric code. ISO_JSON is iso_3166-1.json of
the package iso-codes, which gives the letter codes.
"""

import json
import sys
from pathlib import Path

import pandas as pd

TARGET = Path(__file__).resolve().parents[1] / "algorithms" / "demography" / "countries.csv"
CREDIT = (
    "# Percent of the population in the seven age groups. Written by scripts/derive_ages.py.\n"
    "# Source: United Nations, World Population Prospects 2019 (CC BY 3.0 IGO). Codes: ISO 3166-1.\n"
)
# The United Nations' areas that are no single country.
AREAS = {830: "JE|JEY|GG|GGY|Jersey|Guernsey", 900: ""}
# Everyday names that neither list has.
EVERYDAY = {180: "DR Congo|DRC", 384: "Ivory Coast", 784: "UAE", 792: "Turkey", 826: "UK|Great Britain"}


def derive(ages: Path, iso: Path) -> pd.DataFrame:
    table = pd.read_csv(ages)
    aliases = dict(AREAS)
    for entry in json.loads(iso.read_text(encoding="utf-8"))["3166-1"]:
        keys = ("alpha_2", "alpha_3", "name", "common_name")
        aliases[int(entry["numeric"])] = "|".join(entry[key] for key in keys if key in entry)
    aliases |= {code: f"{aliases[code]}|{names}" for code, names in EVERYDAY.items()}
    others = [
        "|".join(alias for alias in aliases[code].split("|") if alias != name)
        for code, name in zip(table.country_code, table.name, strict=True)
    ]
    return pd.concat([table[["country_code", "name"]].assign(aliases=others), table.filter(regex="^age_")], axis=1)


if __name__ == "__main__":
    countries = derive(Path(sys.argv[1]), Path(sys.argv[2]))
    TARGET.write_text(CREDIT + countries.to_csv(index=False, lineterminator="\n"), encoding="utf-8")
