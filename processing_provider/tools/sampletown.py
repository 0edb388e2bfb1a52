"""The synthetic town as one GeoPackage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.core.translation import tr
from ...algorithms.sampletown.settings import FEWEST_BUILDINGS, MOST_BUILDINGS, TownSettings
from ..parameter import Definition, file_destination, integer
from ..tool import Group, Tool

if TYPE_CHECKING:
    from ..run import Run

SIZE = integer(
    "SIZE",
    tr("Number of buildings"),
    tr("The town grows outwards from its centre until it has this many."),
    TownSettings.buildings,
    minimum=FEWEST_BUILDINGS,
    maximum=MOST_BUILDINGS,
)
SEED = integer("SEED", tr("Random seed"), tr("The same size and seed give the same town."), TownSettings.seed)
OUTPUT = file_destination(
    "OUTPUT",
    tr("GeoPackage"),
    tr("Gets all the layers, the truth and a raster of night lights."),
    tr("GeoPackage (*.gpkg)"),
    optional=False,
)


class SampleTown(Tool):
    tool_id = "sampletown"
    toolbox_group = Group.PREPARE
    title = tr("Make a sample town")
    summary = tr(
        "Makes a synthetic town with every layer that the other tools take, to try them without data of your own."
        "\n\nIts people are simulated one by one, so the layer 'truth' holds the real answer for each building and "
        "hour. Nothing in it describes a real place."
    )

    def parameters(self) -> list[Definition]:
        return [
            SIZE,
            SEED,
            OUTPUT,
        ]

    def compute(self, run: Run) -> None:
        from ...algorithms.sampletown.town import generate
        from ..topics.sampletown import write_town

        town = generate(run.integer(SIZE), run.integer(SEED), run.journal)
        run.journal.assume(tr("This town is synthetic. It describes no real place or person."))
        run.journal.info(
            tr("{buildings:,} buildings and {people:,.0f} residents in {zones:,} zones.").format(
                buildings=len(town["buildings"]), people=town.residents.sum(), zones=len(town["zones"])
            )
        )
        write_town(run, OUTPUT, town)
