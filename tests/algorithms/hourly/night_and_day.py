"""The night and the day of three buildings, without QGIS."""

import json
import sys

import numpy as np
import shapely

from inhabit.algorithms.buildings.describe import describe
from inhabit.algorithms.buildings.settings import BuildingSettings
from inhabit.algorithms.core.journal import Journal
from inhabit.algorithms.core.layer import Layer
from inhabit.algorithms.demography.ages import table_shares
from inhabit.algorithms.hourly.day import Scenario, simulate
from inhabit.algorithms.hourly.prepare import prepare_day
from inhabit.algorithms.hourly.settings import DayType
from inhabit.algorithms.hourly.study_area import StudyArea
from inhabit.algorithms.residents.census.zones import read_census
from inhabit.algorithms.residents.night import estimate_night

shapes = [shapely.box(x, 10, x + 30, 40) for x in (10, 50, 90)]
buildings = Layer.of("buildings", shapes, {"use": ["apartments", "apartments", "office"], "floors": [3, 6, 4]})
zones = Layer.of("zones", [shapely.box(0, 0, 130, 50)], {"population": [200]})

stock = describe(buildings, BuildingSettings())
census = read_census(zones, "population", "", stock, Journal())
night = estimate_night(stock, census)
study = StudyArea.of_census(night.stock, census, night.residents)
prepared = prepare_day(study, np.outer(table_shares([]), night.residents), guests=np.zeros(3))
week = {day.name: simulate(prepared, Scenario(day)).people.tolist() for day in DayType}

print(json.dumps(week | {"qgis": "qgis" in sys.modules}))
