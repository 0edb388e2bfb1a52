"""Parameters of the night estimate."""

from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.settings import RECOMMENDED
from ...parameter import POLYGONS, Definition, choice, field, file_destination, integer, layer, sink


def method_parameter() -> Definition:
    return choice(
        "METHOD",
        tr("Method"),
        tr(
            "BIHL learns from the buildings, the census and any survey. MDEFF is best with a phone grid. "
            "Floor area is the quickest and needs no engine."
        ),
        [tr("BIHL"), tr("MDEFF"), tr("Floor area")],
    )


def surroundings_parameters() -> list[Definition]:
    return [
        layer("STOPS", tr("Transit stops"), tr("The stops within 500 m of a home are a predictor."), optional=True),
        layer(
            "RINGS",
            tr("Rings or districts"),
            tr(
                "Polygons that give each building its location category, such as the areas between ring roads. "
                "Without them, the category is how densely the surroundings are built."
            ),
            [POLYGONS],
            optional=True,
        ),
        layer(
            "GRID",
            tr("Night-time grid"),
            tr("Cells with phones or people at night. The grid is trusted only as far as the census bears it out."),
            optional=True,
        ),
        field("GRID_FIELD", tr("Night-time grid field"), tr("Each cell's count, in any unit."), "GRID", optional=True),
    ]


def knowledge_parameters() -> list[Definition]:
    return [
        field(
            "FEATURE_FIELDS",
            tr("Further predictors"),
            tr("Numbers, dates or categories that may explain how full a building is, such as the year built."),
            "BUILDINGS",
            multiple=True,
            optional=True,
        ),
        field(
            "SURVEY_FIELD",
            tr("Survey field"),
            tr(
                "Known residents of some buildings, and NULL for the rest. They keep their counts and teach the "
                "model. A 0 empties a building."
            ),
            "BUILDINGS",
            optional=True,
        ),
    ]


def device_parameter() -> Definition:
    return choice(
        "DEVICE",
        tr("Device"),
        tr("Where the network trains. Automatic takes a CUDA or Apple GPU only for a job large enough to gain."),
        [tr("Automatic"), tr("CPU"), tr("GPU")],
    )


def seed_parameter() -> Definition:
    return integer("SEED", tr("Random seed"), tr("The same seed gives the same result on the CPU."), RECOMMENDED.seed)


def night_parameters() -> list[Definition]:
    """What `estimate_night` reads besides the building, census, preset and MDEFF parameters."""
    return [
        method_parameter(),
        *knowledge_parameters(),
        *surroundings_parameters(),
        device_parameter(),
        seed_parameter(),
    ]


def residents_destination() -> Definition:
    return sink("OUTPUT", tr("Residents"), tr("The buildings with their residents, a 90% interval and whole people."))


def model_destination() -> Definition:
    return file_destination(
        "MODEL",
        tr("Trained model"),
        tr("One file that 'Apply a saved model' can use on other buildings. BIHL only."),
        tr("Inhabit models (*.json)"),
    )
