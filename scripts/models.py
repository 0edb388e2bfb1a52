"""Write models/*.model3. Labels and help come from the tools, so the models keep in step with them."""

from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree  # nosec B405  # reads only what QGIS has just written

from qgis.core import (
    Qgis,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF, QSizeF

from ..processing_provider.models import FOLDER
from .headless import headless_qgis


@dataclass(frozen=True)
class Step:
    tool: str
    # Parameters that the user fills in. Steps that name the same one share it.
    asks: str = ""
    # Parameter to "tool.OUTPUT" of an earlier step.
    links: dict[str, str] = field(default_factory=dict)
    # Destinations that the model offers as its results.
    gives: str = ""


CENSUS = "ZONES POPULATION_FIELD STUDY_AREA PLACE_ALL"
BUILDINGS = "BUILDINGS USE_FIELDS FLOORS_FIELD HEIGHT_FIELD DWELLINGS_FIELD AOI AOI_FIELDS POI POI_FIELDS"
TYPES = Step("buildingtypes", f"{BUILDINGS} AREA_FIELD PRESET")
CHAINS: dict[str, tuple[Any, ...]] = {
    "BIHL step by step": (
        "Residents per building in three steps: building types, the prior, and the network. "
        "It gives the same numbers as 'Estimate residents per building'.",
        TYPES,
        Step(
            "prior",
            f"{CENSUS} POI POI_FIELDS STOPS RINGS GRID GRID_FIELD SURVEY_FIELD FEATURE_FIELDS PRESET SEED",
            {"BUILDINGS": "buildingtypes.OUTPUT"},
        ),
        Step(
            "bihl",
            f"{CENSUS} PRESET SEED",
            {"BUILDINGS": "prior.OUTPUT"},
            "OUTPUT ZONE_OUTPUT REPORT",
        ),
    ),
    "SWPP-HSTPE step by step": (
        "People per building for every hour in four steps: building types, the night population by MDEFF, "
        "the daily patterns, and the hourly allocation.",
        TYPES,
        Step(
            "mdeff",
            f"{CENSUS} ACTIVITY HOUR_FIELDS ROADS NIGHT_LIGHTS POI POI_FIELDS PRESET",
            {"BUILDINGS": "buildingtypes.OUTPUT"},
        ),
        Step(
            "patterns",
            "ACTIVITY HOUR_FIELDS ZONES STUDY_AREA DAY_TYPE POI POI_FIELDS PRESET SEED",
            {"BUILDINGS": "mdeff.OUTPUT"},
            "OUTPUT PATTERNS",
        ),
        Step(
            "allocate",
            "ACTIVITY HOUR_FIELDS ZONES STUDY_AREA DAY_TYPE COUNTRY SCHOOLS SCHOOL_FIELD POI POI_FIELDS SIGNAL "
            "SPLIT_ACTIVITY PRESET SEED",
            {"BUILDINGS": "mdeff.OUTPUT", "PATTERNS": "patterns.PATTERNS"},
            "OUTPUT REPORT",
        ),
    ),
    "Flood exposure by hour": (
        "Estimates the people in each building for every hour, then counts those within flood zones or any other "
        "areas. Give an activity grid or, without one, jobs by area.",
        Step(
            "hourly",
            f"{BUILDINGS} {CENSUS} DAY_TYPE ACTIVITY HOUR_FIELDS JOBS JOBS_FIELD SCHOOLS SCHOOL_FIELD KNOWN PLANNED "
            "GROUP_FIELDS COUNTRY METHOD",
            gives="OUTPUT",
        ),
        Step(
            "peoplewithin",
            "AREAS NAME_FIELD HOURS EDGE_RULE",
            {"BUILDINGS": "hourly.OUTPUT", "ZONES": "hourly.ZONE_OUTPUT"},
            "OUTPUT SITES REPORT",
        ),
    ),
}
OPTIONAL, ADVANCED = Qgis.ProcessingParameterFlag.Optional, Qgis.ProcessingParameterFlag.Advanced
# Optional inputs that a model's dialog still shows in front.
IN_FRONT = ("DAY_TYPE", "ACTIVITY", "JOBS", "JOBS_FIELD")
# The designer's grid: each step has a band, with its new inputs on the left and its results on the right.
COLUMN, ROW, GAP = 240, 62, 60


def build(name: str, summary: str, *steps: Step) -> QgsProcessingModelAlgorithm:
    model = QgsProcessingModelAlgorithm(name)
    inputs: dict[str, Any] = {}
    places: dict[str, QPointF] = {}
    help_texts = {"ALG_DESC": summary}
    children = []
    top = GAP
    for step in steps:
        child = QgsProcessingModelChildAlgorithm(f"inhabit:{step.tool}")
        tool = child.algorithm()
        child.setChildId(step.tool)
        child.setDescription(tool.displayName())
        new = [key for key in step.asks.split() if key not in inputs]
        places |= {key: QPointF(COLUMN * (0.6 + i % 2), top + ROW * (i // 2)) for i, key in enumerate(new)}
        top += ROW * max((len(new) + 1) // 2, 1) + GAP
        child.setPosition(QPointF(3 * COLUMN, top - GAP / 2))
        child.setSize(QSizeF(COLUMN, 40))
        for key in step.asks.split():
            definition = inputs.setdefault(key, tool.parameterDefinition(key).clone())
            if not tool.parameterDefinition(key).flags() & OPTIONAL:
                definition.setFlags(definition.flags() & ~OPTIONAL)
            help_texts[key] = definition.help()
            child.addParameterSources(key, [Source.fromModelParameter(key)])
        for key, origin in step.links.items():
            child.addParameterSources(key, [Source.fromChildOutput(*origin.split("."))])
        child.setModelOutputs(_results(child, step, help_texts))
        children.append(child)

    in_front = []
    for key, definition in inputs.items():
        needed = not definition.flags() & OPTIONAL and (
            definition.defaultValue() is None or definition.type() == "field"
        )
        in_front += [key] * (needed or key in IN_FRONT)
        definition.setFlags(definition.flags() & ~ADVANCED if key in in_front else definition.flags() | ADVANCED)
        box = QgsProcessingModelParameter(key)
        box.setPosition(places[key])
        model.addModelParameter(definition, box)
    model.setParameterOrder([*in_front, *(key for key in inputs if key not in in_front)])
    for child in children:
        model.addChildAlgorithm(child)
    model.setOutputOrder([f"{step.tool}:{key}" for step in reversed(steps) for key in step.gives.split()])
    model.setHelpContent(help_texts)
    return model


def _results(child: QgsProcessingModelChildAlgorithm, step: Step, help_texts: dict[str, str]) -> dict[str, Any]:
    results = {}
    for place, key in enumerate(step.gives.split()):
        definition = child.algorithm().parameterDefinition(key)
        # QGIS names the loaded layer after the result's name, and makes the id from it.
        label = definition.description()
        results[label] = QgsProcessingModelOutput(label, label)
        results[label].setChildId(step.tool)
        results[label].setChildOutputName(key)
        results[label].setPosition(child.position() + QPointF(1.3 * COLUMN, ROW * (place + 1)))
        help_texts[QgsProcessingModelAlgorithm.safeName(label)] = definition.help()
    return results


def main() -> None:
    with headless_qgis():
        for name, (summary, *steps) in CHAINS.items():
            path = FOLDER / f"{name.lower().replace(' ', '_').replace('-', '_')}.model3"
            build(name, summary, *steps).toFile(str(path))
            # Qt writes attributes in a random order, which would change every line on every run.
            ordered = ElementTree.canonicalize(from_file=path).replace("></Option>", "/>")
            path.write_text(f"<!DOCTYPE model>\n{ordered}\n", encoding="utf-8")
            print(path)


if __name__ == "__main__":
    main()
