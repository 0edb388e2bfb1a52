"""The seven age groups. Light enough for the dialogs to import."""

from itertools import pairwise

from ..core.data_files import data_rows

# SWPP-HSTPE Tables 1 and 2.
AGE_GROUPS = data_rows(__file__, "ages.csv")
ADULTS, OLDER = 5, 6
FIRST_AGES = tuple(int(row["first_age"]) for row in AGE_GROUPS)
AGE_LABELS = (*(f"{first}-{after - 1}" for first, after in pairwise(FIRST_AGES)), f"{FIRST_AGES[-1]}+")
