"""Do the household model's coefficients carry to a new city? leave_city_out.py DATA_FOLDER SCORE_PY.

They are fitted to the truth of all cities but one, from a neutral start, and scored unchanged on that one.
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import geopandas as gpd
import numpy as np
from accuracy import Case, load_scorer, print_table, read_cases
from scipy.optimize import minimize

from inhabit.algorithms.buildings.restore import restore
from inhabit.algorithms.buildings.settings import RECOMMENDED
from inhabit.algorithms.core.arrays import group_sum, of_group, ratio, spread
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.residents.bihl.settings import BihlSettings
from inhabit.algorithms.residents.census.zones import read_census
from inhabit.algorithms.residents.households.equation import predict_households
from inhabit.algorithms.residents.households.gathering import Evidence
from inhabit.algorithms.residents.households.terms import starting_terms
from inhabit.algorithms.residents.night import study_homes
from inhabit.scripts.headless import headless_qgis

# Every other coefficient starts at 0, which is the floor area rule.
NEUTRAL = {
    "house": np.log(150),
    "household": np.log(100),
    "flats by size": 2.0,
    "flats by floors": 2.0,
    "flats by type": 3.0,
}
SHRINKAGE = 0.0005


class City:
    def __init__(self, case):
        def layer(frame):
            return Layer.of(case.name, frame.make_valid(), dict(frame.drop(columns="geometry")))

        journal, described = Journal(), layer(gpd.read_file(case.run("buildingtypes"), layer=0))
        stock = restore(described, RECOMMENDED, None)
        census = read_census(layer(case.zones), "population", "", stock, journal)
        self.homes = study_homes(stock, census, Evidence(), BihlSettings(), journal).homes
        self.terms = starting_terms(())
        self.values = [term.values(self.homes) for term in self.terms]
        self.unit, self.truth = case.truth.index.get_indexer(case.key.unit)[self.homes.rows], case.truth.to_numpy()
        self.expert = 2 * self.truth.sum() * case.score(None).misplaced["expert"]

    def error(self, coefficients):
        """Over the expert rule's, and the gradient of its log."""
        homes, terms = self.homes, [replace(t, coefficient=c) for t, c in zip(self.terms, coefficients, strict=True)]
        model = predict_households(homes, terms, self.values)
        slopes = model.slopes(model.counted)
        people = spread(np.nan_to_num(homes.census), model.people, homes.zone)
        miss = group_sum(people, self.unit, len(self.truth)) - self.truth
        sign = of_group(np.sign(miss), self.unit, 0.0)
        pull = people * (sign - of_group(ratio(homes.by_zone(people * sign), homes.by_zone(people)), homes.zone, 0.0))
        gradient = np.array(
            [(pull * slopes[term.part] * values).sum() for term, values in zip(terms, self.values, strict=True)]
        )
        return np.abs(miss).sum() / self.expert, gradient / np.abs(miss).sum()


def fit(cities):
    start, scale = np.array([(NEUTRAL.get(term.name, 0), min(term.sd, 1)) for term in cities[0].terms]).T

    def cost(steps):
        errors, gradients = zip(*(city.error(start + scale * steps) for city in cities), strict=True)
        return np.log(errors).mean() + SHRINKAGE * steps @ steps, scale * np.mean(gradients, 0) + 2 * SHRINKAGE * steps

    return start + scale * minimize(cost, np.zeros(len(start)), jac=True, method="L-BFGS-B").x


if __name__ == "__main__":
    data, scorer = Path(sys.argv[1]).resolve(), load_scorer(sys.argv[2])
    given = read_cases(data)
    with headless_qgis(), tempfile.TemporaryDirectory() as folder:
        cities = {name: City(Case(name, parameters, data, scorer, Path(folder))) for name, parameters in given.items()}
    print_table(
        {
            name: {
                "Fitted on the other cities": city.error(fit([c for c in cities.values() if c is not city]))[0],
                "As shipped": city.error([term.coefficient for term in city.terms])[0],
            }
            for name, city in cities.items()
        }
    )
