"""Parameters of the night estimate."""

from ....algorithms.core.translation import tr
from ....algorithms.residents.bihl.settings import RECOMMENDED
from ...parameter import POLYGONS, choice, field, file, file_destination, integer, layer, sink

METHOD = choice(
    "METHOD",
    tr("Method"),
    tr(
        "BIHL learns from the buildings, the census and any survey. MDEFF is best with a phone grid. "
        "Floor area is the simplest."
    ),
    [tr("BIHL"), tr("MDEFF"), tr("Floor area")],
)
FEATURE_FIELDS = field(
    "FEATURE_FIELDS",
    tr("Further predictors"),
    tr("Numbers, dates or categories that may explain how full a building is, such as the year built."),
    "BUILDINGS",
    multiple=True,
    optional=True,
)
SURVEY_FIELD = field(
    "SURVEY_FIELD",
    tr("Survey field"),
    tr(
        "Known residents of some buildings, and NULL for the rest. They keep their counts and teach the "
        "model. A 0 empties a building."
    ),
    "BUILDINGS",
    optional=True,
)
STOPS = layer("STOPS", tr("Transit stops"), tr("The stops within 500 m of a home are a predictor."), optional=True)
RINGS = layer(
    "RINGS",
    tr("Rings or districts"),
    tr(
        "Polygons that give each building its location category, such as the areas between ring roads. "
        "Without them, the category is how densely the surroundings are built."
    ),
    [POLYGONS],
    optional=True,
)
GRID = layer(
    "GRID",
    tr("Night-time grid"),
    tr("Cells with phones or people at night. The grid is trusted only as far as the census bears it out."),
    optional=True,
)
GRID_FIELD = field(
    "GRID_FIELD", tr("Night-time grid field"), tr("Each cell's count, in any unit."), "GRID", optional=True
)
DEVICE = choice(
    "DEVICE",
    tr("Device"),
    tr("Where the network trains. Automatic takes a CUDA or Apple GPU only for a job large enough to gain."),
    [tr("Automatic"), tr("CPU"), tr("GPU")],
)
SEED = integer("SEED", tr("Random seed"), tr("The same seed gives the same result on the CPU."), RECOMMENDED.seed)
SAVED_MODEL = file(
    "MODEL", tr("Model"), tr("A file saved as the trained model."), tr("Inhabit models (*.json);;All files (*)")
)
PRIOR_BUILDINGS = layer("BUILDINGS", tr("Buildings with the prior"), tr("The result of 'Build the prior'."))

RESIDENTS_OUTPUT = sink(
    "OUTPUT", tr("Residents"), tr("The buildings with their residents, a 90% interval and whole people.")
)
PRIOR_OUTPUT = sink("OUTPUT", tr("Prior"), tr("The buildings with their surroundings, prior mean and confidence."))
MODEL = file_destination(
    "MODEL",
    tr("Trained model"),
    tr("One file that 'Apply a saved model' can use on other buildings. BIHL only."),
    tr("Inhabit models (*.json)"),
)

# What `read_night` reads besides the building, census, preset and MDEFF parameters.
NIGHT_PARAMETERS = (METHOD, FEATURE_FIELDS, SURVEY_FIELD, STOPS, RINGS, GRID, GRID_FIELD, DEVICE, SEED)
