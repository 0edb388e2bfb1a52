"""The table of docs/accuracy.md, in shares of people misplaced: mdeff_accuracy.py DATA_FOLDER SCORE_PY."""

import sys
import tempfile
from pathlib import Path

from accuracy import Case, load_scorer, print_table, read_cases

from inhabit.scripts.headless import headless_qgis

RUNS = {"Floor area": {"METHOD": 2}, "MDEFF": {"METHOD": 1}, "MDEFF, as published": {"METHOD": 1, "PRESET": 1}}


def misplaced(case):
    return {name: case.score(case.run(**changes)).misplaced["result"] for name, changes in RUNS.items()}


if __name__ == "__main__":
    data, scorer = Path(sys.argv[1]).resolve(), load_scorer(Path(sys.argv[2]))
    cases = read_cases(data)
    with headless_qgis(), tempfile.TemporaryDirectory() as folder:
        print_table({name: misplaced(Case(name, given, data, scorer, Path(folder))) for name, given in cases.items()})
